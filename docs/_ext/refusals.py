"""Where the checker's "Read the rule" leads."""

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose

from .rulebook import said

# The pages whose rules can refuse cards outside a game.
PAGES = ("melds", "lay-down", "laying-off", "progress")


def of_refusals():
    """For each rule that refuses: its page, whether it has text for players, and where."""
    tables = {variant: Phrasing(sh.preset(variant)) for variant in prose.VARIANTS}
    return {
        rule.id: {
            "page": name,
            "told": bool(rule.text),
            "rulebooks": [variant for variant, table in tables.items() if said(table, rule)],
        }
        for name in PAGES
        for rule in prose.page(name)[1]
        if rule.params is not None and not rule.id.startswith(("swap.", "turn."))
    }
