"""The pages for a code host are fresh, plain and well linked."""

import re

import pytest
from markdown_it import MarkdownIt

from docs._ext import plain

pytestmark = pytest.mark.parametrize("path", plain.FILES)


def read(path):
    return (plain.ROOT / path).read_text(encoding="utf-8")


def rendered(path):
    return MarkdownIt("commonmark").enable("table").render(read(path))


def anchors(path):
    headings = re.findall(r"^#+ (.+)", read(path), flags=re.M)
    slugs = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
    return {*slugs, *re.findall(r'<a id="(.+?)">', read(path))}


def test_it_is_not_stale(path):
    fresh = read(path) == plain.FILES[path]()
    assert fresh, "run `make generated`"


def test_nothing_is_left_that_only_sphinx_can_show(path):
    text = re.sub(r"<code>.*?</code>", "", rendered(path))
    assert re.findall(r"[{}]|\)=|:::|\]\(|class=|</?(?:div|span)|<p>[:%]", text) == []


def test_every_link_leads_somewhere(path):
    links = re.findall(r'href="([^"#]*)#?([^"]*)"', rendered(path))
    assert links or path.endswith(".svg")
    for file, fragment in set(links):
        target = (plain.ROOT / path).parent / file if file else plain.ROOT / path
        assert target.is_file(), file
        assert not fragment or fragment in anchors(target), f"{file}#{fragment}"
