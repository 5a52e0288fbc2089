"""Finding lay-downs: sieve the hand, plan the shapes, then fill them with cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ..._base.effort import Effort
from ..._base.limits import MAX_CARDS
from ..._cards.card import Card, Cards
from ..._cards.meld import RUN, SET, Kind, Melds, in_table_order
from ..._cards.piles import count_faces
from ..._referee.compiled import kept
from ..._referee.goal import Goal
from ..._referee.melds import MeldRules
from .fillings import Filling, arrangements, fillings, holes_in
from .plans import Planner, Slots
from .shapes import Plan, shapes
from .sieve import Sieve

ANY_SIZE = range(MAX_CARDS + 1)


def within_pack(rules: MeldRules, cards: Cards) -> Cards:
    """The cards in order, without any copies beyond the pack's, which no lay-down may use."""
    usable: list[Card] = []
    for held, (card, limit) in zip(count_faces(cards), rules.copies.items(), strict=False):
        if held:
            usable += [card] * min(held, limit)
    return tuple(usable)


@kept
def search_for(goal: Goal) -> "Search":
    return Search(goal)


def searches_for(goals: Iterable[Goal], hand: Cards) -> list["Search"]:
    """The search for each of the goals that the hand may hold."""
    return [search for search in map(search_for, goals) if search.may_hold(hand)]


def any_lay_down(goals: Iterable[Goal], hand: Cards, budget: Effort | None = None) -> Melds | None:
    return next(filter(None, (search_for(goal).first(hand, budget) for goal in goals)), None)


def lay_downs_of(
    goals: Iterable[Goal], hand: Cards, sizes: range, budget: Effort | None = None
) -> Iterator[Melds]:
    """As `Search.every`, for any of the goals, and with the melds in no set order."""
    earlier: list[Goal] = []
    for search in searches_for(goals, hand):
        for melds in search.unsorted(hand, sizes, budget):
            if not earlier or not any(goal.is_met_by(melds) for goal in earlier):
                yield melds
        earlier.append(search.goal)


def _each_once(lay_downs: Iterable[Melds]) -> Iterator[Melds]:
    seen = set()
    for melds in map(in_table_order, lay_downs):
        if melds not in seen:
            seen.add(melds)
            yield melds


class Search:
    """The lay-downs of one goal. No hand that it is given may have more copies than the pack."""

    def __init__(self, goal: Goal) -> None:
        self.goal, rules = goal, goal.melds
        # If there is any lay-down, there is one of the stated sizes, unless a run has to be longer
        # to hold more wild cards or to overlap its neighbour.
        for_wilds = not goal.exact and rules.longer_runs_take_more_wilds
        to_overlap = not goal.exact and goal.bans.runs_may_overlap and goal.has_ban(RUN)
        self.runs_may_stretch = for_wilds or to_overlap
        widest = self.slots(0, rules.longest[RUN] if for_wilds else 0)
        capacity = sum(slot.melds * slot.wild_capacity for slot in widest)
        # A run that stretches may reach the own places of some wild cards.
        capacity += len(goal.sizes[RUN]) * len({card.rank for card in rules.wilds.ranked})
        self.may_hold = Sieve(goal, capacity).passes

    def slots(self, longer_sets: int, longer_runs: int) -> list[Slots]:
        """The goal's slots, where sets and runs may be so many cards longer than stated."""
        longest = self.goal.melds.longest
        return _slots(self.goal, min(longer_sets, longest[SET]), min(longer_runs, longest[RUN]))

    def first(self, hand: Cards, budget: Effort | None = None) -> Melds | None:
        if not self.may_hold(hand):
            return None
        found = next(self._lay_downs(hand, self.slots(0, 0), ANY_SIZE, budget), None)
        spare = len(hand) - self.goal.cards
        if found is None and self.runs_may_stretch and spare:
            found = next(self._lay_downs(hand, self.slots(0, spare), ANY_SIZE, budget), None)
        return found and in_table_order(found)

    def every(self, hand: Cards, sizes: range, budget: Effort | None = None) -> Iterator[Melds]:
        """Each lay-down whose number of cards is in `sizes`, once, its melds in table order.

        A `budget` limits the whole listing. Without one, the usual limit is for each lay-down.
        """
        return map(in_table_order, self.unsorted(hand, sizes, budget))

    def unsorted(self, hand: Cards, sizes: range, budget: Effort | None = None) -> Iterator[Melds]:
        """As `every`, for a caller that may only count them."""
        spare = sizes[-1] - self.goal.cards if sizes else -1
        if spare < 0:
            return iter(())
        longer = 0 if self.goal.exact else spare
        found = self._lay_downs(hand, self.slots(longer, longer), sizes, budget)
        # Two pure melds can serve a pure slot and a plain one either way round.
        return _each_once(found) if self.goal.has_pure else found

    def _lay_downs(
        self, hand: Cards, slots: Sequence[Slots], sizes: range, budget: Effort | None
    ) -> Iterator[Melds]:
        planner = Planner(self.goal, slots, hand, 0, sizes, budget)
        counts: list[int] = []
        seen = set()
        for found in planner:
            counts = counts or count_faces(hand)
            # A long meld can serve either of two slots, but it is one plan.
            plan = tuple(sorted(found, key=_shape_order))
            if plan in seen:
                continue
            seen.add(plan)
            for filled in _fill(plan, counts, planner.wilds, (), planner.effort):
                if budget is None:
                    planner.effort.spent = 0
                if all(map(_ONLY, filled)):
                    yield tuple(map(_MELD, filled))
                else:
                    yield from _arrange(plan, filled, ())


