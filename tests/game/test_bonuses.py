"""The bonuses within a round's scores."""

import random

import pytest

import shanghai_rules as sh
from tests.support.seeded import position

PAYING = {"scoring.one_turn_bonus": 25, "scoring.one_turn_clean_bonus": 40}


@pytest.mark.parametrize(
    ("rules", "run", "bonus"),
    [
        (sh.MAY_I.replace(PAYING), "5H 6H 7H JK", {"one_turn": -25}),
        (sh.MAY_I.replace(PAYING), "5H 6H 7H 8H", {"clean": -40}),
        (sh.MAY_I.replace({"scoring.one_turn_bonus": 25}), "5H 6H 7H 8H", {"one_turn": -25}),
        (sh.FAMILY.replace(PAYING), "AH 2H 3H JK", {"one_turn": 25}),
        (sh.FAMILY.replace(PAYING), "JH QH KH AH", {"clean": 40}),
        (sh.FAMILY, "AH 2H 3H JK", {}),
    ],
)
def test_going_out_in_one_turn(rules, run, bonus):
    state = position(rules, [f"AC AD AS {run} KS", "2C", "3C"], round=2, phase="play")
    state = sh.apply(state, sh.LayDown(0, [sh.Meld("set", "AC AD AS"), sh.Meld("run", run)]))
    state = sh.apply(state, sh.Discard(0, "KS"))
    assert sh.bonuses(state) == sh.bonuses(sh.view(state, None)) == (bonus, {}, {})


def test_going_out_in_a_later_turn_earns_nothing():
    rules = sh.MAY_I.replace(PAYING)
    state = position(rules, ["KS", "2C", "3C"], table=[(0, "9C 9D 9H")], phase="play")
    assert sh.bonuses(sh.apply(state, sh.Discard(0, "KS"))) == ({}, {}, {})


@pytest.mark.parametrize(("cutter", "behind"), [("dealer", 0), ("right", 1)])
def test_a_perfect_cut_is_the_cutters(cutter, behind):
    state = sh.new_game(sh.FAMILY.replace({"deal.cutter": cutter}), 4, seed=1)
    seat, rng = (state.dealer - behind) % 4, random.Random(0)
    assert (state.perfect_cut, sh.bonuses(state)) == (True, ({},) * 4)
    while not state.results:
        state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
    assert sh.bonuses(state) == tuple({"perfect_cut": 50} if s == seat else {} for s in range(4))


def test_a_void_round_has_no_bonus():
    rules = sh.FAMILY.replace({"buying.per": "game"})
    state = sh.new_game(rules, 2, seed=10, round=7, buys_left=[0, 0])
    assert (state.perfect_cut, state.results[-1].ending) == (True, sh.Ending.VOID)
    assert sh.bonuses(state) == ({}, {})
