"""The choices of a turn: its moves, with those that the search needn't tell apart made one.

Moves that differ only in how many wild cards they take are one choice with a range, so the search
never tries the ways to spread spare wild cards over the table.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Cards
from .._cards.piles import in_order
from .._melds.bans import has_ban
from .._melds.meld import Kind
from .._melds.search.shapes import Shape
from .costs import Costs
from .means import Means
from .moves import Move
from .wilds import NO_WILDS, Swap, Wilds


class Target(NamedTuple):
    """Somewhere for moves to go: a meld on the table, a slot of the contract, or new melds."""

    moves: Iterable[Move]
    melds: int = 1  # the most moves that it takes
    size: int = 0  # for a slot of the contract, which must be filled: its fewest cards


class Choice(NamedTuple):
    target: int
    cards: Cards  # those that can't be wild
    points: int  # of those cards
    cost: int
    wilds: Wilds
    # How many unnamed wild cards it takes.
    fewest: int
    most: int
    # The move for each of those numbers, by shape if a ban on the lay-down could tell them apart.
    ways: dict[Shape | None, dict[int, Move]]

    @property
    def swaps(self) -> int:
        return len(self.wilds.won) + len(self.wilds.trades)

    @property
    def early(self) -> int:
        """The wild cards that it needs before any swap."""
        return len(self.wilds.laid) + self.wilds.any_laid

    @property
    def net(self) -> int:
        """The fewest wild cards that it takes, less those that it wins."""
        wilds = self.wilds
        return self.fewest + len(wilds.laid) + len(wilds.added) - len(wilds.won)


class _Lot(NamedTuple):
    target: int
    cards: Cards
    cost: int
    wilds: Wilds
    way: Shape | None


def choices_for(
    targets: Sequence[Target], means: Means, costs: Costs, effort: Effort
) -> list[Choice]:
    """The most points first, and of those the cheapest."""
    lots = _lots(targets, means, costs, effort)
    named = {card for lot in lots for card in lot.wilds.added}
    named |= {trade.card for lot in lots for trade in lot.wilds.trades}
    found: dict[object, Choice] = {}
    for (target, cards, cost, wilds, way), by_count in lots.items():
        effort.spend(20)
        # Wild cards of one worth are equally good to win, unless some move names one.
        won = sorted([(costs.worth(c), str(c) if c in named else "") for c in wilds.won])
        for fewest, most in _ranges(by_count):
            key = target, cards, cost, wilds[:2], wilds[3:], fewest, most, *won
            if key not in found:
                points = sum(map(costs.worth, cards))
                found[key] = Choice(target, cards, points, cost, wilds, fewest, most, {})
            found[key].ways.setdefault(way, by_count)
    return sorted(
        found.values(), key=lambda c: (-c.points, c.cost, c.swaps, c.fewest, len(c.cards))
    )


def _lots(
    targets: Sequence[Target], means: Means, costs: Costs, effort: Effort
) -> dict[_Lot, dict[int, Move]]:
    """The moves by what they need and give, and then by their number of unnamed wild cards."""
    referee, wild = costs.referee, means.wild
    banned = [kind for kind in Kind if has_ban(referee, referee.contract, kind)]
    lots: dict[_Lot, dict[int, Move]] = {}
    for index, target in enumerate(targets):
        for move in target.moves:
            effort.spend(20)
            places = [*move.start, *[card for card, _ in move.lay_offs]]
            known = [card for card in places if card]
            cards = [card for card in known if card not in wild]
            cost = move.low_aces * costs.low_ace
            wilds = NO_WILDS
            # With nothing to win, it doesn't matter when a wild card is needed.
            early = len(move.start) if target.size and means.prizes else 0
            if early or move.swaps or len(cards) < len(known):
                cards += [swap.card for swap in move.swaps if swap.card not in wild]
                cost += sum(map(costs.of_swap, move.swaps))
                wilds = Wilds(
                    in_order([card for card in places[:early] if card and card in wild]),
                    sum([card is None for card in places[:early]]),
                    in_order([swap.won for swap in move.swaps if swap.card not in wild]),
                    tuple(sorted([Swap(s.card, s.won) for s in move.swaps if s.card in wild])),
                    in_order([card for card in places[early:] if card and card in wild]),
                )
            way = move.shape if target.size and move.shape and move.shape.kind in banned else None
            lot = _Lot(index, in_order(cards), cost, wilds, way)
            lots.setdefault(lot, {}).setdefault(len(places) - len(known), move)
    return lots


def _ranges(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each unbroken stretch."""
    ordered = sorted(numbers)
    firsts = [number for number in ordered if number - 1 not in ordered]
    return zip(firsts, [number for number in ordered if number + 1 not in ordered], strict=True)
