"""The types of value that an option can have: what is allowed, reading it, and writing it.

Reading is lenient, because people type these values. Writing gives the one clean form.
"""

import re
import unicodedata
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from .._base.limits import MAX_CONTRACT_MELDS, MAX_ROUNDS
from .._base.wording import listed, quoted
from .._cards.card import RANKS
from .contract import Contract

FACES = (*map(str, RANKS), "joker")

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: number for number, word in enumerate(_COUNTING.split())}
_SYNONYMS = {"book": "set", "books": "sets", "sequence": "run", "sequences": "runs"}


class UnreadableError(Exception):
    """Its arguments are pairs: a part of the value that is wrong, and what is allowed there."""


def plain(text: str, joiner: str) -> str:
    """A key or a choice, whatever its case, its spacing and the table's word for a meld."""
    text = unicodedata.normalize("NFKC", text).strip().removesuffix(".").lower()
    words = re.split(r"[\s_\u2010-\u2015-]+", text)
    return joiner.join(_SYNONYMS.get(word, word) for word in words)


def _number(raw: object) -> int | None:
    if isinstance(raw, str):
        text = plain(raw, "-")
        return int(text) if re.fullmatch(r"\+?[0-9]{1,9}", text) else _NUMBERS.get(text)
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    return raw if isinstance(raw, int) and not isinstance(raw, bool) else None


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
        number = _number(raw)
        if number is None or not self.low <= number <= self.high:
            raise self.refuse(raw)
        return number

    def write(self, value: int | str | None) -> int | str | None:
        return self.word if value is None else value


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


class Contracts(ValueType):
    allowed = f'a list of 1 to {MAX_ROUNDS} contracts in words, such as "2 sets, 1 run of 7"'

    def read(self, raw: object) -> tuple[Contract, ...]:
        if not isinstance(raw, list | tuple) or not 0 < len(raw) <= MAX_ROUNDS:
            raise self.refuse(raw)
        contracts = []
        wrong: list[object] = []
        for item in raw:
            try:
                contracts.append(self._read_one(item))
            except UnreadableError as error:
                wrong += error.args
        if wrong:
            raise UnreadableError(*wrong)
        return tuple(contracts)

    def _read_one(self, raw: object) -> Contract:
        if isinstance(raw, Contract):
            raw = self.write((raw,))[0]
        unreadable = UnreadableError((raw, 'words such as "2 sets" or "1 set of 4 and 1 run of 7"'))
        if not isinstance(raw, str) or len(raw) > 200:
            raise unreadable
        words = plain(re.sub(r"[,;+&]|\.\s*$|(?i:\b(?:and|plus|cards?)\b)", " ", raw), " ").split()
        text = "".join(f"{(_NUMBERS | {'a': 1}).get(word, word)} " for word in words)
        part = r"(?:([0-9]{1,3}) )?(set|run)(s?) (?:of ([0-9]{1,3}) )?"
        if not re.fullmatch(f"(?:{part})+", text):
            raise unreadable
        sizes: dict[str, list[int]] = {"set": [], "run": []}
        for count, kind, several, size in re.findall(part, text):
            if several and not count:
                raise unreadable
            sizes[kind] += [int(size or (3 if kind == "set" else 4))] * int(count or 1)
        if not 0 < len(sizes["set"]) + len(sizes["run"]) <= MAX_CONTRACT_MELDS:
            raise UnreadableError((raw, f"1 to {MAX_CONTRACT_MELDS} melds in a contract"))
        return Contract(tuple(sorted(sizes["set"])), tuple(sorted(sizes["run"])))

    def write(self, value: tuple[Contract, ...]) -> list[str]:
        return [str(Contract(contract.sets, contract.runs)) for contract in value]


class Points(ValueType):
    """Points by rank or range of ranks. It reads just the ranks that are given."""

    allowed = 'points by rank or range, such as { "2-7" = 5, "8-K" = 10, A = 20, joker = 50 }'
    each = Whole(0, 1000)

    def read(self, raw: object) -> dict[str, int]:
        if not isinstance(raw, Mapping):
            raise self.refuse(raw)
        points: dict[str, int] = {}
        wrong = []
        for key, value in raw.items():
            faces = self._faces(str(key))
            if not faces:
                wrong.append((key, 'a rank, a rising range such as "2-7" or "J-A", or "joker"'))
            elif twice := [face for face in faces if face in points]:
                wrong.append((key, f"each rank once, but {twice[0]} has a value already"))
            else:
                try:
                    points |= dict.fromkeys(faces, self.each.read(value))
                except UnreadableError:
                    wrong.append((value, f"{self.each.allowed} for {quoted(str(key))}"))
        if wrong:
            raise UnreadableError(*wrong)
        return points

    def _faces(self, key: str) -> tuple[str, ...]:
        names = {name.lower(): at for at, rank in enumerate(RANKS) for name in (rank, rank.name)}
        names |= {"t": 8, "joker": 13, "jk": 13}
        words = [word.removesuffix("s") for word in plain(key, " ").split() if word != "to"]
        if not 0 < len(words) <= 2 or any(word not in names for word in words):
            return ()
        return FACES[names[words[0]] : names[words[-1]] + 1]

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)
