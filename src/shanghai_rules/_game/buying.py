"""The rules of buying."""

from collections.abc import Iterable, Mapping

from .._base.checks import for_each_seat, within
from .._base.errors import ShanghaiError
from .._rules.referee import Referee
from .state import Public

Buys = tuple[int | None, ...]
GivenBuys = Iterable[int | None] | Mapping[int, int | None]


def bar_to_buying(game: Public, seat: int) -> str | None:
    """The ID of the rule that keeps a seat from buying the top discard, if any."""
    if game.buys_left[seat] == 0:
        return "buy.limit"
    referee = game._referee
    if not referee.allows_buying_own_discard and game.discarder == seat:
        return "buy.own-discard"
    if not referee.allows_buying_when_down and game.down[seat]:
        return "buy.down"
    return None


def as_buys(referee: Referee, given: GivenBuys | None, players: int) -> Buys:
    """What a caller says that each seat has left. By default, nobody has bought."""
    most = referee.most_buys
    if given is None:
        return (most,) * players
    left = for_each_seat("buys_left", given, players)
    if most is not None:
        return tuple(within("Each of buys_left", buys, 0, most) for buys in left)
    if any(buys is not None for buys in left):
        raise ShanghaiError("Buys are unlimited in this round, so each of buys_left must be None.")
    return left


def buys_at_deal(referee: Referee, left: Buys) -> Buys:
    """The buys for the referee's round, from those that the round before it left."""
    if referee.renews_buys:
        return (referee.buy_limit,) * len(left)
    more = (referee.buy_limit or 0) if referee.carries_buys else 0
    return tuple([None if buys is None else buys + more for buys in left])


def buys_after(left: Buys, buyer: int) -> Buys:
    return tuple([buys - 1 if buys and seat == buyer else buys for seat, buys in enumerate(left)])


def nobody_can_buy_enough(game: Public) -> bool:
    """Whether every hand, as dealt, is too small for the contract even with all its buys."""
    referee = game._referee
    needed = referee.buys_needed(referee.cards_dealt)
    return all(left is not None and left < needed for left in game.buys_left)
