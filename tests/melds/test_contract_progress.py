"""The trays of a lay-down, judged beside each other, and a hand sorted into them."""

from collections import Counter

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.strategies import any_rules, close_cards, rngs, some_wild


class Round:
    """One choice of the contract of some round."""

    def __init__(self, rules, number, choice):
        self.rules, self.number, self.choice = rules, number, choice
        self.slots = rules.round(number).contract.choices[choice].slots

    def progress(self, groups):
        return sh.contract_progress(groups, self.rules, self.number, choice=self.choice)

    def accepts(self, groups):
        """Whether the groups are a lay-down, each in its own slot."""
        readings = sh.validate_contract(groups, self.rules, self.number).readings
        whole = [melds for melds in readings if len(melds) == len(self.slots)]
        return any(all(map(self._fits, melds, self.slots)) for melds in whole)

    def _fits(self, meld, slot):
        rules, size = self.rules, len(meld.cards)
        exact = rules.lay_down.exact_size and rules.round(self.number).last_card != "all-at-once"
        is_pure = not meld.wilds and (meld.kind == "run" or len(set(meld.cards)) == size)
        is_long_enough = size == slot.size if exact else size >= slot.size
        return meld.kind == slot.kind and is_long_enough and (is_pure or not slot.pure)


def some_round(rules, rng):
    number = rng.randint(1, rules.rounds)
    return Round(rules, number, rng.randrange(len(rules.round(number).contract.choices)))


def half_built(rules, rng, round):
    """Groups from a few ranks and suits, so that they compete for cards and run into the bans."""
    low, suits, groups = rng.randrange(13), rng.sample("CDHS", rng.choice([1, 1, 2])), []
    wilds = [str(some_wild(rules, rng)) for _ in range(2)] + [
        f"2{suits[0]}"
    ] * rules.melds.wild_twos
    for kind, size, _ in round.slots:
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


@effort(200)
@given(any_rules, rngs)
def test_a_card_that_fits_gives_no_group_a_violation(rules, rng):
    round = some_round(rules, rng)
    groups = half_built(rules, rng, round)
    before = round.progress(groups)
    for at, progress in enumerate(before):
        assert progress.needed is not None or progress.violations
        for card in rng.sample(progress.fits, min(len(progress.fits), 4)):
            after = round.progress(plus(groups, at, card))
            assert all(
                old.violations or not new.violations for old, new in zip(before, after, strict=True)
            )
            assert after[at].needed == progress.needed - 1


@effort(200)
@given(any_rules, rngs)
def test_taking_the_cards_that_fit_ends_in_a_lay_down(rules, rng):
    round = some_round(rules, rng)
    groups = half_built(rules, rng, round)
    found = round.progress(groups)
    groups = [[] if each.violations else group for group, each in zip(groups, found, strict=True)]
    found = round.progress(groups)
    if not any(each.violations for each in found):
        for _ in range(sum(each.needed for each in found)):
            at = rng.choice([at for at, each in enumerate(found) if each.needed])
            groups = plus(groups, at, rng.choice(found[at].fits))
            found = round.progress(groups)
        assert round.accepts(groups)


@effort(300)
@given(any_rules, rngs)
def test_nothing_needed_and_nothing_violated_is_just_a_lay_down(rules, rng):
    round = some_round(rules, rng)
    for groups in (half_built(rules, rng, round) for _ in range(5)):
        found = round.progress(groups)
        done = all(each.needed == 0 and not each.violations for each in found)
        assert done == round.accepts(groups)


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
    aimed_at = Round(rules, round, found.choice)
    progresses = aimed_at.progress(found.groups)
    if not any(each.violations for each in progresses):
        assert sum(each.needed for each in progresses) == found.needed
    assert found.needed or aimed_at.accepts(found.groups)
    pack = rules.pack(rules.deal.max_players)
    for card in rng.sample(sh.CARDS, 5):
        closer = sh.cards_needed([*hand, card], rules, round) < found.needed
        assert (card in found.helps) == (closer and hand.count(card) < pack.count(card))
    for at, card in [(at, card) for at in range(len(found.groups)) for card in found.spare]:
        assert found.needed or not aimed_at.accepts(plus(found.groups, at, card))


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
