"""Finding lay-downs: sieve the hand, plan the shapes, then fill them with cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ..._base.effort import Effort
from ..._base.limits import MAX_CARDS
from ..._cards.card import Card, Cards
from ..._cards.piles import count_faces
from ..._cards.reading import CardsLike, as_cards
from ..._rules.arithmetic import grows_with_size
from ..._rules.contract import Contract
from ..._rules.referee import Referee
from ..._rules.rules import Rules, as_rules, copies, per_rules, referee_for
from ..bans import has_ban
from ..meld import RUN, SET, Kind, Meld, Melds, table_order
from .fillings import Filling, arrangements, fillings, holes_in
from .plans import Planner, Slot
from .shapes import Plan, longest, shapes, shortest
from .sieve import Sieve

ANY_SIZE = range(MAX_CARDS + 1)


def find_contract(hand: CardsLike, rules: Rules, round: int) -> tuple[Meld, ...] | None:
    """A lay-down that `validate_contract` accepts, or `None` only if the hand has none.

    It knows nothing of keeping a card to discard; `best_play` does.

    >>> sh.find_contract("3S 4S 5S 6S 7S 7H 7D", sh.MAY_I, 2)
    (Meld('set', '7D 7H 7S'), Meld('run', '3S 4S 5S 6S'))
    """
    referee_for(as_rules(rules), round)
    return contract_search(rules, round).first(within_pack(rules, as_cards(hand)))


def within_pack(rules: Rules, cards: Cards) -> Cards:
    """The cards in order, less any copies beyond the pack's, which no lay-down may use."""
    kept: list[Card] = []
    for held, (card, limit) in zip(count_faces(cards), copies(rules).items(), strict=False):
        if held:
            kept += [card] * min(held, limit)
    return tuple(kept)


@per_rules
def contract_search(rules: Rules, round: int) -> "Search":
    referee = referee_for(rules, round)
    return Search(rules, referee, referee.contract, exact=referee.exact_size)


@per_rules
def new_meld_searches(rules: Rules, round: int) -> tuple["Search", ...]:
    """The searches for a single set and for a single run, where the round allows new melds."""
    referee = referee_for(rules, round)
    contracts = {
        SET: Contract((rules.melds.min_set,), ()),
        RUN: Contract((), (rules.melds.min_run,)),
    }
    return tuple(
        Search(rules, referee, contract, exact=False)
        for kind, contract in contracts.items()
        if referee.allows_new_melds and shortest(rules, kind) <= longest(rules, kind)
    )


class Search:
    """The lay-downs of one contract. Its hands hold no more copies than the pack."""

    def __init__(self, rules: Rules, referee: Referee, contract: Contract, *, exact: bool) -> None:
        self.rules, self.referee, self.contract, self.exact = rules, referee, contract, exact
        self._slots: dict[tuple[int, int], list[Slot]] = {}
        # If there is any lay-down, there is one of the stated sizes, unless a run has to be longer
        # to hold more wild cards or to overlap its neighbour.
        by_share = not exact and grows_with_size(rules.melds.wild_limit)
        may_overlap = not exact and not referee.run_gap and has_ban(referee, contract, RUN)
        self.runs_may_stretch = by_share or may_overlap
        widest = self.slots(0, longest(rules, RUN) if by_share else 0)
        capacity = sum(slot.melds * slot.wild_capacity for slot in widest)
        if rules.melds.wild_twos:
            capacity += len(contract.runs)  # a run that stretches may reach its own two
        self.may_hold = Sieve(rules, referee, contract, capacity).passes

    def slots(self, longer_sets: int, longer_runs: int) -> list[Slot]:
        """The contract's slots, where melds may be longer than stated by so many cards."""
        key = min(longer_sets, longest(self.rules, SET)), min(longer_runs, longest(self.rules, RUN))
        if key not in self._slots:
            self._slots[key] = [
                self._slot(kind, size, len(list(alike)), extra)
                for kind, sizes, extra in (
                    (RUN, self.contract.runs, key[1]),
                    (SET, self.contract.sets, key[0]),
                )
                for size, alike in groupby(reversed(sizes))
            ]
        return self._slots[key]

    def _slot(self, kind: Kind, size: int, melds: int, extra: int) -> Slot:
        sizes = range(size, min(size + extra, longest(self.rules, kind)) + 1)
        allowed = [shape for each in sizes for shape in shapes(self.rules, kind, each)]
        by_start = groupby(sorted(allowed, key=_shape_order), key=lambda s: (s.suit, s.low))
        chains = tuple(tuple(chain) for _, chain in by_start)
        return Slot(melds, size, chains, max(shape.wild_capacity for shape in allowed))

    def first(self, hand: Cards, budget: Effort | None = None) -> Melds | None:
        if not self.may_hold(hand):
            return None
        found = next(self._lay_downs(hand, self.slots(0, 0), ANY_SIZE, budget), None)
        spare = len(hand) - self.contract.cards
        if found is None and self.runs_may_stretch and spare:
            found = next(self._lay_downs(hand, self.slots(0, spare), ANY_SIZE, budget), None)
        return found

    def every(self, hand: Cards, sizes: range, budget: Effort | None = None) -> Iterator[Melds]:
        """Each lay-down whose number of cards is in `sizes`, once, its melds in table order.

        A `budget` is for them all. Without one, the usual limit is on the search for each.
        """
        spare = sizes[-1] - self.contract.cards if sizes else -1
        if spare < 0:
            return iter(())
        longer = 0 if self.exact else spare
        return self._lay_downs(hand, self.slots(longer, longer), sizes, budget)

    def _lay_downs(
        self, hand: Cards, slots: Sequence[Slot], sizes: range, budget: Effort | None
    ) -> Iterator[Melds]:
        planner = Planner(self.referee, slots, hand, 0, sizes, budget)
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
                if all(filling.only for filling in filled):
                    yield tuple([filling.meld for filling in sorted(filled, key=_ON_TABLE)])
                else:
                    for melds in _arrange(plan, filled, ()):
                        yield tuple(sorted(melds, key=table_order))


_shape_order = attrgetter("kind", "suit", "low", "size")
_ON_TABLE = attrgetter("order")


def _fill(
    plan: Plan, counts: list[int], wilds: int, done: tuple[Filling, ...], effort: Effort
) -> Iterator[tuple[Filling, ...]]:
    """Each way to fill the rest of the plan. It borrows `counts`, and puts the cards back."""
    at = len(done)
    shape, later = plan[at], plan[at + 1 :]
    # Leave the later shapes the wild cards that they can't do without.
    spare = wilds - sum([holes_in(each, each.counts_in(counts)) for each in later])
    twin = done[-1] if at and plan[at - 1] is shape else None
    for filling in fillings(shape, counts, spare):
        effort.spend(20)
        if twin and filling < twin:
            continue
        if not later:
            yield (*done, filling)
            continue
        cards = filling.naturals + filling.wilds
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
