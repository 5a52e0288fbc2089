"""Choosing the moves that leave the cheapest hand, by branch and bound.

Each step takes the card, or the slot of the contract, that the fewest choices can serve, and tries
each of those choices. Two things bound what must be left over: the copies of each card that the
open targets can take between them, and the points that each target can take. Wild cards are only
counted until every other card is settled.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.piles import in_order, without
from .._melds.search.shapes import Shape
from .cards_at_hand import CardsAtHand
from .choice_sets import ByNumber, ChoiceSet, needing
from .choices import Choice, Target, choices_for
from .costs import Costs
from .moves import Move
from .wild_use import NO_WILDS, WildUse, ways_to_share

# The cost of a swap: far less than a point, so that a swap is made only if it gains something.
_A_SWAP = 1 / 1024

# For each target that can still take a choice, by its index, the choices that it can take.
_Open = dict[int, ChoiceSet]


class Solution(NamedTuple):
    moves: list[tuple[int, Move]]  # pairs of a target's index and its move
    wilds: Cards  # the cards for the places that take any wild card, the lay-down's places first
    cost: float


class _Node(NamedTuple):
    unsettled: Cards  # the cards that may yet be melded, none of which can be wild
    left: Cards  # the cards that will stay in the hand
    choices: ChoiceSet  # the choices that may still be made
    vacancies: tuple[int, ...]  # how many more choices each target takes
    made: tuple[Choice, ...] = ()
    cost: float = 0
    use: WildUse = NO_WILDS
    spare_wilds: int = 0  # the wild cards held and won, minus the fewest that the choices take
    room_for_wilds: int = 0  # how many more wild cards than their fewest the choices can take


class _Outlook(NamedTuple):
    """All that the rest of the search depends on.

    If two nodes have the same outlook, only the cheaper node is searched.
    """

    unsettled: Cards
    cards_left: int  # 0, 1, or 2 for two or more: going out depends on nothing finer
    dearest_left: int  # the worth of the dearest card left, which may be discarded
    vacancies: tuple[tuple[int, int], ...]
    use: WildUse
    spare_wilds: int
    room_for_wilds: int
    risking_a_ban: frozenset[int]


class Chooser:
    def __init__(
        self,
        costs: Costs,
        at_hand: CardsAtHand,
        targets: list[Target],
        effort: Effort,
        wild_melds: Container[int] = (0,),
    ) -> None:
        """`wild_melds` has the totals allowed for `Move.wild_melds` over a solution's moves."""
        self.costs, self.at_hand, self.targets, self.effort = costs, at_hand, targets, effort
        self.wild_melds = wild_melds
        # Every wild card that the player could be left with, the cheapest first.
        self.wilds = tuple(sorted(at_hand.held_wilds + at_hand.winnable, key=costs.worth))
        # For a meld on the table that gets no other choice: the choice that adds only spare wilds.
        self.idle: dict[int, Choice] = {}
        self.choices: list[Choice] = []
        for choice in choices_for(targets, at_hand, costs, effort):
            if choice.cards or choice.fewest_wilds or choice.use != NO_WILDS:
                self.choices.append(choice)
            else:
                self.idle[choice.target] = choice
        self._index(self.choices)
        self.cheapest: dict[_Outlook, float] = {}
        self.ways_to_share: dict[WildUse, list[tuple[Cards, Cards]]] = {}
        self.to_beat = inf

    def _index(self, choices: list[Choice]) -> None:
        self.needing = needing([each.cards for each in choices], self.at_hand.naturals)
        self.of_target = [0] * len(self.targets)
        for index, choice in enumerate(choices):
            self.of_target[choice.target] |= 1 << index
        self.by_fewest_wilds = ByNumber([each.net_wilds for each in choices])
        self.by_most_wilds = ByNumber([each.net_wilds + _leeway(each) for each in choices])
        if self.at_hand.winnable:
            self.by_wilds_laid = ByNumber([_wilds_laid(each.use) for each in choices])
            self.by_wilds_won = ByNumber([-each.net_wilds for each in choices])
        # A move gains points if it wins a dear wild card, or by a rule on the low ace.
        self.by_gain = ByNumber([-each.cost for each in choices])

    def solutions(self, to_beat: float) -> Iterator[Solution]:
        """Ever cheaper solutions, down to the cheapest."""
        self.to_beat = to_beat
        vacancies = tuple([target.melds for target in self.targets])
        every, held = (1 << len(self.choices)) - 1, len(self.at_hand.held_wilds)
        return self._search(_Node(self.at_hand.naturals, (), every, vacancies, spare_wilds=held))

    def _search(self, node: _Node) -> Iterator[Solution]:
        self.effort.spend(100 + 4 * len(node.unsettled) + len(self.choices) // 100)
        unsettled, left, _, vacancies, made, cost, use, spare_wilds, room = node
        counts = Counter(unsettled)
        choices = self._affordable(node, counts)
        open = {at: own for at, each in enumerate(self.of_target) if (own := choices & each)}
        slots = [at for at, target in enumerate(self.targets) if target.size and vacancies[at]]
        if not all(at in open for at in slots):
            return
        to_lay = sum([vacancies[at] * self.targets[at].size for at in slots])
        if to_lay > len(unsettled) + self.at_hand.most_for_lay_down:
            return
        if excess := self._excess(counts, open, vacancies):
            unsettled, left = without(unsettled, excess), in_order((*left, *excess))
        room += sum(
            [c.most_wilds for at, c in self.idle.items() if vacancies[at] and at not in open]
        )
        outlook = _Outlook(
            unsettled,
            min(len(left), 2),
            max(map(self.costs.worth, left), default=0),
            tuple([(at, vacancies[at]) for at in open]),
            use,
            spare_wilds,
            min(room, self.at_hand.most_wilds),
            frozenset([id(choice) for choice in made if None not in choice.moves]),
        )
        cost += self.costs.of_leaving(left) if left else 0
        if self.cheapest.get(outlook, inf) <= cost:
            return
        self.cheapest[outlook] = cost
        node = _Node(unsettled, left, choices, *node[3:])
        yield from self._branch(node, open, room) if open else self._finish(node, room)

    def _affordable(self, node: _Node, counts: Counter[Card]) -> ChoiceSet:
        """The node's choices for which the player still has the cards."""
        choices = node.choices
        for card, by_copies in self.needing.items():
            if (held := counts.get(card, 0)) < len(by_copies):
                choices &= ~by_copies[held]
        if not self.at_hand.winnable:
            return choices & self.by_fewest_wilds.up_to(node.spare_wilds)
        choices &= self.by_wilds_laid.up_to(len(self.at_hand.held_wilds) - _wilds_laid(node.use))
        to_win = sum([self.by_wilds_won.most(choices & own) for own in self.of_target])
        spare = node.spare_wilds + to_win
        return choices & self.by_fewest_wilds.up_to(spare) if spare >= 0 else 0

    def _excess(self, counts: Counter[Card], open: _Open, vacancies: tuple[int, ...]) -> list[Card]:
        """The cards that are left over even if each target takes the most copies that it can."""
        excess = []
        for card, over in counts.items():
            for at, choices in open.items():
                for takers in self.needing[card]:
                    if over <= 0 or not choices & takers:
                        break
                    over -= vacancies[at]
            excess += [card] * over
        return excess

    def _excess_wilds(self, node: _Node, open: _Open, room: int) -> Cards:
        """The cheapest wild cards that are left over even if each target takes all that it can."""
        over = node.spare_wilds - room
        for at, own in open.items():
            if over <= 0:
                break
            idle = self.idle[at].most_wilds if at in self.idle else 0
            over -= node.vacancies[at] * max(self.by_most_wilds.most(own), idle)
        return self.wilds[: max(over, 0)]

    def _branch(self, node: _Node, open: _Open, room: int) -> Iterator[Solution]:
        costs, vacancies = self.costs, node.vacancies
        left = node.left + self._excess_wilds(node, open, room)
        # The first bound: every target makes its best gain, and no more cards are left.
        gains = {at: self.by_gain.most(own) for at, own in open.items()}
        after_gains = node.cost - sum([vacancies[at] * gain for at, gain in gains.items()])
        for_left = costs.at_least(left, node.unsettled + self.wilds)
        if after_gains + for_left >= self.to_beat:
            return
        # The second bound: every target takes the most points it can, as its first choice does.
        most = {at: self.choices[_first(own)].points for at, own in open.items()}
        values = list(map(costs.worth, node.unsettled))
        points_over = sum(values) - sum([vacancies[at] * points for at, points in most.items()])
        with_over = costs.with_more(left, max(values, default=0))
        bound = after_gains + max(for_left, with_over(points_over))

        branches, otherwise = self._fewest_branches(node, open)
        while branches and bound < self.to_beat:
            choice, branches = self.choices[_first(branches)], branches & (branches - 1)
            self.effort.spend(5 + len(self.choices) // 2000)
            leaving = max(for_left, with_over(points_over + most[choice.target] - choice.points))
            if after_gains + gains[choice.target] + choice.cost + leaving >= self.to_beat:
                continue
            if None in choice.moves or self._shapes_allowed((*node.made, choice)):
                yield from self._search(self._after(node, choice))
        if otherwise and bound < self.to_beat:
            yield from self._search(otherwise)

    def _fewest_branches(self, node: _Node, open: _Open) -> tuple[ChoiceSet, _Node | None]:
        """The choices to branch on, and the node that skips them all, if skipping is allowed."""
        unsettled, choices = node.unsettled, node.choices
        slots = [own for at, own in open.items() if self.targets[at].size]
        for_a_slot = min(slots, key=int.bit_count, default=0)
        if not unsettled:
            own = next(iter(open.values()))
            return (
                (for_a_slot, None) if for_a_slot else (own, node._replace(choices=choices & ~own))
            )
        card = min(unsettled, key=lambda card: (choices & self.needing[card][0]).bit_count())
        for_a_card = choices & self.needing[card][0]
        if for_a_slot and for_a_slot.bit_count() < for_a_card.bit_count():
            return for_a_slot, None
        return for_a_card, _Node(
            without(unsettled, (card,)), in_order((*node.left, card)), *node[2:]
        )

    def _after(self, node: _Node, choice: Choice) -> _Node:
        vacancies = list(node.vacancies)
        vacancies[choice.target] -= 1
        closed = 0 if vacancies[choice.target] else self.of_target[choice.target]
        return _Node(
            without(node.unsettled, choice.cards),
            node.left,
            node.choices & ~closed,
            tuple(vacancies),
            (*node.made, choice),
            node.cost + choice.cost + choice.swaps * _A_SWAP,
            node.use.plus(choice.use),
            node.spare_wilds - choice.net_wilds,
            node.room_for_wilds + _leeway(choice),
        )

    def _shapes_allowed(self, made: Sequence[Choice]) -> tuple[Shape | None, ...] | None:
        """A shape for each choice such that no two shapes clash, or `None` if a ban prevents it."""
        clash = self.at_hand.referee.bans.clash
        for shapes in product(*[choice.moves for choice in made]):
            if not any(clash(*pair) for pair in combinations(filter(None, shapes), 2)):
                return shapes
        return None

    def _finish(self, node: _Node, room: int) -> Iterator[Solution]:
        """Share out the wild cards. Any that must stay in the hand are the cheapest."""
        costs, spare, use = self.costs, node.spare_wilds, node.use
        if spare < 0 or node.cost + costs.at_least(node.left, self.wilds) >= self.to_beat:
            return
        if use.wild_melds not in self.wild_melds:
            return
        if use not in self.ways_to_share:
            self.ways_to_share[use] = list(ways_to_share(self.at_hand.held_wilds, use, self.effort))
        for laid, free in self.ways_to_share[use]:
            keepable = self.at_hand.keepable(free)
            for count in range(max(spare - room, 0), min(spare, len(keepable)) + 1):
                self.effort.spend(10)
                kept = keepable[:count]
                if (cost := node.cost + costs.of_leaving(node.left + kept)) < self.to_beat:
                    self.to_beat = cost
                    wilds = laid + without(sorted(free, key=costs.worth), kept)
                    yield Solution(self._moves(node, spare - count), wilds, cost)

    def _moves(self, node: _Node, extra: int) -> list[tuple[int, Move]]:
        """The moves of the node's choices, taking `extra` more wild cards than the fewest."""
        made = (*node.made, *[choice for at, choice in self.idle.items() if node.vacancies[at]])
        moves = []
        for choice, shape in zip(made, self._shapes_allowed(made) or (), strict=True):
            more = min(extra, _leeway(choice))
            extra -= more
            moves.append((choice.target, choice.moves[shape][choice.fewest_wilds + more]))
        return moves


def _first(choices: ChoiceSet) -> int:
    return (choices & -choices).bit_length() - 1


def _leeway(choice: Choice) -> int:
    """How many more wild cards than its fewest a choice can take."""
    return choice.most_wilds - choice.fewest_wilds


def _wilds_laid(use: WildUse) -> int:
    return len(use.laid) + use.any_laid
