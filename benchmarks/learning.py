"""The learning environment beside PettingZoo's own Texas Hold'em, in random steps."""

import random
from functools import partial
from statistics import median

import numpy as np
from pettingzoo.classic import texas_holdem_v4

from examples.learning_env import ShanghaiEnv

from .measuring import ROUNDS, per_item, report
from .workloads import TABLES

STEPS = 3000


def learning():
    peer = texas_holdem_v4.raw_env()  # without its checking wrappers, as ours is
    for rules, players in TABLES.items():
        envs = peer, ShanghaiEnv(rules, players)
        costs = [[per_item(partial(_steps, env, seed)) for env in envs] for seed in range(ROUNDS)]
        ratio = median(theirs / ours for theirs, ours in costs)
        report(f"{rules.name}: environment steps against Texas Hold'em", ratio, "×", least=1)


def _steps(env, seed):
    rng = random.Random(seed)
    env.reset(seed=seed)
    for _ in range(STEPS):
        seen, _, over, _, _ = env.last()
        if over:
            env.reset()
        else:
            env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return STEPS
