"""The library and the reference model agree on what isn't finished."""

import random
import re
from collections import Counter
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import shanghai_rules as sh
from spec import model
from spec.tools import prose
from spec.tools.implementations import Library, Model
from spec.tools.vectors.harness import text
from tests.support.effort import effort
from tests.support.strategies import any_rules, close_cards, rngs, some_wild

RANKS = [str(rank) for rank in sh.Rank]
OF_A_LAY_DOWN = {
    "contract.pure",
    "contract.same-rank",
    "contract.consecutive-runs",
    "contract.run-gap",
}
TIGHTER = [
    {"deal.decks": 1, "deal.jokers_per_deck": 1, "deal.min_players": 3, "deal.max_players": 3},
    {"lay_down.same_rank_sets": False, "lay_down.consecutive_runs": False},
    {"lay_down.exact_size": True},
    {"melds.distinct_suits": True},
]
WILDS_APART = {"melds.wild_gap": 2, "melds.wild_limit": "half"}
CROWDED = ["2 runs", "2 runs", "1 set, 2 runs", "3 runs", "1 run of 4, 1 run of 5", "2 sets"]
CROWDED += ["1 pure run, 1 run", "1 pure set, 1 set or 2 runs"]


def listed_violations():
    page = (prose.SPEC / "refusals.md").read_text(encoding="utf-8")
    section = page.partition("## A meld that isn't finished")[2].partition("\n## ")[0]
    return set(re.findall(r"`([a-z-]+\.[a-z-]+)`", section))


def texts(cards):
    return [str(card) for card in cards]


@st.composite
def tables(draw):
    """Rules, often tightened so that melds compete for cards and ranks, and a source of chance."""
    rules = draw(any_rules)
    # Hypothesis repeats its seeds, which would deal the same cards under many rules.
    rng = random.Random(f"{draw(st.integers())} {text(sh.to_data(rules))}")
    for tighter in [{"contracts": rng.choices(CROWDED, k=rules.rounds)}, *TIGHTER]:
        if rng.random() < 0.5:
            with suppress(sh.RulesError):
                rules = rules.replace(tighter)
    return rules, rng


def within_pack(rules, groups):
    """The groups, without the copies of a card that come after the pack's last."""
    left = Counter(texts(rules.pack(rules.deal.max_players)))

    def take(card):
        left[card] -= 1
        return left[card] >= 0

    return [[card for card in group if take(card)] for group in groups]


def half_built(rules, rng, kind, size, suit, low):
    """A meld of about that size from the rank `low`, with some cards lost, wild or astray."""
    size = max(size + rng.choice([-1, 0, 0, 0, 0, 0, 0, 1]), 1)
    if kind == "set":
        suits = rng.sample("CDHS" * rng.choice([1, 2, 3]), 4)
        cards = [RANKS[low % 13] + suits[place % 4] for place in range(size)]
    else:
        cards = [RANKS[(low + place) % 13] + suit for place in range(size)]
    wilds = [str(some_wild(rules, rng)) for _ in range(3)] + [f"2{suit}"] * rules.melds.wild_twos
    for _ in range(rng.choice([0, 0, 0, 0, 0, 1, 1, 2, 2, 3])):
        cards[rng.randrange(size)] = rng.choice(wilds)
    if rng.random() < 0.15:
        cards[rng.randrange(size)] = rng.choice(RANKS) + rng.choice([suit, suit, *"CDHS"])
    kept = rng.choice([1, 1, 1, 0.75, 0.6])
    return [card for card in cards if rng.random() < kept]


def some_choice(rules, rng, round):
    """The index of one of the round's choices, and its slots."""
    return rng.choice(list(enumerate(each.slots for each in rules.round(round).contract.choices)))


def code_of(progress):
    return next((violation["code"] for violation in progress["violations"]), None)


def clashing_groups(rules, rng, slots):
    """Cards for each slot, mostly of one suit, each on the ranks of the last or just above."""
    suit, low, groups = rng.choice("CDHS"), rng.randrange(13), []
    for kind, size, _ in slots:
        groups.append(half_built(rules, rng, kind, size, suit, low))
        low += rng.choice([0, 0, 1, -1] if kind == "set" else [size, size, size, size + 1, 1, 2])
        suit = suit if rng.random() < 0.9 else rng.choice("CDHS")
    return groups


def as_given(rng, kind, cards):
    """Bare cards, no cards, or a fixed reading, which may be of the wrong kind."""
    if (draw := rng.random()) < 0.05:
        return []
    if draw < 0.35 and cards:
        return {"kind": rng.choice([kind] * 5 + ["set", "run"]), "cards": cards}
    return rng.sample(cards, len(cards))


