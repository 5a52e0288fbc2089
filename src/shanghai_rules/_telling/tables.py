"""Values as tables, for a terminal or a notebook."""

from collections.abc import Sequence

from .._real_cards.scorepad import Scorepad
from .._words.scene import Scene
from .columns import as_label, padded, width

# The first row is the heading.
Rows = Sequence[Sequence[str]]


def pad_rows(scene: Scene, pad: Scorepad) -> Rows:
    seats = range(len(pad.names))
    names = [as_label(scene.name(seat), 20) for seat in seats]
    rows = [[scene.say("pad.round"), scene.say("pad.contract"), *names]]
    for round, scores in enumerate([*pad.scores, [""] * len(seats)][: pad.round], 1):
        rows.append([str(round), scene.contract(round), *map(str, scores)])
    rows.append(["", scene.say("pad.total"), *map(str, pad.totals)])
    if pad._referee.buying.most and not pad.is_over:
        rows.append(["", scene.say("pad.buys"), *map(str, pad.buys_left)])
    return rows


def in_columns(rows: Rows, text: int | None = None) -> str:
    """The rows in columns, aligned right, except that the column `text` is aligned left."""
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def aligned(at: int, cell: str) -> str:
        return padded(cell, widths[at]) if at == text else " " * (widths[at] - width(cell)) + cell

    return "\n".join("  ".join(map(aligned, range(len(row)), row)).rstrip() for row in rows)
