"""Some cards that are meant to become a meld: the ways to finish them, or the rule in the way."""

from collections.abc import Sequence
from typing import NamedTuple

from .._cards.card import Card, Cards
from .._cards.piles import in_order, of_one_rank, of_one_suit
from .._rules.pack import Copies
from .._rules.rules import Rules
from . import readings, refusals
from .bans import outline
from .meld import RUN, SET, Kind, Meld
from .search.remainders import Finisher, Remainder, less, remainder, remainders
from .search.shapes import longest, runs_through, shortest
from .verdict import Violation

Ways = Sequence[Remainder]


class Unfinished(NamedTuple):
    rules: Rules
    cards: Cards
    kinds: tuple[Kind, ...]
    stated: int  # its size, or 0
    exact: bool
    fixed: Meld | None = None  # the one reading that these cards may have by themselves

    def target(self, kind: Kind) -> int:
        return max(shortest(self.rules, kind), self.stated, len(self.cards))

    def ways(self) -> Ways:
        """Those that reach just the target size."""
        return [way for kind in self.kinds for way in self._ways_as(kind, self.target(kind))]

    def _ways_as(self, kind: Kind, size: int) -> Ways:
        if self.exact and size != self.stated:
            return ()
        ways = remainders(self.rules, kind, size, in_order(self.cards))
        if self.fixed is None or size > len(self.cards):
            return ways
        if isinstance(readings.judge_meld(self.rules, self.fixed), Violation):
            return ()
        return [way for way in ways if way.shape.low == outline(self.fixed).low]

    def needs(
        self, finisher: Finisher, others: Sequence[Ways], pack: Copies
    ) -> tuple[int | None, Cards]:
        """The fewest cards to add, and each card that helps. `pack` lacks the others' cards."""
        pack = less(pack, self.cards)
        most = max([longest(self.rules, kind) for kind in self.kinds])
        sizes = range(max(self.stated, len(self.cards)), most + 1)
        for size in sizes if min(pack.values()) >= 0 else ():
            ways = [way for kind in self.kinds for way in self._ways_as(kind, size)]
            if ways and finisher.leftover([ways, *others], pack):
                return size - len(self.cards), self._fits(finisher, ways, others, pack)
        return None, ()

    def _fits(self, finisher: Finisher, ways: Ways, others: Sequence[Ways], pack: Copies) -> Cards:
        fits: set[Card] = set()
        for way in ways:
            untried = [card for card in way.takes - fits if pack[card]]
            if not untried or not (left := finisher.leftover([[way], *others], pack)):
                continue
            for card in untried:
                # A copy that is left over can simply take the place of one that was added.
                if left[card] or (
                    (rest := remainder(way.shape, (*self.cards, card)))
                    and finisher.leftover([[rest], *others], less(pack, (card,)))
                ):
                    fits.add(card)
        return in_order(fits)

    def obstacle(self) -> Violation:
        """Why these cards, by themselves, can't reach their target: see `spec/refusals.md`."""
        rules, cards = self.rules, self.cards
        named = self.kinds[0] if len(self.kinds) == 1 else None
        if too_many := readings.too_many_copies(rules, cards):
            return too_many
        if self.exact and len(cards) > self.stated:
            return refusals.too_many(rules, cards, named, self.stated)
        kinds = [each for each in self.kinds if not self.exact or self.target(each) == self.stated]
        if not kinds:
            return refusals.size(rules, cards, named, min(map(self.target, self.kinds)))
        if all(self.target(kind) == len(cards) for kind in self.kinds):
            return self._refusal(named)
        anchors = readings.anchors_of(rules, cards)
        if SET in kinds and of_one_rank(anchors):
            return self._obstacle_as(SET, anchors)
        if RUN in kinds and of_one_suit(anchors):
            return self._obstacle_as(RUN, anchors)
        named = kinds[0] if len(kinds) == 1 else None
        return refusals.shape(rules, readings.odd_ones(anchors, named), named)

    def _refusal(self, kind: Kind | None) -> Violation:
        found = readings.judge_cards(self.rules, self.cards, kind, fixed=self.fixed is not None)
        assert isinstance(found, Violation)
        return found

    def _obstacle_as(self, kind: Kind, anchors: Cards) -> Violation:
        rules, cards, size = self.rules, self.cards, self.target(kind)
        if size == len(cards):
            return self._refusal(kind)
        if kind is SET:
            fault = readings.set_fault(rules, cards, anchors, size)
        elif not (fault := readings.length_or_repeat(rules, cards, anchors, size)):
            if anchors and not runs_through(rules, anchors, size):
                fault = readings.gap_or_ace(rules, cards, anchors, size)
            elif not self._ways_as(RUN, size):
                fault = readings.too_many_wilds(rules, cards, anchors, size)
        return fault or refusals.pack(rules, cards, kind, size)
