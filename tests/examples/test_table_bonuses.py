"""The bonuses that the table names at the end of a round."""

import random

import pytest

import shanghai_rules as sh
from examples.table.bonuses import bonuses
from tests.support.seeded import position


def named(history):
    return bonuses(sh.view(history.state, 0), history)


@pytest.mark.parametrize(
    ("rules", "run", "bonus"),
    [
        (sh.MAY_I, "5H 6H 7H JK", ("going out in one turn", -25)),
        (sh.MAY_I, "5H 6H 7H 8H", ("going out in one turn with no wild card", -40)),
        (sh.FAMILY, "AH 2H 3H JK", ("going out in one turn", 25)),
        (sh.FAMILY, "JH QH KH AH", ("going out in one turn with no wild card", 40)),
    ],
)
def test_going_out_in_one_turn(rules, run, bonus):
    rules = rules.replace({"scoring.one_turn_bonus": 25, "scoring.one_turn_clean_bonus": 40})
    state = position(rules, [f"AC AD AS {run} KS", "2C", "3C"], round=2, phase="play")
    lay_down = sh.LayDown(0, [sh.Meld("set", "AC AD AS"), sh.Meld("run", run)])
    history = sh.History.from_state(state).play(0, lay_down, sh.Discard(0, "KS"))
    assert named(history) == [[bonus], [], []]


@pytest.mark.parametrize(("cutter", "behind"), [("dealer", 0), ("right", 1)])
def test_a_perfect_cut_is_the_cutters(cutter, behind):
    history = sh.History(sh.FAMILY.replace({"deal.cutter": cutter}), 4, seed=1)
    seat, rng = (history.state.dealer - behind) % 4, random.Random(0)
    assert (history.state.perfect_cut, named(history)) == (True, [[]] * 4)
    while not (state := history.state).results:
        history = history.play(state.to_act, sh.bots.greedy(sh.view(state, state.to_act), rng))
    assert named(history) == [[("a perfect cut", 50)] * (each == seat) for each in range(4)]
