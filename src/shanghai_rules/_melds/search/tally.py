"""Counting holes in a tally, which holds the natural cards of a hand or a pack as one integer."""

from collections.abc import Iterable

from ..._cards.card import Card
from ..._cards.meld import RUN
from ..._referee.wilds import Wilds
from .shapes import LAYER, Plan, Shape


def tally_of(cards: Iterable[Card], wilds: Wilds) -> tuple[int, int]:
    """The tally of the cards that can't be wild, and the number of cards that can be."""
    tally, count, wild = 0, 0, wilds.cards
    for card in cards:
        if card in wild:
            count += 1
        else:
            bit = card._bit
            while tally & bit:
                bit <<= LAYER
            tally |= bit
    return tally, count


def take(tally: int, shape: Shape) -> int:
    """The tally without the natural cards that the shape uses.

    Runs must be taken first, and then any sets whose suits must differ.
    """
    if shape.kind is RUN:
        return tally & ~shape.column | tally >> LAYER & shape.column
    if shape.distinct:
        return tally  # the set's suits aren't known yet, and too few holes never drops a plan
    # Only sets come after a set, and they just count the cards of a rank: any of them will do.
    rank = tally & shape.column
    for _ in range(shape.size):
        rank &= rank - 1
    return tally & ~shape.column | rank


def wanted_by(plan: Plan, tally: int) -> int:
    """A mask with every natural card that could leave the plan a hole fewer, and maybe others."""
    wanted = 0
    for shape in plan:
        if shape.kind is RUN and shape.size < 14:
            wanted |= shape.mask & ~tally
        elif shape.distinct or (tally & shape.mask).bit_count() < shape.size:
            wanted |= shape.mask
        tally = take(tally, shape)
    return wanted


class Reach:
    """The cards that are to be had, which rule out the plans that no draws could complete."""

    def __init__(self, cards: Iterable[Card], wilds: Wilds) -> None:
        self.tally, self.wilds = tally_of(cards, wilds)

    def may_fill(self, plan: Plan) -> bool:
        """It may pass a plan that the cards can't fill, but never stops one that they can."""
        tally, holes, capacity = self.tally, 0, 0
        for shape in plan:
            holes += max(shape.size - (tally & shape.mask).bit_count(), 0)
            capacity += shape.wild_capacity
            if holes > capacity or holes > self.wilds:
                return False
            tally = take(tally, shape)
        return True
