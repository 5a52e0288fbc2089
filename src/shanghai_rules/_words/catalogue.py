"""A language's entries, and filling in their blanks with a table's own words."""

import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from .._base import sentences as say
from .._base.checks import wrong_type
from .._base.errors import ShanghaiError
from .._base.wording import a, capital, listed, plural, quoted
from .._cards.card import JOKER, Cards
from .._cards.meld import Kind

LANGUAGES = ("en", "es")

Language = str | Mapping[str, str]
# The kind and the size of each meld of a contract, and whether the meld is pure.
Slots = tuple[tuple[Kind, int, bool], ...]


class Name(str):
    """A player's name, which is never capitalised, even at the start of a sentence."""


class Terms(NamedTuple):
    """All that a sentence needs to know of a table's rules. The defaults are for no table."""

    set: str = "set"
    run: str = "run"
    buy: str = "buy"
    round: str = "round"
    lay_off: str = "laying off"
    wild_cards: Cards = (JOKER,)
    wild_limits: tuple[str, ...] = ("", "")  # of sets and of runs
    # For each round, the slots of each choice of its contract, and whether sizes are exact.
    contracts: tuple[tuple[Slots, ...], ...] = ()
    exact: tuple[bool, ...] = ()

    @property
    def wild(self) -> str:
        return "joker" if self.wild_cards == (JOKER,) else "wild card"


@cache
def built_in(code: str) -> dict[str, str]:
    # These are slow to import, and legal cards need no words.
    import json
    from pkgutil import get_data

    entries: dict[str, str] = json.loads(get_data(__package__, f"{code}.json") or b"")
    return entries


def _entries(language: Language) -> Mapping[str, str]:
    if isinstance(language, Mapping):
        # Later releases add entries, and an app's catalogue must go on working.
        return ChainMap(language, built_in("en"))  # type: ignore[arg-type]
    if not isinstance(language, str):
        raise wrong_type("language", "a code or a mapping of entries", language)
    code = re.split("[-_]", language.lower())[0]
    if code not in LANGUAGES:
        known = listed(map(quoted, LANGUAGES), "or")
        raise ShanghaiError(f"There is no language {quoted(language)}: give {known}, or entries.")
    return built_in(code)


@lru_cache(maxsize=1024)
def _parsed(entry: str) -> tuple[str, list[tuple[str, str, str]]]:
    """The text before the first blank, then each blank's spelling, name and following text."""
    opening, *parts = re.split(r"\{(\w+)\}", entry)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return opening, [(blank, blank.lower(), rest) for blank, rest in pairs]


class Catalogue:
    """One language, as one table speaks it."""

    def __init__(self, language: Language, terms: Terms) -> None:
        self.entries, self.terms = _entries(language), terms
        self.words = {"lay_off": self._word(terms.lay_off)}
        for name in ("set", "run", "buy", "round", "wild"):
            self.words |= self._forms(name, getattr(terms, name))
        self.words |= self._forms("meld", "meld")

    def _word(self, word: str) -> str:
        """A table's word in this language. A word that the language lacks is left as it is."""
        return self.entries.get(f"word.{word.lower().replace(' ', '-')}", word)

    def _forms(self, name: str, word: str) -> dict[str, str]:
        key = f"word.{word.lower().replace(' ', '-')}"
        if word.endswith(("?", "!")):
            one, several = (self.say(each, words=word) for each in ("cry", "cry.plural"))
            return {
                name: one,
                f"{name}s": several,
                f"a_{name}": self.say("cry.a", words=word),
            }
        one = self._word(word)
        return {
            name: one,
            f"{name}s": self.entries.get(f"{key}.plural") or plural(one),
            f"a_{name}": self.entries.get(f"{key}.a") or a(one),
        }

    def say(self, key: str, /, **blanks: object) -> str:
        """An entry, with its blanks filled from `blanks` or from the table's words."""
        entry = self.entries[key]
        if not isinstance(entry, str):
            raise wrong_type(f"The entry {key}", "text", entry)
        said, parts = _parsed(entry)
        for blank, name, rest in parts:
            value = blanks.get(name, self.words.get(name))
            if value is None:
                known = listed([f"{{{each}}}" for each in self.words | blanks], "or")
                asked = quoted(f"{{{blank}}}")
                raise ShanghaiError(say.NO_SUCH_BLANK.format(key=key, blank=asked, known=known))
            starts_a_sentence = blank[0].isupper() and type(value) is not Name
            said += (capital(str(value)) if starts_a_sentence else str(value)) + rest
        return said

    def kind(self, kind: str | None) -> dict[str, str]:
        """The blanks that name a kind of meld. With no kind, they say "meld"."""
        name = kind or "meld"
        return {
            "kind": self.words[name],
            "a_kind": self.words[f"a_{name}"],
            "kinds": self.words[f"{name}s"],
        }

    def joined(self, items: Iterable[str], joiner: str = "and") -> str:
        *rest, last = items
        return self.say(joiner, first=", ".join(rest), last=last) if rest else last
