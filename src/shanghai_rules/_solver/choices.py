"""The choices of a turn: its moves, with those that the search needn't tell apart made one.

Moves that differ only in how many wild cards they take are one choice with a range, so the search
never tries the ways to spread spare wild cards over the table.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.piles import in_order
from .._game.table import TableMeld
from .._melds.search.shapes import Shape
from .costs import Costs
from .means import Means
from .moves import Move, Places
from .wilds import NO_WILDS, Swap, Swaps, Wilds


class Target(NamedTuple):
    """Somewhere for moves to go: a meld on the table, a slot of the contract, or new melds."""

    moves: Iterable[Move]
    melds: int = 1  # the most moves that it takes
    size: int = 0  # for a slot of the contract, which must be filled: its fewest cards
    laid: TableMeld | None = None


class Choice(NamedTuple):
    target: int
    cards: Cards  # those that can't be wild
    points: int  # of those cards
    cost: int
    wilds: Wilds
    # How many unnamed wild cards it takes.
    fewest: int
    most: int
    net: int  # the fewest wild cards that it takes, named or not, less those that it wins
    swaps: int
    # The move for each of those numbers, by shape if a ban on the lay-down could tell them apart.
    ways: dict[Shape | None, dict[int, Move]]


# A target, the cards that can't be wild, the cost, the wild cards, and a shape that risks a ban.
_Lot = tuple[int, Cards, int, Wilds, Shape | None]


def choices_for(
    targets: Sequence[Target], means: Means, costs: Costs, effort: Effort
) -> list[Choice]:
    """The most points first, and of those the cheapest."""
    lots = _lots(targets, means, costs, effort)
    uses = {wilds for _, _, _, wilds, _ in lots}
    named = {card for wilds in uses for card in wilds.added}
    named |= {trade.card for wilds in uses for trade in wilds.trades}
    found: dict[object, Choice] = {}
    for (target, cards, cost, wilds, way), by_count in lots.items():
        effort.spend(20)
        laid, any_laid, won, trades, added, sullies = wilds
        # Wild cards of one worth are equally good to win, unless some move names one.
        prizes = won and sorted([(costs.worth(c), str(c) if c in named else "") for c in won])
        for fewest, most in _ranges(by_count):
            key = target, cards, cost, laid, any_laid, trades, added, sullies, fewest, most, *prizes
            if key not in found:
                points, swaps = sum(map(costs.worth, cards)), len(won) + len(trades)
                net = fewest + len(laid) + len(added) - len(won)
                found[key] = Choice(
                    target, cards, points, cost, wilds, fewest, most, net, swaps, {}
                )
            found[key].ways.setdefault(way, by_count)
    return sorted(
        found.values(), key=lambda c: (-c.points, c.cost, c.swaps, c.fewest, len(c.cards))
    )


def _lots(
    targets: Sequence[Target], means: Means, costs: Costs, effort: Effort
) -> dict[_Lot, dict[int, Move]]:
    """The moves by what they need and give, and then by their number of unnamed wild cards."""
    lots: dict[_Lot, dict[int, Move]] = {}
    for index, target in enumerate(targets):
        # With nothing to win after it, the lay-down needs wild cards no sooner than the rest.
        early = bool(target.size and means.prizes and not means.turn.swaps_first)
        for (start, swaps), moves in groupby(target.moves, key=attrgetter("start", "swaps")):
            effort.spend(20)
            places, way = (start.places, start.shape) if start else ((), None)
            known = [card for card in places if card]
            cards, wilds = known, NO_WILDS
            if early or swaps or not means.wild.isdisjoint(known):
                cards, wilds = _before_lay_offs(places, swaps, means, early=early)
            cost, unnamed = sum(map(costs.of_swap, swaps)), len(places) - len(known)
            for move in moves:
                effort.spend(15)
                named = [card for card, _ in move.lay_offs if card]
                count, used = unnamed + len(move.lay_offs) - len(named), wilds
                if not means.wild.isdisjoint(named):
                    used = wilds.plus(Wilds(added=tuple([c for c in named if c in means.wild])))
                    named = [card for card in named if card not in means.wild]
                if move.sullies:
                    used = used._replace(sullies=move.sullies)
                lot = (
                    index,
                    in_order(cards + named),
                    cost + move.low_aces * costs.low_ace,
                    used,
                    way,
                )
                lots.setdefault(lot, {}).setdefault(count, move)
    return lots


def _before_lay_offs(
    places: Places, swaps: Swaps, means: Means, *, early: bool
) -> tuple[list[Card], Wilds]:
    """The cards that can't be wild, and the wild ones, of a move's start and its swaps."""
    wild = means.wild
    cards = [card for card in places if card and card not in wild]
    named = in_order([card for card in places if card and card in wild])
    if early:
        wilds = Wilds(laid=named, any_laid=len(places) - len(cards) - len(named))
    else:
        wilds = Wilds(added=named)
    cards += [swap.card for swap in swaps if swap.card not in wild]
    won = in_order([swap.won for swap in swaps if swap.card not in wild])
    trades = tuple(sorted([Swap(swap.card, swap.won) for swap in swaps if swap.card in wild]))
    return cards, wilds._replace(won=won, trades=trades)


def _ranges(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken stretch."""
    ranges: list[tuple[int, int]] = []
    for number in sorted(numbers):
        first = ranges.pop()[0] if ranges and ranges[-1][1] == number - 1 else number
        ranges.append((first, number))
    return ranges
