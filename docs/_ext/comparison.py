"""The built-in variants side by side, from their `Rules`."""

from itertools import groupby

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools.prose import VARIANTS

from .figures import finer_points, key_figures
from .markup import table

TITLES = {"ten-round": "Ten-round", "may-i": "May I?", "family": "Family"}
RULES = [sh.preset(name) for name in VARIANTS]
# The same words in every column, so that only the rules differ.
_PLAIN = [rules.replace({"words.set": "set", "words.round": "round"}) for rules in RULES]
HEADINGS = [f"[{TITLES[name]}](/spec/variants/{name}.md)" for name in VARIANTS]


def variants():
    plainly = Phrasing(sh.TEN_ROUND).fill
    rows = [("Rule", *HEADINGS)]
    for figures in zip(
        *[key_figures(rules) + finer_points(rules) for rules in _PLAIN], strict=True
    ):
        label, rule_id, _ = figures[0]
        rows.append((f"[{plainly(label)}](#{rule_id})", *[value for *_, value in figures]))
    return [table(rows, "compared")]


def contracts():
    rows = [("Round", *HEADINGS)]
    for index in range(max(rules.rounds for rules in RULES)):
        cells = [rules.contracts[index] if index < rules.rounds else "" for rules in _PLAIN]
        rows.append((index + 1, *cells))
    return [table(rows, "compared")]


def card_values():
    def points(face):
        return [rules.scoring.values[face] for rules in RULES]

    rows = [("Card", *HEADINGS)]
    for values, alike in groupby(RULES[0].scoring.values, key=points):
        faces = list(alike)
        rows.append((" to ".join(dict.fromkeys([faces[0], faces[-1]])), *values))
    return [table(rows, "compared")]
