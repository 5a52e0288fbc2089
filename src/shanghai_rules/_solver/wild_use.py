"""Which wild card goes where.

A meld that takes one wild card takes any other, so the search only counts wild cards. A move
*names* a wild card only where no other would do, as where a two is natural. The unnamed wild cards
are shared out last.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.piles import in_order, lacking, without
from .._game.table import TableMeld


class Swap(NamedTuple):
    card: Card
    won: Card
    own: bool = True  # whether it was this player who played the wild card
    at: int | None = None  # the place in a run; a set's cards move as it changes

    def place_in(self, laid: TableMeld, seat: int) -> int:
        if self.at is not None:
            return self.at
        own = [player == seat for player in laid.played_by]
        return list(zip(laid.meld.cards, own, strict=True)).index((self.won, self.own))


Swaps = tuple[Swap, ...]


class WildUse(NamedTuple):
    """What some moves do with wild cards. The fields are in the order of a turn."""

    laid: Cards = ()  # the wild cards named by a lay-down that comes before the swaps
    any_laid: int = 0  # how many unnamed wild cards that lay-down needs as well
    won: Cards = ()  # the wild cards won by swapping cards that can't be wild
    trades: Swaps = ()  # the swaps that give one wild card, perhaps just won, for another
    added: Cards = ()  # the wild cards named by what comes after the swaps
    wild_melds: int = 0  # the sum of the moves' `wild_melds`

    def plus(self, other: "WildUse") -> "WildUse":
        if other == NO_WILDS:
            return self
        return WildUse(
            in_order(self.laid + other.laid),
            self.any_laid + other.any_laid,
            in_order(self.won + other.won),
            self.trades + other.trades,
            in_order(self.added + other.added),
            self.wild_melds + other.wild_melds,
        )


NO_WILDS = WildUse()


def ways_to_share(held: Cards, use: WildUse, effort: Effort) -> Iterator[tuple[Cards, Cards]]:
    """Each choice of the lay-down's unnamed wild cards, with the wild cards that are then free."""
    for chosen in combinations_with_replacement(dict.fromkeys(held), use.any_laid):
        effort.spend(10)
        if lacking(held, use.laid + chosen):
            continue
        hand = without(held, use.laid + chosen) + use.won
        if order_of_swaps(use.trades, hand, effort) is None:
            continue
        hand += tuple([trade.won for trade in use.trades])
        named = (*[trade.card for trade in use.trades], *use.added)
        if not lacking(hand, named):
            yield chosen, without(hand, named)


def order_of_swaps(swaps: Sequence[Swap], hand: Cards, effort: Effort) -> list[int] | None:
    """The swaps' indexes in an order that has each card in the hand in time, if there is one."""

    def order(waiting: list[int], hand: Cards) -> list[int] | None:
        effort.spend(10)
        for index in waiting:
            card, won, *_ = swaps[index]
            if card in hand:
                others = [each for each in waiting if each != index]
                if (rest := order(others, (*without(hand, (card,)), won))) is not None:
                    return [index, *rest]
        return None if waiting else []

    return order(list(range(len(swaps))), hand)
