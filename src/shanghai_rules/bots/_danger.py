"""What a discard would do for the next player."""

from enum import IntEnum

from .._cards.card import Card
from .._game.calling import bar_to_call
from .._game.openings import Openings
from .._game.priority import seat_after
from .._game.state import View, openings
from .._game.swapping import possible_swaps
from .._game.table import swapped, with_meld


class Danger(IntEnum):
    NONE = 0
    POSSIBLE = 1  # they go out with it if one card of their own fits the table too
    CERTAIN = 2  # they go out with it whatever they hold


def danger(view: View, card: Card) -> Danger:
    """How surely the next player goes out by taking this discard, called on where it can be."""
    seat = seat_after(view.turn, view.players)
    # They must meld all their own cards, or all but the one that they may discard.
    to_meld = view.hand_sizes[seat] - (not view._referee.must_meld_last)
    if not view.down[seat] or to_meld > 1 or not view._referee.allows_discard_when_down:
        return Danger.NONE
    dead = not bar_to_call(view, card, len(view.hand) - 1)
    if dead or not (card in openings(view) or _wins_a_playable_wild(view, seat, card)):
        return Danger.NONE
    return Danger.POSSIBLE if to_meld else Danger.CERTAIN


def _wins_a_playable_wild(view: View, seat: int, card: Card) -> bool:
    for swap in possible_swaps(view, seat, {card}) if view._referee.swaps_when_down else ():
        if swap.onto is not None:
            return True
        target, at = swap.target, swap.at or 0
        laid = view.table[target]
        table = with_meld(view.table, target, swapped(laid, card, at))
        if laid.meld.cards[at] in Openings(view.rules, table, openings(view)):
            return True
    return False
