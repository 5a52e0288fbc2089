"""Where the checker's "Read the rule" leads, and which cases it marks there.

A table's rulebook has just the cases that apply to it. So each case gets a pattern that finds its
sentences there, whatever fills their blanks, and the checker never reads a condition.
"""

import re

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose

from .rulebook import said

# The pages whose rules can refuse cards outside a game.
PAGES = ("melds", "lay-down", "laying-off", "progress")


def of_refusals():
    """For each rule that refuses: its page, the rulebooks that have it, and its cases in order."""
    tables = {variant: Phrasing(sh.preset(variant)) for variant in prose.VARIANTS}
    return {
        rule.id: {
            "page": name,
            "rulebooks": [variant for variant, table in tables.items() if said(table, rule)],
            "cases": [pattern(text) for when, text in rule.text if when],
        }
        for name in PAGES
        for rule in prose.page(name)[1]
        if rule.params is not None and not rule.id.startswith(("swap.", "turn."))
    }


def pattern(text):
    """A regex for the text with its blanks filled in. It works in Python and in JavaScript."""
    first, *others = map(re.escape, re.split(r"\{[^{}]+\}", text))
    # A blank at the very start would only slow the search.
    return ".+?".join([first, *others] if first else others)
