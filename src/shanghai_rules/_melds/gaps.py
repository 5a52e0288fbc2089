"""Where a run has a gap: the cards to blame for it, and the ranks that are missing."""

from functools import lru_cache

from .._cards.card import Cards, face, rank_number
from .._rules.arithmetic import rank_at, run_fits
from .._rules.options import Ace


def blame_for_gap(ace: Ace, anchors: Cards, size: int) -> tuple[Cards, tuple[str, ...]]:
    kept, missing = _gap(ace, frozenset(map(rank_number, anchors)), size)
    return tuple([card for card in anchors if rank_number(card) not in kept]), missing


@lru_cache(maxsize=1024)
def _gap(ace: Ace, held: frozenset[int], size: int) -> tuple[frozenset[int], tuple[str, ...]]:
    def merit(run: list[int]) -> tuple[int, int]:
        places = [place for place, rank in enumerate(run) if rank in held] or [0]
        return len(held.intersection(run)), places[0] - places[-1]

    best = max(_runs(ace, size), key=merit)
    whole = next(run for n in range(size, 14) for run in _runs(ace, n) if held.issubset(run))
    return frozenset(best), tuple(str(face(0, rank).rank) for rank in whole if rank not in held)


@lru_cache(maxsize=64)
def _runs(ace: Ace, size: int) -> list[list[int]]:
    """The ranks of each run that the ace rule allows, from the lowest up."""
    lows = [low for low in range(1, 14) if run_fits(ace, low, size)]
    return [[rank_at(low, place) for place in range(size)] for low in lows]
