"""The melds that have a place for some cards, and what is blamed when no run has.

An *outline* is a meld with a joker in every place. It has only a kind, a first and a size, which is
all that the rules on a run's ends, and those between melds, look at.
"""

from .cards import JOKER, SUITS, holds, rank_of
from .melds import ACE_FIRST, in_bounds, longest_run, run_places
from .refusals import refuse
from .wilds import anchors, naturals_of_rank, set_ranks


def new_outline(kind, first, size):
    return {"kind": kind, "cards": [JOKER] * size, "first": first}


def ranks_for(rules, cards):
    """The ranks that a set of the cards might have, the likeliest first."""
    if placed := anchors(rules, cards):
        return [rank_of(placed[0])]

    def naturals(rank):
        return sum(map(cards.count, naturals_of_rank(rules, rank)))

    return sorted(set_ranks(rules), key=naturals, reverse=True)


def runs_in(suit, size):
    """The outline of each run of that size, from the lowest `low` up, wherever its ace is."""
    return [new_outline("run", rank + suit, size) for rank in (["A"] if size == 14 else ACE_FIRST)]


def runs_for(rules, cards, size):
    """The outline of each run of that size that has a place for each anchor."""
    if size > longest_run(rules):
        return []
    placed = anchors(rules, cards)
    runs = [run for suit in ([placed[0][-1]] if placed else SUITS) for run in runs_in(suit, size)]
    return [run for run in runs if holds(run_places(run["first"], size), placed)]


# rule: progress.blame
def blame(rules, cards, size=None):
    """The cards blamed for a gap, and the ranks missing. `size` is the target, if it is larger."""
    placed = anchors(rules, cards)

    def runs_of(size):
        runs = runs_in(placed[0][-1], size)
        return [run_places(run["first"], size) for run in runs if in_bounds(rules, run)]

    def badness(run):
        places = [run.index(card) for card in placed if card in run]
        return -len(places), max(places, default=0) - min(places, default=0)

    best = min(runs_of(size or len(cards)), key=badness)
    spanning = (run for size in range(3, 14) for run in runs_of(size) if set(placed) <= set(run))
    return {
        "cards": [card for card in placed if card not in best],
        "missing": [rank_of(card) for card in next(spanning) if card not in placed],
    }


def refuse_sequence(rules, cards, size, is_fixed=False):
    """Say why the cards are in no run of that size."""
    placed, longest, missing = anchors(rules, cards), longest_run(rules), []
    if size > longest:
        problem = "length"
    elif any(placed.count(c) > (2 if size == 14 and rank_of(c) == "A" else 1) for c in placed):
        problem = "repeat"
    elif is_fixed:
        problem = "order"
    else:
        problem, missing = "gap", blame(rules, cards, size)["missing"]
    refuse("run.sequence", problem=problem, longest=longest, missing=missing)
