"""The corners of the search that random hands seldom reach, and how much work it does."""

import random
from collections import Counter
from itertools import islice

import pytest

import shanghai_rules as sh
from shanghai_rules._base.effort import Effort
from shanghai_rules._cards.piles import count_faces
from shanghai_rules._melds.search.lay_downs import _fill
from shanghai_rules._melds.search.remainders import untouched
from shanghai_rules._melds.search.shapes import shapes
from shanghai_rules._melds.search.supply import supply
from shanghai_rules._rules.rules import meld_rules
from spec.tools.implementations import Library, Model
from spec.tools.running import in_any_order
from tests.support.compiled import closest, contract_search
from tests.support.seeded import position
from tests.support.strategies import VARIANTS

FAMILY = sh.FAMILY.replace({"melds.min_run": 3, "ending.last_card": "either", "deal.decks": 3})
TWOS, ONE, MINORITY = (
    {"melds.wild_twos": True},
    {"melds.wild_limit": "one"},
    {"melds.wild_limit": "minority"},
)
BANS = {"lay_down.same_rank_sets": False, "lay_down.consecutive_runs": False}
DISTINCT, EXACT = {"melds.distinct_suits": True}, {"lay_down.exact_size": True}
AT_ONCE = {"ending.last_card": "all-at-once", "deal.cards": 6}
NO_JOKERS = {
    "play.new_melds": True,
    "deal.jokers_per_deck": 0,
    "deal.decks": 1,
    "deal.max_players": 3,
}


def table(contract, changes):
    return FAMILY.replace({"contracts": [contract], **changes})


@pytest.mark.parametrize(
    ("contract", "changes", "hand", "possible"),
    [
        ("2 runs of 3", TWOS, "5H 5H 2C 2C JK JK", True),
        ("3 runs of 3", TWOS | EXACT, "AH AH AH 2C 2C 2C JK JK JK", True),
        ("1 set, 1 run of 3", TWOS, "9S 9D 4H 2H 2H JK", True),
        ("1 run", TWOS | ONE, "2H 3H 4H 2S", True),
        ("2 runs", TWOS | ONE, "2H 3H 4H JK 2S 3S 4S JK", True),
        ("1 run of 3", TWOS, "2H 2S JK", False),
        ("1 set of 4", TWOS | ONE, "2H 2S 2D JK", True),
        ("2 sets", TWOS | ONE, "2H 2S 2D 2C 9S 9D", True),
        ("1 set of 7", TWOS | ONE, "2C 2C 2D 2D 2H 2H 2S", True),
        ("1 run of 3", {"melds.min_set": 4}, "5H 6H 7H", True),
        ("2 sets", DISTINCT, "9C 9C 9D 9H 9H JK", True),
        ("2 sets", DISTINCT | ONE, "9C 9C 9C 9D 9H 9S", False),
        ("2 sets", ONE, "9C 9C 9D 9H 9H 9S", True),
        ("2 sets", BANS, "9C 9C 9D 9H 9H 9S JK", False),
        ("1 set of 3, 1 set of 4", {}, "9C 9D 9H 9S 4C 4D 4H 4S", True),
        ("1 run of 3, 1 run of 4", ONE, "3-4-5-6H 8-9-10-JS JK", True),
        ("1 set, 1 run", ONE, "5H 6H 7H 8H 8S 8D", False),
        ("1 set, 1 run", ONE, "5H 6H 7H 8H 8H 8S JK", True),
        ("1 run", MINORITY, "3H JK 5H JK 7H", True),
        ("1 run", MINORITY | EXACT, "3H JK 5H JK 7H", False),
        ("1 run of 3", {"melds.wild_limit": "half"}, "3H JK JK 6H", True),
        ("2 runs", BANS | ONE, "3-4-5-6-7-8-9-10H 7H", True),
        ("2 runs", BANS | {"melds.ace": "around"}, "J-Q-K-A-2-3-4-5H", False),
        ("2 runs", BANS, "J-Q-K-A-2-3-4-5H", True),
        ("1 run", {"melds.ace": "around"}, "Q-K-A-2H", True),
        ("1 run of 14", ONE, "A-2-3-4-5-6-7-8-9-10-J-Q-KH JK", True),
        ("1 run of 14", ONE, "A-A-2-3-4-5-6-7-8-9-10-J-QH JK", True),
        ("1 run of 14", ONE, "A-2-3-4-5-6-7-8-9-10-J-QH JK JK", False),
        ("2 runs of 3", {}, "5H JK JK JK JK JK", False),
        ("1 set, 1 run of 3", AT_ONCE | EXACT, "9C 9D 9H 9S 3H 4H 5H JK", True),
        ("2 sets", {"ending.last_card": "discard"}, "9C 9D 9H 9S 4C 4D 4H", True),
        ("2 sets", {"ending.last_card": "discard"}, "9C 9D 9H 9S 4C 4D 4H 4S", True),
        ("2 sets", {"lay_down.same_rank_sets": False}, "9C 9C 9D 9H 9H 9S", False),
        ("2 sets, 1 set of 4, 1 run of 3", {}, "9C 9D 9H 9S 4C 4D 4H KD KH KS 5H 6H 7H", True),
    ],
)
def test_it_lists_what_the_model_lists(contract, changes, hand, possible):
    rules = table(contract, changes)
    ours, theirs = Library(rules), Model(rules)
    state = position(rules, [hand, "KC"], phase="play")
    listed = in_any_order(ours.legal(state))
    assert listed == in_any_order(theirs.legal(theirs.load(ours.data(state))))
    assert any(action["type"] == "lay-down" for action in listed) == possible
    found = sh.find_contract(hand, rules, 1)
    assert sh.validate_contract(found, rules, 1) if possible else found is None
    assert (sh.cards_needed(hand, rules, 1) == 0) == possible


