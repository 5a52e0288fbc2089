import re

import pytest
from hypothesis import given
from markdown_it import MarkdownIt

import shanghai_rules as sh
from tests.support.strategies import any_rules

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            sh.MAY_I,
            ["2 books of 3", "In rounds 1 to 6, you must go out by discarding", "In round 7, you"],
            [" set", "perfect", "swap", "wild", "void"],
        ),
        (
            sh.TEN_ROUND,
            ["3 buys for the whole game", "can't lay down", "7 cards or more is full", "void"],
            ["Shanghai", "perfect", "must go out"],
        ),
        (
            sh.FAMILY,
            ["7 hands", "rummying", "50 points", "| Joker      | 25 "],
            ["Shanghai", "full"],
        ),
        (sh.MAY_I.replace({"buying.limit": 0}), ["only the player whose"], ["buyer", "uncovers"]),
        (sh.MAY_I.replace({"deal.jokers_per_deck": 0}), [], ["joker", "Joker", "wild"]),
        (
            sh.MAY_I.replace({"deal.cards": [10] * 4 + [12] * 3}),
            ["10 to 12 cards, as the list of contracts shows", "Cards dealt"],
            [],
        ),
    ],
)
def test_it_says_what_applies_and_nothing_else(rules, said, unsaid):
    book = sh.rulebook(rules)
    assert [words for words in said if words not in book] == []
    assert [words for words in unsaid if words in book] == []


@given(any_rules)
def test_every_blank_is_filled(rules):
    assert not re.search(r"(?<!\\)[{}]|None", sh.rulebook(rules))


@pytest.mark.parametrize(
    "text",
    [
        *("<script>alert(1)</script>", "[x](javascript:y)", "![x](y)", "a | b", "*x* `y` ~~z~~"),
        *("# x #", "1. x", "- x", "> x", "&lt;", "x\\", "{set}", "<http://x>", "www.example.org"),
    ],
)
def test_a_name_or_a_word_stays_text(text):
    def rendered(word):
        keys = ["name", *[f"words.{key}" for key in ("set", "run", "buy", "round", "lay_off")]]
        tokens = MARKDOWN.parse(sh.rulebook(sh.MAY_I.replace(dict.fromkeys(keys, word))))
        kinds = [each.type for token in tokens for each in (token, *(token.children or ()))]
        title = "".join(child.content for child in tokens[1].children)
        return [kind for kind in kinds if kind != "text"], title

    assert rendered(text) == (rendered("word")[0], text)
