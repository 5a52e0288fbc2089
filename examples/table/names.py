"""Players' names: each can be read, and can be told from the others."""

import itertools
import unicodedata
from collections.abc import Sequence

LONGEST = 24  # in characters that take up room
# Invisible, but emoji and some scripts are spelled with them: the two joiners, and flags' tags.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Controls, surrogates and formatting. Not "Cn", which has every emoji newer than Python.
UNPRINTABLE = ("Cc", "Cs", "Cf")


def tidy(typed: list[str]) -> list[str]:
    """The people's names as they will be shown, or `ValueError` with a sentence for the lobby."""
    names = [" ".join(name.split()) for name in typed]
    if not names:
        raise ValueError("Name at least 1 player.")
    taken = set()
    for number, name in enumerate(names, 1):
        kinds = [unicodedata.category(each) for each in name if each not in JOINERS]
        width = sum(kind not in ("Mn", "Me") for kind in kinds)
        if any(kind in UNPRINTABLE for kind in kinds) or not look(name):
            raise ValueError(f"Player {number} needs a name of printable characters.")
        if width > LONGEST or len(name) > 4 * LONGEST:
            raise ValueError(f"Player {number}’s name is longer than {LONGEST} characters.")
        if look(name) in taken:
            raise ValueError(f"Two players are called {name}. Give each a name of their own.")
        taken.add(look(name))
    return names


def bot_names(people: Sequence[str], count: int) -> list[str]:
    taken = set(map(look, people))
    names = (f"Bot {number}" for number in itertools.count(1))
    return list(itertools.islice((name for name in names if look(name) not in taken), count))


def look(name: str) -> str:
    """What is left of a name without its case, its encoding and whatever can't be seen."""
    seen = "".join(c for c in name if c not in JOINERS and not "\ufe00" <= c <= "\ufe0f")
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())
