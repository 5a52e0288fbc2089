"""What the search page can find: each rule, section, public name and word of the glossary.

The theme's own search finds only whole pages that have every word. That search is kept for a site
that is built without Node, since `docs/_scripts/search/` has to be bundled.
"""

import json
import re
import shutil
import tomllib
from collections import defaultdict
from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.util import logging

from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose

from . import comparison
from .comparison import TITLES
from .markup import anchor
from .rulebook import said
from .spec_rule import plainly

WORDS = tomllib.loads(Path(__file__).parents[1].joinpath("search-words.toml").read_text("utf-8"))
RULES = {anchor(rule.id): rule for rule in [*prose.rules(), *prose.invariants()]}
RULEBOOKS = {f"spec/variants/{variant}": title for variant, title in TITLES.items()}


def entries(env):
    pages = {page: env.get_doctree(page) for page in sorted(env.found_docs)}
    # An invariant is only an item in a rulebook's list, so it has no section there.
    in_rulebooks = {
        (page, section["ids"][0])
        for page in RULEBOOKS
        for section in pages[page].findall(nodes.section)
    }
    for page, tree in pages.items():
        top, *parts = tree.findall(_is_entry)
        yield _entry(page, top, "", "")
        # Rulebooks and sheets repeat the spec's rules, whose results link to each rulebook.
        if page in RULEBOOKS or page.startswith("docs/players/sheet-"):
            continue
        for part in parts:
            name = _anchor(part)
            entry = _entry(page, part, name, env.titles[page].astext())
            if page.startswith("spec/") and name in RULES:
                entry |= _of_rule(RULES[name], entry["text"])
                entry["rulebooks"] = {
                    title: f"{book}.html#{name}"
                    for book, title in RULEBOOKS.items()
                    if (book, name) in in_rulebooks
                }
            yield entry


def _is_entry(node):
    if isinstance(node, addnodes.desc | nodes.definition_list_item):
        return bool(node[0]["ids"])
    return isinstance(node, nodes.section)


def _anchor(node):
    return (node if isinstance(node, nodes.section) else node[0])["ids"][0]


def _entry(page, node, name, within):
    fragment = f"#{name}" if name else ""
    entry = {
        "url": f"{page}.html{fragment}",
        "title": node[0].get("fullname") or node[0].astext(),
        "within": within,
        "words": WORDS["sections"].get(page + fragment, ""),
        "text": [" ".join(text.split()) for child in node[1:] for text in _passages(child)],
    }
    if isinstance(node, addnodes.desc) or name.startswith("option-"):
        entry["name"] = entry["title"]
    return entry


def _of_rule(rule, passages):
    exactly = [each.removeprefix("Exactly. ") for each in passages if not each.startswith(rule.id)]
    entry = {"name": rule.id, "words": WORDS["rules"].get(rule.id, "")}
    if told := _told(rule):
        return entry | {"text": list(told), "variants": list(told.values())}
    as_a_house_rule = [_bare(f"As a house rule: {plainly(text)}") for _, text in rule.text]
    return entry | {"text": as_a_house_rule or exactly}


def _told(rule):
    """Each passage that players are told of a rule, with the variants that have it."""
    tellers = defaultdict(list)
    for rules in comparison.RULES:
        for text in said(Phrasing(rules), rule)[1:]:
            if "| ---" not in text:
                tellers[_bare(text)].append(TITLES[rules.name])
    return tellers


def _bare(markdown):
    return re.sub(r"[*`\\]|\[|\]\(.*?\)", "", markdown)


def _passages(node):
    """The paragraphs and table rows, without those that belong to an entry of their own."""
    if isinstance(node, nodes.paragraph | nodes.term):
        yield "".join(
            " " if isinstance(text.parent, nodes.raw) else text for text in node.findall(nodes.Text)
        )
    elif isinstance(node, nodes.row):
        yield " · ".join(text for cell in node for text in _passages(cell))
    elif isinstance(node, nodes.Element) and not _is_entry(node):
        for child in node:
            yield from _passages(child)


def write_entries(app, error):
    if error is not None or app.builder.format != "html":
        return
    found = list(entries(app.env))
    for place in WORDS["sections"].keys() - {each["url"].replace(".html", "") for each in found}:
        logging.getLogger(__name__).warning(f"search-words.toml names no such section: {place}")
    text = json.dumps(found, ensure_ascii=False, separators=(",", ":"))
    # A script, not JSON, so that search also works in a site that is opened from the disk.
    Path(app.outdir, "_static/search-entries.js").write_text(f"self.searchEntries={text}", "utf-8")


def choose_page(app, name, template, context, doctree):
    return "results.html" if name == "search" and shutil.which("npm") else None


def setup(app):
    app.connect("html-page-context", choose_page)
    app.connect("build-finished", write_entries)
    return {"parallel_read_safe": True}
