"""What a player has to meld with: the hand, and the wild cards that swaps might win."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from .._cards.card import JOKER, Card, Cards
from .naming import Namer
from .turn import Turn

# While moves are listed, this card stands for any wild card. So another card that can be wild
# is only ever listed where it is natural.
STAND_IN = JOKER


class Unspent(NamedTuple):
    """The cards that a move hasn't used yet."""

    copies: dict[Card, int]
    wilds: int  # how many wild cards the move can still use

    def spend(self, cards: Cards, wild: Container[Card]) -> "Unspent":
        copies, wilds = self.copies.copy(), self.wilds
        for card in cards:
            wilds -= card in wild
            if card is not STAND_IN:
                copies[card] -= 1
        return Unspent(copies, wilds)

    def swap(self, card: Card) -> "Unspent":
        """The cards left after giving `card` in a swap. The wild card won is counted already."""
        return Unspent({**self.copies, card: self.copies[card] - 1}, self.wilds)

    def has(self, card: Card, wild: Container[Card]) -> bool:
        if card in wild and not self.wilds:
            return False
        return card is STAND_IN or self.copies.get(card, 0) > 0


class CardsAtHand:
    def __init__(
        self, turn: Turn, *, may_add: bool, may_swap: bool, minds_naturals: bool = False
    ) -> None:
        """`minds_naturals` is for a search that cares whether a wild card lies in its own place."""
        self.turn, self.referee, self.may_add = turn, turn.referee, may_add
        self.wild = wild = self.referee.wilds.cards
        self.naturals = self.referee.wilds.anchors(turn.hand)
        self.held_wilds = tuple([card for card in turn.hand if card in wild])
        # The wild cards on the table that the player may win, and how many they can win at most.
        self.winnable, most_won = self._winnable() if may_swap else ((), 0)
        self.most_wilds = len(self.held_wilds) + most_won
        # The winnable cards that come too late for the lay-down, but may be added to its melds.
        comes_late = not (turn.swaps_first or self.referee.swaps.slides_wild)
        self.won_after_lay_down = self.winnable if comes_late else ()
        # The wild cards that the lay-down can count on, and how many of them it can have at once.
        self.for_lay_down = self.held_wilds + self.winnable if turn.swaps_first else self.held_wilds
        self.most_for_lay_down = self.most_wilds if turn.swaps_first else len(self.held_wilds)
        self.all = Unspent(dict(Counter(turn.hand + self.winnable)), self.most_wilds)
        self.namer = Namer(self.referee, self.held_wilds + self.winnable, minds_naturals)

    def _winnable(self) -> tuple[Cards, int]:
        offers = [
            (card, (target, at), laid.meld.cards[at])
            for target, laid in enumerate(self.turn.table)
            for card, at in self.referee.swaps.offered_by(laid.meld)
        ]
        # A wild card that is won may be natural somewhere else, and so win another.
        faces = set(self.turn.hand)
        while more := {won for card, _, won in offers if card in faces} - faces:
            faces |= more
        winnable = tuple({place: won for card, place, won in offers if card in faces}.values())
        wanted = {card for card, _, _ in offers}
        return winnable, min(len(winnable), sum([card in wanted for card in self.naturals]))

    def keepable(self, wilds: Cards) -> Cards:
        """The cards among `wilds` that the player may end the turn holding, the cheapest first."""
        worth = self.referee.points.worth
        if self.referee.swaps.keeps_wild:
            return tuple(sorted(wilds, key=worth))
        # Only cards that were held can be kept. The search tells wild cards apart by worth alone.
        held, found = list(map(worth, self.held_wilds)), []
        for card in sorted(wilds, key=worth):
            if worth(card) in held:
                held.remove(worth(card))
                found.append(card)
        return tuple(found)
