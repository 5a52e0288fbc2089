"""Every example in the prose, against the library and against the model."""

import pytest

from spec.tools import notation, prose, running
from spec.tools.implementations import Library, Model


@pytest.mark.parametrize("implementation", [Library, Model])
@pytest.mark.parametrize("rule", prose.rules(), ids=lambda rule: rule.id)
def test_the_examples_of(rule, implementation):
    assert rule.examples
    for example in rule.examples:
        for case in notation.cases(rule.id, example):
            answer, expected = running.as_the_prose_says(implementation, case)
            assert answer == expected, f"{case['variant']}: {example}"


def test_no_example_is_skipped():
    pages = [prose.SPEC / f"{name}.md" for name in prose.CHAPTERS]
    written = sum(page.read_text(encoding="utf-8").count("=> ") for page in pages)
    assert written == sum(len(rule.examples) for rule in prose.rules()) > 200


def test_no_page_of_rules_is_skipped():
    pages = {
        page.stem for page in prose.SPEC.glob("*.md") if ":::{rule}" in page.read_text("utf-8")
    }
    assert pages == {*prose.CHAPTERS, "invariants"}
