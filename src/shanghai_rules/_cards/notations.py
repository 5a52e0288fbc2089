"""Every way of writing cards besides the plain one."""

import re
from collections.abc import Callable

from .._base.wording import quoted
from .card import BY_TEXT, JOKER, RANKS, SUITS, Card, Cards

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
_JOKERS = {"JK", "JOKER", "*", "🃏", "\U0001f0bf", "\U0001f0df"}

_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b"))
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_RANK = "|".join(sorted(_RANKS, key=len, reverse=True))
_SUIT = "|".join(sorted(_SUITS, key=len, reverse=True))
_SUIT_NAME = "(?:CLUB|DIAMOND|HEART|SPADE)S?"
_BLOCK = "[\U0001f0a0-\U0001f0ff]"
_GAP = r"[\s,;-]"
_END = rf"(?={_GAP}|$|{_BLOCK}|\*)"
# A suit sign or a picture needs no gap after it, but a letter does: "7HS" is a slip.
_AFTER = rf"(?:(?<![A-Z0-9])|{_END})"
_CARD = re.compile(
    rf"{_GAP}*+(?:"
    rf"(?P<joker>JK|JOKER|\*){_AFTER}"
    rf"|(?P<picture>{_BLOCK})"
    rf"|(?P<ranks>(?:(?:{_RANK})-){{2,}}(?:{_RANK}))(?:\s+OF\s+)?(?P<shared>{_SUIT}){_AFTER}"
    rf"|(?P<rank>{_RANK})(?:[\s_-]+OF[\s_-]+|\ +(?={_SUIT_NAME}))?(?P<suit>{_SUIT}){_AFTER}"
    rf"|(?P<first>{_SUIT})(?P<second>{_RANK})(?:{_END}|(?=[♣♧♦♢♥♡♠♤]))"
    rf"|$)"
)


def read_loosely(text: str, error: Callable[[str], Exception]) -> Cards:
    text = text.translate(_INVISIBLE | _DASHES)
    # Only ASCII is folded, so that places in the two texts stay the same.
    upper = "".join(c.upper() if c.isascii() else c for c in text)
    cards: list[Card] = []
    at = 0
    while at < len(upper):
        match = _CARD.match(upper, at)
        found = _cards_in(match) if match else None
        if match is None or found is None:
            token = re.split(r"[\s,;]", re.sub(rf"^{_GAP}+", "", text[at:]), maxsplit=1)[0]
            raise error(f"Can't read {quoted(token)}: {_advice(token.upper())}.")
        cards += found
        at = match.end()
    return tuple(cards)


def _cards_in(match: re.Match[str]) -> list[Card] | None:
    if match["joker"]:
        return [JOKER]
    if match["picture"]:
        card = _picture(match["picture"])
        return [card] if card else None
    ranks = match["ranks"] or match["rank"] or match["second"]
    suit = match["shared"] or match["suit"] or match["first"]
    return [BY_TEXT[_RANKS[rank] + _SUITS[suit]] for rank in ranks.split("-")] if ranks else []


def _picture(sign: str) -> Card | None:
    if sign in _JOKERS:
        return JOKER
    row, column = divmod(ord(sign) - 0x1F0A0, 16)
    # The block has a back in column 0, and a knight between the jack and the queen.
    rank = ("", "A", *RANKS[:10], "", "Q", "K", "")[column]
    return BY_TEXT[rank + "SHDC"[row]] if rank and row < 4 else None


def _advice(token: str) -> str:
    if token[0] in "\U0001f0ac\U0001f0bc\U0001f0cc\U0001f0dc":
        return "that is a knight, which the pack doesn't have; write a jack or a queen, as JH or QH"
    if token == "J":
        return "write JK for a joker, or give the jack its suit, as in JH"
    if match := re.fullmatch(rf"({_SUIT})?(1[1-4]?)({_SUIT})?", token):
        suit = _SUITS.get(match[1] or match[3], "H")
        if match[2] == "1":
            return f"write A{suit} for the ace, or 10{suit} for the ten"
        return f"write the high cards with letters: J{suit}, Q{suit}, K{suit} or A{suit}"
    if match := re.fullmatch(rf"({_RANK})-({_RANK})({_SUIT})", token):
        low, high, suit = _RANKS[match[1]], _RANKS[match[2]], _SUITS[match[3]]
        return f"write {low}{suit} {high}{suit} for two cards, or every rank of a run, as 6-7-8-9S"
    if token in _RANKS:
        return f"give it a suit, as in {_RANKS[token]}H"
    return (
        "write a rank (2 to 10, J, Q, K, A) and a suit (C, D, H, S), as in 10H, or JK for a joker"
    )
