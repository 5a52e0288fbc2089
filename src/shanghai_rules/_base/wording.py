"""Small pieces of English for messages."""

import unicodedata
from collections.abc import Iterable

_LETTERS = str.maketrans(dict(zip("♣♦♥♠“”±", [*"CDHS", '"', '"', "+/-"], strict=True)))


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a terminal can't obey them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def one_line(text: str) -> str:
    """A user's text with no line end, no invisible mark and nothing for a terminal to obey."""
    seen = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    return printable(" ".join(seen.split()))


def in_letters(text: str) -> str:
    """The text in ASCII, for a `repr` or for a terminal that can't show suit signs."""
    return text.translate(_LETTERS).encode("ascii", "backslashreplace").decode()


def quoted(text: str) -> str:
    """A user's text for a message: quoted, cut short, and with control characters spelled out."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def noun(word: str) -> str:
    """A table's word as a noun. A cry, such as May I?, needs a noun after it."""
    return word if word[-1] not in "?!" else f"\N{LEFT DOUBLE QUOTATION MARK}{word}\u201d call"


def plural(word: str) -> str:
    word = noun(word)
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def a(word: str) -> str:
    return f"{'an' if word[0].lower() in 'aeiou' else 'a'} {noun(word)}"


def counted(number: int, word: str) -> str:
    return f"{number} {noun(word) if number == 1 else plural(word)}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def closest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that a misspelt one is most like, if any is as like as `cutoff`."""
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    return next(iter(get_close_matches(word, list(known), 1, cutoff)), None)
