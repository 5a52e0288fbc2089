"""Choosing the moves that leave the least behind, by branch and bound.

Each step takes the card, or the slot of the contract, that the fewest choices can serve, and tries
each of those. Two things bound what must be left over: the copies of each card that the open
targets can take between them, and the points that each can take. Wild cards are only counted until
every other card is settled.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.piles import in_order, without
from .._melds.bans import clash
from .._melds.search.shapes import Shape
from .choices import Choice, Target, choices_for
from .costs import Costs
from .means import Means
from .moves import Move
from .subsets import Scale, needing
from .wilds import NO_WILDS, Wilds, shares

# Far less than a point, so that a swap is made only if it gains something.
_A_SWAP = 1 / 1024


class Solution(NamedTuple):
    moves: list[tuple[int, Move]]  # each with the index of its target
    wilds: Cards  # for the places that take any, the lay-down's first
    cost: float


class _Node(NamedTuple):
    hand: Cards  # the cards still to settle, none of which can be wild
    left: Cards
    choices: int
    vacancies: tuple[int, ...]
    made: tuple[Choice, ...] = ()
    cost: float = 0
    wilds: Wilds = NO_WILDS
    spare: int = 0  # wild cards held and won, less the fewest that are taken
    room: int = 0  # how many more than the fewest can be taken


class Cover:
    def __init__(
        self,
        costs: Costs,
        means: Means,
        targets: list[Target],
        effort: Effort,
        sullies: Container[int] = (0,),
    ) -> None:
        """`sullies` is what that of the moves may add up to."""
        self.sullies = sullies
        self.costs, self.means, self.targets, self.effort = costs, means, targets, effort
        # Every wild card that the player could be left with, the cheapest first.
        self.by_worth = tuple(sorted(means.held + means.prizes, key=costs.worth))
        # What a meld on the table takes if it gets no other choice: spare wild cards, for nothing.
        self.idle: dict[int, Choice] = {}
        choices: list[Choice] = []
        for choice in choices_for(targets, means, costs, effort):
            if choice.cards or choice.fewest or choice.wilds != NO_WILDS:
                choices.append(choice)
            else:
                self.idle[choice.target] = choice
        self.choices = choices
        self.needs = needing([choice.cards for choice in choices], means.naturals)
        self.of_target = [0] * len(targets)
        for index, choice in enumerate(choices):
            self.of_target[choice.target] |= 1 << index
        self.net = Scale([choice.net for choice in choices])
        if means.prizes:
            self.early = Scale([len(each.wilds.laid) + each.wilds.any_laid for each in choices])
            self.wins = Scale([-choice.net for choice in choices])
        self.takes = Scale([choice.net + choice.most - choice.fewest for choice in choices])
        # A move costs less than nothing if it wins a dear wild card, or by a rule on the low ace.
        self.gains = Scale([-choice.cost for choice in choices])
        self.seen: dict[object, float] = {}
        self.shares: dict[Wilds, list[tuple[Cards, Cards]]] = {}
        self.to_beat = inf

    def solutions(self, to_beat: float) -> Iterator[Solution]:
        """Ever cheaper solutions, down to the cheapest."""
        self.to_beat = to_beat
        vacancies = tuple([target.melds for target in self.targets])
        every = (1 << len(self.choices)) - 1
        hand, spare = self.means.naturals, len(self.means.held)
        return self._search(_Node(hand, (), every, vacancies, spare=spare))

    def _search(self, node: _Node) -> Iterator[Solution]:
        self.effort.spend(100 + 4 * len(node.hand) + len(self.choices) // 100)
        hand, left, _, vacancies, made, cost, wilds, spare, room = node
        counts = Counter(hand)
        choices = self._affordable(node, counts)
        open = {at: own for at, each in enumerate(self.of_target) if (own := choices & each)}
        slots = [at for at, target in enumerate(self.targets) if target.size and vacancies[at]]
        if not all(at in open for at in slots):
            return
        to_lay = sum([vacancies[at] * self.targets[at].size for at in slots])
        if to_lay > len(hand) + self.means.most_laid:
            return
        if excess := self._excess(counts, open, vacancies):
            hand, left = without(hand, excess), in_order((*left, *excess))
        room += sum([c.most for at, c in self.idle.items() if vacancies[at] and at not in open])
        # The cards left so far matter from here on only by their number and the dearest.
        key = (
            hand,
            min(len(left), 2),
            max(map(self.costs.worth, left), default=0),
            tuple([(at, vacancies[at]) for at in open]),
            wilds,
            spare,
            min(room, self.means.most_wilds),
            frozenset([id(choice) for choice in made if None not in choice.ways]),
        )
        cost += self.costs.of_leaving(left) if left else 0
        if self.seen.get(key, inf) <= cost:
            return
        self.seen[key] = cost
        node = _Node(hand, left, choices, *node[3:])
        yield from self._branch(node, open, room) if open else self._finish(node, room)

    def _affordable(self, node: _Node, counts: Counter[Card]) -> int:
        choices, wilds = node.choices, node.wilds
        for card, rows in self.needs.items():
            if (held := counts.get(card, 0)) < len(rows):
                choices &= ~rows[held]
        if not self.means.prizes:
            return choices & self.net.up_to(node.spare)
        choices &= self.early.up_to(len(self.means.held) - len(wilds.laid) - wilds.any_laid)
        spare = node.spare + sum([self.wins.most(choices & own) for own in self.of_target])
        return choices & self.net.up_to(spare) if spare >= 0 else 0

    def _excess(
        self, counts: Counter[Card], open: dict[int, int], vacancies: tuple[int, ...]
    ) -> list[Card]:
        """The cards that are over when each target has taken the most copies that it can."""
        excess = []
        for card, over in counts.items():
            for at, choices in open.items():
                for row in self.needs[card]:
                    if over <= 0 or not choices & row:
                        break
                    over -= vacancies[at]
            excess += [card] * over
        return excess

    def _unwanted_wilds(self, node: _Node, open: dict[int, int], room: int) -> Cards:
        """At best, the wild cards that are over when each target has taken the most that it can."""
        over = node.spare - room
        for at, own in open.items():
            if over <= 0:
                break
            idle = self.idle[at].most if at in self.idle else 0
            over -= node.vacancies[at] * max(self.takes.most(own), idle)
        return self.by_worth[: max(over, 0)]

    def _branch(self, node: _Node, open: dict[int, int], room: int) -> Iterator[Solution]:
        costs, hand, vacancies = self.costs, node.hand, node.vacancies
        left = node.left + self._unwanted_wilds(node, open, room)
        gains = {at: self.gains.most(own) for at, own in open.items()}
        base = node.cost - sum([vacancies[at] * gain for at, gain in gains.items()])
        at_least = costs.at_least(left, hand + self.by_worth)
        if base + at_least >= self.to_beat:
            return
        most = {at: self.choices[(own & -own).bit_length() - 1].points for at, own in open.items()}
        values = list(map(costs.worth, hand))
        over = sum(values) - sum([vacancies[at] * points for at, points in most.items()])
        with_over = costs.with_more(left, max(values, default=0))
        floor = base + max(at_least, with_over(over))

        branches, otherwise = self._fewest_branches(node, open)
        while branches and floor < self.to_beat:
            bit = branches & -branches
            branches ^= bit
            choice = self.choices[bit.bit_length() - 1]
            self.effort.spend(5 + len(self.choices) // 2000)
            short = with_over(over + most[choice.target] - choice.points)
            if base + gains[choice.target] + choice.cost + max(at_least, short) >= self.to_beat:
                continue
            if None in choice.ways or self._ways((*node.made, choice)):
                yield from self._search(self._after(node, choice))
        if otherwise and floor < self.to_beat:
            yield from self._search(otherwise)

    def _fewest_branches(self, node: _Node, open: dict[int, int]) -> tuple[int, _Node | None]:
        """Some choices to try, and what follows from making none of them, if that is allowed."""
        hand, choices = node.hand, node.choices
        slots = [own for at, own in open.items() if self.targets[at].size]
        slot = min(slots, key=int.bit_count, default=0)
        if not hand:
            own = next(iter(open.values()))
            return (slot, None) if slot else (own, node._replace(choices=choices & ~own))
        card = min(hand, key=lambda card: (choices & self.needs[card][0]).bit_count())
        uses = choices & self.needs[card][0]
        if slot and slot.bit_count() < uses.bit_count():
            return slot, None
        return uses, _Node(without(hand, (card,)), in_order((*node.left, card)), *node[2:])

    def _after(self, node: _Node, choice: Choice) -> _Node:
        vacancies = list(node.vacancies)
        vacancies[choice.target] -= 1
        closed = 0 if vacancies[choice.target] else self.of_target[choice.target]
        return _Node(
            without(node.hand, choice.cards),
            node.left,
            node.choices & ~closed,
            tuple(vacancies),
            (*node.made, choice),
            node.cost + choice.cost + choice.swaps * _A_SWAP,
            node.wilds.plus(choice.wilds),
            node.spare - choice.net,
            node.room + choice.most - choice.fewest,
        )

    def _ways(self, made: Sequence[Choice]) -> tuple[Shape | None, ...] | None:
        """A way to make each choice that the bans allow."""
        referee = self.costs.referee
        for ways in product(*[choice.ways for choice in made]):
            if not any(clash(referee, *pair) for pair in combinations(filter(None, ways), 2)):
                return ways
        return None

    def _finish(self, node: _Node, room: int) -> Iterator[Solution]:
        """Share out the wild cards. The cheapest are the best to be left with."""
        costs = self.costs
        if node.spare < 0 or node.cost + costs.at_least(node.left, self.by_worth) >= self.to_beat:
            return
        if node.wilds.sullies not in self.sullies:
            return
        if node.wilds not in self.shares:
            self.shares[node.wilds] = list(shares(self.means.held, node.wilds, self.effort))
        for laid, free in self.shares[node.wilds]:
            keepable = self.means.keepable(free)
            for kept in range(max(node.spare - room, 0), min(node.spare, len(keepable)) + 1):
                self.effort.spend(10)
                left = node.left + keepable[:kept]
                if (cost := node.cost + costs.of_leaving(left)) < self.to_beat:
                    self.to_beat = cost
                    wilds = laid + without(tuple(sorted(free, key=costs.worth)), keepable[:kept])
                    yield Solution(self._moves(node, node.spare - kept), wilds, cost)

    def _moves(self, node: _Node, extra: int) -> list[tuple[int, Move]]:
        """The moves of the choices, with so many more wild cards than they need."""
        made = (*node.made, *[choice for at, choice in self.idle.items() if node.vacancies[at]])
        moves = []
        for choice, way in zip(made, self._ways(made) or (), strict=True):
            more = min(extra, choice.most - choice.fewest)
            extra -= more
            moves.append((choice.target, choice.ways[way][choice.fewest + more]))
        return moves
