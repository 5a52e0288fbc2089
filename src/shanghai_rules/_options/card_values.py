"""The option `scoring.values`: a table such as { "2-7" = 5, "J Q K" = 10, joker = 50 }."""

import re
from collections.abc import Mapping

from .._base.checks import native
from .._base.wording import quoted
from .._cards.card import RANKS
from .value_types import UnreadableError, ValueType, Whole, plain

FACES = (*map(str, RANKS), "joker")

_PLACES = {name.lower(): at for at, rank in enumerate(RANKS) for name in (rank, rank.name)}
_PLACES |= {"t": 8, "deuce": 0, "sixe": 4, "joker": 13, "jk": 13, "jkr": 13}
_RANGE = r"\s*(?:[\s_-](?:to|through)[\s_-]|[_\u2010-\u2015\u2212-])\s*"


class CardValues(ValueType):
    """Points by rank or range of ranks. It reads just the ranks that are given."""

    allowed = 'points by rank or range, such as { "2-7" = 5, "8-K" = 10, A = 20, joker = 50 }'
    each = Whole(0, 1000)

    def read(self, raw: object) -> dict[str, int]:
        if not isinstance(raw, Mapping) or len(raw) > 100:
            raise self.refuse(raw)
        points: dict[str, int] = {}
        wrong: list[object] = []
        for key, value in raw.items():
            try:
                points |= self._read_one(str(key), value, points)
            except UnreadableError as error:
                wrong += error.args
        if wrong:
            raise UnreadableError(*wrong)
        return points

    def _read_one(self, key: str, value: object, known: dict[str, int]) -> dict[str, int]:
        faces = _faces(key)
        if twice := [face for face in faces if face in known]:
            raise UnreadableError((key, f"each rank once, but {twice[0]} has a value already"))
        try:
            return dict.fromkeys(faces, self.each.read(native(value)))
        except UnreadableError as error:
            raise UnreadableError((value, f"{error.args[0][1]} for {quoted(key)}")) from None

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)


def _faces(key: str) -> list[str]:
    """The ranks that a key names, with "joker" for the joker."""
    text = re.sub(_RANGE, "-", key.strip().lower()) if len(key) < 100 else ""
    if re.search(r"\b(?:10|[2-9tjqka])[cdhs]\b|[♣♦♥♠]", text):
        raise UnreadableError((key, 'a rank with no suit, such as "Q": a value is for every suit'))
    parts = [_places(part) for part in re.sub(r"[,;&+/]|\band\b", " ", text).split()]
    if not parts or [] in parts:
        raise UnreadableError((key, 'a rank, a rising range such as "2-7" or "J-A", or "joker"'))
    faces = [FACES[at] for part in parts for at in part]
    if re.fullmatch(r"\w+\s+\w+", text) and _may_be_a_range(faces[0], faces[-1]):
        low, high = faces[0], faces[-1]
        raise UnreadableError((key, f'"{low}-{high}" for a range, or "{low}, {high}" for the two'))
    return faces


def _places(part: str) -> list[int]:
    names = [name.removesuffix("s") for name in plain(part, " ").split()]
    if any(name not in _PLACES for name in names):
        return []
    places = [_PLACES[name] for name in names]
    return list(range(places[0], places[1] + 1)) if len(places) == 2 else places


def _may_be_a_range(low: str, high: str) -> bool:
    """Whether a key such as "2 9" could mean a range.

    "2 A" can't, since nobody gives every rank the same value, and a range can't end at the joker.
    """
    return FACES.index(high) - FACES.index(low) > 1 and high != "joker" and low + high != "2A"
