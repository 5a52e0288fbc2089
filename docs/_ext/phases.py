"""The diagram of the phases, from the transitions that the vectors show.

The phases stand in a column. An action that keeps the phase is written inside its box, and an
action that leads to the next box goes straight down. Any other action leaves by the side (left to
go back, right to go on) and joins the one line that leads to its target.
"""

import textwrap
from collections import defaultdict
from functools import cache

import shanghai_rules as sh
from spec.tools.vectors import files

from .markup import folded, table

PHASES = [str(phase) for phase in sh.Phase]
_LEFT, _RIGHT, _STUB, _LANE, _LINE, _GAP = 140, 270, 124, 14, 16, 40


@cache
def transitions():
    """For each phase and next phase, the types of action that lead from one to the other."""
    found = defaultdict(set)
    for game in (item for item in files.items() if item["ask"] == "game"):
        start, *steps = game["results"]
        phase = game["args"].get("state", start["changed"])["phase"]
        for action, step in zip(game["args"]["actions"], steps, strict=True):
            if "changed" in step:
                before, phase = phase, step["changed"].get("phase", phase)
                found[PHASES.index(before), PHASES.index(phase)].add(action["type"])
    return {pair: sorted(found[pair]) for pair in sorted(found)}


def diagram():
    rows = [
        (f"`{PHASES[source]}`", ", ".join(f"`{each}`" for each in actions), f"`{PHASES[target]}`")
        for (source, target), actions in transitions().items()
    ]
    as_text = table([("Phase", "Action", "Next phase"), *rows])
    return [_svg(), folded("The diagram as a table", as_text)]


def _svg():
    labels = {pair: ", ".join(actions) for pair, actions in transitions().items()}
    aside = [(source, target) for source, target in labels if target - source not in (0, 1)]
    lanes = _lanes(aside)
    parts, entries, exits, top = [], {}, {}, 4
    for at, phase in enumerate(PHASES):
        stays = _lines(labels.get((at, at), ""))
        back = [pair for pair in aside if pair[0] == at > pair[1]]
        on = [pair for pair in aside if pair[0] == at < pair[1]]
        entries[at], height = top + 12, 36 + _LINE * len(stays)
        for pairs in (back, on):
            depth = 14
            for pair in pairs:
                depth += _LINE * len(_lines(labels[pair])) + 10
                exits[pair], height = top + depth, max(height, depth + 10)
        parts += _box(phase, stays, top, height)
        top += height
        if label := labels.get((at, at + 1)):
            parts.append(_line(f"M{_LEFT + 20} {top}v{_GAP}"))
            parts.append(_text(_LEFT + 28, top + _GAP / 2 + 2, label))
        top += _GAP
    for (source, target), y in exits.items():
        on = target > source
        side, lane = _RIGHT if on else _LEFT, lanes[on, target]
        parts.append(_line(f"M{side} {y}H{lane}V{entries[target]}H{side}"))
        parts.append(f'<circle cx="{lane}" cy="{y}" r="2.5"/>')
        x, align = (side + 6, "start") if on else (side - 6, "end")
        for row, line in enumerate(reversed(_lines(labels[source, target]))):
            parts.append(_text(x, y - 5 - _LINE * row, line, align))
    left, right = min(lanes.values()) - 6, max(lanes.values()) + 6
    return (
        f'<div class="phases"><svg viewBox="{left} 0 {right - left} {top - _GAP + 4}" role="img" '
        'aria-label="The phases, and the actions that lead between them. A table follows.">'
        '<marker id="phase-arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" '
        f'markerHeight="7" orient="auto"><polygon points="0,0 8,4 0,8"/></marker>{"".join(parts)}'
        "</svg></div>"
    )


def _lanes(pairs):
    """Where the line to each target runs, by whether it goes on or back."""
    lanes = {}
    for on, first, step in ((True, _RIGHT + _STUB, _LANE), (False, _LEFT - _STUB, -_LANE)):
        targets = sorted({target for source, target in pairs if (target > source) == on})
        lanes |= {(on, target): first + step * index for index, target in enumerate(targets)}
    return lanes


def _lines(label):
    return textwrap.wrap(label, 19, break_on_hyphens=False)


def _box(phase, stays, top, height):
    middle = (_LEFT + _RIGHT) / 2
    yield f'<rect x="{_LEFT}" y="{top}" width="{_RIGHT - _LEFT}" height="{height}" rx="6"/>'
    yield f'<text class="phase" x="{middle}" y="{top + 22}" text-anchor="middle">{phase}</text>'
    for row, line in enumerate(stays):
        yield _text(middle, top + 42 + _LINE * row, line, "middle")


def _line(path):
    return f'<path d="{path}" marker-end="url(#phase-arrow)"/>'


def _text(x, y, text, side="start"):
    return f'<text x="{x}" y="{y}" text-anchor="{side}">{text}</text>'
