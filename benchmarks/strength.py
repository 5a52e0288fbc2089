"""How the bots fare against the greedy one. These seeds are used for nothing else."""

from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import fmean

import shanghai_rules as sh

from .measuring import report
from .workloads import TABLES, every_table

GAMES, EXPERT_GAMES, HOUSE_GAMES = 160, 600, 40


def strength():
    """Two of each at a table, with the casual bots in either pair of seats for half the games."""
    for rules in TABLES:
        share = fmean(
            _share(rules, sh.bots.casual, (first, first + 2), GAMES // 2) for first in (0, 1)
        )
        margin = _margin(share, GAMES)
        name = f"{rules.name}: games won by casual, ± {margin:.0f} at 95%"
        report(name, share, "%", most=round(50 - margin))


def expert():
    """One expert among three greedy bots, in each seat for a quarter of the games."""
    shares = [_expert_share(rules, EXPERT_GAMES, above=25) for rules in TABLES]
    report("Games won by expert, over the three variants", fmean(shares), "%", least=32, aim=40)


def expert_at_home():
    """The same, under the example house rules."""
    shares = [_expert_share(rules, HOUSE_GAMES) for rules in every_table() if rules not in TABLES]
    least = round(25 + _margin(25, HOUSE_GAMES * len(shares)), 1)
    report("Games won by expert, over the house rules", fmean(shares), "%", least=least)


def _expert_share(rules, games, above=None):
    share = fmean(_share(rules, sh.bots.expert, [seat], games // 4) for seat in range(4))
    margin = _margin(share, games)
    name = f"{rules.name}: games won by expert, ± {margin:.1f} at 95%"
    report(name, share, "%", least=above and round(above + margin, 1))
    return share


def _share(rules, bot, seats, games):
    """The percentage of games that the bot wins from these seats."""
    bots = [bot if seat in seats else sh.bots.greedy for seat in range(4)]
    with ProcessPoolExecutor() as pool:
        found = sh.simulate(rules, 4, games, bots=bots, seed=f"strength/{seats[0]}", executor=pool)
    return 100 * sum(found.wins[seat].value for seat in seats)


def _margin(percent, games):
    return 1.96 * sqrt(percent * (100 - percent) / games)
