"""Steered games, with every invariant checked after each step."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

import shanghai_rules as sh
from spec.tools import prose
from tests.support.effort import effort
from tests.support.invariants import INVARIANTS, checked_step
from tests.support.play import steered, whole_game
from tests.support.seeded import position
from tests.support.strategies import VARIANTS, busy_position, changes, rngs, table_size


def last_card(rules, players, round):
    """Seat 0 is about to play out, and nobody has a buy left."""
    table = [(0, sh.Meld("set", "9C 9D 9H"))]
    hands = ["9S KH", *sh.CARDS[: players - 1]]
    return position(rules, hands, round=round, phase="play", table=table, buys_left=[0] * players)


def no_stock(rules, players):
    pack = rules.pack(players)
    return position(rules, [pack[seat::players] for seat in range(players)])


def machine(rules, players, reached):
    starts = [
        lambda rng: sh.new_game(rules, players, seed=rng.random().hex()),
        lambda rng: busy_position(rules, rng, rng.randint(2, 13), players),
        lambda rng: last_card(rules, players, 7),
        lambda rng: no_stock(rules, players),
    ]

    class Games(RuleBasedStateMachine):
        """One game from each kind of start."""

        @initialize(rng=rngs)
        def start(self, rng):
            self.games = [start(rng) for start in starts]

        @rule(rng=rngs, whim=st.sampled_from([0, 0.2, 0.6]))
        def play(self, rng, whim):
            for index, state in enumerate(self.games):
                for _ in range(4 if index > 1 else 16):
                    if state.is_over:
                        state = starts[index](rng)
                    action = steered(state, rng, whim)
                    state = checked_step(state, action, rng)
                    reached.add(type(action).__name__)
                    reached.update(["own call"] * getattr(action, "shanghai", False))
                    reached.update(str(result.ending) for result in state.results)
                self.games[index] = state

    return Games


EVERYWHERE = {"DrawDiscard", "DrawStock", "Buy", "Pass", "LayDown", "LayOff", "Discard", "Deal"}


@pytest.mark.parametrize(
    ("rules", "besides"),
    [
        (sh.TEN_ROUND, {"LayMeld", "void"}),
        (sh.MAY_I, {"CallShanghai", "own call"}),
        (sh.FAMILY, set()),
    ],
    ids=prose.VARIANTS,
)
def test_every_table_size(rules, besides):
    reached = set()
    sizes = range(rules.deal.min_players, rules.deal.max_players + 1)
    for players in sizes:
        budget = settings(max_examples=18 // len(sizes), stateful_step_count=8)
        run_state_machine_as_test(machine(rules, players, reached), settings=budget)
    assert reached == EVERYWHERE | {"out", "blocked"} | besides


@pytest.mark.parametrize("id", INVARIANTS)
@pytest.mark.parametrize("rules", VARIANTS, ids=prose.VARIANTS)
def test_invariant_through_whole_games(rules, id):
    for players in (rules.deal.min_players, 4):
        for step in whole_game(rules, players):
            INVARIANTS[id](*step)


@effort(60)
@given(changes(), rngs)
def test_house_rules_are_refused_with_a_reason_or_play_to_an_end(changes, rng):
    try:
        rules = sh.FAMILY.replace(changes)
    except sh.RulesError as error:
        problems = error.problems
    else:
        state = sh.new_game(rules, table_size(rules, rng), seed=rng.random().hex())
        while not state.is_over:
            state = checked_step(state, steered(state, rng), rng)
        assert len(state.results) == rules.rounds
        assert sh.from_json(sh.to_json(state), sh.State) == state
        return
    assert problems
    assert all(all(problem) for problem in problems)
