from itertools import combinations_with_replacement

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.strategies import any_rules, close_cards, rngs


@pytest.mark.parametrize(
    ("rules", "cards", "options", "needed", "fits"),
    [
        (sh.MAY_I, "9S 9D 9C", {}, 0, ""),
        (sh.MAY_I, "9S 9S", {}, 1, "9C 9D 9H JK"),
        (sh.MAY_I, "9S JK", {}, 1, "9C 9D 9H 9S"),
        (sh.MAY_I, "2H 3H", {}, 2, "4H 5H JK"),
        (sh.FAMILY, "2H 3H", {}, 2, "4H 5H AH JK"),
        (sh.MAY_I, "9S", {"kind": "run"}, 3, "6S 7S 8S 10S JS QS JK"),
        (sh.MAY_I, "9S 9D", {"kind": "run"}, None, ""),
        (sh.MAY_I, "JK JK", {}, None, ""),
        (sh.MAY_I, "9S 9S 9S", {}, None, ""),
        (sh.MAY_I, "2H AH", {}, 11, "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK"),
        (sh.TEN_ROUND, "9S 9D JK JK", {}, 1, "9C 9D 9H 9S"),
        (sh.TEN_ROUND, "5H 6H 7H", {"size": 4}, 1, "4H 8H JK"),
        (sh.TEN_ROUND, "5H 6H 7H 9H", {"size": 4}, None, ""),
        (sh.MAY_I, "5H 6H 7H 9H", {"size": 4}, 1, "8H JK"),
        (sh.MAY_I, "5H 6H 7H", {"size": 1}, 1, "4H 8H JK"),
        (sh.TEN_ROUND, "5H", {"size": 400}, None, ""),
    ],
)
def test_examples(rules, cards, options, needed, fits):
    progress = sh.meld_progress(cards, rules, **options)
    assert (progress.needed, progress.fits) == (needed, sh.parse_cards(fits))


@effort(80)
@given(any_rules, rngs)
def test_against_trying_every_addition(rules, rng):
    cards, kind = close_cards(rules, rng, rng.randint(0, 4)), rng.choice([None, "set", "run"])
    progress = sh.meld_progress(cards, rules, kind=kind)
    enough = [
        count
        for count in range(3)
        for added in combinations_with_replacement(sh.CARDS, count)
        if sh.validate_meld([*cards, *added], rules, kind=kind)
    ]
    assert min(enough, default=None) == (progress.needed if progress.needed in (0, 1, 2) else None)
    for card in {*rng.sample(sh.CARDS, 4), *progress.fits[:2], sh.CARDS[-1]}:
        after = sh.meld_progress([*cards, card], rules, kind=kind).needed
        assert (card in progress.fits) == (after is not None and after + 1 == progress.needed)


@pytest.mark.parametrize(
    ("rules", "cards", "code", "blamed", "said"),
    [
        (sh.MAY_I, "AS 2S 3S 4S", "run.ace", "AS", "Aces are high only"),
        (sh.MAY_I, "4H 5H 6S", "meld.shape", "6S", "A run must be all one suit."),
        (sh.MAY_I, "4H JK JK", "meld.jokers", "JK JK", "A meld may hold only one joker."),
        (sh.MAY_I, "3H 4H 5H 7H", "run.sequence", "7H", "It needs the 6♥ or a joker."),
        (
            sh.MAY_I,
            "3H 7H",
            "run.sequence",
            "7H",
            "A run can't skip a rank: there is a gap at the 4♥,",
        ),
        (sh.FAMILY, "KH 2H", "run.ace", "KH 2H", "A run can't turn the corner, K-A-2."),
        (sh.MAY_I, "AS 2S 3S 5S", "run.sequence", "AS", "A run can't skip a rank."),
        (sh.TEN_ROUND, "3-4-5-6-7H", "contract.size", "3-4-5-6-7H", "Too many cards"),
    ],
)
def test_the_rule_in_the_way_of_a_run(rules, cards, code, blamed, said):
    alone = sh.meld_progress(cards, rules, kind="run", size=4)
    for progress in (alone, sh.contract_progress([(), cards], rules, 2)[1]):
        (violation,) = progress.violations
        assert (violation.code, violation.cards) == (code, sh.parse_cards(blamed))
        assert sh.describe(progress, rules).startswith(said)
        back = sh.from_json(sh.to_json(progress), sh.Progress)
        assert (back, back.violations) == (progress, progress.violations)


def test_wild_cards_that_fit_are_named_as_one():
    rules = sh.MAY_I.replace({"melds.wild_twos": True})
    assert (
        sh.describe(sh.meld_progress("5H 6H 7H 9H", rules), rules)
        == "It needs the 8♥ or a wild card."
    )


def test_a_gap_blames_the_stray_card_and_names_the_missing_ranks():
    (violation,) = sh.validate_meld("5H 6H 7H 8H KH", sh.MAY_I).violations
    assert violation.cards == sh.parse_cards("KH")
    assert violation.params["missing"] == ("9", "10", "J", "Q")


def test_locating_and_sorting():
    hand = sh.parse_cards("7H 8H 7H JK")
    assert sh.locate(sh.Meld("set", "JK 7H 7H"), hand) == (0, 2, 3)
    assert sh.sort_cards("10H 2S 2C") == sh.parse_cards("2C 10H 2S")
    with pytest.raises(sh.ShanghaiError, match="too few of the 8H"):
        sh.locate("8H 8H", hand)
    with pytest.raises(sh.ShanghaiError, match='by must be "suit" or "rank"'):
        sh.sort_cards(hand, by="colour")
