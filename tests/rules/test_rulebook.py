import re

import pytest
from hypothesis import given, settings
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
            ["Shanghai", "or more is full"],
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


def contracts(rules):
    """The first table's columns, by their headings."""
    table = re.search(r"^(\|.+\n)+", sh.rulebook(rules), flags=re.M)[0]
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]
    return {heading: " ".join(cells) for heading, _, *cells in zip(*rows, strict=True)}


@pytest.mark.parametrize(
    ("rules", "cards", "buys", "when"),
    [
        (sh.FAMILY, "7 8 9 10 11 12 13", "0 0 0 0 0 0 1", "hand 7"),
        (sh.MAY_I, "7 8 9 10 11 12 12", None, None),
        (sh.TEN_ROUND, "6 7 8 9 10 11 12 13 14 15", "0 0 0 0 0 0 0 1 1 1", "rounds 8 to 10"),
        (
            sh.FAMILY.replace({"deal.cards": 9}),
            "7 8 9 10 11 12 13",
            "0 0 0 0 1 1 2",
            "hands 5 to 7",
        ),
        (sh.FAMILY.replace({"deal.cards": 12}), "7 8 9 10 11 12 13", None, None),
    ],
)
def test_the_cards_needed_count_the_discard_and_may_take_buys(rules, cards, buys, when):
    columns = contracts(rules)
    assert (columns["Cards needed"], columns.get("Buys needed")) == (cards, buys)
    said = re.search(r"In ([^.]+), you need more cards than the deal", sh.rulebook(rules))
    assert (said and said[1]) == when


@pytest.mark.parametrize(
    ("rules", "sums"),
    [
        (sh.TEN_ROUND, ["10 + 10 + 5 + 15 = 40"]),
        (sh.MAY_I, ["10 + 10 + 5 + 20 = 45"]),
        (sh.FAMILY, ["10 + 10 + 10 + 5 + 5 + 5 = 45", "-10 - 10 - 5 = -25"]),
        (
            sh.FAMILY.replace({"scoring.down_players_subtract": True, "scoring.values": {"Q": 0}}),
            ["10 + 10 + 10 + 5 + 5 + 5 - 15 = 30", "-5"],
        ),
    ],
)
def test_the_scoring_has_a_worked_example(rules, sums):
    assert (
        re.findall(r"scores? (-?\d[^.]*)\.", sh.rulebook(rules).partition("For example")[2]) == sums
    )


def plainly(rules):
    words = {"set": "set", "run": "run", "buy": "buy", "round": "round", "lay_off": "rummying"}
    return sh.rulebook(rules.replace({"name": "x"} | {f"words.{k}": v for k, v in words.items()}))


@settings(max_examples=30)
@given(any_rules)
def test_it_can_be_read_from_the_top_by_someone_with_only_cards(rules):
    book = re.sub("^#.*", "", plainly(rules), flags=re.M)
    for term in (
        "contract",
        "melds",
        "stock",
        "natural",
        "on offer",
        "lay-down",
        "rummying",
        "dead",
    ):
        first = re.search(rf"(\*\*)?\b{term}\b", book)
        assert not first or first[1], f"{term} is used before it is defined"
    # A table may call a round a hand, so the word can't also mean a player's cards.
    assert not re.search(r"\bhands?\b|`|rules file", plainly(rules))


@pytest.mark.parametrize(
    ("rules", "longest"),
    [
        (sh.MAY_I, 13),
        (sh.FAMILY, 14),
        (sh.MAY_I.replace({"melds.wild_twos": True, "melds.natural_twos": "never"}), 12),
    ],
)
def test_it_says_when_a_run_is_full(rules, longest):
    run = sh.Meld("run", [f"{rank}C" for rank in ["A", *range(2, 11), *"JQKA"][-longest:]])
    assert sh.validate_lay_off("JK", run, rules).violations[0].code == "lay-off.full"
    assert re.findall(r"A run of (\d+) cards is full", sh.rulebook(rules)) == [str(longest)]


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
