"""A variant's rulebook: the shared rules that apply to it, in its own words."""

from functools import partial

import shanghai_rules as sh
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose

from . import cards
from .markup import Section, anchor, rule_link, styled, with_option_links

# The rule that players look up most, so it comes before the chapters.
_FIRST = "deal.contracts"


def said(table, rule):
    """A rule's title and paragraphs at this table, or nothing if it doesn't apply."""
    return [block.removeprefix("### ") for block in table.section(rule._asdict())]


def arranged(table, section, chapter):
    """The rules that apply, as made by `section(rule)` and `chapter(name, title, sections)`."""
    first, found = [], []
    for name in prose.CHAPTERS:
        title, rules = prose.page(name)
        sections = []
        for rule in rules:
            if said(table, rule):
                (first if rule.id == _FIRST else sections).append(section(rule))
        if sections:
            found.append(chapter(name, table.fill(title), sections))
    return [*first, *found]


def chapters(variant):
    table = Phrasing(sh.preset(variant))
    return [
        *arranged(table, partial(_rule, variant, table), partial(_chapter, variant)),
        _chapter(variant, "rulings", "Rulings", _rulings(variant, table)),
        _chapter(variant, "invariants", "Invariants", _invariants(table)),
    ]


def contents(variant):
    links = [f"- [{chapter.title}](#{chapter.target})" for chapter in chapters(variant)]
    links.append(f"- [Sheet to print](/docs/players/sheet-{variant}.md)")
    links.append(f'- <a href="../../docs/checker.html#variant={variant}">Check a meld</a>')
    return ["\n".join(["{.chips}", *links])]


def _chapter(variant, name, title, body):
    return Section(title, name, body, target=f"{variant}.{name}")


def _rule(variant, table, rule):
    title, *paragraphs = said(table, rule)
    notes = [f"In the specification: {rule_link(rule.id)}"]
    if any(variant in ruling.variants for ruling in rule.rulings):
        notes.append(f"[Our ruling](#{variant}.ruling.{rule.id})")
    body = [*paragraphs, *cards.examples(rule, variant), styled("rule-facts", " · ".join(notes))]
    return Section(title, anchor(rule.id), body, target=f"{variant}.{rule.id}")


def _rulings(variant, table):
    blocks = [
        "This variant comes from a written account of the game. Where that account is silent or "
        "at odds with itself, we decided, and these are the reasons."
    ]
    for rule in prose.rules():
        if texts := [ruling.text for ruling in rule.rulings if variant in ruling.variants]:
            target = f"{variant}.{rule.id}" if said(table, rule) else rule.id
            title = f"**[{table.fill(rule.title)}](#{target}).**"
            text = with_option_links(table.fill(" ".join(texts)))
            blocks.append(f"({variant}.ruling.{rule.id})=\n{{.ruling}}\n{title} {text}")
    return blocks


def _invariants(table):
    items = []
    for rule in prose.invariants():
        if blocks := said(table, rule):
            title = f'<span id="{anchor(rule.id)}"></span>**[{blocks[0]}](#{rule.id}).**'
            items.append(f"{len(items) + 1}. {title} {' '.join(blocks[1:])}")
    opening = (
        "These hold at every moment of a game. Each is [proved or searched](/spec/invariants.md): "
        "shown for games of any size, or checked in every position of small ones."
    )
    return [opening, "\n".join(items)]
