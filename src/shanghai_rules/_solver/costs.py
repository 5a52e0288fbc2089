"""What it costs a player to be left with some cards: the points short of melding them all."""

from collections.abc import Callable
from itertools import compress
from math import inf

from .._cards.card import Cards
from .._game.round_scores import low_ace_gain
from .._melds.meld import starts_with_low_ace
from .._rules.arithmetic import divided_up
from .._rules.rules import points
from .turn import Turn
from .wilds import Swap

# More than any score, so that going out always comes first.
NOT_OUT = 10**9


class Costs:
    def __init__(self, turn: Turn, *, stays_up: bool = False) -> None:
        """`stays_up` is for a player who isn't going to lay down."""
        game = turn.game
        scoring, self.referee = game.rules.scoring, game._referee
        self.worth = points(game.rules).__getitem__
        self.low_ace = -low_ace_gain(game.rules)
        self.whole_hand = self.referee.all_at_once and not (turn.down or stays_up)
        # A card that isn't melded may cost once for that, and once more for being held.
        self.unmelded = not scoring.lowest_wins
        self.held = scoring.lowest_wins or scoring.down_players_subtract or stays_up

    def of_reaching(self, turn: Turn) -> int:
        """Only differences count: they are the points that the actions between have given away."""
        seat, cards, low_aces = turn.game.turn, list(turn.hand), 0
        for laid in turn.table:
            own = [player == seat for player in laid.played_by]
            cards += compress(laid.meld.cards, own)
            low_aces += own[0] and starts_with_low_ace(laid.meld)
        return low_aces * self.low_ace - sum(map(self.worth, cards)) * self.unmelded

    def of_swap(self, swap: Swap) -> int:
        """The card scores for whoever played the wild one, which the player now has to meld."""
        lost = 0 if swap.own else self.worth(swap.card) - self.worth(swap.won)
        return lost * self.unmelded

    def of_leaving(self, left: Cards) -> float:
        """For a player who will discard the dearest of these if they may."""
        if not left:
            return inf if self.referee.must_discard_last else 0
        values = list(map(self.worth, left))
        return self._cost(
            len(left), sum(values), 0 if self.referee.must_keep(left) else max(values)
        )

    def _cost(self, count: int, total: int, discarded: int) -> float:
        if self.whole_hand:
            return inf
        not_out = count > 1 or self.referee.must_meld_last
        return NOT_OUT * not_out + total * self.unmelded + max(total - discarded, 0) * self.held

    def at_least(self, left: Cards, others: Cards) -> float:
        """The least for leaving these cards and perhaps some of the others."""
        if len(left) > 1:
            return self.of_leaving(left)
        cheapest = sorted(others, key=self.worth)[:1]
        return min(self.of_leaving(left), self.of_leaving((*left, *cheapest)))

    def with_more(self, left: Cards, dearest: int) -> Callable[[int], float]:
        """The least for leaving these cards and so many points more, none dearer than this."""
        values = list(map(self.worth, left))
        count, total, discarded = len(values), sum(values), max([dearest, *values])

        def cost(more: int) -> float:
            if more <= 0:
                return 0
            if not dearest:
                return inf
            return self._cost(count + divided_up(more, dearest), total + more, discarded)

        return cost
