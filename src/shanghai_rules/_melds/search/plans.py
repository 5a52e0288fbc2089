"""Plans: a shape for each meld of a contract, found by branch and bound.

A shape's *holes* are its places that the hand has no natural card left for. At each step the shapes
are ranked by their holes, and a choice is followed only by shapes ranked no better. Holes only grow
as cards are used, so the search can stop as soon as there are too many.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from ..._base.effort import Effort
from ..._cards.card import Cards
from ..._referee.goal import Goal
from .shapes import Plan, Shape
from .tally import Reach, take, tally_of


class Slots(NamedTuple):
    """Some melds of the contract that are alike, and the shapes that they may have."""

    melds: int
    size: int
    pure: bool
    shapes: tuple[tuple[Shape, ...], ...]  # for each rank or start, from the shortest up
    wild_capacity: int  # the largest `wild_capacity` among the shapes


class Planner:
    """The plans that a hand may be able to fill if it is given `missing` more cards.

    It never omits a plan that can be filled, but a plan that it gives may still fail.
    Lowering `missing` between two plans narrows the rest of the search. So does setting `reach`,
    to the hand together with the cards that the missing ones must come from.
    """

    def __init__(
        self,
        goal: Goal,
        slots: Sequence[Slots],
        hand: Cards,
        missing: int,
        sizes: range,
        effort: Effort | None = None,
    ) -> None:
        """`slots` is in the order that `take` needs. `sizes` is how many cards a plan may have."""
        self.slots, self.missing, self.sizes = slots, missing, sizes
        self.effort = effort or Effort()
        self.reach: Reach | None = None
        self.tally, self.wilds = tally_of(hand, goal.melds.wilds)
        self.usable = min(self.wilds, sum([slot.melds * slot.wild_capacity for slot in slots]))
        self.bans = goal.bans if any(goal.bans.on_kind.values()) else None
        # For each shape, how many cards it lacks even if no other meld takes any of the hand.
        self.lacks: dict[Shape, int] = {}
        self.shapes: list[list[Shape]] = []
        # For each slot, the fewest holes and the fewest cards of the slots after it.
        self.later: list[tuple[int, int]] = []

    def __iter__(self) -> Iterator[Plan]:
        holes = cards = 0
        for slot in reversed(self.slots):
            self.later.insert(0, (holes, cards))
            alone = self._alone(slot)
            if not alone:
                return iter(())
            self.shapes.insert(0, [shape for _, shape in alone])
            holes += slot.melds * min(map(_HOLES, alone))
            cards += slot.melds * slot.size
            if holes > self.usable + self.missing:
                return iter(())
        return self._extend((), 0, self.slots[0].melds, self.shapes[0], self.tally, 0, 0, 0)

    def _alone(self, slot: Slots) -> list[tuple[int, Shape]]:
        tally, wilds, missing, found = self.tally, self.wilds, self.missing, []
        most = min(wilds, slot.wild_capacity) + missing
        hopeful = [
            each for each in slot.shapes if (tally & each[0].mask).bit_count() >= slot.size - most
        ]
        for lengthening in hopeful:
            for shape in lengthening:
                holes = shape.size - (tally & shape.mask).bit_count()
                if holes > most:
                    break
                lacks = holes - (shape.wild_capacity if shape.wild_capacity < wilds else wilds)
                if lacks <= missing:
                    self.lacks[shape] = lacks if lacks > 0 else 0
                    found.append((holes if holes > 0 else 0, shape))
        return found

    def _extend(
        self,
        plan: Plan,
        slot: int,
        left: int,
        shapes: list[Shape],
        tally: int,
        holes: int,
        lacks: int,
        cards: int,
    ) -> Iterator[Plan]:
        """Add `left` shapes for this slot, and those for the later slots."""
        self.effort.spend(len(shapes) + 10)
        later_holes, later_cards = self.later[slot]
        last = left == 1 and slot + 1 == len(self.slots)
        largest = self.sizes[-1] - cards - later_cards - (left - 1) * self.slots[slot].size
        smallest = self.sizes[0] - cards if last else 0
        spare = self.usable - holes - later_holes
        most = spare + self.missing
        ranked = [
            (more if more > 0 else 0, shape)
            for shape in shapes
            if smallest <= shape.size <= largest
            and (more := shape.size - (tally & shape.mask).bit_count()) <= most
        ]
        ranked.sort(key=_HOLES)
        for at, (more, shape) in enumerate(ranked):
            if more * left > spare + self.missing:
                return
            short = lacks + self.lacks[shape]
            if short > self.missing:
                continue
            if self.bans and any(self.bans.clash(shape, other) for other in plan):
                continue
            longer = (*plan, shape)
            if self.reach:
                self.effort.spend(5 * len(longer))
                if not self.reach.may_fill(longer):
                    continue
            if last:
                capacity = sum([each.wild_capacity for each in longer])
                if holes + more - min(capacity, self.wilds) <= self.missing:
                    yield longer
                continue
            progress = take(tally, shape), holes + more, short, cards + shape.size
            if left > 1:
                # The next shapes have at least as many holes each, so none can have more than this.
                end = bisect_right(ranked, spare + self.missing - more * (left - 1), key=_HOLES)
                rest = [each for _, each in ranked[at:end]]
                yield from self._extend(longer, slot, left - 1, rest, *progress)
            else:
                melds = self.slots[slot + 1].melds
                yield from self._extend(longer, slot + 1, melds, self.shapes[slot + 1], *progress)


_HOLES = itemgetter(0)
