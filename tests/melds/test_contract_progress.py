"""The trays of a lay-down, judged beside each other, and a hand sorted into them."""

from collections import Counter

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.strategies import any_rules, close_cards, rngs


def slots(rules, round):
    contract = rules.round(round).contract
    return [("set", size) for size in contract.sets] + [("run", size) for size in contract.runs]


def half_built(rules, rng, round):
    """Groups from a few ranks and suits, so that they compete for cards and run into the bans."""
    low, suits, groups = rng.randrange(13), rng.sample("CDHS", rng.choice([1, 1, 2])), []
    wilds = ["JK", "2H", f"2{suits[0]}"] if rules.melds.wild_twos else ["JK"]
    for kind, size in slots(rules, round):
        start, suit = low + rng.choice([0, 0, 1, 3, 4, 4, 5]), rng.choice(suits)
        count = size + rng.choice([0, 0, 0, 1])
        ranks = [list(sh.Rank)[(start + at * (kind == "run")) % 13] for at in range(count)]
        cards = [
            rank + (suit if kind == "run" else rng.choice([*suits, *"CDHS"])) for rank in ranks
        ]
        kept = rng.choice([1, 1, 0.8, 0.5, 0])
        groups.append(
            [rng.choice(wilds) if rng.random() < 0.15 else c for c in cards if rng.random() < kept]
        )
    return groups


def plus(groups, at, card):
    return [[*group, card] if place == at else group for place, group in enumerate(groups)]


def accepted_in_their_slots(groups, rules, round):
    wanted = slots(rules, round)
    exact = rules.lay_down.exact_size and rules.round(round).last_card != "all-at-once"
    return any(
        all(
            meld.kind == kind and (len(meld.cards) == size if exact else len(meld.cards) >= size)
            for meld, (kind, size) in zip(melds, wanted, strict=True)
        )
        for melds in sh.validate_contract(groups, rules, round).readings
    )


@effort(200)
@given(any_rules, rngs)
def test_a_card_that_fits_gives_no_group_a_violation(rules, rng):
    round = rng.randint(1, rules.rounds)
    groups = half_built(rules, rng, round)
    before = sh.contract_progress(groups, rules, round)
    for at, progress in enumerate(before):
        assert progress.needed is not None or progress.violations
        for card in rng.sample(progress.fits, min(len(progress.fits), 4)):
            after = sh.contract_progress(plus(groups, at, card), rules, round)
            assert all(
                old.violations or not new.violations for old, new in zip(before, after, strict=True)
            )
            assert after[at].needed == progress.needed - 1


@effort(200)
@given(any_rules, rngs)
def test_taking_the_cards_that_fit_ends_in_a_lay_down(rules, rng):
    round = rng.randint(1, rules.rounds)
    groups = half_built(rules, rng, round)
    found = sh.contract_progress(groups, rules, round)
    groups = [[] if each.violations else group for group, each in zip(groups, found, strict=True)]
    found = sh.contract_progress(groups, rules, round)
    if not any(each.violations for each in found):
        for _ in range(sum(each.needed for each in found)):
            at = rng.choice([at for at, each in enumerate(found) if each.needed])
            groups = plus(groups, at, rng.choice(found[at].fits))
            found = sh.contract_progress(groups, rules, round)
        assert accepted_in_their_slots(groups, rules, round)


@effort(300)
@given(any_rules, rngs)
def test_nothing_needed_and_nothing_violated_is_just_a_lay_down(rules, rng):
    round = rng.randint(1, rules.rounds)
    for groups in (half_built(rules, rng, round) for _ in range(5)):
        found = sh.contract_progress(groups, rules, round)
        done = all(each.needed == 0 and not each.violations for each in found)
        assert done == accepted_in_their_slots(groups, rules, round)


@pytest.mark.parametrize(
    ("round", "groups", "fits"),
    [(3, ["3S 4S 5S 6S", "7S 8S 9S"], "6S JK"), (2, ["8H 8H 8S", "5H 6H 7H"], "4H JK")],
)
def test_no_card_is_offered_that_is_then_refused(round, groups, fits):
    assert sh.contract_progress(groups, sh.MAY_I, round)[1] == sh.Progress(1, sh.parse_cards(fits))


def test_of_groups_that_clash_the_later_has_the_violation():
    found = sh.contract_progress(["8C", "4D 4S", "8H 8D"], sh.MAY_I, 4)
    assert [len(each.violations) for each in found] == [0, 0, 1]
    assert found[2].violations[0].params == {"rank": "8", "groups": (0, 2), "group": 2}


def test_groups_may_be_left_out_but_not_added():
    assert [each.needed for each in sh.contract_progress([], sh.MAY_I, 5)] == [3, 3, 4]
    with pytest.raises(sh.ShanghaiError, match="3 groups, and the contract is 2 books of 3"):
        sh.contract_progress(["7H", "", "9H"], sh.MAY_I, 1)


@effort(200)
@given(any_rules, rngs)
def test_an_arranged_hand_is_as_close_as_it_can_be(rules, rng):
    round, hand = rng.randint(1, rules.rounds), close_cards(rules, rng, rng.randint(0, 14))
    found = sh.arrange(hand, rules, round)
    assert Counter(sum(found.groups, found.spare)) == Counter(hand)
    assert found.needed == sh.cards_needed(hand, rules, round)
    progresses = sh.contract_progress(found.groups, rules, round)
    if not any(each.violations for each in progresses):
        assert sum(each.needed for each in progresses) == found.needed
    assert found.needed or accepted_in_their_slots(found.groups, rules, round)
    pack = rules.pack(rules.deal.max_players)
    for card in rng.sample(sh.CARDS, 5):
        closer = sh.cards_needed([*hand, card], rules, round) < found.needed
        assert (card in found.helps) == (closer and hand.count(card) < pack.count(card))
    for at, card in [(at, card) for at in range(len(found.groups)) for card in found.spare]:
        assert found.needed or not accepted_in_their_slots(
            plus(found.groups, at, card), rules, round
        )


@pytest.mark.parametrize(
    ("rules", "round", "hand", "groups", "spare"),
    [
        (sh.MAY_I, 2, "3-4-5-6S 8S JK 9H 9D 9C 9C KC", ["9C 9C 9D 9H", "3-4-5-6S JK 8S"], "KC"),
        (sh.TEN_ROUND, 2, "3-4-5-6S 9H 9D 9C 9C", ["9C 9C 9D", "3-4-5-6S"], "9H"),
        (sh.MAY_I, 1, "9C 9C 9C 9D", ["", "9C 9C 9D"], "9C"),
    ],
)
def test_spare_cards_lengthen_a_meld_where_the_rules_allow(rules, round, hand, groups, spare):
    found = sh.arrange(hand, rules, round)
    assert sorted(found.groups, key=len) == [sh.parse_cards(group) for group in groups]
    assert found.spare == sh.parse_cards(spare)
