"""Finding cards among others, and putting them in order, for a UI."""

from collections import defaultdict
from enum import StrEnum

from .._base import sentences as say
from .._base.checks import member
from .._base.errors import ShanghaiError
from .._cards.card import RANKS, Card
from .._cards.meld import Meld, cards_of
from .._cards.piles import in_order
from .._cards.reading import CardsLike, as_cards


class _By(StrEnum):
    SUIT = "suit"
    RANK = "rank"


def locate(cards: CardsLike | Meld, among: CardsLike | Meld) -> tuple[int, ...]:
    """The index in `among` of each of the cards, with every copy at an index of its own.

    Two copies of a card are equal, so this is how a UI finds its own objects for the cards of a
    violation or a reading. It raises `ShanghaiError` if a card isn't there.

    >>> sh.locate("7H JK 7H", "7H 8H 7H JK")
    (0, 3, 2)
    """
    places = defaultdict(list)
    for at, card in reversed(list(enumerate(cards_of(among)))):
        places[card].append(at)
    found = []
    for card in cards_of(cards):
        if not places[card]:
            raise ShanghaiError(say.NOT_AMONG.format(card=card))
        found.append(places[card].pop())
    return tuple(found)


def sort_cards(cards: CardsLike, *, by: str = "suit") -> tuple[Card, ...]:
    """The cards by `"suit"` and then rank, or by `"rank"` and then suit. Aces are high.

    >>> sh.sort_cards("JK 10H 2S AC 2C", by="rank")
    (<2C>, <2S>, <10H>, <AC>, <JK>)
    """
    ordered = in_order(as_cards(cards))
    if member("by", by, _By) is _By.SUIT:
        return ordered
    return tuple(sorted(ordered, key=lambda card: RANKS.index(card.rank) if card.rank else 13))
