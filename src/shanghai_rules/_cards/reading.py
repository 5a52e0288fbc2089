"""Turning what a caller gives into cards."""

from collections.abc import Iterable
from itertools import islice

from .._base import sentences as say
from .._base.checks import each_item, wrong_type
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS, MAX_TEXT
from .._base.values import public
from .._base.wording import quoted
from .card import BY_TEXT, Card, Cards
from .notations import doubts_in, read_loosely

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
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    if len(text) > MAX_TEXT:
        raise CardError(say.TEXT_TOO_LONG.format(most=f"{MAX_TEXT:,}"))
    try:
        cards = tuple([BY_TEXT[word] for word in text.split()])
    except KeyError:
        cards = read_loosely(text, CardError)
    return _within_limit(cards)


def parse_card(text: str) -> Card:
    """Read exactly one card.

    >>> sh.parse_card("A♠")
    <AS>
    """
    cards = parse_cards(text)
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
    if type(cards) is not list:
        if not hasattr(cards, "__iter__") and not hasattr(cards, "__getitem__"):
            raise wrong_type("Cards", "text, or an iterable of cards", cards)
        cards = each_item("Cards", cards)
    some = islice(cards, MAX_CARDS + 1)
    return _within_limit(tuple([card if type(card) is Card else as_card(card) for card in some]))


def _within_limit(cards: Cards) -> Cards:
    if len(cards) > MAX_CARDS:
        raise too_many()
    return cards
