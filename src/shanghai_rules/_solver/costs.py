"""What it costs a player to be left with some cards: the points lost by not melding them."""

from collections.abc import Callable
from math import inf

from .._cards.card import Cards
from .._game.table import low_aces_of, melded_by
from .._referee.arithmetic import divided_up
from .turn import Turn
from .wild_use import Swap

# More than any score, so that going out always comes first.
NOT_OUT = 10**9


class Costs:
    def __init__(self, turn: Turn, *, stays_up: bool = False) -> None:
        """`stays_up` is for a player who isn't going to lay down."""
        points, self.last_card = turn.referee.points, turn.referee.last_card
        self.worth, self.low_ace_gain = points.worth, points.low_ace_gain
        self.discardable = turn.referee.turn.discardable
        self.must_meld_all = self.last_card.all_at_once and not (turn.down or stays_up)
        # An unmelded card can cost its worth twice: as points not scored, and as a penalty in hand.
        self.melding_scores = not points.lowest_wins
        self.holding_costs = points.counts_the_hand(down=not stays_up)

    def of_reaching(self, turn: Turn) -> int:
        """A running cost. From one `Turn` to a later one, it rises by the points given away."""
        own = turn.hand + melded_by(turn.table, turn.seat)
        gain = self.low_ace_gain(low_aces_of(turn.table, turn.seat))
        return -gain - sum(map(self.worth, own)) * self.melding_scores

    def of_swap(self, swap: Swap) -> int:
        """The points that a swap gives away.

        The card given scores for whoever played the wild card, and the player gets the wild card to
        meld instead.
        """
        lost = 0 if swap.own else self.worth(swap.card) - self.worth(swap.won)
        return lost * self.melding_scores

    def of_leaving(self, left: Cards) -> float:
        """The cost of ending with these cards, less the dearest that may be discarded."""
        if not left:
            return inf if self.last_card.must_be_discarded else 0
        discards = () if self.last_card.must_keep(left) else self.discardable(left)
        dearest = max(map(self.worth, discards), default=0)
        return self._cost(len(left), sum(map(self.worth, left)), dearest)

    def _cost(self, count: int, total: int, discarded: int) -> float:
        if self.must_meld_all:
            return inf
        not_out = count > 1 or self.last_card.must_be_melded
        held = max(total - discarded, 0)
        return NOT_OUT * not_out + total * self.melding_scores + held * self.holding_costs

    def at_least(self, left: Cards, others: Cards) -> float:
        """The lowest cost of ending with these cards, and perhaps with some of the others too."""
        if len(left) > 1:
            return self.of_leaving(left)
        cheapest = sorted(others, key=self.worth)[:1]
        return min(self.of_leaving(left), self.of_leaving((*left, *cheapest)))

    def with_more(self, left: Cards, dearest: int) -> Callable[[int], float]:
        """A function from a number of points to the lowest cost of leaving those as well as `left`.

        No card among the further points is worth more than `dearest`.
        """
        values = list(map(self.worth, left))
        count, total, discarded = len(values), sum(values), max([dearest, *values])

        def cost(more: int) -> float:
            if more <= 0:
                return 0
            if not dearest:
                return inf
            return self._cost(count + divided_up(more, dearest), total + more, discarded)

        return cost
