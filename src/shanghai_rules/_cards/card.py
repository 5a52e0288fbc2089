"""The 53 different cards, or *faces*. Each is one object, so cards compare quickly, by identity."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import total_ordering
from operator import attrgetter
from typing import NoReturn, final

from attrs.exceptions import FrozenInstanceError

from .._base.checks import member
from .._base.hooks import Drawn, PydanticField
from .._base.ordered import Ordered
from .._base.values import public


@public
class Rank(Ordered):
    """A card's rank, from `"2"` up to `"A"`. Ranks compare in that order.

    >>> sh.parse_card("QH").rank == "Q" == sh.Rank.QUEEN > sh.Rank.TEN > sh.Rank.TWO
    True
    """

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


@public
class Suit(StrEnum):
    """A card's suit: `"C"`, `"D"`, `"H"` or `"S"`.

    >>> sh.parse_card("QH").suit == "H" == sh.Suit.HEARTS
    True
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


RANKS = tuple(Rank)
SUITS = tuple(Suit)


@public
@final
@total_ordering
class Card(PydanticField, Drawn):
    """A playing card. Two copies are equal. Cards sort by suit, then rank, with the joker last.

    `rank` and `suit` are `None` for the joker, and `symbol` is the card for display.

    >>> card = sh.Card("10", "S")
    >>> str(card), card.symbol, card.is_joker
    ('10S', '10♠', False)
    """

    __slots__ = (
        "_bit",
        "_index",
        "_number",
        "_suit",
        "_text",
        "is_joker",
        "rank",
        "suit",
        "symbol",
    )

    rank: Rank | None
    suit: Suit | None
    is_joker: bool
    symbol: str
    _text: str
    _index: int  # in CARDS
    _bit: int  # 1 << _index
    _number: int  # ace 1 to king 13; joker 0
    _suit: int  # in SUITS; joker 4

    def __new__(cls, rank: Rank | str | None, suit: Suit | str | None) -> "Card":
        if rank is None and suit is None:
            return JOKER
        row, column = SUITS.index(member("suit", suit, Suit)), member("rank", rank, Rank)
        return CARDS[row * 13 + RANKS.index(column)]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank and self.rank.value, self.suit and self.suit.value)

    def __lt__(self, other: "Card") -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return self._text

    def __format__(self, spec: str) -> str:
        return format(self._text, spec)

    def __repr__(self) -> str:
        return f"<{self._text}>"


def _make(index: int) -> Card:
    row, column = divmod(index, 13)
    joker = row == 4
    rank, suit = (None, None) if joker else (RANKS[column], SUITS[row])
    card = object.__new__(Card)
    for name, value in {
        "rank": rank,
        "suit": suit,
        "is_joker": joker,
        "symbol": "JK" if joker else f"{rank}{'♣♦♥♠'[row]}",
        "_text": "JK" if joker else f"{rank}{suit}",
        "_index": index,
        "_bit": 1 << index,
        "_number": 0 if joker else (column + 1) % 13 + 1,
        "_suit": row,
    }.items():
        object.__setattr__(card, name, value)
    return card


CARDS: tuple[Card, ...] = tuple(map(_make, range(53)))
JOKER = CARDS[52]
BY_TEXT = {card._text: card for card in CARDS}

Cards = tuple[Card, ...]
order: Callable[[Card], int] = {card: card._index for card in CARDS}.__getitem__
# A rank's number in a run, from the ace, 1, to the king, 13. The joker's number is 0.
rank_number: Callable[[Card], int] = attrgetter("_number")
# A suit's index in SUITS. The joker's index is 4.
suit_number: Callable[[Card], int] = attrgetter("_suit")
ACE = 1


def face(suit: int, number: int) -> Card:
    """The card of a suit with this rank number. Numbers wrap round, so 14 is the ace again."""
    return CARDS[suit * 13 + (number - 2) % 13]


def rank_at(low: int, place: int) -> int:
    """The rank number at a place of a run that starts at `low`. Place -1 is just below the run."""
    return (low + place - 1) % 13 + 1


def written(cards: Iterable[Card]) -> str:
    return " ".join([card._text for card in cards])


def shown(cards: Iterable[Card]) -> str:
    return " ".join([card.symbol for card in cards])
