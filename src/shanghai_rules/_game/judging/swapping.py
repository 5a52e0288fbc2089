"""The swaps that a table allows, and where each freed wild card can go."""

from collections.abc import Container, Iterator

from ..._cards.card import Card
from ..._cards.meld import End, with_swap
from ..._melds.lay_off import takes
from ..._referee.referee import Referee
from ..actions import SwapJoker
from ..table import Table


def places_for_freed_wild(
    referee: Referee, table: Table, card: Card, target: int, at: int
) -> list[tuple[int, End | None]]:
    """Each meld and end that would take the wild card that a swap frees, where it isn't kept."""
    melds = [laid.meld for laid in table]
    wild, melds[target] = melds[target].cards[at], with_swap(melds[target], card, at)[0]
    return [
        (onto, end)
        for onto, meld in enumerate(melds)
        if referee.swaps.may_go_onto(target, onto)
        for taken, end in takes(referee.melds, meld)
        if taken is wild
    ]


def possible_swaps(
    referee: Referee, table: Table, seat: int, cards: Container[Card]
) -> Iterator[SwapJoker]:
    """Each swap of one of the cards that the table allows, whether or not the seat may swap."""
    for target, laid in enumerate(table):
        for card, at in referee.swaps.offered_by(laid.meld):
            if card not in cards:
                continue
            if referee.swaps.keeps_wild:
                yield SwapJoker(seat, card, target, at=at)
                continue
            for onto, end in places_for_freed_wild(referee, table, card, target, at):
                yield SwapJoker(seat, card, target, at=at, onto=onto, end=end)
