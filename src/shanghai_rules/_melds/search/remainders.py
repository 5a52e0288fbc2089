"""Remainders: the places of a shape that some cards leave open."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ..._cards.card import Card, Cards, rank_number
from ..._cards.meld import RUN, Kind
from ..._cards.piles import of_one_suit
from ..._referee.compiled import kept
from ..._referee.melds import MeldRules
from .shapes import Shape, runs_through, shapes


class Remainder:
    """`size` cards must be added to a shape, and `most_wilds` of them may be wild.

    `open` has the indexes into `shape.naturals` that are still to be had. In a run, the wild cards
    that are held already will lie in some of those places.
    """

    def __init__(self, shape: Shape, open: tuple[int, ...], size: int, most_wilds: int) -> None:
        self.shape, self.open, self.size = shape, open, size
        self.wilds_held = len(open) - size if shape.kind is RUN else 0
        is_spaced = shape.kind is RUN and shape.rules.wild_gap > 0
        room = shape.rules.room_for_wilds(open) - self.wilds_held if is_spaced else size
        # This is below 0 if the remainder can't be filled at all.
        self.most_wilds = min(most_wilds, size, room)
        # How many places each natural card could fill.
        self.places: dict[Card, int] = {}
        for at in open if size else ():
            if (card := shape.naturals[at]) not in shape.reading.always_wild:
                self.places[card] = self.places.get(card, 0) + 1 if shape.distinct else size
        # The cards that may come next, as far as counting shows.
        self.takes = frozenset([*self.places, *(shape.wild_faces if self.most_wilds else ())])
        wilds, anchors = self.wilds_held + self.most_wilds, shape.anchor_places
        may_lack_an_anchor = 0 < len(anchors) <= wilds and {*open} >= {*anchors}
        # Whether it matters where the wild cards lie, so that counting cards isn't enough.
        self.is_fussy = (is_spaced and wilds > 1) or may_lack_an_anchor

    def mended(self, added: Counter[Card]) -> list[tuple["Remainder", "Remainder"]] | None:
        """`None` if the run is legal with these natural cards added, and wild cards elsewhere.

        Otherwise some places need their natural cards. For each choice of those, the result has a
        remainder of just those places, and one of the rest.
        """
        shape, holes = self.shape, []
        for at in self.open:
            added[shape.naturals[at]] -= 1
            holes += [at] * (added[shape.naturals[at]] < 0)
        if close := shape.rules.too_close(holes):
            # Either a place is natural, or all those near it are.
            near = [at for at in self.open if 0 < abs(at - close[0]) <= shape.rules.wild_gap]
            choices = [close[:1], tuple(near)]
        elif shape.lacks_an_anchor(holes):
            choices = [(at,) for at in shape.anchor_places]
        else:
            return None
        parts = [(Remainder(shape, each, len(each), 0), self._without(each)) for each in choices]
        return [(naturals, rest) for naturals, rest in parts if rest.most_wilds >= 0]

    def _without(self, places: tuple[int, ...]) -> "Remainder":
        rest = tuple([at for at in self.open if at not in places])
        return Remainder(self.shape, rest, self.size - len(places), self.most_wilds)


@lru_cache(maxsize=4096)
def untouched(shape: Shape) -> Remainder:
    return Remainder(shape, tuple(range(len(shape.naturals))), shape.size, shape.most_wilds)


def remainders_of(shape: Shape, cards: Cards) -> Iterator[Remainder]:
    """What is left of a shape, if it can hold the cards. One ace may go at either of two ends."""
    open, wilds, own = dict(enumerate(shape.naturals)), 0, set(shape.own_cards)
    for card in cards:
        if card in own and (places := [at for at, each in open.items() if each is card]):
            if shape.distinct:
                del open[places[0]]
        elif card in shape.wild_faces:
            wilds += 1
        else:
            return
    ways = [tuple(open)]
    if shape.kind is RUN and shape.size == 14 and 0 not in open and 13 in open:
        ways.append((0, *ways[0][:-1]))
    for places_left in ways:
        left = Remainder(shape, places_left, shape.size - len(cards), shape.most_wilds - wilds)
        if left.most_wilds >= 0:
            yield left


@kept
def remainders(rules: MeldRules, kind: Kind, size: int, cards: Cards) -> tuple[Remainder, ...]:
    """What the cards leave of each shape of this kind and size that can hold them."""
    if not rules.shortest[kind] <= size <= rules.longest[kind]:
        return ()
    anchors = rules.wilds.anchors(cards)
    if not anchors:
        # Runs that don't overlap come first, so that a few of them cover every card.
        possible = sorted(shapes(rules, kind, size), key=lambda shape: shape.low % size)
    elif kind is RUN:
        possible = runs_through(rules, anchors, size) if of_one_suit(anchors) else []
    else:
        possible = [
            each for each in shapes(rules, kind, size) if each.low == rank_number(anchors[0])
        ]
    return tuple([each for shape in possible for each in remainders_of(shape, cards)])
