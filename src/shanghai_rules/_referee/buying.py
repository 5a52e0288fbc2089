"""Who may buy, what a buy brings, and how many buys each player has."""

from collections.abc import Iterable, Mapping, Sequence

from .._base.checks import for_each_seat, within
from .._base.errors import ShanghaiError
from .._options.choices import Per, Window
from .._options.declarations import Values
from .compiled import Compiled, kept
from .refusing import Refuser
from .verdict import Violation

Buys = tuple[int | None, ...]
GivenBuys = Iterable[int | None] | Mapping[int, int | None]


class BuyRules(Compiled):
    def __init__(self, options: Values, earlier: Sequence[Values], refuse: Refuser) -> None:
        """`earlier` has the options of each round before this one."""
        self._refuse = refuse
        self._per: Per = options["buying.per"]
        self._own_discard: bool = options["buying.own_discard"]
        self._discard_is_free: bool = options["buying.free_discard"]
        self._when_down: bool = options["buying.when_down"]
        self.limit: int | None = options["buying.limit"]
        self.penalty_cards: int = options["buying.penalty"]
        # Whether buys that a player doesn't use are still theirs in the next round.
        self.can_be_saved = self._per is not Per.ROUND
        # The buys that this round's deal adds to those that were saved.
        self.granted = (self.limit or 0) if self._per is Per.CARRIED else 0
        carried = sum(each["buying.limit"] for each in earlier) if self._per is Per.CARRIED else 0
        # The most buys that a player can have in this round.
        self.most = None if self.limit is None else self.limit + carried
        self.asks_after_draw = options["buying.window"] is Window.AFTER_DRAW
        self.offers_under_a_buy: bool = options["buying.uncovered"] and not self.asks_after_draw
        self.offers_under_a_draw: bool = options["buying.uncovered"] and self.asks_after_draw

    def against_buying(self, left: int | None, own_discard: bool, down: bool) -> Violation | None:
        if left == 0:
            return self._none_left()
        if own_discard and not self._own_discard:
            return self._refuse["buy.own-discard"]
        return self._refuse["buy.down"] if down and not self._when_down else None

    @kept
    def _none_left(self) -> Violation:
        return self._refuse("buy.limit", limit=self.limit or 0, per=str(self._per))

    def anyone_can_buy(self, players: int) -> bool:
        """At a table of two, a free discard leaves only the discarder to buy."""
        return players > 2 or self._own_discard or not self._discard_is_free

    def at_the_deal(self, left: Buys) -> Buys:
        """Each seat's buys for this round, given what it had left from the round before."""
        if not self.can_be_saved:
            return (self.limit,) * len(left)
        return tuple([None if buys is None else buys + self.granted for buys in left])

    def checked(self, given: GivenBuys | None, players: int) -> Buys:
        """What a caller says that each seat has left. By default, nobody has bought."""
        if given is None:
            return (self.most,) * players
        left = for_each_seat("buys_left", given, players)
        if self.most is not None:
            return tuple(within("Each of buys_left", buys, 0, self.most) for buys in left)
        if any(buys is not None for buys in left):
            raise ShanghaiError(
                "Buys are unlimited in this round, so each of buys_left must be None."
            )
        return left


def buys_after(left: Buys, buyer: int) -> Buys:
    return tuple([buys - 1 if buys and seat == buyer else buys for seat, buys in enumerate(left)])
