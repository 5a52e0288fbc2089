"""What a player has to meld with: the hand, and the wild cards that swaps might win."""

from collections import Counter

from .._cards.card import JOKER, TWO, Card, Cards
from .._melds.meld import SET, Kind
from .._melds.swaps import swaps
from .._rules.rules import points, wild_faces
from .turn import Turn

# Copies of each card. The joker's count is of all the wild cards, twos included.
Counts = dict[Card, int]


class Means:
    def __init__(
        self, turn: Turn, *, may_add: bool, may_swap: bool, tells_twos_apart: bool = False
    ) -> None:
        """`tells_twos_apart` is for a search that minds whether a set of twos has a joker."""
        game, hand = turn.game, turn.hand
        self.turn, self.rules, self.may_add = turn, game.rules, may_add
        self.tells_twos_apart = tells_twos_apart or game.rules.melds.distinct_suits
        self.wild = wild = wild_faces(game.rules)
        self.naturals = tuple([card for card in hand if card not in wild])
        self.held = tuple([card for card in hand if card in wild])
        self.prizes: Cards = ()
        self.most_wilds = len(self.held)
        if may_swap:
            self._find_prizes()
        # The prizes that can reach the lay-down's melds only after it is made.
        self.late_prizes = self.prizes
        if turn.swaps_first or game._referee.slides_swapped_wild:
            self.late_prizes = ()
        # The wild cards that the lay-down can count on, and how many of them.
        self.for_lay_down = self.held + self.prizes if turn.swaps_first else self.held
        self.most_laid = self.most_wilds if turn.swaps_first else len(self.held)
        self.in_all: Counts = {**Counter(hand + self.prizes), JOKER: self.most_wilds}

    def _find_prizes(self) -> None:
        referee = self.turn.game._referee
        offers = [
            (card, (target, at), laid.meld.cards[at])
            for target, laid in enumerate(self.turn.table)
            for card, at in swaps(referee, laid.meld)
        ]
        # A two that is won can be swapped in its turn.
        faces = set(self.turn.hand)
        while more := {won for card, _, won in offers if card in faces} - faces:
            faces |= more
        self.prizes = tuple({place: won for card, place, won in offers if card in faces}.values())
        wanted = {card for card, _, _ in offers}
        self.most_wilds += min(len(self.prizes), sum([card in wanted for card in self.naturals]))

    def keepable(self, wilds: Cards) -> Cards:
        """Those of some wild cards that the player may be left with, the cheapest first."""
        worth = points(self.rules).__getitem__
        if self.turn.game._referee.keeps_swapped_wild:
            return tuple(sorted(wilds, key=worth))
        # Only those that were held, but the search doesn't tell apart two prizes of one worth.
        held, found = list(map(worth, self.held)), []
        for card in sorted(wilds, key=worth):
            if worth(card) in held:
                held.remove(worth(card))
                found.append(card)
        return tuple(found)

    def less(self, counts: Counts, cards: Cards) -> Counts:
        left = counts.copy()
        for card in cards:
            left[card] -= 1
            if card is not JOKER and card in self.wild:
                left[JOKER] -= 1
        return left

    def any_wild_fits(self, kind: Kind, low: int) -> bool:
        """A two is natural in a set of twos, where a second of its suit may be barred."""
        twos = kind is SET and low == TWO and self.rules.melds.wild_twos
        return not (twos and self.tells_twos_apart)
