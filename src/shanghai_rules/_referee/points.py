"""What cards and bonuses are worth, and which total wins."""

from collections.abc import Iterable

from .._cards.card import CARDS, Cards
from .._options.declarations import Scoring, Values, group_of
from .compiled import Compiled


class Points(Compiled):
    def __init__(self, options: Values) -> None:
        self._options: Scoring = group_of(options, "scoring")
        self._cut_bonus: int = options["deal.perfect_cut_bonus"]
        values, low_ace = self._options.values, self._options.low_ace
        self.worth = {card: values[card.rank or "joker"] for card in CARDS}.__getitem__
        self.lowest_wins = self._options.lowest_wins
        # How much more an ace scores for being melded low. It is usually negative.
        self.low_ace_gain = 0 if low_ace is None else low_ace - values["A"]
        self.has_clean_bonus = isinstance(self._options.one_turn_clean_bonus, int)

    def counts_the_hand(self, down: bool) -> bool:
        """Whether the cards that a player still holds count against them."""
        return self.lowest_wins or self._options.down_players_subtract or not down

    def one_turn_bonus(self, *, clean: bool) -> int:
        """The points for laying down and going out in one turn."""
        if_clean = self._options.one_turn_clean_bonus
        return if_clean if clean and isinstance(if_clean, int) else self._options.one_turn_bonus

    def score(
        self, hand: Cards, melded: Cards, low_aces: int, *, down: bool, cut: bool, bonus: int
    ) -> int:
        return net_score(
            self.lowest_wins,
            held=sum(map(self.worth, hand)),
            melded=sum(map(self.worth, melded)) + low_aces * self.low_ace_gain,
            subtracts=self.counts_the_hand(down),
            bonus=cut * self._cut_bonus + bonus,
        )

    def best_seats(self, totals: tuple[int, ...]) -> tuple[int, ...]:
        best = min(totals) if self.lowest_wins else max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)


def net_score(lowest_wins: bool, *, held: int, melded: int, subtracts: bool, bonus: int) -> int:
    if lowest_wins:
        return held - bonus
    return melded + bonus - (held if subtracts else 0)


def added_up(scores: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*scores, strict=True)))
