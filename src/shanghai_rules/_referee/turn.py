"""What a player may draw, meld and call."""

from .._cards.card import Card
from .._options.declarations import Values
from .compiled import Compiled, kept
from .refusing import Refuser
from .verdict import Violation

_CARDS_TO_CALL = 2


class TurnRules(Compiled):
    def __init__(self, options: Values, refuse: Refuser) -> None:
        self._refuse = refuse
        self._discard_when_down: bool = options["play.take_discard_when_down"]
        self._more_in_same_turn: bool = options["play.same_turn"]
        self.has_new_melds: bool = options["play.new_melds"]
        self.has_calls: bool = options["play.shanghai_calls"]

    def against_taking_the_discard(self, down: bool) -> Violation | None:
        return self._refuse["turn.stock-only"] if down and not self._discard_when_down else None

    def against_adding(self, down: bool, down_this_turn: bool) -> Violation | None:
        """The rule against any lay-off or new meld by the player whose turn it is."""
        if not down:
            return self._refuse["turn.down"]
        if down_this_turn and not self._more_in_same_turn:
            return self._refuse["turn.same-turn"]
        return None

    def against_a_call(self, card: Card, cards_left: int, playable: bool) -> Violation | None:
        """The rule against any call on this discard. `cards_left` is the discarder's hand size."""
        if not self.has_calls:
            return self._refuse["shanghai.calls"]
        if not cards_left:
            return self._refuse("shanghai.out", (card,))
        return None if playable else self._not_playable(card)

    def against_a_caller(self, cards_held: int) -> Violation | None:
        """The rule that keeps a player from calling on another's discard."""
        return self._too_few_to_call() if cards_held < _CARDS_TO_CALL else None

    @kept
    def _not_playable(self, card: Card) -> Violation:
        return self._refuse("shanghai.playable", (card,), card=str(card))

    @kept
    def _too_few_to_call(self) -> Violation:
        return self._refuse("shanghai.cards", minimum=_CARDS_TO_CALL)
