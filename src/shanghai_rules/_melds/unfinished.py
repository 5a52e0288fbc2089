"""Some cards that are meant to become a meld: the ways to finish them, or the rule in the way."""

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from .._base.values import Value
from .._cards.card import Card, Cards
from .._cards.meld import RUN, SET, Kind, Meld, reading_of
from .._cards.piles import in_order, of_one_rank, of_one_suit, without
from .._referee.dealing import Copies
from .._referee.melds import MeldRules
from .._referee.verdict import Violation
from . import readings
from .search.finishing import Finisher, less
from .search.remainders import Remainder, remainders, remainders_of
from .search.shapes import candidate_shapes, runs_through

Ways = Sequence[Remainder]


@attrs.frozen
class Progress(Value):
    """How a meld is coming along.

    `violations` is empty if adding cards can make it a legal meld of its stated size, or if it is
    one already. Otherwise it has the rule in the way, which is never just that cards are lacking.

    `needed` is the fewest cards to add for a legal meld of any allowed size, or `None` if there is
    no such meld. `fits` is the cards, in order, each of which would make `needed` one less.

    >>> sh.meld_progress("9S 9D", sh.MAY_I)
    Progress(needed=1, fits=(<9C>, <9D>, <9H>, <9S>, <JK>))
    """

    needed: int | None
    fits: Cards
    violations: tuple[Violation, ...] = ()

    def __repr__(self) -> str:
        codes = "".join(f", violations=<{each.code}>" for each in self.violations)
        return f"Progress(needed={self.needed}, fits={self.fits}{codes})"


class Unfinished(NamedTuple):
    rules: MeldRules
    cards: Cards
    kinds: tuple[Kind, ...]
    stated: int  # the size that a contract states for the meld, or 0
    exact: bool
    fixed: Meld | None = None  # the reading that the caller gave, which binds until a card is added

    def target(self, kind: Kind) -> int:
        return max(self.rules.shortest[kind], self.stated, len(self.cards))

    def ways(self) -> Ways:
        """The ways to finish the meld at just its target size."""
        return [way for kind in self.kinds for way in self._ways_as(kind, self.target(kind))]

    def _ways_as(self, kind: Kind, size: int) -> Ways:
        if self.exact and size != self.stated:
            return ()
        ways = remainders(self.rules, kind, size, in_order(self.cards))
        if self.fixed is None or size > len(self.cards):
            return ways
        found = readings.judge_meld(self.rules, self.fixed)
        if isinstance(found, Violation):
            return ()
        return [way for way in ways if way.shape.reading == reading_of(found[0])]

    def is_on_course(self) -> bool:
        """Whether the cards, by themselves, can become a meld of the target size."""
        pack = less(self.rules.copies, self.cards)
        return min(pack.values()) >= 0 and bool(Finisher(None).finish([self.ways()], pack))

    def alone(self) -> Progress:
        """The progress of these cards, with no other meld beside them."""
        needed, fits = self.needs(Finisher(None), (), self.rules.copies)
        return Progress(needed, fits, () if self.is_on_course() else (self.obstacle(),))

    def needs(
        self, finisher: Finisher, others: Sequence[Ways], pack: Copies
    ) -> tuple[int | None, Cards]:
        """The fewest cards to add, and each card that helps. The others' cards aren't in `pack`."""
        pack = less(pack, self.cards)
        most = max([self.rules.longest[kind] for kind in self.kinds])
        sizes = range(max(self.stated, len(self.cards)), most + 1)
        for size in sizes if min(pack.values()) >= 0 else ():
            ways = [way for kind in self.kinds for way in self._ways_as(kind, size)]
            if ways and finisher.finish([ways, *others], pack):
                return size - len(self.cards), self._fits(finisher, ways, others, pack)
        return None, ()

    def _fits(self, finisher: Finisher, ways: Ways, others: Sequence[Ways], pack: Copies) -> Cards:
        fits: set[Card] = set()
        # Most ways have room beside any one finish of the others, which saves a search for each.
        if finish := finisher.finish(others, pack):
            for way in ways:
                if not way.takes <= fits and finisher.has_room(finish, way):
                    sure = way.places if way.is_fussy else way.takes
                    fits.update([card for card in sure if finish.left[card]])
        for way in ways:
            untried = [card for card in way.takes - fits if pack[card]]
            if not untried or not (finish := finisher.finish([[way], *others], pack)):
                continue
            for card in untried:
                # A copy that is left over can simply take the place of one that was added.
                if (finish.left[card] and not way.is_fussy) or finisher.finish(
                    [list(remainders_of(way.shape, (*self.cards, card))), *others],
                    less(pack, (card,)),
                ):
                    fits.add(card)
        return in_order(fits)

    def obstacle(self) -> Violation:
        """Why these cards, by themselves, can't reach their target: see `spec/refusals.md`."""
        rules, cards = self.rules, self.cards
        named = self.kinds[0] if len(self.kinds) == 1 else None
        if too_many := rules.against_copies(cards):
            return too_many
        if self.exact and len(cards) > self.stated:
            name, size = named and str(named), len(cards)
            return rules.refuse("contract.size", cards, kind=name, size=size, maximum=self.stated)
        kinds = [each for each in self.kinds if not self.exact or self.target(each) == self.stated]
        if not kinds:
            return rules.too_short(cards, named, min(map(self.target, self.kinds)))
        if all(self.target(kind) == len(cards) for kind in self.kinds):
            return self._refusal(named)
        anchors = rules.wilds.anchors(cards)
        if SET in kinds and of_one_rank(anchors):
            return self._obstacle_as(SET, anchors)
        if RUN in kinds and of_one_suit(anchors):
            return self._obstacle_as(RUN, anchors)
        named = kinds[0] if len(kinds) == 1 else None
        return readings.wrong_shape(rules, anchors, named)

    def _refusal(self, kind: Kind | None) -> Violation:
        fixed = self.fixed and self.rules.wilds.read(self.fixed)
        found = readings.judge_cards(self.rules, self.cards, kind, fixed)
        assert isinstance(found, Violation)
        return found

    def _obstacle_as(self, kind: Kind, anchors: Cards) -> Violation:
        rules, cards, size = self.rules, self.cards, self.target(kind)
        if size == len(cards):
            return self._refusal(kind)
        if kind is SET:
            rank = readings.ranks_to_try(rules, cards, anchors)[0]
            fault = readings.against_a_set(rules, cards, rank, size)
        elif not (fault := readings.length_or_repeat(rules, cards, anchors, size)):
            lax = self._replace(rules=rules.with_no_gap(), kinds=(RUN,))
            runs = candidate_shapes(lax.rules, RUN, size)
            if anchors and not runs_through(rules, anchors, size):
                fault = readings.gap_or_ace(rules, cards, anchors, size)
            elif not any(way for run in runs for way in remainders_of(run, cards)):
                fault = rules.too_many_wilds(RUN, without(cards, anchors), size)
            elif lax.is_on_course():
                fault = rules.crowded(without(cards, anchors))
        return fault or self.pack_runs_out(kind)

    def pack_runs_out(self, kind: Kind) -> Violation:
        return self.rules.refuse("meld.pack", self.cards, kind=str(kind), size=self.target(kind))
