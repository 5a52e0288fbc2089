"""A test that takes two microseconds and turns away nearly every hand with no lay-down.

It counts the holes in the best runs and sets as if they never wanted the same card, so it may pass
a hand that has no lay-down, but never stops one that has.
"""

from ..._cards.card import CARDS, Cards
from ..._cards.meld import RUN, SET
from ..._referee.compiled import kept
from ..._referee.goal import Goal
from ..._referee.melds import MeldRules

# A hand is summed into one integer, with a field of 8 bits for each rank, for each suit and for
# the wild cards.
_SUITS_AT, _WILDS_AT = 13 * 8, 17 * 8
_EACH_RANK = sum(1 << 8 * rank for rank in range(13))
_TOP_BITS = _EACH_RANK << 7


class _Holes(dict[int, int]):
    """For the ranks held in one suit, the fewest holes in a run. It has 8,192 keys at most."""

    def __init__(self, rules: MeldRules, size: int) -> None:
        self.size = size
        self.windows = [
            sum({1 << (low + place - 2) % 13 for place in range(size)})
            for low in rules.lows(RUN, size)
        ]

    def __missing__(self, held: int) -> int:
        # A run from ace to ace has 14 places for 13 ranks.
        best = max([(held & window).bit_count() for window in self.windows])
        holes = self[held] = min(self.size, 13) - best
        return holes


@kept
def _holes(rules: MeldRules, size: int) -> _Holes:
    return _Holes(rules, size)


class Sieve:
    def __init__(self, goal: Goal, wild_capacity: int) -> None:
        """`wild_capacity` is the most cards that can be wild that the goal has room for."""
        contract = goal.contract
        self.wild_capacity, self.cards = wild_capacity, contract.cards
        self.runs, self.sets = len(contract.runs), len(contract.sets)
        self.run_size = min(contract.runs, default=0)
        self.holes = _holes(goal.melds, self.run_size)
        wild = goal.melds.wilds.cards
        self.naturals = sum(card._bit for card in CARDS if card not in wild)
        self.weights = [
            1 << _WILDS_AT
            if card in wild
            else 1 << 8 * (card._index % 13) | 1 << _SUITS_AT + 8 * card._suit
            for card in CARDS
        ]
        # Adding one of these sets the top bit of each rank that has at least so many cards.
        size = min(contract.sets, default=0)
        self.at_least = [
            (_EACH_RANK * (128 - n), 0 if goal.bans.on_kind[SET] else _EACH_RANK * (128 - n - size))
            for n in range(size, 0, -1)
        ]

    def passes(self, hand: Cards) -> bool:
        if len(hand) < self.cards:
            return False
        total, weights = 0, self.weights
        for card in hand:
            total += weights[card._index]
        spare = total >> _WILDS_AT
        if spare > self.wild_capacity:
            spare = self.wild_capacity
        sets = self.sets
        for enough, enough_for_two in self.at_least:
            short = sets - ((total + enough) & _TOP_BITS).bit_count()
            if short <= 0:
                break
            if not (total + enough_for_two) & _TOP_BITS:
                spare -= short
                if spare < 0:
                    return False
        runs = self.runs
        if not runs:
            return True

        held = 0
        for card in hand:
            held |= card._bit
        held &= self.naturals
        holes = self.holes
        firsts = [holes[held & 8191], holes[held >> 13 & 8191], holes[held >> 26 & 8191]]
        firsts.append(holes[held >> 39])
        if min(firsts) * runs > spare:
            return False
        # A further run in a suit has only the cards that the first one left.
        twice, suits = 2 * self.run_size, total >> _SUITS_AT
        further = min(
            [max(first, twice - first - (suits >> 8 * at & 255)) for at, first in enumerate(firsts)]
        )
        return sum(sorted(firsts + [further] * (runs - 1))[:runs]) <= spare
