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
# What fills the blanks that would otherwise let one case's pattern match another's sentence.
_FILLINGS = {"wild": "(?:joker|wild card)", "longest run": r"\d+ cards"}


def of_refusals():
    """For each rule that refuses: its page, the rulebooks that have it, and its cases in order."""
    tables = {variant: Phrasing(sh.preset(variant)) for variant in prose.VARIANTS}
    return {
        rule.id: {
            "page": name,
            "rulebooks": [variant for variant, table in tables.items() if said(table, rule)],
            "cases": [_in_section(rule, text) for when, text in rule.text if when],
        }
        for name in PAGES
        for rule in prose.page(name)[1]
        if rule.params is not None and not rule.id.startswith(("swap.", "turn."))
    }


def _in_section(rule, text):
    """Two rules may have the same sentence, so a pattern starts at its own rule's heading."""
    # Any start of the paragraph will match, so a blank there would only slow the search.
    return rf"### {_pattern(rule.title)}\n\n.*?{_pattern(text).removeprefix('.+?')}"


def _pattern(text):
    """A regex for the text with its blanks filled in. It works in Python and in JavaScript."""
    parts = re.split(r"\{([^{}]+)\}", text)
    return "".join(
        _FILLINGS.get(part, ".+?") if at % 2 else re.escape(part) for at, part in enumerate(parts)
    )
