"""The words that search knows each rule by. `make docs` checks those of the sections."""

import tomllib

from spec.tools import prose


def test_every_rule_has_words_and_nothing_else_has():
    text = (prose.SPEC.parent / "docs/search-words.toml").read_text(encoding="utf-8")
    with_words = {id for id, words in tomllib.loads(text)["rules"].items() if words.strip()}
    assert with_words == {rule.id for rule in [*prose.rules(), *prose.invariants()]}
