"""The pieces that generated pages are made of."""

import re
from typing import NamedTuple

from shanghai_rules._options.declarations import OPTIONS


class Section(NamedTuple):
    title: str
    anchor: str
    body: list  # blocks of Markdown, and then any sections within this one
    target: str = ""  # the name by which other pages link to it


def anchor(name):
    return name.replace(".", "-").replace("_", "-")


def table(rows, style=""):
    """A table whose first row is its heading. `style` is a class of `site.css`."""
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    lines.insert(1, "|---" * len(rows[0]) + "|")
    return "\n".join([f"{{.{style}}}"] * bool(style) + lines)


def styled(style, *blocks):
    return "\n\n".join([f'<div class="{style}">', *blocks, "</div>"])


def folded(summary, *blocks):
    return "\n\n".join([f"<details><summary>{summary}</summary>", *blocks, "</details>"])


def fenced(language, code):
    return f"```{language}\n{code}\n```"


def rule_link(rule_id):
    return f"[`{rule_id}`](#{rule_id})"


def option_link(key):
    return f"[`{key}`](#option.{key})"


def with_option_links(text):
    return re.sub(
        r"`([\w.]+)`", lambda key: option_link(key[1]) if key[1] in OPTIONS else key[0], text
    )


def definitions(pairs):
    return "\n\n".join(f"{term}\n: {meaning}" for term, meaning in pairs)
