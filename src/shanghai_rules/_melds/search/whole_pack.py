"""Whether a contract can be laid at all, by a player who may choose from the whole pack."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product

from ..._base.errors import SearchLimitError
from ..._cards.card import Cards
from ..._cards.meld import RUN
from ..._referee.compiled import kept
from ..._referee.goal import Goal
from .lay_downs import search_for
from .shapes import runs_in_suit


@kept
def can_be_laid(goal: Goal, pack: Cards) -> bool:
    """A goal that the search can't decide within its limit gets the benefit of the doubt."""
    if not _suits_have_room(goal):
        return False
    with suppress(SearchLimitError):
        return search_for(goal).first(pack) is not None
    return True


def _suits_have_room(goal: Goal) -> bool:
    """Whether the runs can keep their gaps. The search would try every place for every run."""
    runs = goal.sizes[RUN]
    if len(runs) <= 4 or goal.bans.runs_may_overlap:
        return True

    @cache
    def fit_one_suit(sizes: tuple[int, ...]) -> bool:
        return any(
            not any(goal.bans.clash(*pair) for pair in combinations(chosen, 2))
            for chosen in product(*[runs_in_suit(goal.melds, 0, size) for size in sizes])
        )

    # A run loses nothing by moving to an empty suit, so only the ways that use all four are tried.
    return any(
        all(
            fit_one_suit(tuple([n for n, its in zip(runs, suits, strict=True) if its == suit]))
            for suit in range(4)
        )
        for suits in product(range(4), repeat=len(runs))
        if len(set(suits)) == 4
    )