@kept
def _slots(goal: Goal, longer_sets: int, longer_runs: int) -> list[Slots]:
    longer, counts = {SET: longer_sets, RUN: longer_runs}, Counter(goal.slots)
    return [
        _alike(goal.rules_for(slot), *slot, counts[slot], longer[slot.kind])
        for slot in sorted(counts, key=lambda slot: (slot.kind is SET, not slot.pure, -slot.size))
    ]


def _alike(rules: MeldRules, kind: Kind, size: int, pure: bool, melds: int, longer: int) -> Slots:
    sizes = range(size, min(size + longer, rules.longest[kind]) + 1)
    allowed = [shape for each in sizes for shape in shapes(rules, kind, each)]
    by_start = groupby(sorted(allowed, key=_shape_order), key=lambda s: (s.suit, s.low))
    chains = tuple(tuple(chain) for _, chain in by_start)
    return Slots(melds, size, pure, chains, max(shape.wild_capacity for shape in allowed))


_shape_order = attrgetter("kind", "suit", "low", "size", "most_wilds", "distinct")
_ONLY, _MELD = attrgetter("only"), attrgetter("meld")


def _fill(
    plan: Plan, counts: list[int], wilds: int, done: tuple[Filling, ...], effort: Effort
) -> Iterator[tuple[Filling, ...]]:
    """Each way to fill the rest of the plan. It borrows `counts`, and puts the cards back."""
    at = len(done)
    shape, later = plan[at], plan[at + 1 :]
    # Leave the later shapes the wild cards that they can't do without.
    spare = wilds
    for each in later:
        spare -= holes_in(each, each.counts_in(counts))
    twin = done[-1] if at and plan[at - 1] is shape else None
    for filling in fillings(shape, counts, spare):
        effort.spend(20)
        if twin and filling < twin:
            continue
        if not later:
            yield (*done, filling)
            continue
        cards = filling.meld.cards
        for card in cards:
            counts[card._index] -= 1
        yield from _fill(plan, counts, wilds - filling.wild_count, (*done, filling), effort)
        for card in cards:
            counts[card._index] += 1


def _arrange(plan: Plan, filled: tuple[Filling, ...], done: Melds) -> Iterator[Melds]:
    at = len(done)
    twin = at and plan[at - 1] is plan[at] and filled[at - 1] == filled[at]
    for meld in arrangements(plan[at], filled[at]):
        if twin and meld.cards < done[-1].cards:
            continue
        if at + 1 == len(plan):
            yield (*done, meld)
        else:
            yield from _arrange(plan, filled, (*done, meld))
