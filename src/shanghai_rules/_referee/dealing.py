"""The pack, the size of a hand as it is dealt, and who deals and cuts."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from .._cards.card import CARDS, JOKER, Card, Cards
from .._options.choices import Cutter, FirstDealer, NextDealer
from .._options.declarations import Dealing, Values, group_of
from .compiled import Compiled

# How many copies there are of each face.
Copies = Mapping[Card, int]

_AUTO_DECKS = {5: 2, 8: 3, 12: 4}


class DealRules(Compiled):
    def __init__(self, options: Values) -> None:
        self._options: Dealing = group_of(options, "deal")
        self.cards: int = options["deal.cards"]
        self.has_cut = self._options.perfect_cut_bonus > 0
        self.winner_deals = self._options.next_dealer is NextDealer.WENT_OUT
        # `max` or `min`, to pick the winning card of the draw for first dealer; `None` for no draw.
        self.winning_draw = {FirstDealer.HIGH_CARD: max, FirstDealer.LOW_CARD: min}.get(
            self._options.first_dealer
        )

    def pack(self, players: int) -> Cards:
        deal = self._options
        decks = _count(_AUTO_DECKS if isinstance(deal.decks, str) else deal.decks, players)
        jokers = decks * deal.jokers_per_deck if isinstance(deal.jokers, str) else deal.jokers
        return _pack(decks, _count(jokers, players))

    def most_copies(self) -> Copies:
        """How many copies of each card the largest pack has."""
        return dict.fromkeys(CARDS, 0) | Counter(self.pack(self._options.max_players))

    def next_dealer(self, dealer: int, went_out: int | None, players: int) -> int:
        return went_out if self.winner_deals and went_out is not None else (dealer + 1) % players

    def cutter(self, dealer: int, players: int) -> int:
        return (dealer - 1) % players if self._options.cutter is Cutter.RIGHT else dealer


def _count(option: int | Mapping[int, int], players: int) -> int:
    if isinstance(option, int):
        return option
    return next(count for most, count in option.items() if players <= most)


@cache
def _pack(decks: int, jokers: int) -> Cards:
    return tuple(card for card in CARDS for _ in range(jokers if card is JOKER else decks))
