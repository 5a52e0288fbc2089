"""What a table needs on one sheet of paper."""

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose

from .figures import key_figures
from .markup import styled, table
from .rulebook import said

_FIGURES = ("deal.cards", "meld.size", "run.ace", "meld.jokers", "end.out")
_SCORING = ("score.penalty", "score.melded", "score.one-turn", "score.clean", "score.winner")
# Rules that have no text unless a table has chosen them, and that players then forget.
_HOUSE = (
    *("meld.wild-twos", "run.twos", "turn.stock-only", "contract.run-gap", "lay-off.limits"),
    *("swap.allowed", "swap.who", "swap.twos", "swap.onward"),
)


def sheet(variant):
    return sheet_for(sh.preset(variant))


def sheet_for(rules):
    words = Phrasing(rules)
    figures = [
        f"{words.fill(label)}: {value}."
        for label, rule_id, value in key_figures(rules)
        if rule_id in _FIGURES
    ]
    buying = [said(words, rule) for rule in prose.page("buying")[1]]
    scoring = [said(words, rule) for rule in prose.rules() if rule.id in _SCORING]
    if rules.deal.perfect_cut_bonus:
        by = "" if rules.deal.cutter == "dealer" else " by the player on the dealer's right"
        cut = f"A perfect cut{by} is worth {{deal.perfect_cut_bonus|point}}."
        scoring.append(["", words.fill(cut)])
    left = [words.fill("**{Buys}**"), _bullets(buying)]
    if house := _bullets([said(words, rule) for rule in prose.rules() if rule.id in _HOUSE]):
        left += ["**House rules**", house]
    right = ["**Scoring**", words.fill("{values}"), _bullets(scoring)]
    notes = styled("columns", styled("column", *left), styled("column", *right))
    return [styled("sheet", " ".join(figures), _score_grid(words), notes)]


def _bullets(rules):
    return "\n".join(f"- {' '.join(blocks[1:])}" for blocks in rules if blocks)


def _score_grid(words):
    rules = words.rules
    blank = [""] * rules.deal.max_players
    rows = [(words.fill("{Round}"), "Contract", *blank)]
    rows += [(at, each, *blank) for at, each in enumerate(rules.contracts, 1)]
    if rules.buying.per == "game" and rules.buying.limit:
        rows.append(("", words.fill("{Buys} used"), *["○ " * rules.buying.limit] * len(blank)))
    rows.append(("", "**Total**", *blank))
    return table(rows, "score-grid")
