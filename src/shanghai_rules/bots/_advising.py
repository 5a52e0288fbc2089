"""Advice for a player."""

from collections.abc import Mapping

from .._base.checks import instance
from .._cards.reading import CardsLike
from .._game.actions import Pass
from .._game.advice import Advice, Reason
from .._game.claims import claims
from .._game.sampling import placed
from .._game.state import BUY, View
from ._expert import Expert
from ._reasons import Reasoner


def advise(view: View, *, known: Mapping[int, CardsLike] | None = None) -> tuple[Advice, ...]:
    """The moves worth considering now, best first and at most three, each with its reasons.

    `known` is as `History.known_cards` gives it. A seat that has `claims` is advised as if it were
    being asked, and a seat with nothing to decide gets no advice. Where a buy isn't worth asking
    the player about, the only advice is to pass, and has the reason `plain-pass`.

    >>> state = sh.position(sh.MAY_I, ["4C 4D 9C 9D 9H 3S KH", "2C", "3C"], phase="play")
    >>> seen = sh.view(state, 0)
    >>> sh.describe(sh.advise(seen)[0], seen)
    "Discard K♥. Your contract doesn't need it. It costs 10 if you are caught with it."
    """
    placed(instance("view", view, View), known)  # so that a wrong `known` is always refused
    seat = view.seat
    if seat is None or not (seat == view.to_act or claims(view, seat)):
        return ()
    asked = view if seat == view.to_act else View._from_facts(view._facts() | {"to_act": seat})
    expert = Expert(asked, seat, known)
    ranked, reasoner = expert.ranked(), Reasoner(expert)
    plain = [Reason("plain-pass", {})] * (view.phase is BUY and ranked == [Pass(seat)])
    return tuple(Advice(action, (*reasoner.reasons(action), *plain)) for action in ranked)
