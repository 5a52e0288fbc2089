"""The two bonuses for laying down and going out in one turn: with a wild card, and with none.

A *wild meld* holds a wild card that the player played. A player with no wild meld is *clean*.
"""

from collections.abc import Iterator
from itertools import repeat

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._game.table import TableMeld, has_wild_of, is_clean, laid_off, on_table, swapped
from .cards_at_hand import STAND_IN
from .choices import Target
from .moves import Move
from .turn import Turn


class CleanBonus:
    def __init__(self, turn: Turn) -> None:
        game, self.turn = turn.game, turn
        self.extra = 0  # how much more a clean player gets, which may be negative
        if game.down_this_turn or not game.down[turn.seat]:
            bonus = turn.referee.points.one_turn_bonus
            self.extra = bonus(clean=True) - bonus(clean=False)

    def missed_by(self, end: Turn) -> int:
        """How far short of the higher bonus the player falls by going out like this."""
        if not self.extra:
            return 0
        return max(-self.extra if is_clean(end.table, end.seat) else self.extra, 0)

    def winning_changes(self) -> range:
        """The changes in the number of wild melds that earn the higher bonus."""
        to_clean = -sum(has_wild_of(laid, self.turn.seat) for laid in self.turn.table)
        return range(to_clean, to_clean + 1) if self.extra > 0 else range(to_clean + 1, MAX_CARDS)

    def counted(self, target: Target, effort: Effort) -> Target:
        """The target with only the moves that may earn the higher bonus, and their `wild_melds`.

        The moves must mind naturals, so that each of their unnamed cards is sure to be wild.
        """

        def moves() -> Iterator[Move]:
            was_wild = target.laid is not None and has_wild_of(target.laid, self.turn.seat)
            for move in target.moves:
                effort.spend(40)
                is_wild = has_wild_of(self._result(target.laid, move), self.turn.seat)
                if self.extra < 0 or not is_wild:
                    yield move._replace(wild_melds=is_wild - was_wild)

        return target._replace(moves=moves())

    def _result(self, laid: TableMeld | None, move: Move) -> TableMeld:
        seat = self.turn.seat
        if move.start:
            laid = on_table(move.start.meld(repeat(STAND_IN)), seat)
        assert laid
        for swap in move.swaps:
            laid = swapped(laid, swap.card, swap.place_in(laid, seat))
        for card, end in move.lay_offs:
            laid = laid_off(laid, card or STAND_IN, end, seat)
        return laid
