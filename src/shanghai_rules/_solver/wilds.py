"""Which wild card goes where.

A meld that takes one wild card takes any, so the search only counts them. A move names a wild card
only where no other would do, such as a two in its own place. The rest are shared out at the end.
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
    own: bool = True  # whether the player has the credit for the place
    at: int | None = None  # the place in a run; a set's cards move as it changes

    def place_in(self, laid: TableMeld, seat: int) -> int:
        if self.at is not None:
            return self.at
        own = [player == seat for player in laid.played_by]
        return list(zip(laid.meld.cards, own, strict=True)).index((self.won, self.own))


Swaps = tuple[Swap, ...]


class Wilds(NamedTuple):
    """What some moves do with wild cards, in the order of a turn."""

    laid: Cards = ()  # named by the lay-down, if that comes before any is won
    any_laid: int = 0  # how many more the lay-down needs
    won: Cards = ()  # by swapping cards that can't be wild
    trades: Swaps = ()  # swaps of a two, which may itself have to be won first
    added: Cards = ()  # named by what comes after the swaps
    sullies: int = 0  # as for a move

    def plus(self, other: "Wilds") -> "Wilds":
        if other == NO_WILDS:
            return self
        return Wilds(
            in_order(self.laid + other.laid),
            self.any_laid + other.any_laid,
            in_order(self.won + other.won),
            self.trades + other.trades,
            in_order(self.added + other.added),
            self.sullies + other.sullies,
        )


NO_WILDS = Wilds()


def shares(held: Cards, wilds: Wilds, effort: Effort) -> Iterator[tuple[Cards, Cards]]:
    """Each choice of the lay-down's unnamed wild cards, with those that are then free."""
    for chosen in combinations_with_replacement(dict.fromkeys(held), wilds.any_laid):
        effort.spend(10)
        if lacking(held, wilds.laid + chosen):
            continue
        hand = without(held, wilds.laid + chosen) + wilds.won
        if in_turn(wilds.trades, hand, effort) is None:
            continue
        hand += tuple([trade.won for trade in wilds.trades])
        named = (*[trade.card for trade in wilds.trades], *wilds.added)
        if not lacking(hand, named):
            yield chosen, without(hand, named)


def in_turn(swaps: Sequence[Swap], hand: Cards, effort: Effort) -> list[int] | None:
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
