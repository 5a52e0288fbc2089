"""Choosing the moves that leave the least behind, by branch and bound.

Each step takes the card, or the slot of the contract, that the fewest moves can serve, and tries
each of those moves. Two things bound what must be left over: the copies of each card that the open
targets can take between them, and the points that each can take.

A set of moves is an integer with a bit for each, the most points first, so that a dense hand's tens
of thousands of moves are sifted in a few operations.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import JOKER, Card, Cards
from .._cards.piles import in_order, without
from .._melds.bans import clash, has_ban
from .._melds.meld import Kind
from .._melds.search.shapes import Shape
from .costs import Costs
from .moves import Move


class Target(NamedTuple):
    """Somewhere for moves to go: a meld on the table, a slot of the contract, or new melds."""

    moves: Iterable[Move]
    melds: int = 1  # the most moves that it takes
    size: int = 0  # for a slot of the contract, which must be filled: its fewest cards


class Solution(NamedTuple):
    cost: float
    moves: tuple[tuple[int, Move], ...]  # each with the index of its target
    left: Cards


class _Choice(NamedTuple):
    """Some cards for a target. Only the bans on a lay-down can tell its `ways` apart."""

    cards: Cards
    at_first: Cards  # those that it needs before any swap
    target: int
    points: int  # of its cards other than jokers
    cost: int
    ways: dict[Shape | None, Move]


# For each card, the choices that need at least one copy of it, at least two, and so on.
Needs = dict[Card, list[int]]


def _needs(lots: Sequence[Cards], hand: Cards) -> Needs:
    bits = {
        card: [bytearray(len(lots) // 8 + 1) for _ in range(n)] for card, n in Counter(hand).items()
    }
    for index, cards in enumerate(lots):
        byte, bit, last, copy = index >> 3, 1 << (index & 7), None, 0
        for card in cards:
            copy = copy + 1 if card is last else 0
            bits[card][copy][byte] |= bit
            last = card
    return {card: [int.from_bytes(each, "little") for each in rows] for card, rows in bits.items()}


def _affordable(choices: int, needs: Needs, hand: Cards) -> int:
    for card, rows in needs.items():
        if (held := hand.count(card)) < len(rows):
            choices &= ~rows[held]
    return choices


class Cover:
    def __init__(
        self,
        costs: Costs,
        hand: Cards,
        at_first: Cards,
        targets: list[Target],
        effort: Effort,
    ) -> None:
        """The contract may use only the cards `at_first`. The rest come by swaps after it."""
        self.referee, self.costs, self.targets, self.effort = costs.referee, costs, targets, effort
        self.hand, self.at_first = hand, at_first if at_first != hand else ()
        self.choices = choices = self._choices()
        self.needs = _needs([choice.cards for choice in choices], hand)
        self.needs_at_first = _needs([choice.at_first for choice in choices], self.at_first)
        self.of_target = [0] * len(targets)
        for index, choice in enumerate(choices):
            self.of_target[choice.target] |= 1 << index
        # A move costs less than nothing only under rare house rules about the low ace.
        gain = -min([choice.cost for choice in choices], default=0)
        self.slack = max(gain, 0) * sum(target.melds for target in targets)
        self.seen: dict[object, int] = {}
        self.best = Solution(inf, (), ())

    def _choices(self) -> list[_Choice]:
        found: dict[object, _Choice] = {}
        referee, worth = self.referee, self.costs.worth
        banned = [kind for kind in Kind if has_ban(referee, referee.contract, kind)]
        for index, target in enumerate(self.targets):
            for move in target.moves:
                cards, first, way = in_order(move.cards), self.at_first[:0], None
                if target.size and move.shape and move.filling:
                    way = move.shape if move.shape.kind in banned else None
                    if self.at_first:
                        first = in_order(move.filling.meld.cards)
                key = index, cards, first, move.low_aces
                if key not in found:
                    points = sum(map(worth, cards)) - worth(JOKER) * cards.count(JOKER)
                    cost = move.low_aces * self.costs.low_ace
                    found[key] = _Choice(cards, first, index, points, cost, {})
                found[key].ways.setdefault(way, move)
        # Jokers are the easiest cards to place, so they go as late as possible.
        return sorted(found.values(), key=lambda each: (-each.points, each.cost, len(each.cards)))

    def solve(self, to_beat: float) -> Solution | None:
        self.best = Solution(to_beat, (), ())
        vacancies = tuple(target.melds for target in self.targets)
        self._search(self.hand, self.at_first, (), (1 << len(self.choices)) - 1, vacancies, (), 0)
        return self.best if self.best.cost < to_beat else None

    def _ways(self, made: Sequence[_Choice]) -> tuple[Shape | None, ...] | None:
        """A way to make each choice that the bans allow."""
        for ways in product(*[choice.ways for choice in made]):
            if not any(clash(self.referee, *pair) for pair in combinations(filter(None, ways), 2)):
                return ways
        return None

    def _excess(self, hand: Cards, open: list[tuple[int, int]]) -> list[Card]:
        """The cards that are over when each target has taken the most copies that it can."""
        excess = []
        for card in dict.fromkeys(hand):
            over = hand.count(card)
            for choices, melds in open:
                for needing in self.needs[card]:
                    if over <= 0 or not choices & needing:
                        break
                    over -= melds
            excess += [card] * over
        return excess

    def _search(
        self,
        hand: Cards,
        at_first: Cards,
        left: Cards,
        choices: int,
        vacancies: tuple[int, ...],
        made: tuple[_Choice, ...],
        cost: int,
    ) -> None:
        key = (
            hand,
            at_first,
            left,
            vacancies,
            frozenset([id(c) for c in made if None not in c.ways]),
        )
        if self.seen.get(key, inf) <= cost:
            return
        self.seen[key] = cost
        self.effort.spend(100 + 4 * len(hand) + len(self.choices) // 100)
        open_slots = [at for at, target in enumerate(self.targets) if target.size and vacancies[at]]
        if sum([vacancies[at] * self.targets[at].size for at in open_slots]) > len(hand):
            return
        if sum([vacancies[at] for at in open_slots]) > len(hand) - hand.count(JOKER):
            return
        choices = _affordable(_affordable(choices, self.needs, hand), self.needs_at_first, at_first)
        if not all(choices & self.of_target[at] for at in open_slots):
            return

        open = [
            (own, vacancies[at])
            for at, each in enumerate(self.of_target)
            if (own := choices & each)
        ]
        if excess := self._excess(hand, open):
            hand, left = without(hand, excess), in_order((*left, *excess))
        if choices:
            self._branch(hand, at_first, left, choices, vacancies, made, cost)
        elif (total := cost + self.costs.of_leaving(left)) < self.best.cost:
            ways = zip(made, self._ways(made) or (), strict=True)
            self.best = Solution(total, tuple([(c.target, c.ways[way]) for c, way in ways]), left)

    def _branch(
        self,
        hand: Cards,
        at_first: Cards,
        left: Cards,
        choices: int,
        vacancies: tuple[int, ...],
        made: tuple[_Choice, ...],
        cost: int,
    ) -> None:
        costs = self.costs
        floor = cost + costs.at_least(left, hand) - self.slack
        if floor >= self.best.cost:
            return
        most = {
            at: self.choices[(own & -own).bit_length() - 1].points
            for at, each in enumerate(self.of_target)
            if (own := choices & each)
        }
        naturals = [costs.worth(card) for card in hand if card is not JOKER]
        over = sum(naturals) - sum([vacancies[at] * points for at, points in most.items()])
        with_over = costs.with_more(left, max(naturals, default=0))
        floor = max(floor, cost + with_over(over) - self.slack)

        def uses(card: Card) -> tuple[bool, int]:
            return card is JOKER, (choices & self.needs[card][0]).bit_count()

        card = min(dict.fromkeys(hand), key=uses)
        branches, may_keep = choices & self.needs[card][0], True
        for at in most:
            for_slot = choices & self.of_target[at]
            if self.targets[at].size and for_slot.bit_count() < branches.bit_count():
                branches, may_keep = for_slot, False

        while branches and floor < self.best.cost:
            bit = branches & -branches
            branches ^= bit
            choice = self.choices[bit.bit_length() - 1]
            target, spent = choice.target, cost + choice.cost
            self.effort.spend(5 + len(self.choices) // 2000)
            short = over + most[target] - choice.points
            if spent + with_over(short) - self.slack < self.best.cost and (
                None in choice.ways or self._ways((*made, choice))
            ):
                less = (*vacancies[:target], vacancies[target] - 1, *vacancies[target + 1 :])
                rest = choices if less[target] else choices & ~self.of_target[target]
                cards = without(hand, choice.cards), without(at_first, choice.at_first)
                self._search(*cards, left, rest, less, (*made, choice), spent)
        if may_keep and floor < self.best.cost:
            kept = in_order((*left, card))
            self._search(without(hand, (card,)), at_first, kept, choices, vacancies, made, cost)
