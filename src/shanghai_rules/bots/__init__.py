"""Players that need no person. A bot is a function from a view and a `Random` to a legal action."""

from collections.abc import Callable
from random import Random

from .._base.checks import instance
from .._base.errors import ShanghaiError
from .._game.actions import Action, Deal, Discard, DrawStock, Pass
from .._game.state import DRAW, PLAY, ROUND_OVER, View
from ._casual import Casual
from ._expert import Expert
from ._greedy import Greedy
from ._passive import least_missed

__all__ = ["Bot", "casual", "expert", "greedy", "passive"]

Bot = Callable[[View, Random], Action]


def passive(view: View, rng: Random) -> Action:
    """Play for someone who has timed out, without deciding anything for them.

    It draws from the stock and discards its dearest spare card, which is a card that the nearest
    contract doesn't need. It prefers a card that is neither wild nor playable. It never buys, calls
    or melds.

    >>> import random
    >>> seen = sh.view(sh.new_game(sh.MAY_I, players=3, seed=7), 1)
    >>> sh.bots.passive(seen, random.Random(0))
    DrawStock(player=1)
    """
    seat = _own_seat(view)
    if view.phase is DRAW:
        return DrawStock(seat)
    if view.phase is ROUND_OVER:
        return Deal(seat)
    if view.phase is not PLAY or view._referee.last_card.must_keep(view.hand):
        return Pass(seat)
    return Discard(seat, least_missed(view))


def casual(view: View, rng: Random) -> Action:
    """Play as a beginner does, to be a beginner's opponent.

    It keeps what the contract needs, lays down, lays off and goes out. But it often overlooks a
    discard that it could take, buy or call on. Until a round drags on, it discards its dearest
    spare card, with no thought for later turns or for the next player.

    >>> import random
    >>> state = sh.position(sh.MAY_I, ["4C 4D 4S 9C 9D 9H KH", "2C", "3C"], phase="play")
    >>> print(sh.bots.casual(sh.view(state, 0), random.Random(0)))
    lay down 4♣ 4♦ 4♠ and 9♣ 9♦ 9♥
    """
    return Casual(view, _own_seat(view), rng).choose()


def greedy(view: View, rng: Random) -> Action:
    """Play to win: collect the nearest contract, lay it down at once, and shed the rest.

    It buys when that helps, and saves the buys that later rounds need. Where it may, it swaps for
    wild cards before it is down. It calls "Shanghai!" unless that would leave it too few cards for
    the contract. If it can, it avoids a discard that is sure to let the next player go out. Its
    searches are short, and it makes the best play that they find.

    >>> import random
    >>> state = sh.position(sh.MAY_I, ["4C 4D 9C 9D 9H KH", "2C", "3C"], discards="4S")
    >>> sh.bots.greedy(sh.view(state, 0), random.Random(0))
    DrawDiscard(player=0)
    """
    return Greedy(view, _own_seat(view), rng).choose()


def expert(view: View, rng: Random) -> Action:
    """Play the first move that `advise` gives. It takes no chance from `rng`.

    It weighs its chances of getting down and of going out against the cost of being caught, and
    counts the cards that it has seen.

    >>> import random
    >>> state = sh.position(sh.MAY_I, ["4C 4D 9C 9D 9H KH", "2C", "3C"], discards="4S")
    >>> sh.bots.expert(sh.view(state, 0), random.Random(0))
    DrawDiscard(player=0)
    """
    return Expert(view, _own_seat(view)).ranked()[0]


def _own_seat(view: View) -> int:
    if instance("view", view, View).seat is None or view.seat != view.to_act:
        raise ShanghaiError("A bot needs the view of the seat that is to act.")
    return view.to_act or 0
