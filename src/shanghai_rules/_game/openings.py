"""What the melds on a table would take. Nearly every step asks, so it is kept as a mask."""

from collections.abc import Container, Iterable

from .._cards.card import Card
from .._melds.lay_off import takes
from .._melds.meld import End
from .._rules.rules import Rules
from .table import Table


class Openings:
    """`card in openings` is whether the card is playable: whether some meld would take it."""

    __slots__ = ("_mask", "_takes", "table")

    def __init__(self, rules: Rules, table: Table) -> None:
        self.table = table
        self._takes = tuple([takes(rules, laid.meld) for laid in table])
        mask = 0
        for taken in self._takes:
            for card, _ in taken:
                mask |= card._bit
        self._mask = mask

    def __contains__(self, card: Card) -> bool:
        return card._bit & self._mask != 0

    def among(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the cards that are playable."""
        mask = self._mask
        return [card for card in cards if card._bit & mask] if mask else []

    def any_in(self, piles: Iterable[Iterable[Card]]) -> bool:
        mask = self._mask
        for pile in piles if mask else ():
            for card in pile:
                if card._bit & mask:
                    return True
        return False

    def places_for(self, cards: Container[Card]) -> list[tuple[Card, int, End | None]]:
        """Each card, meld's index and end of a lay-off of one of the cards, in table order."""
        return [
            (card, target, end)
            for target, taken in enumerate(self._takes)
            for card, end in taken
            if card in cards
        ]
