"""What a discard would do for the next player."""

from enum import IntEnum

from .._cards.card import Card
from .._game.judging.priority import seat_after
from .._game.judging.swapping import possible_swaps
from .._game.openings import Openings
from .._game.state import View, against_a_call, openings
from .._game.table import swapped, with_meld


class Danger(IntEnum):
    NONE = 0
    POSSIBLE = 1  # they go out with it if one card of their own fits the table too
    CERTAIN = 2  # they go out with it whatever they hold


def danger(view: View, card: Card) -> Danger:
    """How surely the next player goes out by taking this discard.

    The discarder is assumed to call "Shanghai!" on it where the rules allow, so that nobody can
    take it.
    """
    seat = seat_after(view.turn, view.players)
    # They must meld all their own cards, or all but the one that they may discard.
    to_meld = view.hand_sizes[seat] - (not view._referee.last_card.must_be_melded)
    barred = view._referee.turn.against_taking_the_discard(True, view.turns_played + 1)
    if not view.down[seat] or to_meld > 1 or barred:
        return Danger.NONE
    dead = not against_a_call(view, card, len(view.hand) - 1)
    if dead or not (card in openings(view) or _wins_a_playable_wild(view, seat, card)):
        return Danger.NONE
    return Danger.POSSIBLE if to_meld else Danger.CERTAIN


def _wins_a_playable_wild(view: View, seat: int, card: Card) -> bool:
    referee = view._referee
    for swap in (
        possible_swaps(referee, view.table, seat, {card}) if referee.swaps.when_down else ()
    ):
        if swap.onto is not None:
            return True
        target, at = swap.target, swap.at or 0
        laid = view.table[target]
        table = with_meld(view.table, target, swapped(laid, card, at))
        if laid.meld.cards[at] in Openings(referee.melds, table, openings(view)):
            return True
    return False
