"""A complete, commented rules file to start from."""

import json
import textwrap
from itertools import groupby
from typing import Any

from .._options.declarations import ABSENT, MELDED_ONLY, OPTIONS
from .._rules.presets import PRESETS
from .._rules.rules import Rules, stored_values, values_of, written_values
from .._rules.variants import nearest_variant


def rules_file(rules: Rules) -> str:
    values = written_values(rules)
    base = nearest_variant(values_of(rules))
    # An older release reads the file as long as it sets nothing new.
    unused = ABSENT.keys() - stored_values(rules).keys() - stored_values(PRESETS[base]).keys()
    if rules.scoring.lowest_wins:
        unused |= MELDED_ONLY.keys()
        values["scoring.low_ace"] = 5  # an example, since TOML has no null
    values["scoring.values"] = _in_ranges(values["scoring.values"])
    lines = [
        "# Rules for Shanghai Rummy. Change what your table plays differently.",
        "",
        "# The variant that supplies whatever this file leaves out.",
        f'base = "{base}"',
    ]
    for group, keys in groupby(OPTIONS, key=lambda key: key.rpartition(".")[0]):
        lines += ["", f"[{group}]"] if group else []
        for key in keys:
            option, name = OPTIONS[key], key.rpartition(".")[2]
            lines.append("")
            for comment in (option.help, f"Allowed: {option.allowed}."):
                lines += textwrap.wrap(comment, 98, initial_indent="# ", subsequent_indent="# ")
            lines.append(f"{'# ' if key in unused else ''}{name} = {toml_value(values[key])}")
    return "\n".join(lines) + "\n"


def _in_ranges(values: dict[str, int]) -> dict[str, int]:
    """Card values, with neighbouring ranks of one value under one key, such as "2-9"."""
    ranges = {}
    for points, alike in groupby(list(values)[:12], key=values.__getitem__):
        ranks = list(alike)
        ranges[f'"{"-".join(dict.fromkeys([ranks[0], ranks[-1]]))}"'] = points
    return ranges | dict(list(values.items())[12:])


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {toml_value(each)}' for key, each in value.items())} }}"
    # These values have no control characters, so JSON's form of them is TOML's too.
    text = json.dumps(value, ensure_ascii=False)
    return json.dumps(value, ensure_ascii=False, indent=2) if len(text) > 90 else text