def test_half_built_melds():
    reached = set()

    @effort(120)
    @given(tables())
    def agree(table):
        rules, rng = table
        with suppress(sh.RulesError):
            rules = rules.replace(rng.choice([{}, {}, WILDS_APART]))
        ours, theirs = Library(rules), Model(rules)
        for _ in range(5):
            kind = rng.choice(["set", "run"])
            size = rng.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9, 13, 14, 15])
            cards = half_built(rules, rng, kind, size, rng.choice("CDHS"), rng.randrange(13))
            if rng.random() < 0.9:
                (cards,) = within_pack(rules, [cards])
            rng.shuffle(cards)
            asked = cards, rng.choice([kind, None]), rng.choice([size, size, None])
            expected = theirs.progress(*asked)
            assert ours.progress(*asked) == expected, asked
            reached.add(code_of(expected[0]))

    agree()
    assert reached == {None, *listed_violations() - OF_A_LAY_DOWN}


def test_half_built_lay_downs():
    reached = set()

    @effort(150)
    @given(tables())
    def agree(table):
        rules, rng = table
        ours, theirs = Library(rules), Model(rules)
        for round in rng.choices(range(1, rules.rounds + 1), k=2):
            choice, slots = some_choice(rules, rng, round)
            groups = clashing_groups(rules, rng, slots)
            if rng.random() < 0.8:
                groups = within_pack(rules, groups)
            kinds = [str(slot.kind) for slot in slots]
            groups = [as_given(rng, *each) for each in zip(kinds, groups, strict=True)]
            expected = theirs.contract_progress(round, groups, choice)
            assert ours.contract_progress(round, groups, choice) == expected, (round, groups)
            reached.update(map(code_of, expected))

    agree()
    # No contract has a slot under the smallest size of its kind.
    assert reached == {None, *listed_violations() - {"meld.size"}}


def test_hands_near_the_contract():
    reached = set()

    @effort(50)
    @given(tables())
    def agree(table):
        rules, rng = table
        round, data = rng.randint(1, rules.rounds), Model(rules).rules
        others = texts(close_cards(rules, rng, rng.randint(0, 3)))
        _, slots = some_choice(rules, rng, round)
        parts = within_pack(rules, [*clashing_groups(rules, rng, slots), others])
        hand = [card for part in parts for card in part]

        found = Library(rules).hand(round, hand)
        expected = model.hand_progress(data, round, hand, most=2)
        reached.add(expected["needed"])
        if expected["needed"] is None:
            assert found["needed"] > 2, (round, hand)
        else:
            assert found == expected, (round, hand)

        arranged = sh.arrange(hand, rules, round)
        groups, spare = [texts(group) for group in arranged.groups], texts(arranged.spare)
        parts = arranged.needed, groups, spare, arranged.choice
        assert model.is_arrangement(data, round, hand, *parts), groups

    agree()
    assert reached == {0, 1, 2, None}


def test_the_model_knows_what_is_no_arrangement():
    def arranges(needed, *parts):
        *groups, spare = [part.split() for part in parts]
        hand = ["7C", "7D", "7H", "7S", "3S", "4S", "6S", "KC"]
        return model.is_arrangement(Model(sh.MAY_I).rules, 2, hand, needed, groups, spare)

    assert arranges(1, "7C 7D 7H 7S", "3S 4S 6S", "KC")
    assert arranges(1, "7C 7D 7H", "4S 6S 7S", "3S KC")
    assert not arranges(1, "7C 7D 7H 7S", "3S 4S 6S", ""), "a card is lost"
    assert not arranges(1, "7C 7D 7H 7S", "3S 4S", "6S KC"), "the groups are two cards short"
    assert not arranges(1, "7C 7D 7H", "3S 4S 6S", "7S KC"), "a spare card could join the set"


def test_the_cards_blamed_for_a_gap():
    gaps = []

    @effort(50)
    @given(tables())
    def agree(table):
        rules, rng = table
        data = Model(rules).rules
        for _ in range(15):
            cards = [rank + "H" for rank in rng.sample(RANKS, rng.randint(2, 8))]
            cards += ["JK"] * rng.choice([0, 0, 1])
            size = max(len(cards) + rng.choice([0, 0, 1, 2]), rules.melds.min_run)
            found = sh.meld_progress(cards, rules, kind="run", size=size).violations
            if size == len(cards):
                found += sh.validate_meld(cards, rules).violations
            for gap in (each for each in found if each.params.get("problem") == "gap"):
                blamed = {"cards": texts(gap.cards), "missing": list(gap.params["missing"])}
                assert blamed == model.blame(data, cards, size), (cards, size)
                gaps.append(gap)

    agree()
    assert len(gaps) > 100


@effort(50)
@given(any_rules, rngs)
def test_locating_and_sorting_by_rank(rules, rng):
    ours, theirs = Library(rules), Model(rules)
    hand = texts(close_cards(rules, rng, rng.randint(0, 20)))
    cards = rng.sample(hand, rng.randint(0, len(hand)))
    assert ours.locate(cards, hand) == theirs.locate(cards, hand)
    assert ours.sort_by_rank(hand) == theirs.sort_by_rank(hand)
