"""Naming cards in a rules file, by rank or one by one: "2-7", "J, Q, K", "AH AD", "red threes"."""

import re

from .._cards.card import CARDS, RANKS, Cards
from .._cards.notations import CardError
from .._cards.reading import parse_card
from .value_types import UnreadableError, plain

RANK_NAMES = (*map(str, RANKS), "joker")

_PLACES = {name.lower(): at for at, rank in enumerate(RANKS) for name in (rank, rank.name)}
_PLACES |= {"t": 8, "deuce": 0, "sixe": 4, "joker": 13, "jk": 13, "jkr": 13}
_RANGE = r"\s*(?:[\s_-](?:to|through)[\s_-]|[_\u2010-\u2015\u2212-])\s*"
_SHORT = "(?:10|[2-9tjqka])"
_CARD = rf"(?i)\b(?:(red|black) +(\w+)|\w+ +of +\w+|{_SHORT} ?[♣♦♥♠]\ufe0f?|{_SHORT}[cdhs]\b)"
_SUITS_OF = {"red": "DH", "black": "CS"}
_ALLOWED = 'a rank, a rising range such as "2-7" or "J-A", a card such as "QS", or "joker"'


def names_in(text: str) -> list[str]:
    """Each rank that the text names, as in `RANK_NAMES`, and then each single card, as "QS"."""
    if len(text) >= 100:
        raise UnreadableError((text, _ALLOWED))
    # "3s" may be a plural, unless other suits are written in small letters beside it.
    plural = re.search(rf"\b((?i:{_SHORT}))s\b", text)
    if plural and not re.search(rf"\b(?i:{_SHORT})[cdh]\b", text):
        rank = plural[1].upper()
        raise UnreadableError((text, f'"{rank}" for the whole rank, or "{rank}S" for the spade'))
    cards = [name for match in re.finditer(_CARD, text) for name in _cards(match)]
    rest = re.sub(_RANGE, "-", re.sub(_CARD, " , ", text).strip().lower())
    parts = [_places(part) for part in re.sub(r"[,;&+/]|\b(?:and|the)\b", " ", rest).split()]
    if [] in parts or not (parts or cards):
        raise UnreadableError((text, _ALLOWED))
    ranks = [RANK_NAMES[at] for part in parts for at in part]
    # In "7, 8 of hearts" the seven may be a heart, and in "red aces and threes" the threes red.
    if {*ranks} - {"joker"} and re.search(r"(?i)\b(?:of|red|black)\b", text):
        raise UnreadableError((text, 'whole ranks and single cards written out, as in "3, AH, AD"'))
    if re.fullmatch(r"\w+\s+\w+", rest) and _may_be_a_range(ranks[0], ranks[-1]):
        low, high = ranks[0], ranks[-1]
        raise UnreadableError((text, f'"{low}-{high}" for a range, or "{low}, {high}" for the two'))
    return ranks + cards


def cards_named(name: str) -> Cards:
    """The cards of one of the names that `names_in` gives. The joker is never among them."""
    return tuple([card for card in CARDS if card.rank and name in (card.rank, str(card))])


def _cards(match: re.Match[str]) -> list[str]:
    try:
        if not match[1]:
            return [str(parse_card(match[0]))]
        (place,) = _places(match[2])
        return [RANKS[place] + suit for suit in _SUITS_OF[match[1].lower()]]
    except (CardError, ValueError, IndexError):
        raise UnreadableError((match.string, _ALLOWED)) from None


def _places(part: str) -> list[int]:
    names = [name.removesuffix("s") for name in plain(part, " ").split(" ")]
    if any(name not in _PLACES for name in names):
        return []
    places = [_PLACES[name] for name in names]
    return list(range(places[0], places[1] + 1)) if len(places) == 2 else places


def _may_be_a_range(low: str, high: str) -> bool:
    """Whether a key such as "2 9" could mean a range.

    "2 A" can't, since nobody gives every rank the same value, and a range can't end at the joker.
    """
    apart = RANK_NAMES.index(high) - RANK_NAMES.index(low)
    return apart > 1 and high != "joker" and low + high != "2A"
