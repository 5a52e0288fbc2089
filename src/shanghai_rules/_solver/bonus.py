"""The two bonuses for laying down and going out in one turn: with a wild card, and with none."""

from collections.abc import Iterator
from itertools import repeat

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._cards.card import JOKER, Card
from .._game.round_scores import one_turn_bonus
from .._game.table import TableMeld, has_wild_of, laid_off, on_table, swapped
from .choices import Target
from .means import Means
from .moves import Move
from .turn import Turn


class Bonus:
    """A meld is *sullied* if it has a wild card of the player's. They are clean if none is."""

    def __init__(self, turn: Turn) -> None:
        game = turn.game
        self.table, self.melds, self.seat = turn.table, game.rules.melds, game.turn
        self.for_clean = 0  # how much more a clean player gets, which may be less than nothing
        if game.down_this_turn or not game.down[game.turn]:
            self.for_clean = one_turn_bonus(game.rules, clean=True)
            self.for_clean -= one_turn_bonus(game.rules, clean=False)

    def lost(self, end: Turn) -> int:
        """How far short of the higher bonus the player falls by going out like this."""
        if not self.for_clean:
            return 0
        return max(self.for_clean if any(map(self._sullied, end.table)) else -self.for_clean, 0)

    def best_changes(self) -> range:
        """The changes in the number of sullied melds that earn the higher bonus."""
        to_clean = -sum(map(self._sullied, self.table))
        if self.for_clean > 0:
            return range(to_clean, to_clean + 1)
        return range(to_clean + 1, MAX_CARDS)

    def marked(self, target: Target, means: Means, effort: Effort) -> Target:
        """The target with the moves that may earn the higher bonus, each with its change."""

        def moves() -> Iterator[Move]:
            before = target.laid is not None and self._sullied(target.laid)
            for move in target.moves:
                for each in _told_apart(move, means):
                    effort.spend(40)
                    after = self._sullied(self._result(target.laid, each))
                    if self.for_clean < 0 or not after:
                        yield each._replace(sullies=after - before)

        return target._replace(moves=moves())

    def _sullied(self, laid: TableMeld) -> bool:
        return has_wild_of(self.melds, laid, self.seat)

    def _result(self, laid: TableMeld | None, move: Move) -> TableMeld:
        if move.start:
            laid = on_table(move.start.meld(repeat(JOKER)), self.seat)
        assert laid
        for swap in move.swaps:
            laid = swapped(laid, swap.card, swap.place_in(laid, self.seat))
        for card, end in move.lay_offs:
            laid = laid_off(laid, card or JOKER, end, self.seat)
        return laid


def _told_apart(move: Move, means: Means) -> list[Move]:
    """A move with one unnamed wild card, once for each that it could be: a two may be natural.

    With more than one it is sure to sully its meld, as a run has only one place for a two.
    """
    places = move.start.places if move.start else ()
    unnamed = places.count(None) + sum([card is None for card, _ in move.lay_offs])
    if unnamed != 1:
        return [move]
    return [_naming(move, wild) for wild in dict.fromkeys(means.held + means.prizes)]


def _naming(move: Move, wild: Card) -> Move:
    start = move.start
    return move._replace(
        start=start and start._replace(places=tuple([card or wild for card in start.places])),
        lay_offs=tuple([(card or wild, end) for card, end in move.lay_offs]),
    )