@pytest.mark.parametrize(
    ("contract", "changes", "hand", "needed"),
    [
        ("1 run of 3", TWOS, "2H JK JK", 1),
        ("1 run", TWOS | ONE, "2H 3H 5H JK", 0),
        ("1 set", TWOS, "2H JK JK", 0),
        ("1 run of 14", NO_JOKERS | {"deal.decks": 2}, "AH AH", 12),
        ("1 set of 8", NO_JOKERS | {"deal.decks": 2}, "9H", 7),
        ("2 sets", NO_JOKERS, "9C 9D 9H 9S", 3),
        ("2 runs", NO_JOKERS, "5-6-7-8-9H", 3),
        ("1 set, 2 runs", ONE, "5H 6H 7H 8H 8S 8D 7S 9S JK JK JK", 0),
        ("1 set, 2 runs", ONE, "5H 6H 7H 8H 8S 8D 7S JK JK JK JK", 1),
        ("3 runs", BANS | ONE, "2-3-4-5-6-7-8-9-10-J-Q-KH", 1),
        ("3 sets", {}, "JK " * 6, 3),
    ],
)
def test_cards_needed_where_the_pack_or_the_limits_bind(contract, changes, hand, needed):
    rules, hand = table(contract, changes), sh.parse_cards(hand)
    missing = closest(rules, 1, hand).missing
    assert len(missing) == needed
    assert sh.find_contract(hand + missing, rules, 1)
    assert not any(card.is_joker for card in missing)


def test_the_cards_supplied_for_a_plan_fill_it_with_the_most_of_the_hand():
    """Plans whose melds fight over the same few cards, against trying every part of the hand."""
    rules = table("1 set", TWOS | {"melds.wild_limit": "half"})
    few = sh.parse_cards("2H 2S 3H 3S 4H JK")
    sets = [
        shape
        for size in (3, 5)
        for shape in shapes(meld_rules(rules), sh.Kind.SET, size)
        if shape.low in (2, 3)
    ]
    runs = [
        shape
        for shape in shapes(meld_rules(rules), sh.Kind.RUN, 3)
        if shape.suit == 2 and shape.low < 3
    ]
    # The last seeds make a card move more than once, which few do.
    for rng in map(random.Random, [*range(100), 27, 992, 1259]):
        plan, pack = tuple(rng.sample(sets + runs, 2)), rng.choices(few, k=11)
        hand = tuple(pack[: rng.randint(3, 9)])
        ways = [
            Counter(card for filling in filled for card in filling.meld.cards)
            for filled in _fill(plan, count_faces(pack), 99, (), Effort())
        ]
        found = supply(list(map(untouched, plan)), hand, Counter(pack), Effort())
        assert bool(found) == bool(ways)
        if found:
            assert Counter(found.held + found.missing) in ways
            assert len(found.missing) == min((way - Counter(hand)).total() for way in ways)


def test_a_contract_that_the_whole_pack_cannot_make():
    stored = sh.to_data(table("5 runs of 4", NO_JOKERS | {"deal.cards": 6, "buying.limit": 99}))
    rules = sh.from_data(stored | {"contracts": ["5 runs of 8"]}, sh.Rules)
    assert sh.find_contract(rules.pack(2), rules, 1) is None
    assert not sh.validate_contract([], rules, 1)
    with pytest.raises(sh.ShanghaiError, match="No cards of the pack"):
        sh.cards_needed("", rules, 1)
    rules = table("1 set of 4", NO_JOKERS)
    assert closest(rules, 1, (), dict.fromkeys(sh.CARDS, 0)) is None


MIXED = table("1 set of 3, 1 set of 4, 1 run", TWOS | DISTINCT | {"melds.wild_limit": "half"})


@pytest.mark.parametrize(
    ("rules", "sieved", "steps"),
    [
        (sh.TEN_ROUND, 38, 16321),
        (sh.MAY_I, 47, 17758),
        (sh.FAMILY, 49, 18558),
        (MIXED, 128, 205797),
    ],
    ids=[*[rules.name for rules in VARIANTS], "mixed"],
)
def test_the_bounds_prune_as_well_as_they_did(rules, sieved, steps, monkeypatch):
    """A weaker bound gives the same answers, so only counting the work can show it.

    When a change moves these counts, check with `make bench` that it is no slower.
    """
    spent = []
    monkeypatch.setattr(Effort, "spend", lambda effort, steps: spent.append(steps))
    rng, passed = random.Random(0), 0
    for trial in range(250):
        round = trial % rules.rounds + 1
        hand = tuple(sorted(rng.sample(rules.pack(4), rng.randint(11, 19))))
        passed += contract_search(rules, round).may_hold(hand)
        sh.find_contract(hand, rules, round)
        if trial < 30:
            sh.cards_needed(hand, rules, round)
            list(islice(contract_search(rules, round).every(hand, range(len(hand))), 20))
    assert (passed, sum(spent)) == (sieved, steps)
