"""The option `contracts`: a list such as ["2 sets", "1 trio of 4 and a 7-card run"]."""

import re
from collections.abc import Mapping

from .._base.limits import MAX_CONTRACT_MELDS, MAX_ROUNDS
from .._base.wording import noun, plural
from .contract import Contract
from .value_types import NUMBERS, UnreadableError, ValueType, plain, read_each, words_of

_PART = r"(?:([0-9]{1,3}) )?(set|run)(s?) (?:of ([0-9]{1,3}) )?"
# A number with a hyphen is a size, as in "a 4-run" or "two three-sets".
_SIZE = rf"(?i)(?<!of )\b([0-9]+|{'|'.join(NUMBERS)})[\u2010-\u2015-](?!card)(?=[^\W\d])"


class Contracts(ValueType):
    allowed = f'a list of 1 to {MAX_ROUNDS} contracts in words, such as "2 sets, 1 run of 7"'

    def __init__(self, own_words: Mapping[str, str] = {}) -> None:
        """`own_words` maps a table's word for a meld, such as "book", to "set" or "run"."""
        self.own_words = {
            " ".join(words_of(form(word))): form(ours)
            for word, ours in own_words.items()
            for form in (noun, plural)
        }

    def read(self, raw: object) -> tuple[Contract, ...]:
        if not isinstance(raw, list | tuple) or not 0 < len(raw) <= MAX_ROUNDS:
            raise self.refuse(raw)
        return read_each(self._read_one, raw)

    def _read_one(self, raw: object) -> Contract:
        if isinstance(raw, Contract):
            raw = self.write((raw,))[0]
        unreadable = UnreadableError((raw, 'words such as "2 sets" or "1 set of 4 and 1 run of 7"'))
        if not isinstance(raw, str) or len(raw) > 200:
            raise unreadable
        text = re.sub(_SIZE, r"\1 card ", raw)
        # "Set" and "run" always mean themselves, since that is how stored rules are written.
        readings = [_tidied(each) for each in (text, self._in_our_words(text))]
        read = next((each for each in readings if re.fullmatch(f"(?:{_PART})+", each)), None)
        if read is None:
            raise unreadable
        sizes: dict[str, list[int]] = {"set": [], "run": []}
        for count, kind, several, size in re.findall(_PART, read):
            if several and not count:
                raise unreadable
            if int(count or 1) > 2 and not several and not size:
                choice = f'"{count} {kind}s" for so many, or "1 {kind} of {count}" for one so long'
                raise UnreadableError((raw, choice))
            sizes[kind] += [int(size or (3 if kind == "set" else 4))] * int(count or 1)
        if not 0 < len(sizes["set"]) + len(sizes["run"]) <= MAX_CONTRACT_MELDS:
            raise UnreadableError((raw, f"1 to {MAX_CONTRACT_MELDS} melds in a contract"))
        return Contract(tuple(sorted(sizes["set"])), tuple(sorted(sizes["run"])))

    def _in_our_words(self, text: str) -> str:
        text = " ".join(words_of(text))
        if self.own_words:
            theirs = "|".join(map(re.escape, sorted(self.own_words, key=len, reverse=True)))
            text = re.sub(rf"(?<!\w)(?:{theirs})(?!\w)", lambda m: self.own_words[m[0]], text)
        return plain(re.sub(r"[,;+&]", " and ", text), " ")

    def write(self, value: tuple[Contract, ...]) -> list[str]:
        return [str(Contract(contract.sets, contract.runs)) for contract in value]


def _tidied(text: str) -> str:
    """The text without words such as "and", with numbers as digits and a space after each word."""
    words = words_of(re.sub(r"[,;+&]", " and ", text))
    text = "".join(f"{(NUMBERS | {'a': 1, 'an': 1}).get(word, word)} " for word in words if word)
    text = re.sub(r"(?<!of )\b([0-9]+) cards? (sets?|runs?) ", r"\2 of \1 ", text)
    return re.sub(r"\b(?:and|plus|cards?) ", "", text)
