"""What a player may draw, meld, discard and call."""

from .._cards.card import Card, Cards
from .._options.declarations import Values
from .compiled import Compiled, kept
from .refusing import Refuser
from .verdict import Violation
from .wilds import Wilds

_CARDS_TO_CALL = 2


class TurnRules(Compiled):
    def __init__(self, options: Values, wilds: Wilds, refuse: Refuser) -> None:
        self._wilds, self._refuse = wilds, refuse
        self._discard_is_free: bool = options["buying.free_discard"]
        self._may_discard_wilds: bool = options["play.discard_wilds"]
        self._discard_when_down: bool = options["play.take_discard_when_down"]
        self._more_in_same_turn: bool = options["play.same_turn"]
        self.has_new_melds: bool = options["play.new_melds"]
        self.has_calls: bool = options["play.shanghai_calls"]

    def must_buy(self, turns_played: int) -> bool:
        """Whether even the player whose turn it is gets the discard only by a buy."""
        return not self._discard_is_free and turns_played > 0

    def against_taking_the_discard(self, down: bool, turns_played: int) -> Violation | None:
        if self.must_buy(turns_played):
            return self._refuse["buy.not-free"]
        return self._refuse["turn.stock-only"] if down and not self._discard_when_down else None

    def against_adding(self, down: bool, down_this_turn: bool) -> Violation | None:
        """The rule against any lay-off or new meld by the player whose turn it is."""
        if not down:
            return self._refuse["turn.down"]
        if down_this_turn and not self._more_in_same_turn:
            return self._refuse["turn.same-turn"]
        return None

    def discardable(self, hand: Cards) -> Cards:
        """The cards of a hand that may be discarded, if any card may."""
        return hand if self._may_discard_wilds else self._wilds.anchors(hand) or hand

    def against_discarding(self, card: Card, hand: Cards) -> Violation | None:
        if self._may_discard_wilds or card in self.discardable(hand):
            return None
        return self._refuse("discard.wild", (card,), card=str(card))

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
