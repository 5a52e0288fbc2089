"""The pages that Sphinx fills, as plain Markdown for those who read the repository on a code host.

`make generated` writes them into `docs/plain/`, which the site leaves out.
"""

import re
from functools import cache, partial
from xml.etree import ElementTree

from shanghai_rules._base.wording import capital
from spec.tools import prose

from . import pictures, reference, rulebook
from .markup import Section, anchor, rule_link, table
from .spec_rule import plainly

ROOT = prose.SPEC.parent
NOTE = "<!-- Made by `make generated`. Edit the spec or the library, not this file. -->"


def options():
    intro = (
        "Each option is a key of a [rules file](/docs/guide/house-rules.md) and a field of "
        "`Rules`. The values are shown as a file has them. A file also names the variant that it "
        "starts from, as `base`."
    )
    sections = reference.options()
    return _page(["# Options", intro, _contents(sections), *sections])


def codes():
    intro = (
        "The `code` of a `Violation` is one of these, and is the ID of the rule that was broken. "
        "Each is shown with the message and the `params` of one example. Match on the code, since "
        "a message's words vary with the table. The specification gives "
        "[the order of the codes and every value of their params](/spec/refusals.md)."
    )
    rows = [("Code", "Rule", "Example", "Params")]
    for rule, violation in sorted(reference.refusals(), key=lambda pair: pair[0].id):
        params = reference.params_of(rule, violation)
        rows.append((rule_link(rule.id), capital(plainly(rule.title)), violation.message, params))
    return _page(["# Refusal codes", intro, table(rows)])


def variant_rulebook(variant):
    source = (prose.SPEC / f"variants/{variant}.md").read_text(encoding="utf-8")
    chapters = rulebook.chapters(variant)
    head = re.sub(r"^%.*\n\n", "", source.partition("```{drawn} rulebook")[0], flags=re.M)
    head = re.sub(r"```\{drawn\} contents .*\n```", _contents(chapters), head)
    return _page([head.strip(), *chapters], variant)


def _contents(sections):
    return " ·\n".join(
        f"[{section.title}](#{section.target or section.anchor})" for section in sections
    )


def _page(blocks, variant=""):
    text = "\n\n".join([NOTE, *_flattened(blocks, level=2)])
    text = re.sub(r'<div class="verdicts">.*</div>', lambda html: _examples(html[0]), text)
    text = re.sub(r"^</?div\b.*>\n\n|\n\n</div>\Z|^\{\.[\w-]+\}\n", "", text, flags=re.M)
    text = re.sub(r"^\((\S+)\)=\n", lambda name: _mark(_local(name[1], variant)), text, flags=re.M)
    text = re.sub(r'<span id="(.+?)"></span>', lambda name: _mark(name[1]), text)
    return re.sub(r"\]\((.+?)\)", lambda link: f"]({_address(link[1], variant)})", text) + "\n"


def _flattened(blocks, level):
    for block in blocks:
        if isinstance(block, Section):
            # A code host names a heading by its words, which change with the variant.
            yield f"{'#' * level} {_mark(block.anchor)}{block.title}"
            yield from _flattened(block.body, level + 1)
        else:
            yield block


def _mark(name):
    return f'<a id="{name}"></a>'


def _local(target, variant):
    return anchor(target.removeprefix(f"{variant}."))


@cache
def _spec_pages():
    return {
        rule.id: name for name in [*prose.CHAPTERS, "invariants"] for rule in prose.page(name)[1]
    }


def _address(link, variant):
    """Where one of the site's links leads from `docs/plain/`."""
    target = link.removeprefix("#")
    if link.startswith("/"):
        return f"../..{link}"
    if target in _spec_pages():
        # A rule is a directive there, so a code host gives it no anchor.
        return f"../../spec/{_spec_pages()[target]}.md"
    if target.startswith("option."):
        return f"{'options.md' if variant else ''}#{anchor(target)}"
    return f"#{_local(target, variant)}" if link.startswith("#") else f"../../spec/{link}"


def _examples(html):
    """The drawn cards as a list."""
    items = []
    for side in ElementTree.fromstring(html):
        for figure in side.iter("figure"):
            shown = "; ".join(" ".join(map(_shown, row)) for row in figure.iter("div"))
            caption = figure.findtext("figcaption", "")
            items.append(f"- **{side.findtext('p')}:** {shown}. {caption}".strip())
    return "\n".join(items)


def _shown(part):
    """A group of cards, or the words between two."""
    return f"`{part.get('data-text')}`" if len(part) else part.text


FILES = {
    "docs/table.svg": pictures.table,
    "docs/plain/options.md": options,
    "docs/plain/codes.md": codes,
    **{f"docs/plain/{name}.md": partial(variant_rulebook, name) for name in prose.VARIANTS},
}

if __name__ == "__main__":
    for path, make in FILES.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
