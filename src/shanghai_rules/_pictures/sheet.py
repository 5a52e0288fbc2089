"""A page that fits a phone, filled from the top with lines of text and groups of cards."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from .._base.wording import in_letters, printable
from .._referee.arithmetic import divided_up
from .._telling.columns import width, wrapped
from .._words.scene import Scene
from .faces import HEIGHT, WIDTH

INK, FAINT, GOLD, PINK = "#ffffff", "#cfe6d9", "#ffd966", "#ffc9c9"
_FELT = "#17553a"
_ACROSS, _MARGIN, _PITCH, _GAP = 358, 11, WIDTH + 2, 12
_IN_A_ROW = 10
# Fonts differ, so lines are broken as if for a wide one: a column is this share of the font's size.
_COLUMN = 0.58


class Group(NamedTuple):
    faces: Sequence[str]
    label: str = ""


class Svg(str):
    """SVG text, which a notebook shows as a picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class Sheet:
    def __init__(self, scene: Scene, *, felt: bool = True) -> None:
        """Text is set on green felt, so that it can be read on a page of any colour."""
        self.scene, self.felt, self.parts = scene, felt, list[str]()
        self.margin = _MARGIN if felt else 0
        self.y, self.right = self.margin, _ACROSS if felt else 0

    def text(self, said: str, ink: str = INK, *, size: int = 14, bold: bool = False) -> None:
        for line in wrapped(said, int(_ACROSS / (size * _COLUMN * (1.12 if bold else 1))), 0):
            self._write(line, 0, self.y + size, ink, size, bold)
            self.y += size + 5

    def rule(self) -> None:
        self.parts.append(f'<path d="M{self.margin} {self.y + 4.5}h{_ACROSS}" stroke="#478064"/>')
        self.y += 9

    def groups(self, groups: Iterable[Group]) -> None:
        """Side by side while they fit. A group that is too long for one row takes equal rows."""
        x, bottom = 0, self.y
        for faces, label in groups:
            in_a_row = divided_up(len(faces), divided_up(len(faces), _IN_A_ROW) or 1)
            cards = in_a_row * _PITCH - 2
            across = max(cards, int(width(label) * 12 * _COLUMN))
            if x and x + across > _ACROSS:
                x, self.y = 0, bottom
            top = self.y + (18 if label else 3 * self.felt)
            if label:
                self._write(label, x, self.y + 13, FAINT, 12, False)
            for at, face in enumerate(faces):
                row, column = divmod(at, in_a_row)
                left, y = self.margin + x + column * _PITCH, top + row * (HEIGHT + 4)
                self.parts.append(f'<g transform="translate({left} {y})">{face}</g>')
                bottom = max(bottom, y + HEIGHT + 4)
            self.right, x = max(self.right, x + cards), x + across + _GAP
        self.y = bottom

    def done(self, alternative: str) -> Svg:
        across, down = max(self.right + 2 * self.margin, 1), max(self.y + self.margin - 4, 1)
        felt = f'<rect width="{across}" height="{down}" rx="10" fill="{_FELT}"/>' * self.felt
        alternative = re.sub(r"(10|[2-9JQKA])([♣♦♥♠])( (?=\w+[♣♦♥♠]))?", self._spoken, alternative)
        title = "\n".join(map(_as_text, alternative.splitlines()))
        return Svg(
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{across}" height="{down}" '
            f'viewBox="0 0 {across} {down}" font-family="sans-serif" '
            f'style="max-width:100%;block-size:auto"><title>{title}</title>'
            f"{felt}{''.join(self.parts)}</svg>"
        )

    def _spoken(self, card: re.Match[str]) -> str:
        say, rank = self.scene.say, card[1]
        rank = rank if rank.isdigit() else say(f"spoken.{rank}")
        spoken = say("spoken", rank=rank, suit=say(f"spoken.{in_letters(card[2])}"))
        return f"{spoken}, " if card[3] else spoken

    def _write(self, line: str, x: int, y: int, ink: str, size: int, bold: bool) -> None:
        weight = ' font-weight="bold"' * bold
        self.parts.append(
            f'<text x="{self.margin + x}" y="{y}" font-size="{size}" fill="{ink}"{weight}>'
            f"{_as_text(line)}</text>"
        )


def _as_text(line: str) -> str:
    """XML has no way to write most control characters. Our own marks of direction are dropped."""
    return escape(printable(line.replace("\u2068", "").replace("\u2069", "")))
