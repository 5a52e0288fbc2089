"""Filling a plan with as many of a hand's cards as possible, and the rest from the pack.

This is a maximum flow. Each card flows to a meld, straight or through that meld's allowance of wild
cards. A later card may move an earlier one to another meld but never pushes it out, so offering the
hand before the pack uses the most of the hand.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ..._cards.card import JOKER, Card, Cards
from ..._rules.pack import Copies

# A card, a meld's index, or the complement of that index for its allowance of wild cards.
Vertex = Card | int


class Places(Protocol):
    """A shape, or what some cards leave of one."""

    size: int
    fillers: Cards
    distinct: bool
    wild_faces: Cards
    most_wilds: int


class Supply(NamedTuple):
    held: Cards
    missing: Cards


def supply(plan: Sequence[Places], hand: Cards, pack: Copies) -> Supply | None:
    """The cards that the plan takes from the hand and from the pack; `None` if it can't be done.

    `pack` counts each face, the copies in the hand included.
    """
    edges: defaultdict[Vertex, dict[Vertex, int]] = defaultdict(dict)
    for meld, shape in enumerate(plan):
        edges[~meld][meld] = shape.most_wilds
        for card in shape.fillers:
            edges[card][meld] = edges[card].get(meld, 0) + (1 if shape.distinct else shape.size)
    for meld, shape in enumerate(plan):
        for card in shape.wild_faces:
            edges[card][~meld] = shape.size
    useful = [vertex for vertex in edges if isinstance(vertex, Card)]
    vacancies: dict[Vertex, int] = {meld: shape.size for meld, shape in enumerate(plan)}
    wanted = sum(vacancies.values())

    def place(vertex: Vertex, seen: set[Vertex]) -> bool:
        if vacancies.get(vertex):
            vacancies[vertex] -= 1
            return True
        seen.add(vertex)
        for onward, capacity in edges[vertex].items():
            if capacity and onward not in seen and place(onward, seen):
                edges[vertex][onward] -= 1
                edges[onward][vertex] = edges[onward].get(vertex, 0) + 1
                return True
        return False

    held = tuple([card for card in hand if card in edges and place(card, set())])
    missing: list[Card] = []
    # Natural cards first, since they are what a player would be told to look for.
    for card in sorted(useful, key=lambda card: card is JOKER):
        left = pack[card] - hand.count(card)
        while left > 0 and len(held) + len(missing) < wanted and place(card, set()):
            missing.append(card)
            left -= 1
    return Supply(held, tuple(missing)) if len(held) + len(missing) == wanted else None
