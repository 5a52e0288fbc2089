"""What a table takes away: its rulebook and its sheet as HTML, and its rules file."""

from itertools import groupby

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing, escaped
from shanghai_rules._formats.rules_file import toml_value
from shanghai_rules._options.declarations import MELDED_ONLY
from shanghai_rules._rules.rules import written_values

from .. import cards
from ..figures import key_figures
from ..markup import Section, anchor, table
from ..rulebook import arranged, said
from ..sheet import sheet_for
from .examples import examples_for
from .rendering import html


def rulebook(base, rules):
    """The variants' rulings are left out, since this table may have overruled them."""
    words = Phrasing(rules)

    def section(rule):
        title, *paragraphs = said(words, rule)
        drawn = cards.drawn(examples_for(rule, base, rules), rules)
        return Section(title, anchor(rule.id), [*paragraphs, *drawn])

    chapters = arranged(words, section, lambda name, title, body: Section(title, name, body))
    contents = "\n".join(["{.chips}", *[f"- [{each.title}](#{each.anchor})" for each in chapters]])
    figures = [(words.fill(label), value) for label, _, value in key_figures(rules)]
    glance = table([("At a glance", ""), *figures], "figures")
    return html([_title(rules), contents, glance, *chapters])


def sheet(rules):
    return html([_title(rules), *sheet_for(rules)])


def _title(rules):
    return f"## {escaped(rules.name)}"


def differences(base, rules):
    """The options that differ from the base's, as they are written."""
    theirs = written_values(sh.preset(base))
    ours = {key: value for key, value in written_values(rules).items() if value != theirs[key]}
    if rules.scoring.lowest_wins:
        ours = {key: value for key, value in ours.items() if key not in MELDED_ONLY}
    if points := ours.get("scoring.values"):
        same = theirs["scoring.values"].items()
        ours["scoring.values"] = dict(item for item in points.items() if item not in same)
    return ours


def rules_file(base, rules):
    lines = []
    given = {"name": rules.name, "base": base} | differences(base, rules)
    for group, keys in groupby(given, key=lambda key: key.rpartition(".")[0]):
        lines += ["", f"[{group}]"] if group else []
        lines += [f"{key.rpartition('.')[2]} = {toml_value(given[key])}" for key in keys]
    return "\n".join(lines) + "\n"
