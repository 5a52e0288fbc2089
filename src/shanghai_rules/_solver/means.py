"""What a player has to meld with: the hand, and the wild cards that swaps might win."""

from collections import Counter

from .._cards.card import JOKER, TWO, Card, Cards
from .._game.state import Public
from .._melds.meld import SET, Kind
from .._melds.swaps import swaps
from .._rules.rules import wild_faces

# Copies of each card. The joker's count is of all the wild cards, twos included.
Counts = dict[Card, int]


class Means:
    def __init__(self, game: Public, hand: Cards, *, may_add: bool) -> None:
        self.rules, self.hand, self.may_add = game.rules, hand, may_add
        self.wild = wild = wild_faces(game.rules)
        self.naturals = tuple([card for card in hand if card not in wild])
        self.held = tuple([card for card in hand if card in wild])
        self.prizes: Cards = ()
        self.most_wilds = len(self.held)
        if may_add and game._referee.swaps_when_down and game._referee.keeps_swapped_wild:
            self._find_prizes(game)
        self.at_first: Counts = {**Counter(hand), JOKER: len(self.held)}
        self.in_all: Counts = {**Counter(hand + self.prizes), JOKER: self.most_wilds}

    def _find_prizes(self, game: Public) -> None:
        offers = [
            (card, (target, at), laid.meld.cards[at])
            for target, laid in enumerate(game.table)
            for card, at in swaps(game._referee, laid.meld)
        ]
        # A two that is won can be swapped in its turn.
        faces = set(self.hand)
        while more := {won for card, _, won in offers if card in faces} - faces:
            faces |= more
        self.prizes = tuple({place: won for card, place, won in offers if card in faces}.values())
        wanted = {card for card, _, _ in offers}
        self.most_wilds += min(len(self.prizes), sum([card in wanted for card in self.naturals]))

    def less(self, counts: Counts, cards: Cards) -> Counts:
        left = counts.copy()
        for card in cards:
            left[card] -= 1
            if card is not JOKER and card in self.wild:
                left[JOKER] -= 1
        return left

    def any_wild_fits(self, kind: Kind, low: int) -> bool:
        """A two is natural in a set of twos, where a second of its suit may be barred."""
        melds = self.rules.melds
        return not (kind is SET and low == TWO and melds.wild_twos and melds.distinct_suits)
