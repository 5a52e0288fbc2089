"""What a live table needs: each seat's events, and claims that all arrive at once."""

from collections.abc import Iterable

import attrs

from .._base.checks import instance, several
from .actions import Action, Buy, CallShanghai, Pass
from .asking import still_to_ask
from .draft import draft_of
from .event_types import Dealt, DrewStock, Event, TookCard
from .legality import as_action, validate_action
from .listing import calls
from .state import BUY, SHANGHAI, State, View, as_game, as_seat
from .step import step

MAX_CLAIMS = 10_000


def events(state: State, action: Action, seat: int | None) -> tuple[Event, ...]:
    """What the action does, as that seat sees it (`None` for a spectator).

    `state` is the one before the action. It raises `IllegalAction` as `apply` does.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C"], stock="KD")
    >>> [str(sh.events(state, sh.DrawStock(0), seat)[0]) for seat in (0, 1)]
    ['Seat 0 draws the K♦ from the stock.', 'Seat 0 draws a card from the stock.']
    """
    if seat is not None:
        as_seat(instance("state", state, State), seat)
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


def claims(state_or_view: State | View, seat: int) -> tuple[Buy | CallShanghai, ...]:
    """The buys or calls that a seat may send in the open window, even before it is asked.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C", "4C"], discards="9D")
    >>> window = sh.apply(state, sh.DrawStock(0))
    >>> [sh.claims(window, seat) for seat in range(4)]
    [(), (Buy(player=1),), (Buy(player=2),), ()]
    """
    game = as_game(state_or_view)
    seat = as_seat(game, seat)
    if game.phase not in (BUY, SHANGHAI) or seat not in still_to_ask(game):
        return ()
    return (Buy(seat),) if game.phase is BUY else tuple(calls(game, seat))


def settle_claims(state: State, claims: Iterable[Action]) -> tuple[Action, ...]:
    """The actions that close the open window, given the claims that arrived in time.

    Those with priority who made no claim pass, and then the best claim stands. The order of the
    claims doesn't matter, and ineligible or repeated ones are ignored. Of one seat's different
    calls, the first that `claims` lists counts. With no window open, there is nothing to do.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C", "4C"], discards="9D")
    >>> sh.settle_claims(sh.apply(state, sh.DrawStock(0)), [sh.Buy(3), sh.Buy(2)])
    (Pass(player=1), Buy(player=2))
    """
    instance("state", state, State)
    sent = {as_action(claim) for claim in several("claims", claims, MAX_CLAIMS)}
    settled: list[Action] = []
    for seat in still_to_ask(state) if state.phase in (BUY, SHANGHAI) else ():
        asked = draft_of(state)
        asked.to_act = seat
        turn = asked.done()
        legal = {each for claim in sent for each in validate_action(turn, claim).readings}
        for claim in _claims(turn, seat):
            if claim in legal:
                return (*settled, claim)
        settled.append(Pass(seat))
    return tuple(settled)


_claims = claims  # its name is taken by an argument above
