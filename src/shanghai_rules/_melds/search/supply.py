"""Filling a plan with as many of a hand's cards as possible, and the rest from the pack.

This is a maximum flow. Each card flows to a meld, straight or through that meld's allowance of wild
cards. A later card may move an earlier one to another meld but never pushes it out, so offering the
hand before the pack uses the most of the hand.

A flow only counts a run's wild cards. If it leaves them where they may not lie, some places need
their natural cards, and the flow is run again for each choice of those.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..._base.effort import Effort
from ..._cards.card import JOKER, Card, Cards
from ..._referee.dealing import Copies
from .remainders import Remainder

_STEPS_IN_A_FLOW = 200

# A card, a meld's index, or the complement of that index for its allowance of wild cards.
Vertex = Card | int


class Supply(NamedTuple):
    held: Cards
    missing: Cards


def supply(plan: Sequence[Remainder], hand: Cards, pack: Copies, effort: Effort) -> Supply | None:
    """The cards that the plan takes from the hand and from the pack; `None` if it can't be done.

    `pack` counts each face, the copies in the hand included.
    """
    best: Supply | None = None
    plans = [plan]
    while plans:
        effort.spend(_STEPS_IN_A_FLOW)
        flow = _Flow(plan := plans.pop())
        found = flow.fill(hand, pack)
        if found is None or (best and len(found.missing) >= len(best.missing)):
            continue
        for at, meld in enumerate(plan):
            if meld.is_fussy and (ways := meld.mended(flow.naturals_in(at))) is not None:
                plans += [(*plan[:at], *parts, *plan[at + 1 :]) for parts in ways]
                break
        else:
            best = found
    return best


def open_to(plan: Sequence[Remainder], hand: Cards, lacking: int, effort: Effort) -> set[Card]:
    """The faces of which one more would bring a plan that lacks so many cards closer.

    If any of the plan is fussy, the result may have other faces too.
    """
    effort.spend(_STEPS_IN_A_FLOW)
    flow = _Flow(plan)
    flow.take(hand)
    # Where counting alone asks for fewer cards, it says nothing of which would help.
    if sum(flow.vacancies.values()) < lacking:
        return {card for meld in plan for card in meld.takes}
    return flow.open_faces()


class _Flow:
    def __init__(self, plan: Sequence[Remainder]) -> None:
        edges: defaultdict[Vertex, dict[Vertex, int]] = defaultdict(dict)
        for at, meld in enumerate(plan):
            edges[~at][at] = meld.most_wilds
            for card, places in meld.places.items():
                edges[card][at] = places
        for at, meld in enumerate(plan):
            for card in meld.shape.wild_faces:
                edges[card][~at] = meld.size
        self.edges = edges
        self.faces = [vertex for vertex in edges if type(vertex) is Card]
        self.vacancies: dict[Vertex, int] = {at: meld.size for at, meld in enumerate(plan)}
        # A vertex with no path to a vacancy never gains one, so it isn't searched again.
        self.dead_ends: set[Vertex] = set()

    def fill(self, hand: Cards, pack: Copies) -> Supply | None:
        held, missing, in_hand = self.take(hand), [], Counter(hand)
        short = sum(self.vacancies.values())
        # Natural cards first, since they are what a player would be told to look for.
        for card in sorted(self.faces, key=lambda card: card is JOKER):
            left = pack[card] - in_hand.get(card, 0)
            while left > 0 and short and self.place(card):
                missing.append(card)
                left, short = left - 1, short - 1
        return None if short else Supply(held, tuple(missing))

    def naturals_in(self, meld: int) -> Counter[Card]:
        """The cards that have flowed straight to a meld."""
        return Counter({card: n for card, n in self.edges[meld].items() if type(card) is Card})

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
