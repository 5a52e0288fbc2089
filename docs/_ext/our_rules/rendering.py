"""The site's generated Markdown as HTML, where there is no Sphinx to do it."""

import re

from markdown_it import MarkdownIt

from ..markup import Section


def html(blocks, level=2):
    text = "\n\n".join(block for block in blocks if isinstance(block, str))
    sections = [_section(block, level + 1) for block in blocks if isinstance(block, Section)]
    return "".join([_MARKDOWN.render(text), *sections])


def _section(section, level):
    title = f"<h{level}>{_MARKDOWN.renderInline(section.title)}</h{level}>"
    return f'<section id="{section.anchor}">{title}{html(section.body, level)}</section>'


def _give_classes(state):
    """A line such as `{.chips}` names the class of the next block, as it does in MyST."""
    tokens = state.tokens
    for at in reversed(range(len(tokens))):
        if tokens[at].type == "inline" and re.fullmatch(r"\{\.[\w-]+\}", tokens[at].content):
            tokens[at + 2].attrJoin("class", tokens[at].content[2:-1])
            del tokens[at - 1 : at + 2]


def _open_table(renderer, tokens, at, options, env):
    tokens[at].attrJoin("class", "docutils")
    table = renderer.renderToken(tokens, at, options, env)
    return f'<div class="table-wrapper container">{table}'


_MARKDOWN = MarkdownIt().enable("table")
_MARKDOWN.core.ruler.after("block", "classes", _give_classes)
_MARKDOWN.add_render_rule("table_open", _open_table)
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>")
