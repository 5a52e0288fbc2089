"""The rules of calling "Shanghai!"."""

from .._cards.card import Card
from .openings import Openings
from .state import Game, hand_size, openings

CARDS_TO_CALL = 2


def bar_to_call(
    game: Game, card: Card, cards_left: int, table: Openings | None = None
) -> str | None:
    """The ID of the rule against anyone's calling on a discard that leaves so many cards.

    `table` is for a planner, whose melds aren't the game's yet.
    """
    if not game._referee.allows_calls:
        return "shanghai.calls"
    if not cards_left:
        return "shanghai.out"
    if card not in (table or openings(game)):
        return "shanghai.playable"
    return None


def bar_to_caller(game: Game, seat: int) -> str | None:
    """The ID of the rule that keeps a seat from calling on another's discard, if any."""
    return "shanghai.cards" if hand_size(game, seat) < CARDS_TO_CALL else None
