"""The slowest single call of `best_play` and of the bots, in whole games.

The largest of some 200,000 timings would measure the machine's worst moment, so there are two
passes. The first times every call once, and only picks the suspects: noise can add time to a call
but not take it away. The second times each suspect several times, each between two timings of the
peer, and takes the median ratio. The figure is the largest of those medians.

Every repeat starts with the library's caches of results emptied, so that none is answered from the
one before. The tables that are built once for a set of rules are kept. The garbage collector is off
during a call, since when it runs and how long it takes depend on the rest of the process.
"""

import gc
import heapq
import math
import random
import sys
from functools import partial
from operator import itemgetter
from statistics import median, quantiles

import shanghai_rules as sh
from shanghai_rules._base.errors import SearchLimitError
from shanghai_rules._melds.lay_off import takes
from shanghai_rules._melds.search.remainders import remainders
from shanghai_rules._referee.compiled import Compiled
from shanghai_rules._referee.swaps import SwapRules

from . import positions, workloads
from .measuring import report, seconds, tick

GAMES, SUSPECTS, REPEATS = 20, 12, 5


def slowest():
    best, greedy = _Suspects(sh.best_play), _Suspects(_greedy)
    for state in positions.hard_turns():
        greedy.time(state)
        if state.phase == "play":
            best.time(state)

    def choose(state, rng):
        if state.phase == "play":
            best.time(state)
        return greedy.time(state, partial(workloads.greedy, rng=rng))

    # Seed 8 under the rules with wild twos is among these: it has a very hard turn.
    for rules, players in workloads.every_table().items():
        for seed in range(GAMES):
            workloads.recorded(rules, players, seed, choose)
    report("Slowest best_play", best.worst(), "ticks", most=10_000, aim=3_000)
    report("Slowest decision of greedy", greedy.worst(), "ticks", most=7_000, aim=3_000)


def slowest_expert():
    suspects, times = _Suspects(_expert), []
    for state in positions.hard_turns():
        suspects.time(state)

    def choose(state, rng):
        spent, action = seconds(partial(suspects.time, state))
        times.append(spent)
        return action

    before = tick()
    for rules, players in workloads.every_table().items():
        for seed in range(2):
            workloads.recorded(rules, players, seed, choose)
    usual = quantiles(times, n=100)[-1] / ((before + tick()) / 2)
    report("A move of expert, 99th percentile", usual, "ticks", most=1_000, aim=300)
    report("Slowest move of expert", suspects.worst(), "ticks", most=5_000, aim=3_000)


def _expert(state):
    return sh.bots.expert(sh.view(state, state.to_act), random.Random(0))


def _greedy(state):
    return workloads.greedy(state, random.Random(0))  # chance only breaks its ties


class _Suspects:
    """The states on which a function has taken longest."""

    def __init__(self, function):
        self.function, self.slowest = function, []

    def time(self, state, function=None):
        spent, result = _timed(function or self.function, state)
        self.slowest = heapq.nlargest(SUSPECTS, [*self.slowest, (spent, state)], key=itemgetter(0))
        return result

    def worst(self):
        """The slowest, in ticks. It is infinite if a search gave up at its limit."""
        if self.slowest[0][0] == math.inf:
            return math.inf
        return max(median(self._ratios(state)) for _, state in self.slowest)

    def _ratios(self, state):
        before = tick()
        for _ in range(REPEATS):
            _forget_results()
            spent, after = _timed(self.function, state)[0], tick()
            yield spent / ((before + after) / 2)
            before = after


def _timed(function, state):
    gc.disable()
    try:
        return seconds(partial(function, state))
    except SearchLimitError:
        return math.inf, None
    finally:
        gc.enable()


def _forget_results():
    for value in gc.get_objects():
        if isinstance(value, Compiled):
            for work in (takes, remainders, SwapRules.offered_by):
                value._kept.pop(work.__wrapped__, None)
    for name, module in list(sys.modules.items()):
        if name.startswith("shanghai_rules."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
