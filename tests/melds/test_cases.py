"""Small inputs on which rummy programs are known to go wrong."""

import random
from itertools import islice, permutations

import pytest

import shanghai_rules as sh
from tests.support.seeded import position
from tests.support.strategies import VARIANTS

every_variant = pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)


def run(cards):
    return sh.Meld("run", cards)


def said(verdict):
    return "ok" if verdict else verdict.violations[0].code


def spans(cards, rules):
    readings = sh.validate_meld(cards, rules).readings
    return [f"{meld.stands_for[0]}-{meld.stands_for[-1]}" for meld in readings]


def test_a_joker_at_the_end_of_the_ladder():
    assert spans("JH QH KH JK", sh.MAY_I) == ["JH-AH", "10H-KH"]
    assert spans("JK 2H 3H 4H", sh.MAY_I) == ["2H-5H"]
    assert spans("QS KS AS JK", sh.MAY_I) == ["JS-AS"]


def test_the_ace():
    assert [said(sh.validate_meld("AS 2S 3S 4S", r)) for r in VARIANTS] == ["ok", "run.ace", "ok"]
    assert [said(sh.validate_meld("QS KS AS 2S", r)) for r in VARIANTS] == ["run.ace"] * 3
    assert spans([*sh.CARDS[:13], "AC"], sh.FAMILY) == ["AC-AC"]


@every_variant
def test_the_order_of_the_cards(rules):
    for cards in permutations(["8H", "8H", "8S"]):
        assert sh.validate_meld(cards, rules).readings == (sh.Meld("set", "8H 8H 8S"),)


def test_jokers():
    def under_each(cards):
        return [said(sh.validate_meld(cards, rules)) for rules in VARIANTS]

    assert under_each("JK JK JK") == ["meld.jokers"] * 3
    assert under_each("9S 9D JK JK") == ["meld.jokers", "meld.jokers", "ok"]
    assert under_each("9S 9D 9C JK JK") == ["ok", "meld.jokers", "ok"]


def test_consecutive_runs():
    def beside(group):
        return sh.validate_contract(["3S 4S 5S 6S", group], sh.MAY_I, 3)

    assert said(beside("7S 8S 9S 10S")) == "contract.consecutive-runs"
    assert beside("6S 7S 8S 9S")
    assert beside("JK 8S 9S 10S").readings == ((run("3S 4S 5S 6S"), run("8S 9S 10S JK")),)
    assert said(beside(run("JK 8S 9S 10S"))) == "contract.consecutive-runs"


def test_six_of_a_rank():
    verdicts = [sh.validate_contract(["8S 8S 8H", "8H 8D 8C"], rules, 1) for rules in VARIANTS]
    assert list(map(said, verdicts)) == ["ok", "contract.same-rank", "ok"]


@every_variant
def test_the_longest_run_is_not_the_one_to_take(rules):
    found = sh.find_contract("3S 4S 5S 6S 7S 7H 7D", rules, 2)
    assert found == (sh.Meld("set", "7D 7H 7S"), run("3S 4S 5S 6S"))


def test_the_smallest_melds_are_not_enough():
    hand = "2-3-4-5-5-6-7-8-9-9-10-J-Q♥"
    only = (run("2-3-4-5♥"), run("5-6-7-8-9♥"), run("9-10-J-Q♥"))
    state = position(sh.MAY_I, [hand, "2C", "3C"], round=7, phase="play")
    assert sh.find_contract(hand, sh.MAY_I, 7) == only
    assert list(sh.legal_actions(state).of(sh.LayDown)) == [sh.LayDown(0, only)]
    assert sh.cards_needed(hand, sh.MAY_I, 7) == 0


def test_millions_of_lay_downs_are_never_listed(monkeypatch):
    hand = "3-4-5-6-7-8-9-10-J-Q♥" + " JK" * 8
    state = position(sh.FAMILY, [hand, *sh.CARDS[:9]], round=7, phase="play")
    made = []

    def counted(player, melds):
        made.append(melds)
        assert len(made) < 100
        return sh.LayDown(player, melds)

    monkeypatch.setattr("shanghai_rules._game.judging.listing.sorted_lay_down", counted)
    legal = sh.legal_actions(state)
    first = next(legal.of(sh.LayDown))
    assert legal
    assert first in legal
    assert first in islice(legal, 20)
    assert len(list(legal.of(sh.Discard))) == 11
    assert {legal} == {sh.legal_actions(sh.view(state, 0))}
    assert repr(legal).endswith("; ...>")
    assert sh.validate_contract(sh.find_contract(hand, sh.FAMILY, 7), sh.FAMILY, 7)
    assert made


def test_a_full_meld():
    for card, meld in (("9H", run("2-3-4-5-6-7-8♥")), ("QH", run("2-3-4-5-6-7-8-9-10-J♥"))):
        assert said(sh.validate_lay_off(card, meld, sh.TEN_ROUND)) == "lay-off.full"


def down_with(hand, round):
    table = [(0, sh.Meld("set", "9C 9D 9H"))]
    return position(sh.MAY_I, [hand, "2C", "3C"], round=round, phase="play", table=table)


def test_the_last_card():
    assert said(sh.validate_action(down_with("9S", 1), sh.LayOff(0, "9S", 0))) == "out.discard"
    assert said(sh.validate_action(down_with("9S", 7), sh.Discard(0, "9S"))) == "out.meld"


def test_a_round_that_cannot_end():
    sets = [f"{rank}{a} {rank}{a} {rank}{b} {rank}{b} JK" for rank in "78" for a, b in ("CD", "HS")]
    table = [(at // 2, sh.Meld("set", cards)) for at, cards in enumerate(sets)]
    state = position(sh.FAMILY, ["KH QH", "2C"], phase="play", table=table)
    assert sh.apply(state, sh.Discard(0, "KH")).results[0].ending == "blocked"


@pytest.mark.parametrize("misfit", ["2D", "AD"])
def test_the_bot_does_not_strand_itself(misfit):
    view = sh.view(down_with(f"9S {misfit}", 7), 0)
    assert sh.bots.greedy(view, random.Random(0)) == sh.Discard(0, misfit)
