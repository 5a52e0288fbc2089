"""Every way of writing cards besides the plain one."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .._base import sentences as say
from .._base.wording import quoted
from .card import BY_TEXT, JOKER, RANKS, SUITS, Card, Cards, Rank, face, rank_number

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
# What lies between cards. Dots in a row, "to" and ">" don't, since they would mean a range.
_GAP = r"""(?:[\s,;+&()\[\]{}'"‘’“”<-]|(?<=\w)>(?!\s*\w)|(?<!\.)\.(?![.\w])|\bAND\b)"""
_END = rf"(?={_GAP}|$|{_BLOCK}|\*)"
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


class _Piece(NamedTuple):
    gap: str  # what came before it
    text: str
    cards: list[Card]
    ranks: tuple[Rank, ...] = ()  # those that were written with no suit


def read_loosely(text: str, error: Callable[[str], Exception]) -> Cards:
    return tuple([card for piece in _pieces(text, error) for card in piece.cards])


def read_with_ranks(text: str, error: Callable[[str], Exception]) -> tuple[Card | Rank, ...]:
    """Where suits don't count, a card may be just its rank."""
    pieces = list(_pieces(text, error, bare=True))
    if any(piece.ranks for piece in pieces):
        for piece in pieces:
            if piece.text.upper().endswith("JOKERS"):
                raise error(
                    say.UNREADABLE.format(text=quoted(piece.text), advice=say.RANK_OR_COUNT)
                )
            if "-" in piece.gap:
                raise error(say.UNREADABLE.format(text=quoted(text), advice=say.NO_HYPHENS))
    for before, piece in pairwise(pieces):
        if before.ranks and before.ranks[-1].isdigit() and re.fullmatch("..?s", piece.text):
            raise error(say.UNREADABLE.format(text=quoted(piece.text), advice=say.SPADE_OR_PLURAL))
    return tuple([each for piece in pieces for each in piece.cards or piece.ranks])


def doubts_in(text: str, error: Callable[[str], Exception]) -> Iterator[str]:
    """A warning for each part of the text that may not mean what it is read as."""
    chains: list[list[list[Card]]] = []
    for gap, _, cards, _ in _pieces(text, error):
        if chains and "-" in gap:
            chains[-1].append(cards)
        else:
            chains.append([cards])
    for chain in chains:
        if list(map(len, chain)) == [1, 1] and (run := _run_between(*chain[0], *chain[1])):
            (one,), (other,) = chain
            yield say.READ_AS_TWO.format(one=one, other=other, run=run)
    # Among capitals, "as" is more likely the word.
    if re.search(r"(?:JK|[Jj]oker) as [0-9AJQK]+[CDHS♣♦♥♠]", text):
        yield say.READ_AS_ACE


def _run_between(one: Card, other: Card) -> str | None:
    """The run that a pair such as 3H-6H may stand for, unless that is just the two."""
    first, last = rank_number(one), rank_number(other)
    up, down = (last - first) % 13, (first - last) % 13
    if one.suit is not other.suit or min(up, down) < 2:
        return None
    # 3H-QH goes up however far. KH-3H turns the corner, but 6H-3H and AH-JH are written downward.
    downward = down < up and (first > last or first == 1)
    low, steps = (last, down) if downward else (first, up)
    return "-".join(str(face(0, low + step).rank) for step in range(steps + 1)) + str(one.suit)


def _pieces(
    text: str, error: Callable[[str], Exception], *, bare: bool = False
) -> Iterator[_Piece]:
    text = "".join(filter(_is_visible, text)).translate(_DASHES | _FULL_WIDTH)
    # Only ASCII is folded, so that places in the two texts stay the same.
    upper = "".join(c.upper() if c.isascii() else c for c in text)
    if meant := re.search(r"(?:JKR?|JOKER|\*) ?[(\[]\w+\W?[)\]]", upper):
        said = quoted(text[meant.start() : meant.end()])
        raise error(say.UNREADABLE.format(text=said, advice=say.JUST_THE_JOKER))
    pattern, at = re.compile(_CARDS), 0
    while at < len(upper):
        match = pattern.match(upper, at)
        found = _cards_in(match) if match else None
        if match and found is not None:
            yield _Piece(match["gap"], text[match.end("gap") : match.end()], found)
        elif bare and (match := re.compile(_BARE).match(upper, at)):
            ranks = tuple(Rank(_RANKS[word]) for word in match["ranks"].split("-"))
            yield _Piece(match["gap"], match["ranks"], [], ranks)
        else:
            start = len(upper) - len(re.sub(rf"^{_GAP}+", "", upper[at:]))
            token = re.split(r"[\s,;]", text[start:], maxsplit=1)[0]
            raise error(say.UNREADABLE.format(text=quoted(token), advice=_advice(token.upper())))
        at = match.end()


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
        return list(read_loosely(" ".join(parts), ValueError))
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
    # The block has a back in column 0, and a knight between the jack and the queen.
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
    if token in _RANKS:
        return say.GIVE_A_SUIT.format(rank=_RANKS[token])
    return say.RANK_AND_SUIT
