"""How a hand may be emptied."""

from collections.abc import Sized

from .._cards.card import Cards
from .._cards.piles import without
from .._options.choices import LastCard
from .._options.declarations import Values
from .compiled import Compiled
from .refusing import Refuser
from .verdict import Violation


class LastCardRules(Compiled):
    def __init__(self, options: Values, refuse: Refuser) -> None:
        self.way: LastCard = options["ending.last_card"]
        self._refuse = refuse
        self.all_at_once = self.way is LastCard.ALL_AT_ONCE
        self.must_be_discarded = self.way is LastCard.DISCARD
        self.must_be_melded = self.way is LastCard.MELD or self.all_at_once

    def must_keep(self, hand: Sized) -> bool:
        """Whether the hand is a last card that can't be discarded."""
        return self.must_be_melded and len(hand) == 1

    def most_to_meld(self, hand: Sized) -> int:
        """How many of the hand's cards may go on the table."""
        return len(hand) - self.must_be_discarded

    def lay_down_sizes(self, hand: Sized) -> range:
        """How many of the hand's cards a lay-down may have, as far as the last card decides."""
        return range(len(hand) if self.all_at_once else 0, self.most_to_meld(hand) + 1)

    def against_melding(self, cards: Cards, hand: Cards) -> Violation | None:
        return self._refuse("out.discard", cards) if len(cards) > self.most_to_meld(hand) else None

    def against_laying_down(self, cards: Cards, hand: Cards) -> Violation | None:
        if len(cards) < self.lay_down_sizes(hand).start:
            left = without(hand, cards)
            return self._refuse("out.all-at-once", left, left=len(left))
        return self.against_melding(cards, hand)
