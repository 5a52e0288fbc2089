"""Swapping a natural card for one of a meld's wild cards."""

from .._cards.card import Card, face
from .._rules.referee import Referee
from .lay_off import with_card
from .meld import RUN, SET, Meld, anchor, make_meld, wild_places


def gives_up_wilds(referee: Referee, meld: Meld) -> bool:
    return referee.allows_swaps if meld.kind is RUN else referee.allows_swaps_in_sets


def swaps(referee: Referee, meld: Meld) -> list[tuple[Card, int]]:
    """Each natural card that could replace a wild card of a legal meld, with that card's place."""
    if not gives_up_wilds(referee, meld):
        return []
    suit, low = anchor(meld)
    if meld.kind is RUN:
        return [(face(suit, low + at), at) for at in wild_places(meld)]
    naturals = [face(each, low) for each in range(4)]
    if referee.melds.distinct_suits:
        naturals = [card for card in naturals if card not in meld.cards]
    return [(card, at) for card in naturals for at in wild_places(meld)]


def with_swap(meld: Meld, card: Card, at: int) -> tuple[Meld, int]:
    """The meld with the card in place of the one at `at`, and the card's place in it."""
    cards = meld.cards
    if meld.kind is RUN:
        return make_meld(RUN, (*cards[:at], card, *cards[at + 1 :])), at
    return with_card(make_meld(SET, cards[:at] + cards[at + 1 :]), card, None)
