"""Turning what a caller gives into cards."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from .._base import sentences as say
from .._base.checks import each_item, wrong_type
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS, MAX_TEXT
from .._base.values import public
from .._base.wording import quoted
from .card import BY_TEXT, Card, Cards, Rank
from .notations import doubts_in, read_loosely, read_with_ranks

T = TypeVar("T")
CardLike = Card | str
CardsLike = Card | str | Iterable[Card | str]


@public
class CardError(ShanghaiError):
    """Text that isn't a card, or could mean two things. The message says how to write it.

    >>> sh.parse_cards("7H 1H")
    Traceback (most recent call last):
    shanghai_rules.CardError: Can't read "1H": write AH for the ace, or 10H for the ten.
    """


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people and other programs write them, keeping their order.

    >>> sh.parse_cards("th, H7; queen of spades 4-5-6♦ *")
    (<10H>, <7H>, <QS>, <4D>, <5D>, <6D>, <JK>)
    """
    return _parse(text, read_loosely)


def _parse(
    text: str, read: Callable[[str, type[CardError]], tuple[T, ...]]
) -> tuple[Card | T, ...]:
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    if len(text) > MAX_TEXT:
        raise CardError(say.TEXT_TOO_LONG.format(most=f"{MAX_TEXT:,}"))
    try:
        return _within_limit(tuple([BY_TEXT[word] for word in text.split()]))
    except KeyError:
        pass
    return _within_limit(read(text, CardError))


def parse_card(text: str) -> Card:
    """Read exactly one card.

    >>> sh.parse_card("A♠")
    <AS>
    """
    return _only(parse_cards(text), text)


def _only(cards: tuple[T, ...], text: str) -> T:
    if len(cards) != 1:
        raise CardError(say.NOT_ONE_CARD.format(text=quoted(text), count=len(cards)))
    return cards[0]


def card_warnings(text: str) -> tuple[str, ...]:
    """Where `parse_cards` may read this text otherwise than was meant, as sentences to show.

    Ask it wherever a person types cards. It raises `CardError` as `parse_cards` does.

    >>> sh.card_warnings("3H-6H 9C 9D")
    ('3H-6H was read as two cards, 3H and 6H. For the run, write 3-4-5-6H.',)
    """
    parse_cards(text)
    return tuple(dict.fromkeys(doubts_in(text, CardError)))


def too_many() -> CardError:
    return CardError(say.TOO_MANY_CARDS.format(most=MAX_CARDS))


def as_card(card: CardLike) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return parse_card(card)
    raise wrong_type("A card", "a Card or text", card)


def as_cards(cards: CardsLike) -> Cards:
    if type(cards) is tuple and len(cards) <= MAX_CARDS and {*map(type, cards)} == {Card}:
        return cards
    if isinstance(cards, str):
        return parse_cards(cards)
    if isinstance(cards, Card):
        return (cards,)
    return _within_limit(
        tuple([card if type(card) is Card else as_card(card) for card in _items(cards)])
    )


def as_cards_or_ranks(cards: CardsLike) -> tuple[Card | Rank, ...]:
    if isinstance(cards, str):
        return _parse(cards, read_with_ranks)
    given = (cards,) if isinstance(cards, Card) else _items(cards)
    return _within_limit(tuple(map(_as_card_or_rank, given)))


def _as_card_or_rank(card: CardLike) -> Card | Rank:
    return _only(as_cards_or_ranks(card), card) if isinstance(card, str) else as_card(card)


def _items(cards: Iterable[CardLike]) -> Iterable[CardLike]:
    if type(cards) is not list:
        if not hasattr(cards, "__iter__") and not hasattr(cards, "__getitem__"):
            raise wrong_type("Cards", "text, or an iterable of cards", cards)
        cards = each_item("Cards", cards)
    return islice(cards, MAX_CARDS + 1)


def _within_limit(cards: tuple[T, ...]) -> tuple[T, ...]:
    if len(cards) > MAX_CARDS:
        raise too_many()
    return cards
