"""What the melds on a table would take. Nearly every step asks, so it is kept as a mask."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from .._cards.card import Card
from .._cards.meld import End
from .._cards.piles import mask_of
from .._melds.lay_off import takes
from .._referee.melds import MeldRules
from .table import Table, TableMeld


class _Opening(NamedTuple):
    laid: TableMeld
    takes: tuple[tuple[Card, End | None], ...]
    mask: int


def _opening(rules: MeldRules, laid: TableMeld) -> _Opening:
    taken = takes(rules, laid.meld)
    return _Opening(laid, taken, mask_of([card for card, _ in taken]))


class Openings:
    """`card in openings` is whether the card is playable: whether some meld would take it."""

    __slots__ = ("_each", "_mask", "table")

    _each: tuple[_Opening, ...]

    def __init__(self, rules: MeldRules, table: Table, before: "Openings | None" = None) -> None:
        """`before` is the openings of an earlier table, whose unchanged melds can be reused."""
        known = before._each[: len(table)] if before else ()
        self.table, self._mask = table, 0
        self._each = tuple(
            [
                old if old and old.laid is laid else _opening(rules, laid)
                for laid, old in zip_longest(table, known)
            ]
        )
        for opening in self._each:
            self._mask |= opening.mask

    def __contains__(self, card: Card) -> bool:
        return card._bit & self._mask != 0

    def among(self, cards: Iterable[Card]) -> list[Card]:
        """The playable cards, each once."""
        mask, found = self._mask, []
        for card in cards:
            if card._bit & mask and card not in found:
                found.append(card)
        return found

    def any_in(self, piles: Iterable[Iterable[Card]]) -> bool:
        mask = self._mask
        for pile in piles if mask else ():
            for card in pile:
                if card._bit & mask:
                    return True
        return False

    def places_for(self, cards: Iterable[Card]) -> list[tuple[Card, int, End | None]]:
        """Each possible lay-off of these cards, as (card, meld's index, end), in table order."""
        if not (playable := self.among(cards)):
            return []
        held = mask_of(playable)
        return [
            (card, target, end)
            for target, opening in enumerate(self._each)
            if opening.mask & held
            for card, end in opening.takes
            if card._bit & held
        ]
