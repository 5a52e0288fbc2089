"""A meld: cards, and how they are read."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

import attrs

from .._base.checks import member
from .._base.ordered import Ordered
from .._base.values import Facts, Value, public
from .._cards.piles import in_order
from .._cards.reading import CardsLike, as_cards
from .card import (
    ACE,
    JOKER,
    Card,
    Cards,
    Rank,
    Suit,
    face,
    order,
    rank_at,
    rank_number,
    shown,
    suit_number,
    written,
)
from .piles import place_for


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
# What else players call each kind, in a rules file or in a typed move.
SYNONYMS = {
    **dict.fromkeys(["book", "group", "trio", "triplet"], SET),
    **dict.fromkeys(["sequence", "straight"], RUN),
}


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


class Reading(NamedTuple):
    """What the places of a meld stand for. A set's `low` is its rank, and its `suit` is 0."""

    kind: Kind
    suit: int
    low: int  # a rank number, or 0 for jokers alone
    always_wild: frozenset[Card] = frozenset()  # cards that are wild even in their own place

    def is_natural(self, card: Card, place: int) -> bool:
        if card is JOKER or card in self.always_wild:
            return False
        if self.kind is SET:
            return rank_number(card) == self.low
        return card is face(self.suit, self.low + place)


@attrs.frozen(init=False, repr=False, weakref_slot=False)
class Meld(Value):
    """Cards with one reading. A run's cards go from low to high; a set's are kept sorted.

    Making a `Meld` doesn't make it legal: ask `validate_meld`. A meld that comes from a validator
    or a game knows which cards are wild under the rules in use. In a meld that you make, a two in
    its own place is natural.

    >>> meld = sh.Meld("run", "JK 8S 9S 10S")
    >>> [str(place) for place in meld.stands_for]
    ['7S', '8S', '9S', '10S']
    >>> meld.wilds
    (0,)
    """

    kind: Kind
    cards: Cards
    _reading: Reading = attrs.field(init=False, eq=False)

    def __init__(self, kind: Kind | str, cards: CardsLike) -> None:
        kind, cards = member("kind", kind, Kind), as_cards(cards)
        cards = in_order(cards) if kind is SET else cards
        _set_kind(self, kind)
        _set_cards(self, cards)
        _set_reading(self, _plain_reading(kind, cards))

    @property
    def stands_for(self) -> tuple[Place, ...]:
        """What each card stands for. It is empty if all are jokers, which stand for nothing."""
        _, suit, low, _ = self._reading
        is_run, places = self.kind is RUN, range(len(self.cards) if low else 0)
        cards = [face(suit, low + place * is_run) for place in places]
        return tuple(Place(card.rank, card.suit if is_run else None) for card in cards if card.rank)

    @property
    def wilds(self) -> tuple[int, ...]:
        """The indexes of the wild cards: jokers, and any twos that aren't natural here."""
        is_natural = self._reading.is_natural
        return tuple([at for at, card in enumerate(self.cards) if not is_natural(card, at)])

    def __str__(self) -> str:
        return shown(self.cards)

    def __repr__(self) -> str:
        return f"Meld({self.kind.value!r}, {written(self.cards)!r})"

    def _facts(self) -> Facts:
        always_wild = in_order(self._reading.always_wild)
        return super()._facts() | ({"always_wild": always_wild} if always_wild else {})

    @classmethod
    def _from_facts(cls, facts: Facts) -> "Meld":
        return with_always_wild(cls(facts["kind"], facts["cards"]), facts.get("always_wild", ()))


Melds = tuple[Meld, ...]

reading_of: Callable[[Meld], Reading] = attrgetter("_reading")
_set_kind, _set_cards, _set_reading = (vars(Meld)[each.name].__set__ for each in attrs.fields(Meld))


def _plain_reading(kind: Kind, cards: Cards) -> Reading:
    """The reading that the cards show without rules. A two may be wild, so other ranks go first."""
    ranked = [(at, card) for at, card in enumerate(cards) if card is not JOKER]
    if not ranked:
        return Reading(kind, 0, 0)
    at, card = next((each for each in ranked if each[1].rank is not Rank.TWO), ranked[-1])
    if kind is SET:
        return Reading(SET, 0, rank_number(card))
    return Reading(RUN, suit_number(card), rank_at(rank_number(card), -at))


def make_meld(reading: Reading, cards: Cards) -> Meld:
    """A meld of cards that are known to be in order, and to have this reading."""
    meld = object.__new__(Meld)
    _set_kind(meld, reading.kind)
    _set_cards(meld, cards)
    _set_reading(meld, reading)
    return meld


def with_always_wild(meld: Meld, cards: Iterable[Card]) -> Meld:
    return make_meld(meld._reading._replace(always_wild=frozenset(cards)), meld.cards)


def with_card(meld: Meld, card: Card, end: End | None) -> tuple[Meld, int]:
    """The meld with the card added, and the card's place in it."""
    cards, reading = meld.cards, meld._reading
    if end is LOW:
        reading = Reading(RUN, reading.suit, rank_at(reading.low, -1), reading.always_wild)
    at = 0 if end is LOW else len(cards) if end is HIGH else place_for(cards, card)
    return make_meld(reading, (*cards[:at], card, *cards[at:])), at


def with_swap(meld: Meld, card: Card, at: int) -> tuple[Meld, int]:
    """The meld with `card` in place of the card at index `at`, and the new card's index."""
    cards, reading = meld.cards, meld._reading
    if meld.kind is RUN:
        return make_meld(reading, (*cards[:at], card, *cards[at + 1 :])), at
    return with_card(make_meld(reading, cards[:at] + cards[at + 1 :]), card, None)


def cards_of(group: Meld | CardsLike) -> Cards:
    return group.cards if isinstance(group, Meld) else as_cards(group)


def starts_with_low_ace(meld: Meld) -> bool:
    return meld.kind is RUN and rank_number(meld.cards[0]) == ACE


def table_order(meld: Meld) -> tuple[int, ...]:
    return meld.kind is RUN, *map(order, meld.cards)


def in_table_order(melds: Iterable[Meld]) -> Melds:
    return tuple(sorted(melds, key=table_order))
