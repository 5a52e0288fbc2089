"""The counts are of the real game: it takes each of their steps, and a wrong game is caught."""

import random
from dataclasses import asdict, replace
from functools import cache

import pytest
import z3
from hypothesis import given

import shanghai_rules as sh
from shanghai_rules._cards import meld
from shanghai_rules._game.judging import legality, priority
from shanghai_rules._game.stepping import turns
from shanghai_rules._referee import buying
from shanghai_rules._referee.turn import TurnRules
from spec import counts
from tests.support.counting import (
    check_beginning,
    check_counts,
    counts_of,
    rules_of,
    step_of,
    turn_is_asked,
)
from tests.support.play import steps
from tests.support.seeded import position
from tests.support.strategies import any_rules, rngs, table_size

from . import induction
from .symbolic import as_z3, example
from .wrong_versions import Wrong, always

SHORT = sh.MAY_I.replace(
    {"contracts": ["2 sets"] * 2, "play.joker_swap": "runs-and-sets", "ending.last_card": "meld"}
)
RELAID = SHORT.replace({"play.swapped_joker": "relaid", "buying.window": "after-draw"})
NOT_FREE = SHORT.replace({"buying.free_discard": False, "play.discard_wilds": False})
NINES = [(0, "9C 9D JK")]
# Each step, and whether the seat whose turn it is gets asked to buy just before or after it.
KINDS = [(step, False) for step in counts.STEPS]
KINDS += [(step, True) for step in (counts.draw_stock, counts.buy, counts.decline_to_buy)]


@cache
def one_of_each():
    """For each kind of step, a real one from a game that began with a deal."""
    found = {}
    for seed in range(30):
        start = sh.new_game((SHORT, RELAID, NOT_FREE)[seed % 3], 4, seed=seed)
        check_beginning(start)
        for before, action, after in steps(start, random.Random(seed)):
            kind = step_of(before, action), turn_is_asked(before) or turn_is_asked(after)
            found.setdefault(kind, (before, action, after))
        if len(found) == len(KINDS):
            break
    return found


def test_some_real_game_takes_every_kind_of_step():
    assert set(one_of_each()) == set(KINDS)


@pytest.mark.prove
@given(any_rules, rngs)
def test_a_new_game_is_a_beginning_of_the_counts(rules, rng):
    check_beginning(sh.new_game(rules, table_size(rules, rng), seed=rng.randrange(1000)))


@pytest.mark.prove
@pytest.mark.parametrize(
    ("step", "in_turn"), KINDS, ids=lambda step: getattr(step, "__name__", None)
)
def test_what_z3_is_given_fits_a_real_step_and_not_a_wrong_one(step, in_turn):
    before, _, after = one_of_each()[step, in_turn]
    case, old_rules, rules = induction.case_of(step), rules_of(before), rules_of(after)

    def same(unknowns, numbers):
        return z3.And([as_z3(getattr(unknowns, key) == each) for key, each in numbers.items()])

    for old, new in zip(counts_of(before, old_rules), counts_of(after, rules), strict=True):
        known = [
            case.given,
            same(induction.RULES, old_rules._asdict()),
            same(case.rules, rules._asdict()),
            same(induction.BEFORE, asdict(old)),
        ]
        assert example(*known, same(induction.AFTER, asdict(new)))
        assert not example(*known, same(induction.AFTER, asdict(replace(new, hand=new.hand + 1))))


@pytest.mark.prove
@pytest.mark.parametrize("window", ["before-draw", "after-draw"])
@pytest.mark.parametrize("penalty", [1, 3])
@pytest.mark.parametrize("reshuffles", [1, "unlimited"])
@pytest.mark.parametrize("free", [True, False])
def test_buying_without_limit_runs_out_of_cards(window, penalty, reshuffles, free):
    options = {"limit": "unlimited", "uncovered": True, "window": window, "penalty": penalty}
    options["free_discard"] = free
    changes = {f"buying.{key}": value for key, value in options.items()}
    state = sh.new_game(SHORT.replace(changes | {"ending.reshuffles": reshuffles}), 3, seed=1)
    while not state.results:
        seat = state.to_act
        # Nobody buys at first, so that there is a pile to reshuffle.
        ask = sh.Buy(seat) if len(state.stock) < 3 or state.reshuffles else sh.Pass(seat)
        plain = {"draw": sh.DrawStock(seat), "buy": ask}
        action = plain.get(state.phase) or sh.Discard(seat, state.hands[seat][0])
        before, state = state, sh.apply(state, action)
        check_counts(before, action, state)
    assert state.reshuffles
    assert not state.stock


