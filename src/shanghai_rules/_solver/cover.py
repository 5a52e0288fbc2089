"""Choosing the moves that leave the least behind, by branch and bound.

It takes the card that fewest moves use, and tries each of those moves, and then keeping the card.
Cards that no remaining move uses are bound to be left over, which gives the bound.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from .._base.errors import Effort
from .._cards.card import Card, Cards
from .._melds.shapes import Shape, clash
from .._rules.rules import Rules
from .moves import Move

# Cards are packed into an integer, a field of 6 bits for each face. The top bit of each field is
# set before subtracting a move, and it survives only if there were enough copies.
_FIELD, _GUARD = 6, 32


class Target(NamedTuple):
    """Somewhere for moves to go: a meld on the table, a slot of the contract, or new melds."""

    moves: Iterable[Move]
    melds: int = 1  # the most moves that it takes
    size: int = 0  # for a slot of the contract, which must be filled: its fewest cards


class _Choice(NamedTuple):
    packed: int
    faces: int
    target: int
    cost: int
    move: Move


class Solution(NamedTuple):
    cost: float
    moves: tuple[tuple[int, Move], ...]  # each with the index of its target
    left: Cards


class Cover:
    def __init__(
        self,
        rules: Rules,
        hand: Cards,
        at_first: Cards,
        targets: Sequence[Target],
        cost_of_leaving: Callable[[Cards], float],
        low_ace_cost: int,
        effort: Effort,
    ) -> None:
        """The contract may use only the cards `at_first`; the rest come by swaps after it."""
        self.rules, self.targets, self.effort = rules, targets, effort
        self.cost_of_leaving = cost_of_leaving
        self.unit = unit = {card: 1 << _FIELD * at for at, card in enumerate(dict.fromkeys(hand))}
        # A second set of fields counts the cards that the contract may use.
        self.shift = _FIELD * len(unit)
        self.ones = sum(unit.values())
        self.guards = (self.ones | self.ones << self.shift) * _GUARD
        self.hand = self._pack(hand) | self._pack([c for c in at_first if c in unit]) << self.shift
        self.swapped = len(at_first) < len(hand)
        self.bans = not (rules.lay_down.same_rank_sets and rules.lay_down.consecutive_runs)
        self.choices = self._choices(low_ace_cost)
        # A move costs less than nothing only under rare house rules about the low ace.
        gain = -min([choice.cost for choice in self.choices], default=0)
        self.slack = max(gain, 0) * (len(targets) + len(hand))
        uses = {
            card: sum([bool(c.faces & bit) for c in self.choices]) for card, bit in unit.items()
        }
        self.order = sorted(unit, key=lambda card: (card.is_joker, uses[card]))
        self.seen: dict[object, int] = {}
        self.best = Solution(inf, (), ())

    def _pack(self, cards: Iterable[Card]) -> int:
        return sum(map(self.unit.__getitem__, cards))

    def _faces(self, packed: int) -> int:
        return (packed + self.ones * (_GUARD - 1)) // _GUARD & self.ones

    def _choices(self, low_ace_cost: int) -> list[_Choice]:
        best: dict[object, _Choice] = {}
        for index, target in enumerate(self.targets):
            for move in target.moves:
                packed, cost = self._pack(move.cards), move.low_aces * low_ace_cost
                faces = self._faces(packed)
                if self.swapped and target.size and move.filling:
                    packed |= self._pack(move.filling.naturals + move.filling.wilds) << self.shift
                key = index, packed, self.bans and target.size and move.shape
                if key not in best or cost < best[key].cost:
                    best[key] = _Choice(packed, faces, index, cost, move)
        # Most natural cards first: wild cards are the easiest to place later.
        wild = self.unit.get(max(self.unit)) if max(self.unit).is_joker else 0
        return sorted(
            best.values(),
            key=lambda c: (-(c.faces & ~(wild or 0)).bit_count(), c.cost, len(c.move.cards)),
        )

    def solve(self, to_beat: float) -> Solution | None:
        self.best = Solution(to_beat, (), ())
        room = tuple(target.melds for target in self.targets)
        self._search(self.hand, self.choices, room, (), (), (), 0)
        return self.best if self.best.cost < to_beat else None

    def _cards(self, packed: int, faces: int) -> Cards:
        return tuple(
            [
                card
                for card, unit in self.unit.items()
                if unit & faces
                for _ in range(packed // unit % _GUARD)
            ]
        )

    def _floor(self, left: Cards, others: Cards) -> float:
        """The least that it can cost to leave these cards, and perhaps some of the others."""
        floor = self.cost_of_leaving(left)
        if len(left) < 2 and floor:
            floor = min([floor, *[self.cost_of_leaving((*left, card)) for card in set(others)]])
        return floor - self.slack

    def _search(
        self,
        hand: int,
        choices: list[_Choice],
        room: tuple[int, ...],
        shapes: tuple[Shape, ...],
        moves: tuple[tuple[int, Move], ...],
        left: Cards,
        cost: int,
    ) -> None:
        self.effort.spend(40)
        faces = self._faces(hand)
        cards = self._cards(hand, faces)
        unfilled = [at for at, target in enumerate(self.targets) if target.size and room[at]]
        if sum([room[at] * self.targets[at].size for at in unfilled]) > len(cards):
            return
        if sum([room[at] for at in unfilled]) > sum([not card.is_joker for card in cards]):
            return
        key = hand, room, frozenset(shapes), self._pack(left)
        if self.seen.get(key, inf) <= cost or cost + self._floor(left, cards) >= self.best.cost:
            return
        self.seen[key] = cost

        self.effort.spend(len(choices))
        guards = self.guards
        guarded = hand | guards
        choices = [c for c in choices if (guarded - c.packed) & guards == guards and room[c.target]]
        if not {choice.target for choice in choices}.issuperset(unfilled):
            return
        usable = 0
        for choice in choices:
            usable |= choice.faces
        dead = self._cards(hand, faces & ~usable)
        hand, left = hand - self._pack(dead), left + dead
        if not choices:
            if (total := cost + self.cost_of_leaving(left)) < self.best.cost:
                self.best = Solution(total, moves, left)
            return

        floor = cost + self._floor(left, self._cards(hand, usable))
        card = next(card for card in self.order if self.unit[card] & usable)
        unit = self.unit[card]
        for packed, uses, target, extra, move in choices:
            if floor >= self.best.cost:
                return
            if not uses & unit:
                continue
            laid = shapes
            if self.bans and self.targets[target].size and move.shape:
                if any(clash(self.rules, move.shape, other) for other in shapes):
                    continue
                laid = (*shapes, move.shape)
            less = (*room[:target], room[target] - 1, *room[target + 1 :])
            made = (*moves, (target, move))
            self._search(hand - packed, choices, less, laid, made, left, cost + extra)
        self._search(hand - unit, choices, room, shapes, moves, (*left, card), cost)
