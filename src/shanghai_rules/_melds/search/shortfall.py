"""The search for a hand that is short: plans with missing cards, supplied from the pack."""

from collections import Counter
from collections.abc import Iterator

from ..._base.effort import Effort
from ..._base.errors import ShanghaiError
from ..._cards.card import CARDS, Card, Cards
from ..._cards.meld import RUN
from ..._cards.piles import mask_of
from ..._referee.dealing import Copies
from ..._referee.goal import Goal
from .lay_downs import ANY_SIZE, search_for
from .plans import Planner, Slots
from .remainders import untouched
from .shapes import Plan
from .supply import Supply, open_to, supply
from .tally import Reach, wanted_by


def closest(goal: Goal, hand: Cards) -> Supply:
    """The lay-down for which the hand lacks the fewest cards."""
    found = list(Shortfall(goal, hand, Effort()).ever_closer())
    if not found:
        raise ShanghaiError(f"No cards of the pack can make {goal.contract}.")
    return found[-1]


def helpful_cards(goal: Goal, hand: Cards, needed: int) -> set[Card]:
    """The cards that would each bring a hand closer, if it lacks `needed` at the fewest."""
    return Shortfall(goal, hand, Effort()).helpful(needed) if needed else set()


class Shortfall:
    """What a hand lacks for a contract."""

    def __init__(self, goal: Goal, hand: Cards, effort: Effort, pack: Copies | None = None) -> None:
        """`pack` counts the copies of each face that are to be had, the hand's included."""
        self.goal, self.search, self.hand, self.effort = goal, search_for(goal), hand, effort
        self.pack = pack or goal.melds.copies

    def ever_closer(self, total: int | None = None) -> Iterator[Supply]:
        """Lay-downs that each lack fewer cards than the last, down to the fewest.

        With `total`, each lay-down has just so many cards.
        """
        search, stated = self.search, self.goal.cards
        if total is not None:
            slots = search.slots(total - stated, total - stated)
            yield from self._closer(slots, total, range(total, total + 1))
            return
        missing = stated + 10 * len(self.goal.sizes[RUN])
        for found in self._closer(search.slots(0, 0), stated, range(stated, stated + 1)):
            yield found
            missing = len(found.missing) - 1
        if search.runs_may_stretch and missing >= max(stated - len(self.hand), 0):
            yield from self._closer(self._stretched(missing), missing, range(stated, ANY_SIZE.stop))

    def helpful(self, needed: int) -> set[Card]:
        """The cards that would each bring the hand closer, if it lacks `needed` at the fewest.

        Those are the cards that one of the closest plans has room for.
        """
        search, hand, in_hand = self.search, self.hand, Counter(self.hand)
        left = {card for card in CARDS if in_hand.get(card, 0) < self.pack[card]}
        helpful: set[Card] = set()
        undecided, wild = mask_of(left), mask_of(self.goal.melds.wilds.cards)
        slots = self._stretched(needed) if search.runs_may_stretch else search.slots(0, 0)
        planner = self._planner(slots, needed, ANY_SIZE)
        for plan in planner:
            # Most plans want only cards that are known to help, which a mask shows cheaply.
            if not (wanted_by(plan, planner.tally) | wild) & undecided:
                continue
            melds = list(map(untouched, plan))
            new = open_to(melds, hand, needed, self.effort) & left - helpful
            if new and self._lacks(plan, planner, hand, needed):
                if any(meld.is_fussy for meld in melds):
                    new = {c for c in new if self._lacks(plan, planner, (*hand, c), needed - 1)}
                helpful |= new
                undecided &= ~mask_of(new)
        return helpful

    def _lacks(self, plan: Plan, planner: Planner, hand: Cards, missing: int) -> bool:
        found = self._supply(plan, planner, hand)
        return found is not None and len(found.missing) == missing

    def _closer(self, slots: list[Slots], missing: int, sizes: range) -> Iterator[Supply]:
        fewest = max(sizes[0] - len(self.hand), 0)
        planner = self._planner(slots, missing, sizes)
        for plan in planner:
            found = self._supply(plan, planner, self.hand)
            if found is not None and len(found.missing) <= planner.missing:
                yield found
                planner.missing = len(found.missing) - 1
                if planner.missing < fewest:
                    return

    def _supply(self, plan: Plan, planner: Planner, hand: Cards) -> Supply | None:
        found = supply(list(map(untouched, plan)), hand, self.pack, self.effort)
        if found is None and planner.reach is None:
            # The pack seldom runs short, so the planner checks it only after a plan has failed.
            planner.reach = Reach(Counter(self.pack).elements(), self.goal.melds.wilds)
        return found

    def _stretched(self, missing: int) -> list[Slots]:
        # A lay-down can't have more cards than the hand and the missing ones together.
        return self.search.slots(0, len(self.hand) + missing - self.goal.cards)

    def _planner(self, slots: list[Slots], missing: int, sizes: range) -> Planner:
        return Planner(self.goal, slots, self.hand, missing, sizes, self.effort)
