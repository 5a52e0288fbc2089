"""Reading every notation for cards other than the plain "10H JK"."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .._base import sentences as say
from .._base.errors import ShanghaiError
from .._base.values import public
from .._base.wording import quoted
from .card import BY_TEXT, JOKER, RANKS, SUITS, Card, Cards, Rank, rank_number

_RANKS = {
    **{word: str(rank) for rank in RANKS for word in (rank.value, rank.name)},
    "T": "10",
    "0": "10",
    "DEUCE": "2",
}
_SUITS = {
    word: str(suit)
    for suit, signs in zip(SUITS, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for word in (suit.value, suit.name, suit.name[:-1], *signs)
}
_JOKERS = {"🃏", "\U0001f0bf", "\U0001f0df"}

_COUNTS = {
    word: int(rank)
    for word, rank in _RANKS.items()
    if rank.isdigit() and word not in ("T", "0", "DEUCE")
}

_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3001: ord(",")}
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_SHORT_RANK = "10|[02-9TJQKA]"
_BLOCK = "[\U0001f0a0-\U0001f0ff]"
# What may separate cards. Dots in a row, "to" and ">" may not, since they would mean a range.
_GAP = r"""(?:[\s,;+&()\[\]{}'"‘’“”<-]|(?<=\w)>(?!\s*\w)|(?<!\.)\.(?![.\w])|\bAND\b)"""
_END = rf"(?={_GAP}|$|{_BLOCK})"
# A suit sign or a picture needs no gap after it, but a letter does: "7HS" is a slip.
_AFTER = rf"(?:(?<![A-Z0-9])|{_END})"
_BEFORE_SUIT = r"(?:[\s_-]+OF[\s_-]+|[^\S\r\n]+)?"
_CARDS = (
    rf"(?P<gap>{_GAP}*+)(?:"
    rf"(?P<joker>(?:(?:1|ONE)\ +)?JOKER|JKR?|\*){_AFTER}"
    rf"|(?P<count>{'|'.join(_COUNTS)})\ +JOKERS{_END}"
    rf"|(?P<picture>{_BLOCK})"
    rf"|(?P<ranks>(?:(?:{_RANK})-){{2,}}(?:{_RANK})|{_RANK}){_BEFORE_SUIT}(?P<suit>{_SUIT}){_AFTER}"
    rf"|(?P<listed>(?:(?:{_RANK})(?:,\ ?|\ )){{3,14}})(?:OF\ )?(?P<named>{_SUIT}){_END}"
    rf"|(?P<first>{_SUIT})(?P<second>{_RANK})(?:{_END}|(?=[♣♧♦♢♥♡♠♤]))"
    rf"|(?P<joined>(?:(?:{_SHORT_RANK})[CDHS]|JK){{2,}}+|(?:[CDHS](?:{_SHORT_RANK})){{2,}}+){_END}"
    rf"|$)"
)


# Ranks alone. A 0 is more likely "no cards" than a ten.
_BARE = rf"(?P<gap>{_GAP}*+)(?P<ranks>(?:(?:{_RANK})-){{2,}}(?:{_RANK})|(?!0)(?:{_RANK})){_END}"

_WILD = rf"JKR?|JOKERS?|\*|🃏|\b(?:2|TWO|DEUCE){_BEFORE_SUIT}(?:{_SUIT})"
# Text that reads as cards but may mean something else, and how to write it. These patterns see
# the text in capitals, except for the English words "a" and "as".
_DOUBTS = {
    r"(?:JKR?|JOKER|\*) ?[(\[]\w+\W?[)\]]": say.JUST_THE_JOKER,
    # A star that touches a word is emphasis or "times", and one that starts a line is a bullet.
    r"""[^\s,;+&(\[{'"<-]\*+|\*+[^\s,;+&)\]}'">.-]|(?<![^\n]) *\* +\S""": say.STAR_OR_JOKER,
    rf"(?:{_WILD}) +\(?as +(?!JK|JOKER|\*)\S+": say.ACE_OR_AS,
    r"(?<![\w-])(?:a +|A +(?=[A-Z]{3}))(?!(?:OF|AND|[CDHS][A-Z]*S|[CDHS])\b)[\w*]+": (
        say.ACE_OR_ARTICLE
    ),
}


@public
class CardError(ShanghaiError):
    """Text that isn't a card, or could mean two things. The message says how to write it.

    >>> sh.parse_cards("7H 1H")
    Traceback (most recent call last):
    shanghai_rules.CardError: Can't read "1H": write AH for the ace, or 10H for the ten.
    """


class _Piece(NamedTuple):
    gap: str  # the separators before this piece
    text: str
    cards: list[Card]
    ranks: tuple[Rank, ...] = ()  # the ranks that were written with no suit


def read_loosely(text: str) -> Cards:
    return tuple([card for piece in _read(text, bare=False) for card in piece.cards])


def read_with_ranks(text: str) -> tuple[Card | Rank, ...]:
    """Read cards for a purpose that needs no suits, so a card may be written as just its rank."""
    pieces = _read(text, bare=True)
    if any(piece.ranks for piece in pieces):
        for before, piece in pairwise([_Piece("", "", []), *pieces]):
            if advice := _doubt_among_ranks(before, piece):
                raise _unreadable(f"{before.text}{piece.gap}{piece.text}", advice)
    return tuple([each for piece in pieces for each in piece.cards or piece.ranks])


def _doubt_among_ranks(before: _Piece, piece: _Piece) -> str | None:
    """Advice for text with bare ranks, if a number could also be a count or the end of a range."""
    if "-" in piece.gap:
        return say.NO_HYPHENS
    if piece.text == "*":
        return say.STAR_OR_JOKER
    number = before.ranks[-1] if before.ranks and piece.gap.isspace() else ""
    may_be_a_count = (
        piece.text.upper().endswith("JOKERS")
        or (number.isdigit() and re.fullmatch("..?s", piece.text))
        or (number in ("2", "3", "4") and not re.fullmatch("(?i).?|10|JK", piece.text))
        or (before.text and piece.gap.strip() == "(" and piece.text.isdigit())
    )
    return say.RANK_OR_COUNT if may_be_a_count else None


def _read(text: str, *, bare: bool) -> list[_Piece]:
    text = "".join(filter(_is_visible, text)).translate(_DASHES | _FULL_WIDTH)
    # Only ASCII is put in capitals, so that an index into `folded` is an index into `text` too.
    folded = re.sub(r"\b(as?)\b|[a-z]", lambda each: each[1] or each[0].upper(), text)
    for pattern, advice in _DOUBTS.items():
        if doubt := re.search(pattern, folded):
            raise _unreadable(text[doubt.start() : doubt.end()].strip(), advice)
    pieces = list(_pieces(text, bare=bare))
    _refuse_ranges(pieces)
    return pieces


def _refuse_ranges(pieces: list[_Piece]) -> None:
    """A hyphen between just two cards of a suit may stand for the cards between them."""
    chains: list[list[_Piece]] = []
    for piece in pieces:
        if not chains or "-" not in piece.gap or "\n" in piece.gap or not piece.text:
            chains.append([])
        chains[-1].append(piece)
    for chain in chains:
        match [piece.cards for piece in chain]:
            case [[one], [other]] if one.suit is other.suit and not _are_neighbours(one, other):
                typed = chain[0].text + chain[1].gap + chain[1].text
                raise _unreadable(typed, say.PAIR_OR_RUN.format(low=one, high=other))


def _are_neighbours(one: Card, other: Card) -> bool:
    """Whether no rank lies between two cards. AH-KH and 2H-AH fail, as each may be a whole suit."""
    first, second = rank_number(one), rank_number(other)
    return (second - first) % 13 < 2 or first - 1 == second > 1


def _pieces(text: str, *, bare: bool) -> Iterator[_Piece]:
    upper = "".join(c.upper() if c.isascii() else c for c in text)
    pattern, at = re.compile(_CARDS), 0
    while at < len(upper):
        match = pattern.match(upper, at)
        found = _cards_in(match) if match else None
        if match and found is not None:
            yield _Piece(match["gap"], text[match.end("gap") : match.end()], found)
        elif bare and (match := re.compile(_BARE).match(upper, at)):
            ranks = tuple(Rank(_RANKS[word]) for word in match["ranks"].split("-"))
            yield _Piece(match["gap"], text[match.end("gap") : match.end()], [], ranks)
        else:
            gap = re.compile(f"{_GAP}+").match(upper, at)
            start = gap.end() if gap else at
            token = re.split(r"[\s,;]", text[start:], maxsplit=1)[0]
            raise _unreadable(token, _advice(token.upper()))
        at = match.end()


def _unreadable(text: str, advice: str) -> CardError:
    return CardError(say.UNREADABLE.format(text=quoted(text), advice=advice))


def is_card_word(word: str) -> bool:
    """Whether a word is a card, a rank or a suit."""
    return bool(re.fullmatch(rf"(?:{_RANK})?(?:{_SUIT})?(?:{_RANK})?|{_BLOCK}", word.upper()))


def _is_visible(sign: str) -> bool:
    return unicodedata.category(sign) != "Cf" and sign not in "\ufe0e\ufe0f"


def _cards_in(match: re.Match[str]) -> list[Card] | None:
    if match["joker"] or match["count"]:
        return [JOKER] * _COUNTS.get(match["count"], 1)
    if match["picture"]:
        card = _picture(match["picture"])
        return [card] if card else None
    if match["joined"]:
        parts = re.findall(rf"JK|(?:{_SHORT_RANK})[CDHS]|[CDHS](?:{_SHORT_RANK})", match["joined"])
        return list(read_loosely(" ".join(parts)))
    if _is_plural(match[0][len(match["gap"]) :].rpartition("-")[2]):
        return None
    ranks = re.findall(r"\w+", match["ranks"] or match["listed"] or match["second"] or "")
    suit = match["suit"] or match["named"] or match["first"]
    return [BY_TEXT[_RANKS[rank] + _SUITS[suit]] for rank in ranks]


def _is_plural(word: str) -> bool:
    """Whether this is "kings" or the like, which is not the king of spades."""
    return word.endswith("S") and len(word) > 3 and word[:-1] in _RANKS


def _picture(sign: str) -> Card | None:
    if sign in _JOKERS:
        return JOKER
    row, column = divmod(ord(sign) - 0x1F0A0, 16)
    # Unicode's block of cards has a card back in column 0, and a knight after the jack.
    rank = ("", "A", *RANKS[:10], "", "Q", "K", "")[column]
    return BY_TEXT[rank + "SHDC"[row]] if rank and row < 4 else None


def _advice(token: str) -> str:
    if token[0] in "\U0001f0ac\U0001f0bc\U0001f0cc\U0001f0dc":
        return say.NO_KNIGHTS
    if token == "JOKERS":
        return say.COUNT_THE_JOKERS
    if _is_plural(token) or token == "SIXES":
        return say.NO_PLURALS
    if token == "J":
        return say.JOKER_OR_JACK
    if match := re.fullmatch(rf"({_SUIT})?(1[1-4]?)({_SUIT})?", token):
        suit = _SUITS.get(match[1] or match[3], "H")
        return (say.ACE_OR_TEN if match[2] == "1" else say.USE_LETTERS).format(suit=suit)
    if match := re.fullmatch(rf"({_RANK})-({_RANK})({_SUIT})?", token):
        low, high, suit = _RANKS[match[1]], _RANKS[match[2]], _SUITS.get(match[3], "H")
        return say.PAIR_OR_RUN.format(low=low + suit, high=high + suit)
    if match := re.fullmatch(rf"({_RANK})(?:-(?:{_RANK}|JK))+", token):
        return say.GIVE_SUITS.format(rank=_RANKS[match[1]])
    if token in _RANKS:
        return say.GIVE_A_SUIT.format(rank=_RANKS[token])
    return say.RANK_AND_SUIT
