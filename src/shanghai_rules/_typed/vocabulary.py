"""The words that a player may type: the standard words, and the table's own."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from .._cards.meld import HIGH, LOW, RUN, SET, SYNONYMS, Kind
from .._cards.notations import CardError, is_card_word
from .._cards.reading import as_cards_or_ranks
from .._game.state import BUY, View
from .._words.catalogue import Terms

Phrase = tuple[str, ...]

# Each command, and the other ways to say it.
_VERBS = {
    "draw": "stock, deck",
    "take": "pick up, pickup",
    "pick": "grab",
    "buy": "purchase",
    "may i": "mayi",
    "pass": "skip, no, n, nope, no buy, decline",
    "lay": "lay down, laydown, down, go down, put down, meld, new meld, open, play, put",
    "add": "lay off, layoff, hit, extend",
    "swap": "replace, exchange, trade",
    "discard": "throw, throw away, toss, drop, dump, disc",
    "shanghai": "call, call shanghai",
    "deal": "next, continue",
    "yes": "y, yeah, yep",
}
ENDS = {
    **dict.fromkeys(["low", "lo", "bottom", "left", "start", "front"], LOW),
    **dict.fromkeys(["high", "hi", "top", "right", "back"], HIGH),
}
LINKS = {"to", "on", "onto", "in", "into", "from", "meld", "number", "end", "move", "it"}
COMMA = ","
_PADDING = {"the", "please", "pls", "thanks", "then"}
_OPENINGS = {"i", "ill", "will", "want", "to", "ok", "okay", COMMA}
_RESERVED = {SET, RUN, *ENDS, *LINKS, *_PADDING, "at", "for", "with", "my", "of", COMMA}

_SIGN = "♣♧♦♢♥♡❤♠♤\U0001f0a0-\U0001f0ff"
_LETTER = rf"(?:[^\W_]|[*{_SIGN}])"
# A word, a mark that may stand for a range or for "as", or whatever may lie between two melds.
_TOKEN = re.compile(rf"({_LETTER}+(?:-{_LETTER}+)*)|(\.\.+|[-=>~→]+)|[,;/|+&()\[\]\n、]")
# Markdown's stars: a bullet, bold, and italics around a whole line.
_STARS = re.compile(r"^ *\* +|\*{2,3}(?=\S)([^*\n]+?)\*{2,3}|^ *\*([^*\n]*[^*\s])\* *$", re.M)


def words_of(text: str) -> Phrase:
    """The words in lower case, with a comma between melds, and any mark that follows a card."""
    text = unicodedata.normalize("NFKC", text).replace("\r", "")
    text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    text = _STARS.sub(lambda stars: stars[1] or stars[2] or "", text)
    # "AS" or "As" is the ace of spades, and not the English word.
    text = re.sub(r"\bA[Ss]\b", "a♠", text).casefold()
    text = re.sub(r"(?<=\bi)['’](?=ll\b)", "", re.sub("[\u2010-\u2015\u2212]", "-", text))
    # Split at the hyphen of "lay-off", but not at the hyphens of "4-5-6h".
    text = re.sub("(?<=[a-z]{3})-", " - ", text)
    words: list[str] = []
    for word, mark in _TOKEN.findall(text):
        if not mark:
            words.append(COMMA if word in ("", "and") else word)
        elif words and (is_card_word(words[-1]) or words[-1] in ("jk", "joker")):
            words.append(mark)
    return tuple([word for word in words if word not in _PADDING])


def is_mark(word: str) -> bool:
    return word[0] in ".-=>~→"


def _as_verbs(word: str) -> Iterator[Phrase]:
    """The commands that a word may stand for: "rummy" for "rummying", "hit" for "hitting"."""
    words = words_of(word)
    yield words
    if words and words[0].endswith("ing") and len(stem := words[0][:-3]) > 1:
        stems = (stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem)
        yield from ((each, *words[1:]) for each in stems)


def _is_free(words: Phrase) -> bool:
    """Whether a table's word for a meld can't be mistaken for a card, a number or a place."""
    for word in words:
        try:
            as_cards_or_ranks(word)
        except CardError:
            if word not in _RESERVED and word.isalpha():
                continue
        return False
    return bool(words)


class _Vocabulary:
    """The words that one table's players may type.

    A table's word overrides a synonym, but not a command's own name, so every command can still be
    typed.
    """

    def __init__(self, own: Terms, is_buying: bool) -> None:
        self._own = own
        buying = {words_of(own.buy): "buy" if words_of(own.buy) == ("buy",) else "may i"}
        self._verbs = {
            words_of(synonym): verb
            for verb, synonyms in _VERBS.items()
            for synonym in synonyms.split(", ")
        }
        self._verbs |= dict.fromkeys(_as_verbs(own.lay_off), "add") | buying
        self._verbs |= {words_of(verb): verb for verb in _VERBS}
        if is_buying:
            self._verbs |= buying | {("pass",): "pass"}
        named = {words_of(own.set): SET, words_of(own.run): RUN}
        self._kinds: dict[Phrase, Kind] = {(kind,): kind for kind in Kind}
        self._kinds |= {(word,): kind for word, kind in SYNONYMS.items()}
        self._kinds |= {words: kind for words, kind in named.items() if _is_free(words)}
        self.round = words_of(own.round)

    def command(self, text: str) -> tuple[str | None, Phrase]:
        """The command's name, if it has one, and the words after it."""
        words = words_of(text)
        for start, word in enumerate(words):
            said = [verb for verb in self._verbs if words[start : start + len(verb)] == verb]
            if verb := max(said, key=len, default=()):
                return self._verbs[verb], words[start + len(verb) :]
            if word not in _OPENINGS:
                break
        return None, words

    def with_kinds(self, words: Phrase) -> Phrase:
        """The words, with "set" or "run" for each name of a kind of meld."""
        found: list[str] = []
        while words:
            said = [name for name in self._kinds if words[: len(name)] == name]
            name = max(said, key=len, default=())
            if name and found[-1:] == ["a"]:
                found.pop()
            found.append(self._kinds[name] if name else words[0])
            words = words[len(name) or 1 :]
        return tuple(found)

    def for_buying(self) -> str:
        word = self._own.buy.lower().strip("¿¡?! ")
        return word if self.command(word) == ("may i", ()) else "buy"

    def for_kind(self, kind: Kind) -> str:
        word = (self._own.set if kind is SET else self._own.run).lower().strip("¿¡?! ")
        reads_back = self.with_kinds(words_of(word)) == (kind,)
        return word if reads_back and self.command(f"lay {word}")[1] == words_of(word) else kind


_kept = lru_cache(maxsize=64)(_Vocabulary)


def vocabulary_of(view: View) -> _Vocabulary:
    return _kept(view._referee.refuse.terms, view.phase is BUY)
