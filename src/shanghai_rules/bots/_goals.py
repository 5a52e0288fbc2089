"""Choosing the lay-down that a bot collects cards for."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache

from .._base.effort import Effort
from .._base.errors import SearchLimitError
from .._cards.card import JOKER, Card, Cards
from .._game.state import PLAY, View
from .._melds.search.shortfall import Shortfall
from .._melds.search.supply import Supply
from .._referee.dealing import Copies
from .._referee.goal import Goal
from .._referee.referee import Referee

# The limit on search steps for one goal. Few hands need a tenth as many.
_PATIENCE = 30_000


def live(referee: Referee, players: int, melded: Cards) -> Counter[Card]:
    """How many of each face are not on the table."""
    left = Counter(referee.deal.pack(players))
    left.subtract(melded)
    return left


def whole_hand(view: View) -> int | None:
    """How many cards the seat's lay-down must have, if it has to go down all at once."""
    if not view._referee.last_card.all_at_once:
        return None
    return max(len(view.hand) + (view.phase is not PLAY), view._referee.goal.cards)


def nearest(
    goal: Goal, hand: Cards, total: int | None, pack: Copies | None = None
) -> Supply | None:
    """The closest lay-down that a short search finds, if it finds one."""
    best = None
    with suppress(SearchLimitError):
        for found in Shortfall(goal, hand, Effort(_PATIENCE), pack).ever_closer(total):
            best = found
    return best


@lru_cache(maxsize=256)
def likeliest(
    referee: Referee, hand: Cards, total: int | None, players: int, melded: Cards
) -> Supply:
    """The nearest lay-down that needs no card from the table."""
    goal, pack = referee.goal, live(referee, players, melded)
    # Nobody discards a joker, so it is no use waiting for one unless nothing else will do.
    no_more_jokers = {**pack, JOKER: sum(card is JOKER for card in hand)}
    return (
        nearest(goal, hand, total, no_more_jokers)
        or nearest(goal, hand, total, pack)
        or Supply((), (JOKER,) * (total or goal.cards))
    )
