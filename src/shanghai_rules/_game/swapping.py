"""Who may swap for a wild card, and where that card goes if it isn't kept."""

from collections.abc import Container, Iterator

from .._cards.card import Card
from .._melds.lay_off import takes
from .._melds.meld import End
from .._melds.swaps import swaps, with_swap
from .actions import SwapJoker
from .state import Public
from .table import Table


def bar_to_swapping(game: Public) -> str | None:
    """The ID of the rule that keeps the player whose turn it is from swapping, if any."""
    referee = game._referee
    if not referee.allows_swaps:
        return "swap.allowed"
    if not game.down[game.turn]:
        return None if referee.swaps_before_down else "turn.down"
    if not referee.swaps_when_down:
        return "swap.who"
    if game.down_this_turn and not referee.allows_more_in_same_turn:
        return "turn.same-turn"
    return None


def may_go_onto(game: Public, target: int, onto: int) -> bool:
    """Whether a wild card from one meld, which isn't kept, may be offered to another."""
    return (onto == target) == game._referee.slides_swapped_wild


def onward(
    game: Public, table: Table, card: Card, target: int, at: int
) -> list[tuple[int, End | None]]:
    """Each meld and end that would take the wild card that a swap frees, where it isn't kept."""
    melds = [laid.meld for laid in table]
    wild, melds[target] = melds[target].cards[at], with_swap(melds[target], card, at)[0]
    return [
        (onto, end)
        for onto, meld in enumerate(melds)
        if may_go_onto(game, target, onto)
        for taken, end in takes(game.rules, meld)
        if taken is wild
    ]


def possible_swaps(game: Public, seat: int, cards: Container[Card]) -> Iterator[SwapJoker]:
    """Each swap of one of the cards that the table allows, whoever holds it."""
    for target, laid in enumerate(game.table):
        for card, at in swaps(game._referee, laid.meld):
            if card not in cards:
                continue
            if game._referee.keeps_swapped_wild:
                yield SwapJoker(seat, card, target, at=at)
                continue
            for onto, end in onward(game, game.table, card, target, at):
                yield SwapJoker(seat, card, target, at=at, onto=onto, end=end)
