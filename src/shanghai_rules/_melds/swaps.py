"""Swapping a natural card for one of a meld's wild cards."""

from .._cards.card import TWO, Card, face, rank_number
from .._rules.referee import Referee
from .._rules.twos import natural_in_runs
from .lay_off import with_card
from .meld import RUN, SET, Meld, anchor, make_meld, wild_places


def gives_up_wilds(referee: Referee, meld: Meld) -> bool:
    return referee.allows_swaps if meld.kind is RUN else referee.allows_swaps_in_sets


def replaceable(referee: Referee, meld: Meld) -> list[tuple[Card, int]]:
    """Each natural card that a wild card of a legal meld stands for, with that card's place."""
    suit, low = anchor(meld)
    if meld.kind is RUN:
        found = [(face(suit, low + at), at) for at in wild_places(meld)]
        twos_too = natural_in_runs(referee.melds)
        return [(card, at) for card, at in found if twos_too or rank_number(card) != TWO]
    naturals = [face(each, low) for each in range(4)]
    if referee.melds.distinct_suits:
        naturals = [card for card in naturals if card not in meld.cards]
    return [(card, at) for card in naturals for at in wild_places(meld)]


def bar_to_winning(referee: Referee, meld: Meld, at: int) -> str | None:
    """The ID of the rule that keeps the wild card at this place on the table, if any."""
    if referee.swaps_only_at_ends and 0 < at < len(meld.cards) - 1:
        return "swap.allowed"
    if not referee.allows_winning_twos and not meld.cards[at].is_joker:
        return "swap.twos"
    return None


def swaps(referee: Referee, meld: Meld) -> list[tuple[Card, int]]:
    """Each natural card that may replace a wild card of a legal meld, with that card's place."""
    if not gives_up_wilds(referee, meld):
        return []
    return [
        each for each in replaceable(referee, meld) if not bar_to_winning(referee, meld, each[1])
    ]


def with_swap(meld: Meld, card: Card, at: int) -> tuple[Meld, int]:
    """The meld with the card in place of the one at `at`, and the card's place in it."""
    cards = meld.cards
    if meld.kind is RUN:
        return make_meld(RUN, (*cards[:at], card, *cards[at + 1 :])), at
    return with_card(make_meld(SET, cards[:at] + cards[at + 1 :]), card, None)
