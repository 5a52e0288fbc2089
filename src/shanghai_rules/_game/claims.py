"""Buys and calls at a live table, where they all arrive at once."""

from collections.abc import Iterable

from .._base.checks import instance, several
from .._base.limits import MAX_CLAIMS
from .actions import Action, Buy, CallShanghai, Pass
from .judging.legality import as_action, validate_action
from .judging.listing import calls
from .judging.priority import still_to_ask
from .state import BUY, State, View, as_game, as_seat
from .stepping.draft import draft_of


def claims(state_or_view: State | View, seat: int) -> tuple[Buy | CallShanghai, ...]:
    """The buys or calls that a seat may make on the discard now, even before the seat is asked.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C", "4C"], discards="9D")
    >>> window = sh.apply(state, sh.DrawStock(0))
    >>> [sh.claims(window, seat) for seat in range(4)]
    [(), (Buy(player=1),), (Buy(player=2),), ()]
    """
    game = as_game(state_or_view)
    seat = as_seat(game, seat)
    return _claims_of(game, seat) if seat in still_to_ask(game) else ()


def _claims_of(game: State | View, seat: int) -> tuple[Buy | CallShanghai, ...]:
    return (Buy(seat),) if game.phase is BUY else tuple(calls(game, seat))


def settle_claims(state: State, claims: Iterable[Action]) -> tuple[Action, ...]:
    """The actions that close the window for buys or calls, given the claims that came in time.

    The claim of the seat with the highest priority wins, after a `Pass` for each seat ahead of it.
    The order of the claims doesn't matter, and ineligible or repeated claims are ignored. If a seat
    sent different calls, the first in the order of `claims()` counts. With no window open, the
    result is empty.

    >>> state = sh.position(sh.MAY_I, ["5H", "2C", "3C", "4C"], discards="9D")
    >>> sh.settle_claims(sh.apply(state, sh.DrawStock(0)), [sh.Buy(3), sh.Buy(2)])
    (Pass(player=1), Buy(player=2))
    """
    instance("state", state, State)
    sent = {as_action(claim) for claim in several("claims", claims, MAX_CLAIMS)}
    settled: list[Action] = []
    for seat in still_to_ask(state):
        asked = draft_of(state)
        asked.to_act = seat
        turn = asked.done()
        legal = {each for claim in sent for each in validate_action(turn, claim).readings}
        for claim in _claims_of(turn, seat):
            if claim in legal:
                return (*settled, claim)
        settled.append(Pass(seat))
    return tuple(settled)
