"""The rules of calling "Shanghai!"."""

from .._cards.card import Card
from .._rules.referee import Referee
from .openings import Openings
from .state import Game, hand_size

CARDS_TO_CALL = 2


def bar_to_call(referee: Referee, table: Openings, card: Card, cards_left: int) -> str | None:
    """The ID of the rule against anyone's calling on a discard that leaves so many cards."""
    if not referee.allows_calls:
        return "shanghai.calls"
    if not cards_left:
        return "shanghai.out"
    if card not in table:
        return "shanghai.playable"
    return None


def bar_to_caller(game: Game, seat: int) -> str | None:
    """The ID of the rule that keeps a seat from calling on another's discard, if any."""
    return "shanghai.cards" if hand_size(game, seat) < CARDS_TO_CALL else None
