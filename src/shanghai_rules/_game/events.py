"""What an action does, as one seat sees it."""

import attrs

from .._base.checks import instance
from .actions import Action
from .event_types import Dealt, DrewStock, Event, TookCard
from .state import State, as_seat
from .step import step


def events(state: State, action: Action, seat: int | None) -> tuple[Event, ...]:
    """What the action does, as that seat sees it (`None` for a spectator).

    `state` is the one before the action. It raises `IllegalAction` as `apply` does.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C"], stock="KD")
    >>> [str(sh.events(state, sh.DrawStock(0), seat)[0]) for seat in (0, 1)]
    ['Seat 0 draws the K♦ from the stock.', 'Seat 0 draws a card from the stock.']
    """
    if seat is not None:
        seat = as_seat(instance("state", state, State), seat)
    log: list[Event] = []
    after = step(state, action, log)
    return tuple(_as_seen(event, seat, after) for event in log)


def _as_seen(event: Event, seat: int | None, after: State) -> Event:
    if isinstance(event, Dealt) and seat is not None:
        return attrs.evolve(event, hand=after.hands[seat])
    if isinstance(event, DrewStock) and seat != event.player:
        return attrs.evolve(event, card=None)
    if isinstance(event, TookCard) and seat not in (event.player, event.giver):
        return attrs.evolve(event, card=None)
    return event
