"""What the validators add to the spec: the order of readings, their arguments and their limits."""

import pickle

import pytest
from hypothesis import given

import shanghai_rules as sh
from spec import model
from spec.tools.implementations import Library, Model
from tests.support.effort import effort
from tests.support.seeded import position
from tests.support.strategies import any_rules, close_cards, rngs

DEUCES = sh.FAMILY.replace({"melds.wild_twos": True, "deal.jokers_per_deck": 4, "deal.decks": 6})


@pytest.mark.parametrize(
    "cards", ["JK 5H 6H 7H", "5H 6H 7H JK", "JK JK 7H JK", "JK JK JK 7H", "2C JK 5H 2H 7H"]
)
def test_a_reading_that_keeps_the_order_comes_first(cards):
    assert sh.validate_meld(cards, DEUCES).readings[0] == sh.Meld("run", cards)


def test_a_lay_down_keeps_the_order_of_its_groups():
    verdict = sh.validate_contract(iter(["JK 4S 5S 6S", ["7H", "7D", "7S"]]), sh.MAY_I, 2)
    assert verdict.readings[0] == (sh.Meld("run", "JK 4S 5S 6S"), sh.Meld("set", "7D 7H 7S"))


def test_loose_cards_may_be_whichever_kind_is_shorter():
    rules = sh.TEN_ROUND.replace({"melds.min_set": 4, "contracts": ["2 runs"]})
    assert sh.validate_meld("5H 6H 7H", rules)


def test_kind_narrows_the_readings():
    for kind, count in (("set", 1), ("run", 4), (sh.Kind.RUN, 4), (None, 5)):
        assert len(sh.validate_meld("7H JK JK JK", sh.FAMILY, kind=kind).readings) == count
    assert sh.validate_meld(sh.Meld("set", "7H 7D 7S"), sh.FAMILY, kind="set")


@effort(60)
@given(any_rules, rngs)
def test_kind_agrees_with_the_model(rules, rng):
    for kind in ("set", "run") * 5:
        cards = [str(card) for card in close_cards(rules, rng, rng.randint(2, 5))]
        verdict = sh.validate_meld(cards, rules, kind=kind)
        try:
            expected = len(model.meld_readings(Model(rules).rules, cards, kind))
        except model.Refused as refusal:
            expected = refusal.code
        assert (len(verdict.readings) or verdict.violations[0].code) == expected


@pytest.mark.parametrize(
    "cards",
    [
        "AH 2-3-4-5-6-7-8-9-10-J-Q-K♥ JK",
        "2-3-4-5-6-7-8-9-10-J-Q-K♥ JK JK",
        "AH AH 3-4-5-6-7-8-9-10-J-Q-K♥ 2S",
        "AH 3-4-5-6-7-8-9-10-J-Q-K♥ 2H JK",
        "5H 2H 2H 2S JK",
    ],
)
def test_readings_with_wild_twos_and_two_aces_agree_with_the_model(cards):
    cards = [str(card) for card in sh.parse_cards(cards)]
    for rules in (DEUCES, sh.FAMILY) if "2S" not in cards else (DEUCES,):
        found = [sorted(map(str, each(rules).meld(cards))) for each in (Library, Model)]
        assert found[0] == found[1]


def test_each_bad_group_is_named():
    verdict = sh.validate_contract(["7C 7D", "9C 9D 9H", "3S 4S 5S 7S"], sh.MAY_I, 5)
    assert not verdict.ok
    assert verdict.readings == ()
    named = [(violation.code, violation.params["group"]) for violation in verdict.violations]
    assert named == [("meld.size", 0), ("run.sequence", 2)]


def test_what_a_meld_stands_for():
    def places(kind, cards):
        return " ".join(map(str, sh.Meld(kind, cards).stands_for))

    assert places("set", "JK 9S 9D") == "9 9 9"
    assert places("set", "2C 9S JK") == "9 9 9"
    assert places("run", "JK KH JK 2H") == "QH KH AH 2H"
    assert places("run", "2S JK 5H") == "3H 4H 5H"
    assert places("run", "JK 2H JK") == "AH 2H 3H"
    assert places("run", "JK JK JK") == places("set", "") == ""
    assert [sh.Meld("run", cards).wilds for cards in ("2H 3H 2H JK", "JK JK")] == [(2, 3), (0, 1)]
    assert sh.Meld("set", "9S 9D 9C").stands_for[0] == sh.Place(sh.Rank.NINE, None)


