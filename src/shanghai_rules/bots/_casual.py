"""How the casual bot decides: as the greedy bot does, but with a beginner's habits."""

from .._cards.card import Card
from .._game.actions import Action, Discard, Pass
from .._game.state import SHANGHAI
from ._greedy import Greedy
from ._passive import least_missed

# How often it notices a discard that it could use.
_ATTENTION = 0.6


class Casual(Greedy):
    def choose(self) -> Action:
        if self.view.phase is SHANGHAI and not self._notices():
            return Pass(self.seat)
        return super().choose()

    def _notices(self) -> bool:
        return self.rng.random() < _ATTENTION

    def _wants(self, card: Card) -> bool:
        return (self.down or card in self.wild or self._notices()) and super()._wants(card)

    def _early_swap(self) -> None:
        return None

    def _discard(self) -> Action:
        if self.referee.last_card.must_keep(self.hand) or self._round_drags():
            return super()._discard()
        return Discard(self.seat, least_missed(self.view))

    def _round_drags(self) -> bool:
        """`least_missed` may wait for ever for a card, so a long round needs a better discard."""
        return self.view.turns_played > 12 * self.view.players
