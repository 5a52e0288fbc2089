"""A language's entries, and filling in their blanks with a table's own words."""

import json
import re
from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from .._base import sentences as say
from .._base.checks import wrong_type
from .._base.errors import ShanghaiError
from .._base.wording import a, capital, listed, plural, quoted
from .._rules.rules import Rules, wild_word

LANGUAGES = ("en", "es")

Language = str | Mapping[str, str]


class Name(str):
    """A name keeps its own first letter, even at the start of a sentence."""


@cache
def built_in(code: str) -> dict[str, str]:
    text = files(__package__).joinpath(f"{code}.json").read_text(encoding="utf-8")
    entries: dict[str, str] = json.loads(text)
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


class Catalogue:
    """One language, as one table speaks it."""

    def __init__(self, language: Language, rules: Rules) -> None:
        self.entries, words = _entries(language), rules.words
        self.words = {"lay_off": self._word(words.lay_off)}
        nouns = {"set": words.set, "run": words.run, "buy": words.buy, "round": words.round}
        for name, word in (nouns | {"wild": wild_word(rules), "meld": "meld"}).items():
            self.words |= self._forms(name, word)

    def _word(self, word: str) -> str:
        """The language's word for one that it knows, and otherwise the table's own."""
        return self.entries.get(f"word.{word.lower().replace(' ', '-')}", word)

    def _forms(self, name: str, word: str) -> dict[str, str]:
        key = f"word.{word.lower().replace(' ', '-')}"
        if word.endswith(("?", "!")):
            one, several = (self._filled(each, {"words": word}) for each in ("cry", "cry.plural"))
            return {
                name: one,
                f"{name}s": several,
                f"a_{name}": self._filled("cry.a", {"words": word}),
            }
        one = self._word(word)
        return {
            name: one,
            f"{name}s": self.entries.get(f"{key}.plural") or plural(one),
            f"a_{name}": self.entries.get(f"{key}.a") or a(one),
        }

    def _filled(self, key: str, blanks: Mapping[str, object]) -> str:
        def fill(blank: re.Match[str]) -> str:
            name = blank[1]
            if name.lower() not in blanks:
                known = listed([f"{{{each}}}" for each in blanks], "or")
                raise ShanghaiError(
                    say.NO_SUCH_BLANK.format(key=key, blank=quoted(blank[0]), known=known)
                )
            value = blanks[name.lower()]
            return (
                capital(str(value)) if name[0].isupper() and type(value) is not Name else str(value)
            )

        entry = self.entries[key]
        if not isinstance(entry, str):
            raise wrong_type(f"The entry {key}", "text", entry)
        return re.sub(r"\{(\w+)\}", fill, entry)

    def say(self, key: str, /, **blanks: object) -> str:
        return self._filled(key, self.words | blanks)

    def kind(self, kind: str | None) -> dict[str, str]:
        """The blanks for a kind of meld, or for one of either kind."""
        name = kind or "meld"
        return {
            "kind": self.words[name],
            "a_kind": self.words[f"a_{name}"],
            "kinds": self.words[f"{name}s"],
        }

    def joined(self, items: Iterable[str], joiner: str = "and") -> str:
        *rest, last = items
        return self.say(joiner, first=", ".join(rest), last=last) if rest else last