def test_a_meld_and_a_verdict_in_words():
    assert repr(sh.Meld("set", "JK 9S 9D")) == "Meld('set', '9D 9S JK')"
    meld = sh.Meld("run", "5H JK 7H")
    assert (str(meld), repr(meld)) == ("5♥ JK 7♥", "Meld('run', '5H JK 7H')")
    violation = sh.validate_meld("5H", sh.MAY_I).violations[0]
    assert str(violation) == violation.message


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: sh.validate_meld("7H", "may-i"), TypeError, r"preset\(\)"),
        (lambda: sh.validate_meld("7H", None), TypeError, "^rules must be a Rules"),
        (
            lambda: sh.validate_meld("7H", sh.MAY_I, kind="book"),
            sh.ShanghaiError,
            '^kind .*"set" or',
        ),
        (
            lambda: sh.validate_meld(sh.Meld("set", "7H"), sh.MAY_I, kind="run"),
            ValueError,
            "is a set",
        ),
        (lambda: sh.Meld(1, "7H"), TypeError, "^kind must be text"),
        (
            lambda: sh.validate_contract("7H 7D 7S", sh.MAY_I, 1),
            TypeError,
            "^groups must be a list",
        ),
        (lambda: sh.validate_contract([], sh.MAY_I, 8), sh.ShanghaiError, "no round 8"),
        (lambda: sh.validate_contract([], sh.MAY_I, 0), sh.ShanghaiError, "no round 0"),
        (lambda: sh.validate_contract([], sh.MAY_I, True), TypeError, "^round must be an int"),
        (lambda: sh.validate_contract(["7H " * 200] * 2 + ["7H"], sh.MAY_I, 1), ValueError, "400"),
        (lambda: sh.validate_contract([""] * 401, sh.MAY_I, 1), sh.ShanghaiError, "400 items"),
        (
            lambda: sh.validate_lay_off("7H", 7, sh.MAY_I),
            TypeError,
            "^Cards must be text",
        ),
        (
            lambda: sh.validate_lay_off("7H 7H", sh.Meld("set", ""), sh.MAY_I),
            sh.CardError,
            "one card",
        ),
        (lambda: sh.find_contract("7H", sh.MAY_I, -1), sh.ShanghaiError, "no round -1"),
        (
            lambda: sh.meld_progress("7H", sh.MAY_I, size=0),
            sh.ShanghaiError,
            "^size must be from 1",
        ),
        (lambda: sh.meld_progress("7H", sh.MAY_I, kind="x"), sh.ShanghaiError, "^kind must be"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_input_at_the_limits_gets_a_verdict():
    assert not sh.validate_contract(["7H " * 200] * 2, sh.MAY_I, 1)
    assert not sh.validate_contract([], sh.MAY_I, 1)
    assert sh.find_contract("7H " * 200 + "8H " * 200, sh.MAY_I, 1) is None
    assert sh.find_contract(sh.FAMILY.pack(10), sh.FAMILY, 7)


def test_too_many_readings_are_refused_by_the_limit():
    with pytest.raises(sh.ShanghaiError, match=r"^These cards .* 20,000 readings, the limit"):
        sh.validate_meld("9H 2C 2C 2D 2D 2H 2H 2S 2S JK JK JK", DEUCES)
    with pytest.raises(sh.ShanghaiError, match="20,000 readings"):
        sh.validate_contract([f"9{suit} 2C 2D 2S JK" for suit in "CDH"], DEUCES, 7)


def test_a_meld_knows_which_of_its_cards_the_rules_count_as_wild():
    rules = sh.FAMILY.replace({"melds.wild_twos": True, "melds.natural_twos": "in-sets"})
    typed = sh.Meld("run", "2H 3H 4H 5H")
    state = position(rules, ["2H 3H 4H 5H 9C 9D 9S KS", "2C"], round=2, phase="play")
    state = sh.apply(state, sh.LayDown(0, [typed, sh.Meld("set", "9C 9D 9S")]))
    stored = sh.from_json(sh.to_json(state), sh.State), pickle.loads(pickle.dumps(state))
    read = [each.table[1].meld for each in (state, *stored)]
    read += [sh.validate_meld(cards, rules).readings[0] for cards in (typed, typed.cards)]
    read += [
        sh.find_contract("9C 9D 9S 2H 3H 4H 5H", rules, 2)[1],
        pickle.loads(pickle.dumps(read[0])),
    ]
    assert [(meld == typed, meld.wilds) for meld in read] == [(True, (0,))] * 7
    assert sh.validate_lay_off("AH", typed, rules).readings[0].wilds == (1,)
    assert typed.wilds == sh.validate_meld(read[0], sh.FAMILY).readings[0].wilds == ()


@pytest.mark.parametrize(
    ("groups", "moved"),
    [
        (["3S 4S 5S JK", "7S 8S 9S 10S"], (0,)),
        (["7S 8S 9S 10S", "JK 5S 4S 3S"], (1,)),
        (["JK 3S 4S 5S", "7S 8S 9S 10S"], ()),
        (["4S JK 3S 5S", "7S 8S 9S 10S"], ()),  # no place was written for the joker
        (["3S 4S 5S JK", "7H 8H 9H 10H"], ()),
    ],
)
def test_a_verdict_says_when_a_wild_card_must_move(groups, moved):
    verdict = sh.validate_contract(groups, sh.MAY_I, 3)
    assert (verdict.ok, verdict.moved) == (True, moved)
    assert sh.from_json(sh.to_json(verdict), sh.Verdict).moved == moved
    assert ("moved" in sh.describe(verdict)) == bool(moved)


def test_a_refused_lay_off_says_what_the_meld_takes():
    (fault,) = sh.validate_lay_off("KS", "5H 6H 7H 8H", sh.MAY_I).violations
    assert fault.message == "The K♠ doesn't fit that meld. It takes the 4♥, the 9♥ or a joker."
