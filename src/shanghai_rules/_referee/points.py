"""What cards and bonuses are worth, and which total wins."""

from collections.abc import Iterable

from .._cards.card import CARDS, Card, Cards, Rank
from .._options.declarations import Scoring, Values, group_of
from .compiled import Compiled


class Points(Compiled):
    def __init__(self, options: Values) -> None:
        self._options: Scoring = group_of(options, "scoring")
        self._cut_bonus: int = options["deal.perfect_cut_bonus"]
        values, low_ace = self._options.values, self._options.low_ace
        worths = {card: values.get(str(card), values[card.rank or "joker"]) for card in CARDS}
        self.worth = worths.__getitem__
        self.lowest_wins = self._options.lowest_wins
        # How much more each ace scores for being low. An ace with its own value keeps that.
        self._low_ace_gains = {
            card: low_ace - values["A"]
            for card in CARDS
            if card.rank is Rank.ACE and low_ace is not None and str(card) not in values
        }
        self.has_clean_bonus = isinstance(self._options.one_turn_clean_bonus, int)

    def low_ace_gain(self, aces: Iterable[Card]) -> int:
        """How much more these aces score for being low. It is usually negative."""
        return sum([self._low_ace_gains.get(ace, 0) for ace in aces])

    def counts_the_hand(self, down: bool) -> bool:
        """Whether the cards that a player still holds count against them."""
        return self.lowest_wins or self._options.down_players_subtract or not down

    def one_turn_bonus(self, *, clean: bool) -> int:
        """The points for laying down and going out in one turn."""
        if_clean = self._options.one_turn_clean_bonus
        return if_clean if clean and isinstance(if_clean, int) else self._options.one_turn_bonus

    def score(
        self, hand: Cards, melded: Cards, low_aces: Cards, *, down: bool, cut: bool, bonus: int
    ) -> int:
        return net_score(
            self.lowest_wins,
            held=sum(map(self.worth, hand)),
            melded=sum(map(self.worth, melded)) + self.low_ace_gain(low_aces),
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
