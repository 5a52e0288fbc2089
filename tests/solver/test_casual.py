"""The beginner's opponent. `benchmarks/strength.py` measures how far it is behind."""

import pytest
from hypothesis import given, settings

import shanghai_rules as sh
from tests.solver.test_bot_options import TABLES
from tests.solver.test_discards import choice, turn
from tests.solver.test_options import RUNS
from tests.support.seeded import position
from tests.support.strategies import house_rules, rngs, table_size


def choices(state):
    return {str(choice(sh.bots.casual, state, seed)) for seed in range(20)}


def test_it_sometimes_overlooks_a_discard_but_never_a_joker():
    hands = ["4C 4D 9C 9D 9H KH", "2C", "3C"]
    assert len(choices(position(sh.MAY_I, hands, discards="4S"))) == 2
    assert choices(position(sh.MAY_I, hands, discards="JK")) == {"take the discard"}
    assert choices(position(sh.MAY_I, hands, discards="7S")) == {"draw from the stock"}


def test_it_keeps_what_the_contract_needs():
    state = position(sh.MAY_I, ["AC AD KC KD JK 3S", "2C", "3C"], phase="play")
    assert choices(state) == {"discard 3♠"}


def test_it_gives_no_thought_to_the_next_player():
    assert choices(turn(sh.FAMILY, "AH 3C 3D 5C 5D")) == {"discard A♥"}


@pytest.mark.parametrize("option", TABLES)
def test_its_rounds_end_with_someone_out(option):
    base = {"contracts": ["1 set, 1 run"], "melds.wild_twos": True} | RUNS
    found = sh.simulate(sh.FAMILY.replace(base | TABLES[option]), 4, 1, bots=sh.bots.casual)
    assert (found.blocked[0].value, found.void[0].value) == (0, 0)


@settings(max_examples=15)
@given(house_rules(), rngs)
def test_it_plays_legally_under_any_rules(rules, rng):
    sh.simulate(rules, table_size(rules, rng), 1, bots=sh.bots.casual, seed=rng.randrange(100))
