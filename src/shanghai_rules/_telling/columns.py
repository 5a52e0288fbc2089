"""Text as a terminal sets it, where a character takes no column, one or two."""

import unicodedata
from collections.abc import Iterator


def width(text: str) -> int:
    return sum(map(_width, text))


def _width(sign: str) -> int:
    if sign == "\ufe0f":  # it widens the sign before it to an emoji
        return 1
    if unicodedata.category(sign) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(sign) in "WF" else 1


def _fitting(text: str, most: int) -> int:
    """How many of the text's characters fit in `most` columns."""
    for at, sign in enumerate(text):
        if (most := most - _width(sign)) < 0:
            return at
    return len(text)


def as_label(label: str, most: int) -> str:
    """A line of a user's text, cut to `most` columns, that can't reorder the text beside it."""
    if width(label) > most:
        label = label[: _fitting(label, most - 3)] + "..."
    # Unless it is isolated, a name in Arabic or Hebrew draws the numbers after it to its left.
    if any(unicodedata.bidirectional(sign) in ("R", "AL", "AN") for sign in label):
        return f"\N{FIRST STRONG ISOLATE}{label}\N{POP DIRECTIONAL ISOLATE}"
    return label


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def wrapped(line: str, most: int, indent: int) -> Iterator[str]:
    """The line, broken at spaces where it can be, and going on under an indent."""
    while (fits := _fitting(line, most)) < len(line):
        space = line.rfind(" ", indent + 1, fits + 1)
        cut = space if space > 0 else fits
        yield line[:cut].rstrip()
        line = " " * indent + line[cut:].lstrip()
    yield line.rstrip()
