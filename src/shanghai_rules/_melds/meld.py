"""A meld: cards, and how they are read."""

from enum import StrEnum
from typing import NamedTuple

import attrs

from .._base.checks import member
from .._base.ordered import Ordered
from .._base.values import Value, public
from .._cards.card import (
    ACE,
    TWO,
    Cards,
    Rank,
    Suit,
    face,
    order,
    rank_number,
    shown,
    suit_number,
    written,
)
from .._cards.piles import in_order
from .._cards.reading import CardsLike, as_cards
from .._rules.arithmetic import rank_at
from .._rules.options import Melds as MeldOptions
from .._rules.twos import natural_in_runs


@public
class Kind(StrEnum):
    """The kind of a meld: `"set"` or `"run"`.

    >>> sh.Meld("run", "5H 6H 7H 8H").kind is sh.Kind.RUN
    True
    """

    SET = "set"
    RUN = "run"


@public
class End(Ordered):
    """An end of a run: `"low"` or `"high"`.

    >>> sh.LayOff(0, "JK", 2, end="low").end is sh.End.LOW
    True
    """

    LOW = "low"
    HIGH = "high"


# Looking up an enum's member is slow in Python 3.11.
SET, RUN, LOW, HIGH = Kind.SET, Kind.RUN, End.LOW, End.HIGH


@public
class Place(NamedTuple):
    """What one card of a meld stands for: a `rank`, and in a run a `suit`.

    >>> str(sh.Meld("run", "5H JK 7H 8H").stands_for[1])
    '6H'
    """

    rank: Rank
    suit: Suit | None

    def __str__(self) -> str:
        return f"{self.rank}{self.suit or ''}"


@attrs.frozen(init=False, repr=False, weakref_slot=False)
class Meld(Value):
    """Cards with one reading. A run's go from low to high; a set's are kept sorted.

    Making a `Meld` doesn't make it legal: ask `validate_meld`.

    >>> meld = sh.Meld("run", "JK 8S 9S 10S")
    >>> [str(place) for place in meld.stands_for]
    ['7S', '8S', '9S', '10S']
    >>> meld.wilds
    (0,)
    """

    kind: Kind
    cards: Cards

    def __init__(self, kind: Kind | str, cards: CardsLike) -> None:
        kind, cards = member("kind", kind, Kind), as_cards(cards)
        _set_kind(self, kind)
        _set_cards(self, in_order(cards) if kind is SET else cards)

    @property
    def stands_for(self) -> tuple[Place, ...]:
        """What each card stands for. It is empty if all are jokers, which stand for nothing."""
        if all(card.is_joker for card in self.cards):
            return ()
        suit, low = anchor(self)
        is_run = self.kind is RUN
        cards = [face(suit, low + place * is_run) for place in range(len(self.cards))]
        return tuple(Place(card.rank, card.suit if is_run else None) for card in cards if card.rank)

    @property
    def wilds(self) -> tuple[int, ...]:
        """The indexes of the wild cards: jokers, and twos that stand for another card."""
        return tuple(wild_places(self) if self.stands_for else range(len(self.cards)))

    def __str__(self) -> str:
        return shown(self.cards)

    def __repr__(self) -> str:
        return f"Meld({self.kind.value!r}, {written(self.cards)!r})"


Melds = tuple[Meld, ...]

_set_kind, _set_cards = vars(Meld)["kind"].__set__, vars(Meld)["cards"].__set__


def make_meld(kind: Kind, cards: Cards) -> Meld:
    """A meld of cards that are known to be in order."""
    meld = object.__new__(Meld)
    _set_kind(meld, kind)
    _set_cards(meld, cards)
    return meld


def cards_of(group: Meld | CardsLike) -> Cards:
    return group.cards if isinstance(group, Meld) else as_cards(group)


def anchor(meld: Meld) -> tuple[int, int]:
    """A run's suit and low rank, or any suit and a set's rank. The meld isn't all jokers.

    A two may be wild, so it decides only when there is no other card to go by.
    """
    place, card = 0, meld.cards[0]
    for at, other in enumerate(meld.cards):
        if not other.is_joker:
            place, card = at, other
            if rank_number(card) != TWO:
                break
    rank = rank_number(card)
    return suit_number(card), rank_at(rank, -place) if meld.kind is RUN else rank


def wild_places(meld: Meld) -> list[int]:
    """Where a legal meld has a card that stands for another."""
    suit, low = anchor(meld)
    if meld.kind is SET:
        return [at for at, card in enumerate(meld.cards) if rank_number(card) != low]
    return [at for at, card in enumerate(meld.cards) if card is not face(suit, low + at)]


def wilds_under(melds: MeldOptions, meld: Meld) -> list[int]:
    """Where a legal meld's wild cards lie. A two may be one even in its own place."""
    wilds = wild_places(meld)
    if meld.kind is SET or natural_in_runs(melds):
        return wilds
    return [at for at, card in enumerate(meld.cards) if at in wilds or rank_number(card) == TWO]


def starts_with_low_ace(meld: Meld) -> bool:
    return meld.kind is RUN and rank_number(meld.cards[0]) == ACE


def table_order(meld: Meld) -> tuple[int, ...]:
    return meld.kind is RUN, *map(order, meld.cards)
