"""What the site gives a table of card players: its rulebook's extras, and its sheet."""

import re
from pathlib import Path

import pytest
from hypothesis import given

import shanghai_rules as sh
from docs._ext import cards, figures, rulebook, sheet
from shanghai_rules._formats.rulebook import Phrasing
from spec.tools import prose
from spec.tools.notation import cases
from tests.docs.house_rules import WILD_TABLE
from tests.support.strategies import any_rules

LIVERPOOL = sh.load_rules(Path(__file__).parents[2] / "examples/house-rules/liverpool.toml")
each_variant = pytest.mark.parametrize("variant", prose.VARIANTS)


def sheet_of(rules):
    return "".join(sheet.sheet_for(rules))


def grids(rules):
    tables = re.findall(r"\{\.score-grid\}\n((?:\|.+\n)+)", sheet_of(rules))
    return [[line.split("|")[1:-1] for line in table.splitlines()] for table in tables]


def typed(case, rules):
    """The verdict on an example's cards as the checker takes them, with no reading named."""

    def bare(group):
        return group["cards"] if isinstance(group, dict) else group

    if case["ask"] == "meld":
        return sh.validate_meld(bare(case["group"]), rules)
    if case["ask"] == "lay-down":
        return sh.validate_contract([*map(bare, case["groups"])], rules, case["round"])
    readings = sh.validate_meld(written := bare(case["meld"]), rules).readings
    as_written = [each for each in readings if each.cards == sh.parse_cards(" ".join(written))]
    (meld,) = as_written or readings
    return sh.validate_lay_off(case["card"], meld, rules)


def own_cases(rule, variant):
    found = [(text, case) for text in rule.examples for case in cases(rule.id, text)]
    return [(text, c) for text, c in found if c["variant"] == variant and not c["changes"]]


@each_variant
def test_every_drawn_example_agrees_with_the_checker(variant):
    agrees = {}
    for rule in prose.rules():
        for text, case in own_cases(rule, variant):
            for drawn in cards.examples(rule._replace(examples=[text]), variant):
                agrees[text] = ("Not legal" not in drawn) == bool(typed(case, sh.preset(variant)))
    assert len(agrees) > 30
    assert [text for text in agrees if not agrees[text]] == []


@each_variant
def test_a_rulebook_has_every_rule_that_can_refuse_its_players(variant):
    table = Phrasing(sh.preset(variant))
    refusing = {
        code
        for rule in prose.rules()
        if table.rounds_where(rule.when)
        for text, _ in own_cases(rule, variant)
        for code in re.findall(r"=> (\S+)$", text)
    }
    told = [rule for rule in prose.rules() if rule.text and table.rounds_where(rule.when)]
    assert [r.id for r in told if r.id in refusing and not rulebook.said(table, r)] == []


def test_the_family_rulings_and_invariants_use_hand_only_for_a_round():
    rules = [*prose.rules(), *prose.invariants()]
    texts = [each.text for rule in rules for each in rule.rulings if "family" in each.variants]
    texts += [text for rule in prose.invariants() for _, text in [("", rule.title), *rule.text]]
    assert [text for text in texts if re.search(r"(?<!\{)\b(hand|round)s?\b(?!\})", text)] == []


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        (
            {"melds.wild_twos": True},
            {"Wild cards in a meld": "one at most", "Jokers in a meld": None},
        ),
        ({"deal.jokers_per_deck": 0}, {"Decks": "2, with no jokers", "Jokers in a meld": None}),
        (
            {"melds.wild_cards": "3, JH", "melds.wild_twos": True},
            {"Wild cards": "every joker, every two, every three and the J♥"},
        ),
        (
            {"melds.wild_limit": {"set": "none", "run": "two-naturals"}},
            {"Jokers in {a set}": "none", "Jokers in {a run}": "all but two cards"},
        ),
        ({"melds.wild_limit": "any"}, {"Jokers in a meld": "any number", "Wild cards": None}),
        ({"melds.wild_gap": 2}, {"Jokers apart": "by 2 natural cards or more in a run"}),
        ({"melds.max_run": 7}, {"Longest {run}": "7 cards"}),
        ({"play.discard_wilds": False}, {"Discarding {a wild}": "only if all your cards are wild"}),
        ({"buying.free_discard": False}, {"Free discard": "only in the first turn of a round"}),
        ({"buying.limit": 0}, {"{Buys}": "none", "Penalty cards": None}),
        ({"buying.limit": "unlimited"}, {"{Buys}": "no limit", "Penalty cards": "2"}),
    ],
)
def test_the_figures_at_a_glance_follow_house_rules(changes, shown):
    found = {label: value for label, _, value in figures.key_figures(sh.MAY_I.replace(changes))}
    assert {label: found.get(label) for label in shown} == shown


@given(any_rules)
def test_a_sheet_has_every_blank_filled_and_every_word_as_text_under_any_rules(rules):
    assert not re.search(r"(?<!\\)\{[A-Za-z0]|None|<b>|ünï\|", sheet_of(rules))


def test_a_sheet_leaves_out_no_rule_that_an_option_changes():
    left_out = [rule for rule in prose.rules() if rule.id in sheet.LEFT_OUT]
    varying = [r.id for r in left_out if r.when or any(when for when, _ in r.text)]
    assert len(left_out) == len(sheet.LEFT_OUT)
    # The grid tells the first. What an option changes in the rest follows from other rules.
    assert varying == [
        *("deal.contracts", "meld.shape", "run.sequence", "meld.copies", "turn.draw"),
        *("turn.discard", "lay-off.fit", "swap.place", "end.stuck"),
    ]


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (sh.TEN_ROUND, ["3 buys for the whole game", "in rounds 8 to 10, you can't", "○ ○ ○"]),
        (sh.TEN_ROUND, ["7 cards or more is full", "new melds", "exactly the stated", "void"]),
        (
            sh.MAY_I,
            ['anyone else may call "Shanghai!"', "two books of the same", "never your last"],
        ),
        (sh.FAMILY, ["Needs 13 cards, so 1 buy", "3 decks for 6 to 8", "perfect cut"]),
        (LIVERPOOL, ["on the dealer's right", "1 rank between", "only when it is laid"]),
        (LIVERPOOL, ["an end of the same", "one buy in a turn", "Cards dealt: 12"]),
        (WILD_TABLE, ["2 books of 3</span> **or** <span>1 run of 7", "**pure**", "every three"]),
        (WILD_TABLE, ["Q♠", "went out deals", "free only", "may not discard", "between them"]),
        (sh.TEN_ROUND.replace({"melds.max_run": 11}), ["has 11 cards"]),
    ],
)
def test_a_sheet_tells_of_its_tables_rules(rules, said):
    text = sheet_of(rules).replace("\\", "")
    assert [words for words in said if words not in text] == []
    assert "rules file" not in text


@pytest.mark.parametrize(
    ("players", "rounds", "shapes"),
    [(6, 7, [(9, 7)]), (7, 7, [(8, 9)]), (10, 10, [(11, 12)]), (10, 12, [(11, 11), (11, 4)])],
)
def test_names_go_down_the_side_where_they_would_not_fit_across(players, rounds, shapes):
    rules = sh.FAMILY.replace({"deal.max_players": players, "contracts": ["2 sets"] * rounds})
    assert [(len(rows) - 1, len(rows[0])) for rows in grids(rules)] == shapes
