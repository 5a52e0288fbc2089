"""The option `contracts`: a list such as ["2 sets", "1 trio of 4 or a pure 7-card run"]."""

import re
from collections.abc import Mapping

from .._base.limits import MAX_CHOICES, MAX_CONTRACT_MELDS, MAX_ROUNDS
from .._base.wording import noun, plural
from .._cards.meld import Kind
from .contract import Contract, Slot, contract_of, in_words
from .value_types import NUMBERS, UnreadableError, ValueType, plain, read_each, words_of

_PART = r"(?:([0-9]{1,3}) )?(pure )?(set|run)(s?) (?:of ([0-9]{1,3}) )?"
# A count must follow "or", since "a set or run of 5" could give the size of both.
_CONTRACT = f"(?:{_PART})+(?:or (?=[0-9])(?:{_PART})+)*"
_OTHER_WORDS = NUMBERS | {"a": 1, "an": 1, "natural": "pure", "clean": "pure"}
# A number with a hyphen is a size, as in "a 4-run" or "two three-sets".
_SIZE = rf"(?i)(?<!of )\b([0-9]+|{'|'.join(NUMBERS)})[\u2010-\u2015-](?!card)(?=[^\W\d])"
_IN_WORDS = 'words such as "2 sets" or "1 set of 4 and 1 run of 7"'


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
        if not isinstance(raw, str) or len(raw) > 600:
            raise UnreadableError((raw, _IN_WORDS))
        text = re.sub(_SIZE, r"\1 card ", raw)
        # "Set" and "run" always mean themselves, since that is how stored rules are written.
        readings = [_tidied(each) for each in (text, self._in_our_words(text))]
        read = next((each for each in readings if re.fullmatch(_CONTRACT, each)), None)
        if read is None:
            raise UnreadableError((raw, _IN_WORDS))
        choices = read.split(" or ")
        if len(choices) > MAX_CHOICES:
            raise UnreadableError((raw, f"at most {MAX_CHOICES} choices in a contract"))
        return contract_of(_slots(f"{each} ", raw) for each in choices)

    def _in_our_words(self, text: str) -> str:
        text = " ".join(words_of(text))
        if self.own_words:
            theirs = "|".join(map(re.escape, sorted(self.own_words, key=len, reverse=True)))
            text = re.sub(rf"(?<!\w)(?:{theirs})(?!\w)", lambda m: self.own_words[m[0]], text)
        return plain(re.sub(r"[,;+&]", " and ", text), " ")

    def write(self, value: tuple[Contract, ...]) -> list[str]:
        return [str(in_words(contract)) for contract in value]


def _slots(choice: str, raw: str) -> list[Slot]:
    slots = []
    for count, pure, kind, several, size in re.findall(_PART, choice):
        if several and not count:
            raise UnreadableError((raw, _IN_WORDS))
        if int(count or 1) > 2 and not several and not size:
            either = f'"{count} {kind}s" for so many, or "1 {kind} of {count}" for one so long'
            raise UnreadableError((raw, either))
        slot = Slot(Kind(kind), int(size or (3 if kind == "set" else 4)), bool(pure))
        slots += [slot] * int(count or 1)
    if not 0 < len(slots) <= MAX_CONTRACT_MELDS:
        raise UnreadableError((raw, f"1 to {MAX_CONTRACT_MELDS} melds in a contract"))
    return slots


def _tidied(text: str) -> str:
    """The text without words such as "and", with numbers as digits and a space after each word."""
    words = words_of(re.sub(r"[,;+&]", " and ", text))
    text = "".join(f"{_OTHER_WORDS.get(word, word)} " for word in words if word)
    text = re.sub(r"(?<!of )\b([0-9]+) cards? ((?:pure )?(?:sets?|runs?)) ", r"\2 of \1 ", text)
    return re.sub(r"\b(?:and|plus|either|cards?) ", "", text)
