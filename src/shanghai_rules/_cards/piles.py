"""Hands and piles, as tuples of cards."""

from bisect import bisect_right
from collections.abc import Iterable

from .card import Card, Cards, order

NO_FACE = 53


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=order))


def holds(hand: Cards, card: Card) -> bool:
    """`card in hand`, for a hand that is in order and not empty. It is five times as quick."""
    return hand[bisect_right(hand, card._index, key=order) - 1] is card


def place_for(hand: Cards, card: Card) -> int:
    """The index at which a card joins a hand that is in order: after any copies of it."""
    return bisect_right(hand, card._index, key=order)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """The cards that are left, one copy going for each that is taken, if there is one."""
    # By counting, since `list.remove` is slow to tell two cards apart.
    owed: dict[Card, int] = {}
    for card in taken:
        owed[card] = owed.get(card, 0) + 1
    left = []
    for card in cards:
        if owed.get(card):
            owed[card] -= 1
        else:
            left.append(card)
    return tuple(left)


def lacking(cards: Iterable[Card], wanted: Iterable[Card]) -> Cards:
    """The wanted cards that aren't there, counting copies."""
    return without(wanted, cards)


def count_faces(cards: Iterable[Card]) -> list[int]:
    """How many there are of each of CARDS, and then 0 at the index NO_FACE."""
    counts = [0] * (NO_FACE + 1)
    for card in cards:
        counts[card._index] += 1
    return counts


def mask_of(cards: Iterable[Card]) -> int:
    """A bit for each of CARDS that is among them."""
    mask = 0
    for card in cards:
        mask |= card._bit
    return mask


def of_one_rank(cards: Cards) -> bool:
    for card in cards:  # noqa: SIM110 (a plain loop takes a third of the time of `all`)
        if card.rank is not cards[0].rank:
            return False
    return True


def of_one_suit(cards: Cards) -> bool:
    for card in cards:  # noqa: SIM110
        if card.suit is not cards[0].suit:
            return False
    return True
