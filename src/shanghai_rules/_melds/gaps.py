"""Where a run has a gap: the cards to blame for it, and the ranks that are missing."""

from .._cards.card import Cards, face, rank_at, rank_number
from .._cards.meld import RUN
from .._referee.compiled import kept
from .._referee.melds import MeldRules


def blame_for_gap(rules: MeldRules, anchors: Cards, size: int) -> tuple[Cards, tuple[str, ...]]:
    in_best_run, missing = _gap(rules, frozenset(map(rank_number, anchors)), size)
    return tuple([card for card in anchors if rank_number(card) not in in_best_run]), missing


@kept
def _gap(rules: MeldRules, held: frozenset[int], size: int) -> tuple[list[int], tuple[str, ...]]:
    """The ranks of the run that holds the most of `held`, and the ranks that are missing from the
    shortest run that holds them all."""

    def merit(run: list[int]) -> tuple[int, int]:
        places = [place for place, rank in enumerate(run) if rank in held] or [0]
        return len(held.intersection(run)), places[0] - places[-1]

    whole = next(run for n in range(size, 14) for run in _runs(rules, n) if held.issubset(run))
    missing = tuple(str(face(0, rank).rank) for rank in whole if rank not in held)
    return max(_runs(rules, size), key=merit), missing


@kept
def _runs(rules: MeldRules, size: int) -> list[list[int]]:
    """The ranks of each run that the rules allow, from the lowest up."""
    return [[rank_at(low, place) for place in range(size)] for low in rules.lows(RUN, size)]
