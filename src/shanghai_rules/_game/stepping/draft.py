"""The mutable copy of a state, which a step changes and then freezes."""

from bisect import bisect_left, insort
from functools import cache
from typing import TYPE_CHECKING

from ..._cards.card import Card, Cards, order
from ..._referee.referee import Referee
from ..._rules.rules import Rules, referee_for
from ..openings import Openings
from ..state import Phase, RoundResult, State, mark
from ..table import TableMeld


class Draft(State):
    """The next state, while a step is still changing it. `done` freezes it where it stands.

    Copying slots and switching the class is several times quicker than a frozen constructor.
    """

    __slots__ = ()
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__

    if TYPE_CHECKING:
        # Declared again so that the type checker lets a step assign to them.
        rules: Rules
        players: int
        round: int
        dealer: int
        turn: int
        to_act: int | None
        phase: Phase
        discards: Cards
        _marks: bytes
        offer: Card | None
        table: tuple[TableMeld, ...]
        down: tuple[bool, ...]
        down_this_turn: bool
        buys_left: tuple[int | None, ...]
        perfect_cut: bool
        turns_played: int
        reshuffles: int
        step: int
        results: tuple[RoundResult, ...]
        opening_totals: tuple[int, ...]
        _referee: Referee
        _openings: Openings | None
        hands: tuple[Cards, ...]
        stock: Cards
        seed: str

    def __init__(self) -> None:
        """An empty draft, to be filled field by field."""
        self._openings = None

    def set_round(self, round: int) -> None:
        self._referee = referee_for(self.rules, round)
        self.round = self._referee.round

    def give(self, seat: int, card: Card) -> None:
        hands, hand = [*self.hands], [*self.hands[seat]]
        insort(hand, card, key=order)
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)

    def remove(self, seat: int, card: Card) -> None:
        hands, hand = [*self.hands], [*self.hands[seat]]
        del hand[bisect_left(hand, order(card), key=order)]
        hands[seat] = tuple(hand)
        self.hands = tuple(hands)

    def clear_discards(self) -> None:
        self.discards, self._marks = (), b""

    def add_discard(self, card: Card, seat: int | None, called: bool = False) -> None:
        self.discards += (card,)
        self._marks += _mark(seat, called)

    def lift_discard(self) -> Card:
        card = self.discards[-1]
        self.discards, self._marks, self.offer = self.discards[:-1], self._marks[:-1], None
        return card

    def lift_covered_discards(self) -> Cards:
        covered = self.discards[:-1]
        self.discards, self._marks = self.discards[-1:], self._marks[-1:]
        return covered

    def done(self) -> State:
        self.__class__ = State  # type: ignore[assignment]
        return self


def draft_of(state: State) -> Draft:
    draft = _new(Draft)
    draft.rules = state.rules
    draft.players = state.players
    draft.round = state.round
    draft.dealer = state.dealer
    draft.turn = state.turn
    draft.to_act = state.to_act
    draft.phase = state.phase
    draft.discards = state.discards
    draft._marks = state._marks
    draft.offer = state.offer
    draft.table = state.table
    draft.down = state.down
    draft.down_this_turn = state.down_this_turn
    draft.buys_left = state.buys_left
    draft.perfect_cut = state.perfect_cut
    draft.turns_played = state.turns_played
    draft.reshuffles = state.reshuffles
    draft.step = state.step
    draft.results = state.results
    draft.opening_totals = state.opening_totals
    draft._referee = state._referee
    draft._openings = state._openings
    draft.hands = state.hands
    draft.stock = state.stock
    draft.seed = state.seed
    return draft


_new = object.__new__


@cache
def _mark(seat: int | None, called: bool) -> bytes:
    return mark(seat, called).to_bytes()
