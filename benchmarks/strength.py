"""How far the casual bot is behind the greedy one."""

from math import sqrt

import shanghai_rules as sh

from .measuring import report
from .workloads import TABLES

GAMES = 160


def strength():
    """Two of each at a table, with the casual bots in either pair of seats for half the games."""
    for rules in TABLES:
        share = 0
        for first in (0, 1):
            bots = [sh.bots.greedy] * 4
            bots[first::2] = [sh.bots.casual] * 2
            found = sh.simulate(rules, 4, GAMES // 2, bots=bots, seed=f"strength/{first}")
            share += sum(wins.value for wins in found.wins[first::2]) / 2
        margin = 1.96 * sqrt(share * (1 - share) / GAMES)
        name = f"{rules.name}: games won by casual, ± {margin * 100:.0f} at 95%"
        report(name, share * 100, "%", most=round(50 - margin * 100))
