"""How likely a hand is to make the contract soon, counting every good way in which it might.

A *plan* is a shape for each meld of the contract. Its chance is that of its holes being filled in
the next few turns, by cards that are still unseen or by the hand's wild cards. A hand's *distance*
is minus the logarithm of all those chances added up. So unlike `cards_needed`, it tells an open
end from a gap, a live card from a dead one, and one way of getting down from three.
"""

from collections.abc import Mapping
from functools import cache
from heapq import nlargest
from math import comb, exp, log
from operator import itemgetter
from typing import NamedTuple

from .._cards.card import Card, Cards, face
from .._cards.meld import RUN
from .._cards.piles import mask_of
from .._melds.search.lay_downs import search_for
from .._melds.search.shapes import LAYER, Plan, Shape
from .._melds.search.tally import take, tally_of
from .._referee.goal import Goal
from .._referee.referee import Referee

# The chance that any one unseen card comes within reach soon enough to matter.
_REACH = 0.08
# An unseen wild card is worth this share of a natural one, since nobody discards a wild card.
_WILD_SHARE = 0.2
# Plans overlap, so their chances are added as squares, which counts the likeliest most.
_SHARPNESS = 2
# How many shapes are tried for each slot, and how many plans are kept.
_SHAPES, _PLANS = 12, 20


class Prospect(NamedTuple):
    distance: float
    needed: int  # the fewest cards that any of the plans lacks
    outs: int  # the unseen cards that would each bring one of those plans nearer
    left: float  # the cards that would still be held after laying down and laying off
    left_points: float  # what those are worth


class Prospects:
    """The best plans for a hand. They serve as well for any hand that differs by a card."""

    def __init__(
        self, referee: Referee, hand: Cards, unseen: Mapping[Card, int], playable: int
    ) -> None:
        """`playable` is the mask of the cards that the table would take."""
        self.referee, self.unseen, self.playable = referee, unseen, playable
        self.wild_outs = _WILD_SHARE * sum(unseen[card] for card in referee.wilds.cards)
        self.wild_mask = mask_of(referee.wilds.cards)
        self.lacks: dict[tuple[Shape, int], tuple[int, float, int]] = {}
        tally, _ = tally_of(hand, referee.wilds)
        self.plans = [
            (goal, plan, self._takes(plan))
            for goal in referee.goals
            for plan in self._best_plans(goal, tally)
        ]

    def of(self, hand: Cards, strays: float = 0) -> Prospect:
        """`strays` counts further cards, which fit nowhere."""
        tally, wilds = tally_of(hand, self.referee.wilds)
        total = left = likeliest = 0.0
        fewest, wanted, loose = len(hand) + 9, 0, tally
        for goal, plan, takes in self.plans:
            holes, odds, wants, room, rest = 0, 0.0, 0, 0, tally
            for shape in plan:
                more, their_odds, cards = self._lacking(shape, rest)
                holes, odds, wants = holes + more, odds + their_odds, wants | cards
                room, rest = room + min(more, shape.wild_capacity), take(rest, shape)
            needed = holes - min(wilds, room)
            if needed <= fewest:
                wanted = wanted * (needed == fewest) | wants | self.wild_mask * (room > wilds)
                fewest = needed
            weight = _at_least(needed, holes, exp(odds / holes)) ** _SHARPNESS if needed else 1.0
            # Each card that is drawn for a hole lets a spare one be discarded.
            extra = (
                len(hand) + strays - goal.cards - (rest & takes).bit_count() - max(wilds - room, 0)
            )
            total, left = total + weight, left + weight * max(extra, 0)
            if weight > likeliest:
                likeliest, loose = weight, _folded(rest & ~takes)
        total += 1e-30
        outs = sum([count for card, count in self.unseen.items() if card._bit & wanted])
        worths = [self.referee.points.worth(card) for card in hand if card._bit & loose]
        left /= total
        left_points = left * sum(worths) / max(len(worths), 1)
        return Prospect(-log(total) / _SHARPNESS, fewest, outs, left, left_points)

    def _takes(self, plan: Plan) -> int:
        """The mask, for a tally, of the cards that could be laid off once the plan is laid."""
        takes = self.playable
        for shape in plan:
            if shape.kind is RUN:
                lows = self.referee.melds.lows(RUN, shape.size + 1)
                ends = [(shape.low - 1, shape.low - 1), (shape.low, shape.low + shape.size)]
                takes |= mask_of([face(shape.suit, end) for low, end in ends if low in lows])
            else:
                takes |= mask_of(shape.naturals)
        return takes | takes << LAYER | takes << 2 * LAYER

    def _best_plans(self, goal: Goal, tally: int) -> list[Plan]:
        """A beam search, one meld at a time."""
        beam: list[tuple[float, Plan, int, int]] = [(0.0, (), tally, 0)]
        for slot in search_for(goal).slots(0, 0):
            every = [shape for (shape,) in slot.shapes]
            shapes = nlargest(_SHAPES, every, key=lambda shape: self._lacking(shape, tally)[1])
            for meld in range(slot.melds):
                longer = [
                    (odds + self._lacking(shape, rest)[1], plan, rest, at)
                    for odds, plan, rest, last in beam
                    for at, shape in enumerate(shapes)
                    if (at >= last or not meld)  # melds that are alike are chosen in order
                ]
                beam = []
                for odds, plan, rest, at in sorted(longer, key=itemgetter(0), reverse=True):
                    if not any(goal.bans.clash(shapes[at], other) for other in plan):
                        beam.append((odds, (*plan, shapes[at]), take(rest, shapes[at]), at))
                        if len(beam) == _PLANS:
                            break
        return [plan for _, plan, _, _ in beam]

    def _lacking(self, shape: Shape, tally: int) -> tuple[int, float, int]:
        """A shape's holes, the logarithm of the chance of filling them, and a mask of its outs."""
        key = shape, tally & shape.mask
        if (found := self.lacks.get(key)) is None:
            found = self.lacks[key] = self._worked_out(*key)
        return found

    def _worked_out(self, shape: Shape, held: int) -> tuple[int, float, int]:
        wild_outs = self.wild_outs if shape.wild_capacity else 0.05
        lacked = [card for card in shape.naturals if not (shape.distinct and card._bit & held)]
        outs = [self.unseen[card] for card in lacked]
        if shape.kind is RUN:
            return len(outs), sum([_log_of_any(each + wild_outs) for each in outs]), mask_of(lacked)
        holes = max(shape.size - held.bit_count(), 0)
        return (
            holes,
            sum(
                [_log_of_any(max(sum(outs) - at, 0) / (at + 1) + wild_outs) for at in range(holes)]
            ),
            mask_of(lacked) * bool(holes),
        )


def _folded(tally: int) -> int:
    return tally | tally >> LAYER | tally >> 2 * LAYER


@cache
def _log_of_any(outs: float) -> float:
    return log(1 - (1 - _REACH) ** (outs + 0.02))


def _at_least(needed: int, holes: int, chance: float) -> float:
    """About the chance of filling so many of the holes, if each has this chance."""
    return (
        comb(holes, needed)
        * chance**needed
        * (1 - chance * needed / (needed + 1)) ** (holes - needed)
    )
