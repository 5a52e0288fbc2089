"""Filling a plan with as many of a hand's cards as possible, and the rest from the pack.

This is a maximum flow. Each card flows to a meld, straight or through that meld's allowance of wild
cards. A later card may move an earlier one to another meld but never pushes it out, so offering the
hand before the pack uses the most of the hand.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..._cards.card import JOKER, Card, Cards
from ..._referee.dealing import Copies

# A card, a meld's index, or the complement of that index for its allowance of wild cards.
Vertex = Card | int


class Fillable(Protocol):
    """A shape, or what some cards leave of one."""

    size: int
    fillers: Cards
    distinct: bool
    wild_faces: Cards
    most_wilds: int


class Supply(NamedTuple):
    held: Cards
    missing: Cards


def supply(plan: Sequence[Fillable], hand: Cards, pack: Copies) -> Supply | None:
    """The cards that the plan takes from the hand and from the pack; `None` if it can't be done.

    `pack` counts each face, the copies in the hand included.
    """
    flow, in_hand = _Flow(plan), Counter(hand)
    held, missing = flow.take(hand), []
    short = sum(flow.vacancies.values())
    # Natural cards first, since they are what a player would be told to look for.
    for card in sorted(flow.faces, key=lambda card: card is JOKER):
        left = pack[card] - in_hand.get(card, 0)
        while left > 0 and short and flow.place(card):
            missing.append(card)
            left, short = left - 1, short - 1
    return None if short else Supply(held, tuple(missing))


def open_to(plan: Sequence[Fillable], hand: Cards) -> set[Card]:
    """The faces of which one more would let the plan use one more card of the hand."""
    flow = _Flow(plan)
    flow.take(hand)
    return flow.open_faces()


class _Flow:
    def __init__(self, plan: Sequence[Fillable]) -> None:
        edges: defaultdict[Vertex, dict[Vertex, int]] = defaultdict(dict)
        for meld, shape in enumerate(plan):
            edges[~meld][meld] = shape.most_wilds
            copies = 1 if shape.distinct else shape.size
            for card in shape.fillers:
                edges[card][meld] = edges[card].get(meld, 0) + copies
        for meld, shape in enumerate(plan):
            for card in shape.wild_faces:
                edges[card][~meld] = shape.size
        self.edges = edges
        self.faces = [vertex for vertex in edges if type(vertex) is Card]
        self.vacancies: dict[Vertex, int] = {meld: shape.size for meld, shape in enumerate(plan)}
        # A vertex with no path to a vacancy never gains one, so it isn't searched again.
        self.dead_ends: set[Vertex] = set()

    def take(self, cards: Cards) -> Cards:
        """Place as many of the cards as can be, and give those."""
        return tuple([card for card in cards if card in self.edges and self.place(card)])

    def place(self, card: Card) -> bool:
        if card in self.dead_ends:
            return False
        seen = set(self.dead_ends)
        if self._push(card, seen):
            return True
        self.dead_ends = seen
        return False

    def _push(self, vertex: Vertex, seen: set[Vertex]) -> bool:
        if self.vacancies.get(vertex):
            self.vacancies[vertex] -= 1
            return True
        seen.add(vertex)
        edges = self.edges
        for onward, capacity in edges[vertex].items():
            if capacity and onward not in seen and self._push(onward, seen):
                edges[vertex][onward] -= 1
                edges[onward][vertex] = edges[onward].get(vertex, 0) + 1
                return True
        return False

    def open_faces(self) -> set[Card]:
        """The faces that `place` would take, found by working back from the vacancies."""
        sources = defaultdict(list)
        for vertex, onwards in self.edges.items():
            for onward, capacity in onwards.items():
                if capacity:
                    sources[onward].append(vertex)
        reached = [meld for meld, vacant in self.vacancies.items() if vacant]
        for vertex in reached:
            reached += sources.pop(vertex, ())
        return {vertex for vertex in reached if type(vertex) is Card}
