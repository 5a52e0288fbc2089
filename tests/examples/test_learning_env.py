"""The PettingZoo environment."""

import random
from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import shanghai_rules as sh
from examples.learning_env import ShanghaiEnv
from tests.support.effort import effort
from tests.support.strategies import any_rules, busy_position, rngs

SHORT = sh.MAY_I.replace(
    {"contracts": ["1 set", "1 run"], "ending.last_card": "either", "ending.turn_limit": 30}
)


@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice on the shape of observations
def test_pettingzoos_own_tests():
    api_test(ShanghaiEnv(SHORT, 3), num_cycles=300)
    seed_test(lambda: ShanghaiEnv(SHORT, 3), num_cycles=100)


def at(state):
    env = ShanghaiEnv(state.rules, state.players)
    env.reset(options={"state": state})
    return env


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"])


def ends(env, state, words=()):
    """The state at the end of every path that the mask allows."""
    env.reset(options={"state": state})
    for word in words:
        env.step(word)
    if env.game is not state:
        return [env.game]
    next_words = allowed(env)
    assert len(next_words) > bool(words)
    return [end for word in next_words for end in ends(env, state, (*words, word))]


def test_the_paths_of_the_mask_are_just_the_legal_moves():
    kinds = set()

    @effort(30)
    @given(any_rules, rngs)
    def under_any_rules(rules, rng):
        same(busy_position(rules, rng, rng.choice([4, 8])))

    def same(state):
        if len(legal := list(islice(sh.legal_actions(state), 60))) < 60:
            found, after = ends(at(state), state), [sh.apply(state, each) for each in legal]
            assert (len(found), set(found)) == (len(after), set(after))
            kinds.update(map(type, legal))

    under_any_rules()
    same(
        sh.position(
            sh.MAY_I, ["4C 4D 4H 5S 6S 7S KD JK", "2C", "3C"], round=2, phase="play", seed=0
        )
    )
    assert kinds >= {sh.LayDown, sh.LayMeld, sh.LayOff, sh.SwapJoker, sh.Discard}


def test_an_observation_holds_nothing_hidden_and_the_rewards_are_the_scores():
    env, rng, won = ShanghaiEnv(SHORT, 3), random.Random(0), np.zeros(3)
    env.reset(seed=1)
    while not env.game.is_over:
        waiting = (env.game.to_act + 1) % 3
        other = at(sh.sample_state(sh.view(env.game, waiting), 0)) if rng.random() < 0.1 else env
        for key, seen in env.observe(f"seat_{waiting}").items():
            assert np.array_equal(seen, other.observe(f"seat_{waiting}")[key])
        env.step(rng.choice(allowed(env)))
        won += list(env.rewards.values())
    assert np.allclose(won, np.mean(env.game.totals) - np.array(env.game.totals))


def test_a_word_that_the_mask_forbids_changes_nothing():
    env = ShanghaiEnv()
    game = env.game
    with pytest.raises(ValueError, match="mask"):
        env.step(env.number[sh.Buy])
    assert env.game is game
