"""Choosing the lay-down that a bot collects cards for."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache

from .._base.effort import Effort
from .._base.errors import SearchLimitError
from .._cards.card import JOKER, Card, Cards
from .._cards.piles import in_order
from .._game.state import BUY, PLAY, View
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


def goal_of(view: View) -> Goal:
    """The choice of the contract that the seat is nearest to, of those that it can still hold."""
    referee, seat = view._referee, view.seat or 0
    if len(referee.goals) == 1 or view.down[seat]:
        return referee.smallest_goal
    left, held = view.buys_left[seat], len(view.hand) - has_drawn(view)

    def distance(goal: Goal) -> tuple[bool, int]:
        buys = referee.buys_needed(held, goal)
        return left is not None and buys > left, len(aim(view, goal, view.hand).missing) + buys

    return min(referee.goals, key=distance)


def has_drawn(view: View) -> bool:
    """Whether the seat holds a card that it will have to discard before its next draw."""
    after_draw = view.phase is BUY and view._referee.buying.asks_after_draw
    return view.seat == view.turn and (view.phase is PLAY or after_draw)


def whole_hand(view: View, goal: Goal) -> int | None:
    """How many cards the seat's lay-down must have, if it has to go down all at once."""
    if not view._referee.last_card.all_at_once:
        return None
    return max(len(view.hand) + (not has_drawn(view)), goal.cards)


def melded(view: View) -> Cards:
    return tuple([card for laid in view.table for card in laid.meld.cards])


def aim(view: View, goal: Goal, hand: Cards) -> Supply:
    """The nearest lay-down of the goal that needs no card from the table."""
    total = whole_hand(view, goal)
    return _likeliest(view._referee, goal, in_order(hand), total, view.players, melded(view))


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
def _likeliest(
    referee: Referee, goal: Goal, hand: Cards, total: int | None, players: int, melded: Cards
) -> Supply:
    pack = live(referee, players, melded)
    # Nobody discards a joker, so it is no use waiting for one unless nothing else will do.
    no_more_jokers = {**pack, JOKER: sum(card is JOKER for card in hand)}
    return (
        nearest(goal, hand, total, no_more_jokers)
        or nearest(goal, hand, total, pack)
        or Supply((), (JOKER,) * (total or goal.cards))
    )
