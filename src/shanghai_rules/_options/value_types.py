"""The types of value that an option can have: what is allowed, reading it, and writing it.

Reading is lenient, because people type these values. Writing gives the one clean form.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any

from .._base.checks import native
from .._base.frozen_map import FrozenMap
from .._base.limits import MAX_PLAYERS
from .._base.wording import listed
from .._cards.meld import SYNONYMS

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBERS = {word: number for number, word in enumerate(_COUNTING.split())}
_SYNONYMS = {word + s: kind + s for word, kind in SYNONYMS.items() for s in ("", "s")}
# 1.000 is one in some countries, and a thousand in others.
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,' ][0-9]{3}")
_LONGEST = 1000  # characters in a key, a choice or a number; longer text is refused unread


class UnreadableError(Exception):
    """Its arguments are pairs: a part of the value that is wrong, and what is allowed there."""


def words_of(text: str) -> list[str]:
    if len(text) > _LONGEST:
        return [text[:_LONGEST]]
    text = unicodedata.normalize("NFKC", text).strip().removesuffix(".").lower()
    return re.split(r"[\s_\u2010-\u2015-]+", text)


def plain(text: str, joiner: str) -> str:
    """A key or a choice in standard form: lower case, joined by `joiner`, "book" as "set"."""
    return joiner.join(_SYNONYMS.get(word, word) for word in words_of(text))


def _number(raw: object) -> int | None:
    if isinstance(raw, str):
        text = plain(raw, "-")
        return int(text) if re.fullmatch(r"\+?[0-9]{1,9}", text) else NUMBERS.get(text)
    if isinstance(raw, int):
        return None if isinstance(raw, bool) else raw
    # Other numbers are read from their text, which serves for a float, a Decimal and a Fraction.
    digits = hasattr(raw, "__float__") and re.fullmatch(r"(-?[0-9]{1,9})(\.0*)?", str(raw))
    return int(digits[1]) if digits else None


def read_each(read: Callable[[object], Any], items: Iterable[object]) -> tuple[Any, ...]:
    """Read a list's items, and report every wrong item in one error."""
    values = []
    wrong: list[object] = []
    for item in items:
        try:
            values.append(read(native(item)))
        except UnreadableError as error:
            wrong += error.args
    if wrong:
        raise UnreadableError(*wrong)
    return tuple(values)


class ValueType:
    allowed: str

    def read(self, raw: object) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        return value

    def refuse(self, raw: object) -> UnreadableError:
        return UnreadableError((raw, self.allowed))


class Whole(ValueType):
    """A number in a range, or one word. The word "unlimited" is held as `None`."""

    def __init__(self, low: int, high: int, word: str | None = None) -> None:
        self.low, self.high, self.word = low, high, word
        self.allowed = f"a whole number from {low} to {high}" + (f', or "{word}"' if word else "")

    def read(self, raw: object) -> Any:
        if self.word == "unlimited" and raw is None:
            return None
        if isinstance(raw, str) and plain(raw, "-") == self.word:
            return None if self.word == "unlimited" else self.word
        if isinstance(raw, str) and THOUSANDS.fullmatch(raw.strip()):
            digits = re.sub(r"\D", "", raw)
            why = f"write {digits} or {digits[:-3]}, since a mark in a number could mean either"
            raise UnreadableError((raw, f"{self.allowed}: {why}"))
        number = _number(raw)
        if number is None or not self.low <= number <= self.high:
            raise self.refuse(raw)
        return number

    def write(self, value: int | str | None) -> int | str | None:
        return self.word if value is None else value


class ByPlayers(Whole):
    """A count, or counts by table size: { 4 = 2, 8 = 3 } is 2 for up to 4 players, 3 up to 8."""

    players = Whole(2, MAX_PLAYERS)

    def __init__(self, low: int, high: int, word: str) -> None:
        super().__init__(low, high, word)
        self.count = Whole(low, high)
        self.allowed += "; or a table by the most players for each, such as { 4 = 2, 8 = 3 }"

    def read(self, raw: object) -> Any:
        if not isinstance(raw, Mapping):
            return super().read(raw)
        if not 0 < len(raw) <= self.players.high:
            raise self.refuse(raw)
        try:
            sizes = read_each(self.players.read, raw)
        except UnreadableError as error:
            raise UnreadableError((error.args[0][0], "a number of players, from 2 to 12")) from None
        table = dict(sorted(zip(sizes, read_each(self.count.read, raw.values()), strict=True)))
        if len(table) < len(raw):
            raise UnreadableError((raw, "each number of players once"))
        if list(table.values()) != sorted(table.values()):
            raise UnreadableError((raw, "counts that never fall as the players grow in number"))
        return FrozenMap(table)

    def write(self, value: Any) -> Any:
        return {str(key): n for key, n in value.items()} if isinstance(value, Mapping) else value


class Flag(ValueType):
    allowed = "true or false"

    def read(self, raw: object) -> bool:
        if isinstance(raw, int) and raw in (0, 1):
            return bool(raw)
        word = plain(raw, "-") if isinstance(raw, str) else None
        if word in ("true", "yes", "y", "on", "1"):
            return True
        if word in ("false", "no", "n", "off", "0"):
            return False
        raise self.refuse(raw)


class Choice(ValueType):
    def __init__(self, enum: type[StrEnum]) -> None:
        self.enum = enum
        self.allowed = listed([f'"{choice}"' for choice in enum], "or")

    def read(self, raw: object) -> StrEnum:
        word = plain(raw, "-") if isinstance(raw, str) else "one" if _number(raw) == 1 else None
        for choice in self.enum:
            if choice == word:
                return choice
        raise self.refuse(raw)

    def write(self, value: StrEnum) -> str:
        return value.value


class Text(ValueType):
    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.allowed = f"text of 1 to {longest} characters, with no control characters"

    def read(self, raw: object) -> str:
        text = unicodedata.normalize("NFC", " ".join(raw.split())) if isinstance(raw, str) else ""
        # Direction overrides could make a terminal or a page show other text than this.
        hostile = re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", text)
        if hostile or not 0 < len(text) <= self.longest:
            raise self.refuse(raw)
        return text
