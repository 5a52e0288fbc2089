"""The choices of a turn: its moves, merged wherever the search needn't tell them apart.

Moves that differ only in how many wild cards they take are one choice with a range, so the search
never tries the ways to spread spare wild cards over the table.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.piles import in_order
from .._game.table import TableMeld
from .._melds.search.shapes import Shape
from .cards_at_hand import CardsAtHand
from .costs import Costs
from .moves import Move
from .naming import Places
from .wild_use import NO_WILDS, Swap, Swaps, WildUse


class Target(NamedTuple):
    """Somewhere for moves to go: a meld on the table, a slot of the contract, or new melds."""

    moves: Iterable[Move]
    melds: int = 1  # the most moves that the target takes
    size: int = 0  # the fewest cards of a slot of the contract, and 0 for any other target
    laid: TableMeld | None = None


class Needs(NamedTuple):
    """All that the search needs to know of a move, apart from its unnamed wild cards."""

    target: int
    cards: Cards  # the cards that the move takes, other than wild cards
    cost: int
    use: WildUse


# The move for each number of unnamed wild cards.
ByWilds = dict[int, Move]


class Choice(NamedTuple):
    target: int
    cards: Cards
    cost: int
    use: WildUse
    points: int  # what its cards are worth
    fewest_wilds: int  # this and `most_wilds` count only unnamed wild cards
    most_wilds: int
    net_wilds: int  # the fewest wild cards that it takes, named or not, less the wild cards won
    swaps: int
    # The choice's moves, keyed by shape if a ban could apply to the shape, and otherwise by `None`.
    moves: dict[Shape | None, ByWilds]


def choices_for(
    targets: Sequence[Target], at_hand: CardsAtHand, costs: Costs, effort: Effort
) -> list[Choice]:
    """Every target's choices, sorted by most points and then by lowest cost."""
    grouped = _grouped(targets, at_hand, costs, effort)
    uses = {needs.use for needs, _ in grouped}
    named = {card for use in uses for card in (*use.added, *[trade.card for trade in use.trades])}
    found: dict[object, Choice] = {}
    for (needs, shape), by_wilds in grouped.items():
        effort.spend(20)
        use, alike = needs.use, _alike(needs, named, costs)
        for fewest, most in _ranges(by_wilds):
            if (key := (alike, fewest, most)) not in found:
                points, swaps = sum(map(costs.worth, needs.cards)), len(use.won) + len(use.trades)
                net = fewest + len(use.laid) + len(use.added) - len(use.won)
                found[key] = Choice(*needs, points, fewest, most, net, swaps, {})
            found[key].moves.setdefault(shape, by_wilds)
    return sorted(
        found.values(), key=lambda c: (-c.points, c.cost, c.swaps, c.fewest_wilds, len(c.cards))
    )


def _alike(needs: Needs, named: set[Card], costs: Costs) -> object:
    """A key that is equal for needs that the search can treat as the same.

    Winning one wild card is as good as winning another of equal worth, unless some move names the
    card.
    """
    if not needs.use.won:
        return needs
    won = sorted(
        [(costs.worth(card), str(card) if card in named else "") for card in needs.use.won]
    )
    return needs._replace(use=needs.use._replace(won=())), *won


def _grouped(
    targets: Sequence[Target], at_hand: CardsAtHand, costs: Costs, effort: Effort
) -> dict[tuple[Needs, Shape | None], ByWilds]:
    """The moves, by their needs and by any shape that risks a ban."""
    grouped: dict[tuple[Needs, Shape | None], ByWilds] = {}
    wild = at_hand.wild
    for index, target in enumerate(targets):
        # A lay-down that comes before swaps can't use the wild cards that they win.
        before_swaps = bool(target.size and at_hand.winnable and not at_hand.turn.swaps_first)
        for (start, swaps), moves in groupby(target.moves, key=attrgetter("start", "swaps")):
            effort.spend(20)
            places, shape = (start.places, start.shape) if start else ((), None)
            named = [card for card in places if card]
            cards, start_use = named, NO_WILDS
            if before_swaps or swaps or not wild.isdisjoint(named):
                cards, start_use = _before_lay_offs(places, swaps, wild, before_swaps=before_swaps)
            cost, unnamed = sum(map(costs.of_swap, swaps)), len(places) - len(named)
            for move in moves:
                effort.spend(15)
                added, use = [card for card, _ in move.lay_offs if card], start_use
                count = unnamed + len(move.lay_offs) - len(added)
                if not wild.isdisjoint(added):
                    use = use.plus(WildUse(added=tuple([card for card in added if card in wild])))
                    added = [card for card in added if card not in wild]
                if move.wild_melds:
                    use = use._replace(wild_melds=move.wild_melds)
                needs = Needs(index, in_order(cards + added), cost - move.low_ace_gain, use)
                grouped.setdefault((needs, shape), {}).setdefault(count, move)
    return grouped


def _before_lay_offs(
    places: Places, swaps: Swaps, wild: Container[Card], *, before_swaps: bool
) -> tuple[list[Card], WildUse]:
    """What a move's new meld and swaps take: the cards that can't be wild, and the wild cards."""
    cards = [card for card in places if card and card not in wild]
    named = in_order([card for card in places if card and card in wild])
    if before_swaps:
        use = WildUse(laid=named, any_laid=len(places) - len(cards) - len(named))
    else:
        use = WildUse(added=named)
    cards += [swap.card for swap in swaps if swap.card not in wild]
    won = in_order([swap.won for swap in swaps if swap.card not in wild])
    trades = tuple(sorted([Swap(swap.card, swap.won) for swap in swaps if swap.card in wild]))
    return cards, use._replace(won=won, trades=trades)


def _ranges(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """The first and the last number of each unbroken stretch."""
    ranges: list[tuple[int, int]] = []
    for number in sorted(numbers):
        first = ranges.pop()[0] if ranges and ranges[-1][1] == number - 1 else number
        ranges.append((first, number))
    return ranges
