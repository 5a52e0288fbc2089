"""What a table needs on one sheet of paper: a grid for the scores, and its rules."""

import re

import shanghai_rules as sh
from shanghai_rules._base.wording import counted
from shanghai_rules._formats.rulebook import Phrasing, escaped
from spec.tools import prose

from .markup import styled, table
from .rulebook import said

# A sheet has every rule but these, so that a new rule can't be forgotten.
LEFT_OUT = (
    # The grid shows them.
    *("pack.players", "deal.contracts", "game.over"),
    # They are much the same in any rummy.
    *("meld.shape", "run.sequence", "meld.copies", "turn.player", "turn.phase", "turn.draw"),
    *("hand.holds", "turn.discard", "turn.lay-down", "turn.down", "lay-off.fit", "lay-off.end"),
    *("swap.place", "know.hands"),
    # The players will notice a stuck round by themselves.
    "end.stuck",
)
# The most columns that leave room to write in: a name, or a score.
_NAMES_ACROSS, _SCORES_ACROSS = 6, 10
_MOST_CIRCLES = 6
# To stay on one page, a sheet is printed tighter if it would take more room than so many characters
# of notes. A line of the grid takes the room of `_LINE`.
_MOST_AT_FULL_SIZE, _LINE = 7600, 260


def sheet(variant):
    return sheet_for(sh.preset(variant))


def sheet_for(rules):
    words = Phrasing(rules)
    notes = [*_notes(words)]
    players = rules.deal.max_players
    # Across the top, more rounds make narrower headings, which take more lines.
    lines = rules.rounds + 2 if players <= _NAMES_ACROSS else players + rules.rounds // 2
    style = "sheet long" if sum(map(len, notes)) + lines * _LINE > _MOST_AT_FULL_SIZE else "sheet"
    return [styled(style, *_score_grids(words), styled("notes", *notes))]


def _notes(words):
    # A table's own limit on a run is unlike any other rummy's.
    left_out = set(LEFT_OUT) - ({"run.sequence"} if words.rules.melds.max_run else set())
    for title, rules in map(prose.page, prose.CHAPTERS):
        told = [said(words, rule)[1:] for rule in rules if rule.id not in left_out]
        if blocks := [block for blocks in told for block in blocks]:
            yield styled("heading", words.fill(title))
            yield from blocks


def _score_grids(words):
    """Names go across the top if they fit, and otherwise down the side."""
    players, rounds = words.rules.deal.max_players, [*_rounds(words)]
    ends = [("**Total**", "")]
    buying = words.rules.buying
    if buying.per == "game" and buying.limit:
        circles = "○ " * buying.limit if buying.limit <= _MOST_CIRCLES else ""
        ends.insert(0, (words.fill("**{Buys} used**"), circles))
    if players <= _NAMES_ACROSS:
        return [table([("Name", *[""] * players), *_lines(rounds, ends, players)], "score-grid")]
    grids = []
    for start in range(0, len(rounds), _SCORES_ACROSS):
        end = start + _SCORES_ACROSS
        lines = _lines(rounds[start:end], ends if end >= len(rounds) else [], players)
        rows = zip(("Name", *[""] * players), *lines, strict=True)
        grids.append(styled("names-down", table([*rows], "score-grid")))
    return grids


def _lines(rounds, ends, players):
    return [(label, *[cell] * players) for label, cell in [*[(r, "") for r in rounds], *ends]]


def _rounds(words):
    """Each round's contract, with a note of whatever else is special in that round."""
    for number, contract in enumerate(words.rules.contracts, 1):
        notes = [f"{name}: {values[number - 1]}." for name, values in words.by_round().items()]
        if buys := words.buys_needed(number):
            cards, buy = words.cards_needed(number), words.rules.words.buy
            least = "at least " * (len(contract.choices) > 1)
            notes.insert(0, f"Needs {least}{cards} cards, so {counted(buys, buy)}.")
        melds = " **or** ".join(map(_melds, contract.choices))
        title = words.fill(f"**{{Round}} {number}:**")
        yield f"{title} {melds} <small>{escaped(' '.join(notes))}</small>"


def _melds(choice):
    return " ".join(f"<span>{escaped(each)}</span>" for each in re.split("(?<=,) ", str(choice)))
