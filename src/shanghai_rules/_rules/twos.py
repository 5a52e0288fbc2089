"""Where a two is natural, and what that leaves of runs."""

from .arithmetic import longest_run, run_fits
from .choices import NaturalTwos
from .options import Melds


def natural_in_runs(melds: Melds) -> bool:
    return melds.natural_twos is NaturalTwos.IN_PLACE


def natural_in_sets(melds: Melds) -> bool:
    return melds.natural_twos is not NaturalTwos.NEVER


def lowest_rank(melds: Melds) -> int:
    """That of the lowest place that a run may have. The ace rule may put it higher."""
    return 1 if natural_in_sets(melds) else 3


def allows_run(melds: Melds, low: int, size: int) -> bool:
    return low >= lowest_rank(melds) and run_fits(melds.ace, low, size)


def most_in_a_run(melds: Melds) -> int:
    return min(longest_run(melds.ace), 15 - lowest_rank(melds))
