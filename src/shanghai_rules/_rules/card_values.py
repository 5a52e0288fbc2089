"""The option `scoring.values`: a table such as { "2-7" = 5, "J Q K" = 10, joker = 50 }."""

import re
import warnings
from collections.abc import Mapping

from .._base.checks import native
from .._base.wording import quoted
from .._cards.card import RANKS
from .value_types import UnreadableError, ValueType, Whole, plain

FACES = (*map(str, RANKS), "joker")

_PLACES = {name.lower(): at for at, rank in enumerate(RANKS) for name in (rank, rank.name)}
_PLACES |= {"t": 8, "deuce": 0, "sixe": 4, "joker": 13, "jk": 13, "jkr": 13}
_RANGE = r"\s*(?:[\s_-](?:to|through)[\s_-]|[_\u2010-\u2015\u2212-])\s*"


class Points(ValueType):
    """Points by rank or range of ranks. It reads just the ranks that are given."""

    allowed = 'points by rank or range, such as { "2-7" = 5, "8-K" = 10, A = 20, joker = 50 }'
    each = Whole(0, 1000)

    def read(self, raw: object) -> dict[str, int]:
        if not isinstance(raw, Mapping) or len(raw) > 100:
            raise self.refuse(raw)
        points: dict[str, int] = {}
        wrong = []
        for key, value in raw.items():
            faces = _faces(str(key))
            if not faces:
                wrong.append((key, 'a rank, a rising range such as "2-7" or "J-A", or "joker"'))
            elif twice := [face for face in faces if face in points]:
                wrong.append((key, f"each rank once, but {twice[0]} has a value already"))
            else:
                try:
                    points |= dict.fromkeys(faces, self.each.read(native(value)))
                except UnreadableError as error:
                    wrong.append((value, f"{error.args[0][1]} for {quoted(str(key))}"))
        if wrong:
            raise UnreadableError(*wrong)
        return points

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)


def _faces(key: str) -> list[str]:
    """Those that a key names, or none if it can't be read."""
    text = re.sub(_RANGE, "-", key.strip().lower()) if len(key) < 100 else ""
    parts = [_places(part) for part in re.sub(r"[,;&+/]|\band\b", " ", text).split()]
    if [] in parts:
        return []
    if re.fullmatch(r"\w+\s+\w+", text) and _may_be_a_range(*parts[0], *parts[-1]):
        parts = [_places("-".join(text.split()))]
        low, high = FACES[parts[0][0]], FACES[parts[0][-1]]
        warnings.warn(
            f"scoring.values: {quoted(key)} was read as every rank from {low} to {high}. "
            f'Write "{low}-{high}" for that, or "{low}, {high}" for just the two.',
            stacklevel=1,
        )
    return [FACES[at] for part in parts for at in part]


def _places(part: str) -> list[int]:
    names = [name.removesuffix("s") for name in plain(part, " ").split()]
    if any(name not in _PLACES for name in names):
        return []
    places = [_PLACES[name] for name in names]
    return list(range(places[0], places[1] + 1)) if len(places) == 2 else places


def _may_be_a_range(low: int, high: int, *more: int) -> bool:
    """0.1.0 read any two names as one. Tables do group jokers with others, and twos with aces."""
    return (
        not more
        and high - low > 1
        and FACES[high] != "joker"
        and (FACES[low], FACES[high]) != ("2", "A")
    )
