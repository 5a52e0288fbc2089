"""The spec's examples through the checker's form, and its vectors in the Python that it loads."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

import shanghai_rules as sh
from docs._ext.our_rules import papers
from shanghai_rules._formats.rules_file import toml_value
from spec.tools import generate, running
from spec.tools.implementations import Library
from spec.tools.vectors import files
from tests.browser.checker_pages import ROOT, SITE, follow

pytestmark = pytest.mark.browser

MOST_LISTED = 6  # more readings than these are shown one at a time


def asked(case):
    """The address of an example, or None if the form can't ask it."""
    params = {"variant": case["variant"], "round": case.get("round", "")}
    if case["changes"]:
        lines = {"base": case["variant"], **case["changes"]}.items()
        params["rules"] = "\n".join(f"{key} = {toml_value(value)}" for key, value in lines)
    if case["ask"] == "lay-off":
        if "first" in case["meld"]:
            return None  # the form tries every reading of such a meld
        meld = case["meld"]["cards"] if isinstance(case["meld"], dict) else case["meld"]
        return params | {"cards": " ".join(meld), "lay-off": case["card"]}
    groups = case.get("groups") or [case.get("group")]
    if case["ask"] not in ("meld", "lay-down") or dict in map(type, groups):
        return None  # the form has no way to fix a reading
    return params | {"cards": [" ".join(group) for group in groups]}


def rule_of(link):
    """The anchor that a link leads to, in a variant's rulebook or in a table's own."""
    fragment = urlsplit(link).fragment
    return parse_qs(fragment).get("rule", [fragment])[0].replace(".", "-")


def test_the_form_gives_the_examples_results_with_links_that_lead_to_the_rule(page):
    links = set()
    for case in filter(asked, generate.example_cases()):
        result = running.answer(Library, case)
        said = follow(page, **asked(case))
        found = page.eval_on_selector_all("#ck-summary a", "all => all.map((a) => a.href)")
        refused = result.get("refused", "").replace(".", "-")
        assert (rule_of(found[0]) if found else "") == refused, case["example"]
        count = len(result.get("readings", []))
        assert page.locator(".ck-reading").count() == (count if count <= MOST_LISTED else 1)
        assert count < 2 or f"with {count} readings" in said
        links.update(found)
    assert len(links) >= 25
    for link in links:
        path, _, rules = urlsplit(link)[2:]
        if path.endswith("our-rules.html"):
            rules = sh.parse_rules(parse_qs(rules)["file"][0])
            text = papers.rulebook("may-i", rules)
        else:
            text = (SITE / path[1:]).read_text(encoding="utf-8")
        assert f'id="{rule_of(link)}"' in text, link


def in_pyodide(page, expression, given):
    """Run the spec's own runner in the page's Python, on the wheel that the page loaded."""
    sources = ROOT.glob("spec/**/*.py")
    follow(page, rules='base = "may-i"')
    texts = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sources}
    code = f"""
import json, pathlib, sys
files, given = json.loads(text)
for name, source in files.items():
    pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(name).write_text(source)
from spec.tools.vectors.harness import difference
from spec.tools.vectors.ports import LibraryPort
assert sys.platform == "emscripten"
json.dumps({expression})
"""
    run = "([code, text]) => pyodide.runPython(code, { globals: pyodide.toPy({ text }) })"
    return json.loads(page.workers[0].evaluate(run, [code, json.dumps([texts, given])]))


def test_every_vector_has_the_same_result_as_on_cpython(page):
    items = files.items()
    assert sum(item["ask"] in ("meld", "lay-down", "lay-off") for item in items) >= 100
    assert any(item["ask"] == "game" and "new" in item["args"] for item in items)  # a seeded deal
    check = "[difference(LibraryPort(item['rules']), item) for item in given]"
    assert in_pyodide(page, check, items) == [None] * len(items)
