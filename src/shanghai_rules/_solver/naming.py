"""Naming the wild card for a place where not just any will do.

A move leaves most wild cards unnamed. But the card that is shared out to a place may be that
place's own, and so be natural there. That matters if it could repeat a suit in a set, score as a
low ace, or decide a bonus. The move is then listed once for each card that is truly wild there.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement, product

from .._cards.card import Card, Cards
from .._cards.meld import RUN, SET, Reading
from .._cards.piles import lacking
from .._referee.referee import Referee

# Cards for some places of a meld. `None` is any wild card.
Places = tuple[Card | None, ...]


class Namer:
    def __init__(self, referee: Referee, wilds: Cards, minds_all: bool) -> None:
        """`wilds` is the cards that the player holds or may win, of those that can be wild."""
        self.wilds, self.faces = wilds, tuple(dict.fromkeys(wilds))
        ranked = [card for card in self.faces if card.rank]
        # For each kind of meld, the cards whose being natural in it would matter.
        self.minded = {
            SET: ranked if minds_all or referee.melds.suits_must_differ else [],
            RUN: [card for card in ranked if minds_all or referee.points.low_ace_gain([card])],
        }

    def minds(self, reading: Reading, place: int) -> bool:
        return any(reading.is_natural(card, place) for card in self.minded[reading.kind])

    def namings(self, reading: Reading, cards: Places, places: Iterable[int]) -> Sequence[Places]:
        """The cards, with a name for each `None` that needs one. `places` says where each lies."""
        if not self.minded[reading.kind]:
            return [cards]
        unnamed = [
            (index, place)
            for index, (card, place) in enumerate(zip(cards, places, strict=True))
            if card is None and self.minds(reading, place)
        ]
        options = [[c for c in self.faces if not reading.is_natural(c, at)] for _, at in unnamed]
        picks: Iterable[Cards] = product(*options)
        if options and reading.kind is SET:  # where the order of the cards means nothing
            picks = combinations_with_replacement(options[0], len(options))
        found = []
        for pick in picks:
            if not lacking(self.wilds, pick):
                names = {index: card for (index, _), card in zip(unnamed, pick, strict=True)}
                found.append(tuple([names.get(index, card) for index, card in enumerate(cards)]))
        return found