def test_a_two_that_is_won_may_be_given_as_a_natural_card():
    rules = SHORT.replace({"melds.wild_twos": True})
    table = [(0, "9C 9D 2H"), (1, sh.Meld("run", "JK 3H 4H 5H"))]
    state = position(rules, ["9S KH", "3C", "4C"], phase="play", table=table)
    for action in (sh.SwapJoker(0, "9S", 0), sh.SwapJoker(0, "2H", 1)):
        before, state = state, sh.apply(state, action)
        check_counts(before, action, state)
    assert not any(laid.meld.wilds for laid in state.table)


def test_a_two_that_is_relaid_may_be_natural_where_it_lands():
    rules = RELAID.replace({"melds.wild_twos": True})
    table = [(0, "9C 9D 2H"), (1, "3H 4H 5H 6H")]
    state = position(rules, ["9S KH", "3C", "4C"], phase="play", table=table)
    action = sh.SwapJoker(0, "9S", 0, onto=1, end="low")
    after = sh.apply(state, action)
    check_counts(state, action, after)
    assert not any(laid.meld.wilds for laid in after.table)


@pytest.mark.parametrize(
    ("wrong", "phase", "actions"),
    [
        (always(buying.buys_after, "left"), "draw", [sh.DrawStock(0), sh.Buy(1)]),
        (Wrong(turns.draw_from_stock, "[:-1]", "[:-2]"), "draw", [sh.DrawStock(0), sh.Buy(1)]),
        (Wrong(turns.draw_for_turn, "game.turn", "2"), "draw", [sh.DrawStock(0), sh.Pass(1)]),
        (Wrong(turns.end_turn, "+= 1", "+= 0"), "play", [sh.Discard(0, "KH")]),
        (always(meld.with_swap, "meld, at"), "play", [sh.SwapJoker(0, "9S", 0)]),
        (Wrong(legality._keep, "if not", "if"), "play", [sh.LayOff(0, "9S", 0)]),
    ],
    ids=lambda value: str(value) if isinstance(value, Wrong) else "",
)
def test_a_wrong_library_is_caught(wrong, phase, actions):
    def play():
        hands = ["9S KH", "3C", "4C"]
        state = position(SHORT, hands, phase=phase, table=NINES, discards="5D")
        for action in actions:
            before, state = state, sh.apply(state, action)
            check_counts(before, action, state)

    play()
    with wrong.in_place(), pytest.raises((AssertionError, counts.Impossible)):
        play()


@pytest.mark.parametrize(
    ("wrong", "rules", "hand"),
    [
        (Wrong(priority.turn_is_asked, "return must_buy and", "return"), SHORT, "3C"),
        (Wrong(TurnRules.discardable, "anchors(hand)", "cards & hand"), NOT_FREE, "3C JK"),
        (Wrong(TurnRules.discardable, " or hand", ""), NOT_FREE, "JK"),
    ],
    ids=["a free discard is sold", "only wild cards go", "wild cards never go"],
)
def test_a_wrong_library_is_caught_in_the_second_turn(wrong, rules, hand):
    def play():
        state = position(rules, ["9S KH", hand, "4C"], phase="play", stock="JK")
        action = sh.Discard(0, "KH")
        while state.phase != "play" or state.turn == 0:
            before, state = state, sh.apply(state, action)
            check_counts(before, action, state)
            action = (sh.DrawStock if state.phase == "draw" else sh.Pass)(state.to_act)

    play()
    with wrong.in_place(), pytest.raises((AssertionError, counts.Impossible)):
        play()
