"""What happens in a step, as each seat sees it."""

import attrs

from .._base.checks import instance
from .._base.errors import ShanghaiError
from .._base.values import Value
from .actions import Action
from .events import Dealt, DrewStock, Event, TookCard
from .state import State, as_seat
from .stepping.draft import draft_of
from .stepping.rounds import deal
from .stepping.step import step


@attrs.frozen
class Transition(Value):
    """One step: the `state` after it, and its events. It holds every secret, as a state does.

    >>> start = sh.position(sh.MAY_I, ["5H", "2C", "3C"], stock="KD")
    >>> [sh.transition(start, sh.DrawStock(0)).events(seat)[0].card for seat in (0, 1)]
    [<KD>, None]
    """

    state: State
    _log: tuple[Event, ...] = attrs.field(repr=False)

    def events(self, seat: int | None) -> tuple[Event, ...]:
        """What happened, as that seat sees it (`None` for a spectator)."""
        seat = None if seat is None else as_seat(self.state, seat)
        return tuple([as_seen(event, self.state, seat) for event in self._log])


def as_seen(event: Event, after: State, seat: int | None) -> Event:
    if isinstance(event, Dealt) and seat is not None:
        return attrs.evolve(event, hand=after.hands[seat])
    if isinstance(event, DrewStock) and seat != event.player:
        return attrs.evolve(event, card=None)
    if isinstance(event, TookCard) and seat not in (event.player, event.giver):
        return attrs.evolve(event, card=None)
    return event


def transition(state: State, action: Action) -> Transition:
    """The next state, with the events for every seat. It raises `IllegalAction` as `apply` does.

    >>> done = sh.transition(sh.new_game(sh.MAY_I, players=4, seed=7), sh.DrawDiscard(1))
    >>> str(done.state.phase), done.events(None)
    ('play', (DrewDiscard(player=1, card=<5D>),))
    """
    log: list[Event] = []
    return Transition(step(state, action, log), tuple(log))


def events(state: State, action: Action, seat: int | None) -> tuple[Event, ...]:
    """What the action does, as that seat sees it (`None` for a spectator).

    `state` is the state before the action. It raises `IllegalAction` as `apply` does.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C"], stock="KD")
    >>> [str(sh.events(state, sh.DrawStock(0), seat)[0]) for seat in (0, 1)]
    ['Seat 0 draws the K♦ from the stock.', 'Seat 0 draws a card from the stock.']
    """
    if seat is not None:
        as_seat(instance("state", state, State), seat)
    return transition(state, action).events(seat)


def opening_events(state: State, seat: int | None) -> tuple[Event, ...]:
    """The events of the first deal, which no action causes. `state` is what `new_game` gave.

    >>> [str(event) for event in sh.opening_events(sh.new_game(sh.MAY_I, players=4, seed=7), 0)]
    ['Seat 0 deals, and turns up the 5♦.', "It is seat 1's turn."]
    """
    again = draft_of(instance("state", state, State))
    log: list[Event] = []
    again.results = ()
    deal(again, log)
    if state.step or again.done() != state:
        raise ShanghaiError("opening_events needs the state that new_game gave, before any action.")
    return Transition(state, tuple(log)).events(seat)
