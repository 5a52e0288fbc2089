"""Turning what a caller gives into cards."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from .._base import sentences as say
from .._base.checks import each_item, wrong_type
from .._base.limits import MAX_CARDS, MAX_TEXT
from .._base.wording import quoted
from .card import BY_TEXT, Card, Cards, Rank
from .notations import CardError, read_loosely, read_with_ranks

T = TypeVar("T")
CardLike = Card | str
CardsLike = Card | str | Iterable[Card | str]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people and other programs write them, keeping their order.

    >>> sh.parse_cards("th, H7; queen of spades 4-5-6♦ *")
    (<10H>, <7H>, <QS>, <4D>, <5D>, <6D>, <JK>)
    """
    return _parse(text, read_loosely)


def _parse(text: str, read: Callable[[str], tuple[T, ...]]) -> tuple[Card | T, ...]:
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    if len(text) > MAX_TEXT:
        raise CardError(say.TEXT_TOO_LONG.format(most=f"{MAX_TEXT:,}"))
    try:
        return _within_limit(tuple([BY_TEXT[word] for word in text.split()]))
    except KeyError:
        pass
    return _within_limit(read(text))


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
        tuple([card if type(card) is Card else as_card(card) for card in items_of(cards)])
    )


def as_cards_or_ranks(cards: CardsLike) -> tuple[Card | Rank, ...]:
    if isinstance(cards, str):
        return _parse(cards, read_with_ranks)
    given = (cards,) if isinstance(cards, Card) else items_of(cards)
    return _within_limit(tuple(map(as_card_or_rank, given)))


def as_card_or_rank(card: CardLike) -> Card | Rank:
    return _only(as_cards_or_ranks(card), card) if isinstance(card, str) else as_card(card)


def items_of(cards: Iterable[T]) -> Iterable[T]:
    if type(cards) is not list:
        if not hasattr(cards, "__iter__") and not hasattr(cards, "__getitem__"):
            raise wrong_type("Cards", "text, or an iterable of cards", cards)
        cards = each_item("Cards", cards)
    return islice(cards, MAX_CARDS + 1)


def _within_limit(cards: tuple[T, ...]) -> tuple[T, ...]:
    if len(cards) > MAX_CARDS:
        raise too_many()
    return cards
