"""A meld: cards, and how they are read."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum
from operator import attrgetter, itemgetter
from typing import NamedTuple

import attrs

from .._base import sentences as say
from .._base.checks import member
from .._base.errors import ShanghaiError
from .._base.hooks import Drawn
from .._base.ordered import Ordered
from .._base.values import Facts, Value, public
from .card import (
    ACE,
    CARDS,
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
from .piles import in_order, place_for
from .reading import CardLike, CardsLike, as_card_or_rank, as_cards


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

    @property
    def _symbol(self) -> str:
        return Card(self.rank, self.suit).symbol if self.suit else self.rank


class Reading(NamedTuple):
    """What the places of a meld stand for. A set's `low` is its rank, and its `suit` is 0."""

    kind: Kind
    suit: int
    low: int  # a rank number, or 0 if nothing says what the meld is
    always_wild: frozenset[Card] = frozenset()  # cards that are wild even in their own place

    def is_natural(self, card: Card, place: int) -> bool:
        if card is JOKER or card in self.always_wild:
            return False
        if self.kind is SET:
            return rank_number(card) == self.low
        return self.low > 0 and card is face(self.suit, self.low + place)


class Unstated(Reading):
    """The reading that a meld's cards show. The rules, which know the anchors, may overrule it."""

    __slots__ = ()


class Stated(Reading):
    """The reading that a caller gave. It is always written out, since it binds the rules."""

    __slots__ = ()


@attrs.frozen(init=False, repr=False, weakref_slot=False)
class Meld(Value, Drawn):
    """Cards with one reading. A run's cards go from low to high; a set's are kept sorted.

    Making a `Meld` doesn't make it legal: ask `validate_meld`. A meld that comes from a validator
    or a game knows which cards are wild under the rules in use. In a meld that you make, any card
    in its own place is natural.

    Where the cards don't show what the meld is, give `first`, which is what the first card stands
    for: a set's rank, or the card at the low end of a run.

    >>> meld = sh.Meld("run", "JK 8S 9S 10S")
    >>> [str(place) for place in meld.stands_for]
    ['7S', '8S', '9S', '10S']
    >>> meld.wilds
    (0,)
    >>> print(sh.Meld("set", "JK JK JK", first="K"))
    JK JK JK as K K K
    """

    kind: Kind
    cards: Cards
    _reading: Reading = attrs.field(init=False, eq=itemgetter(1, 2), hash=False)

    def __init__(
        self, kind: Kind | str, cards: CardsLike, *, first: CardLike | Place | None = None
    ) -> None:
        kind, cards = member("kind", kind, Kind), as_cards(cards)
        cards = in_order(cards) if kind is SET else cards
        _set_kind(self, kind)
        _set_cards(self, cards)
        _set_reading(self, _shown(kind, cards) if first is None else _stated(kind, first))

    @property
    def stands_for(self) -> tuple[Place, ...]:
        """What each card stands for. It is empty if nothing says what the meld is."""
        _, suit, low, _ = self._reading
        is_run, places = self.kind is RUN, range(len(self.cards) if low else 0)
        cards = [face(suit, low + place * is_run) for place in places]
        return tuple(Place(card.rank, card.suit if is_run else None) for card in cards if card.rank)

    @property
    def wilds(self) -> tuple[int, ...]:
        """The indexes of the wild cards: jokers, and any others that aren't natural here."""
        is_natural = self._reading.is_natural
        return tuple([at for at, card in enumerate(self.cards) if not is_natural(card, at)])

    def __str__(self) -> str:
        places = unshown_places(self)
        return f"{shown(self.cards)} as {places}" if places else shown(self.cards)

    def __repr__(self) -> str:
        first = "".join(f", first={each!r}" for each in first_to_write(self).values())
        return f"Meld({self.kind.value!r}, {written(self.cards)!r}{first})"

    def _facts(self) -> Facts:
        always_wild = in_order(self._reading.always_wild)
        facts = super()._facts() | first_to_write(self)
        return facts | ({"always_wild": always_wild} if always_wild else {})

    @classmethod
    def _from_facts(cls, facts: Facts) -> "Meld":
        meld = cls(facts["kind"], facts["cards"], first=facts.get("first"))
        always_wild = frozenset(facts.get("always_wild", ()))
        return make_meld(meld._reading._replace(always_wild=always_wild), meld.cards)


Melds = tuple[Meld, ...]

reading_of: Callable[[Meld], Reading] = attrgetter("_reading")
_set_kind, _set_cards, _set_reading = (vars(Meld)[each.name].__set__ for each in attrs.fields(Meld))


def suggested(kind: Kind, card: Card, place: int) -> tuple[int, int]:
    """The `suit` and the `low` of the reading in which a card at this place is natural."""
    if kind is SET:
        return 0, rank_number(card)
    return suit_number(card), rank_at(rank_number(card), -place)


def _shown(kind: Kind, cards: Cards) -> Unstated:
    """The reading that most of the cards suggest, whatever the rules: see `meld.stated`."""
    ranked = [(card, at) for at, card in enumerate(cards) if card is not JOKER]
    voters = [each for each in ranked if each[0].rank is not Rank.TWO] or ranked
    votes = [suggested(kind, card, at) for card, at in voters]
    if len(set(votes)) > 1:
        (best, most), (_, next_most) = Counter(votes).most_common(2)
        votes = [best] if most > next_most else []
    return Unstated(kind, *votes[0]) if votes else Unstated(kind, 0, 0)


def _stated(kind: Kind, first: CardLike | Place) -> Stated:
    given = as_card_or_rank(str(first) if isinstance(first, Place) else first)
    if given is JOKER or isinstance(given, Card) != (kind is RUN):
        raise ShanghaiError(say.FIRST_OF_A_RUN if kind is RUN else say.FIRST_OF_A_SET)
    card = given if isinstance(given, Card) else Card(given, Suit.CLUBS)
    return Stated(kind, *suggested(kind, card, 0))


def _shows_its_reading(meld: Meld) -> bool:
    return _shown(meld.kind, meld.cards)[:3] == meld._reading[:3]


def first_to_write(meld: Meld) -> dict[str, str]:
    """The argument `first`, if it was given, or the cards alone wouldn't make the same meld."""
    if type(meld._reading) is not Stated and _shows_its_reading(meld):
        return {}
    card = face(meld._reading.suit, meld._reading.low)
    return {"first": str(card if meld.kind is RUN else card.rank)}


def unshown_places(meld: Meld) -> str:
    """What the cards stand for, for display, or nothing if they show it themselves."""
    return "" if _shows_its_reading(meld) else " ".join([each._symbol for each in meld.stands_for])


def make_meld(reading: Reading, cards: Cards) -> Meld:
    """A meld of cards that are known to be in order, and to have this reading."""
    meld = object.__new__(Meld)
    _set_kind(meld, reading.kind)
    _set_cards(meld, cards)
    _set_reading(meld, reading)
    return meld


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


def low_ace(meld: Meld) -> Cards:
    """The natural ace at the low end of a run, if the meld has one."""
    reading = meld._reading
    is_low = reading.low == ACE and meld.kind is RUN and reading.is_natural(meld.cards[0], 0)
    return meld.cards[:1] if is_low else ()


def table_order(meld: Meld) -> tuple[int, ...]:
    _, suit, low, _ = meld._reading
    # The last number is below any card's, so that a meld comes before one that begins with it.
    return meld.kind is RUN, *map(order, meld.cards), order(face(suit, low)) - len(CARDS)


def in_table_order(melds: Iterable[Meld]) -> Melds:
    return tuple(sorted(melds, key=table_order))
