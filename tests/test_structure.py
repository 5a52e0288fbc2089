"""Each rule and each speed trick has one home, and nothing can be half added."""

import ast
import doctest
import random
from pathlib import Path

import attrs
import pytest

import shanghai_rules as sh
from shanghai_rules._game import actions
from shanghai_rules._game.draft import draft_of
from shanghai_rules._game.legality import ACTION_TYPES, JUDGES
from shanghai_rules._game.step import STEPS
from shanghai_rules._melds import search
from shanghai_rules._rules.options import BY_ROUND, OPTIONS
from tests.support.samples import PLAYING, RULES
from tests.support.seeded import position
from tests.support.unchecked import altered

PACKAGE = Path(sh.__file__).parent
NODES = [
    (path.relative_to(PACKAGE).as_posix(), node)
    for path in PACKAGE.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
ATTRIBUTES = [(file, node) for file, node in NODES if isinstance(node, ast.Attribute)]


@pytest.mark.parametrize(
    ("fields", "owners"),
    [
        ("_bit _index _number _suit _text", ("_cards/", "_melds/search/", "_game/openings.py")),
        ("_marks _openings", ("_game/state.py", "_game/draft.py")),
        ("_derived", ("_rules/rules.py",)),
    ],
)
def test_a_representation_is_known_only_to_its_owners(fields, owners):
    users = {file for file, node in ATTRIBUTES if node.attr in fields.split()}
    assert users
    assert [file for file in users if not file.startswith(owners)] == []


def test_only_the_referee_reads_what_may_go_by_round():
    groups = ("lay_down.", "play.", "buying.", "ending.")
    keys = {*BY_ROUND, *[key for key in OPTIONS if key.startswith(groups)]}
    read = {(file, ".".join(ast.unparse(node).split(".")[-2:])) for file, node in ATTRIBUTES}
    # `meld_progress` is given a size, and no round.
    assert {(file, key) for file, key in read if key in keys} == {
        ("_melds/progress.py", "lay_down.exact_size")
    }


def test_no_rule_compares_with_text_that_could_be_misspelt():
    compared = [
        f"{file}: {ast.unparse(node)}"
        for file, node in NODES
        if isinstance(node, ast.Compare) and file.startswith(("_melds", "_game", "_solver", "bots"))
        for side in node.comparators
        for part in getattr(side, "elts", [side])
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    ]
    assert compared == []


def test_every_action_is_in_the_union_and_has_a_judge_and_a_step():
    declared = {
        kind
        for kind in vars(actions).values()
        if isinstance(kind, type) and actions._ByPlayer in kind.__mro__[1:]
    }
    assert set(ACTION_TYPES) == declared
    assert {kind for judges in JUDGES.values() for kind in judges} == declared
    assert set(STEPS) == declared


def test_every_action_is_listed_somewhere():
    rules, rng, listed = RULES.replace({"play.new_melds": True}), random.Random(0), set()
    state = sh.new_game(rules, 4, seed=0)
    while state.round < 4:
        legal = sh.legal_actions(state)
        listed |= {kind for kind in ACTION_TYPES if any(legal.of(kind))}
        if state.phase == "play" and state.down[state.turn]:
            state = sh.apply(state, rng.choice(legal))  # a bot would leave nothing to call on
        else:
            state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
    assert listed == set(ACTION_TYPES)


@pytest.mark.parametrize("field", attrs.fields_dict(sh.State))
def test_every_field_of_a_state_is_set_and_is_copied(field):
    assert hasattr(sh.new_game(RULES, 3), field)
    assert hasattr(position(RULES, ["2C", "3C", "4C"]), field)
    draft, mark = draft_of(PLAYING), object()
    setattr(draft, field, mark)
    assert getattr(draft_of(draft), field, None) is mark


def test_a_state_with_another_table_lists_that_tables_lay_offs():
    state = position(sh.MAY_I, ["9S 4S KH", "2C", "3C"], phase="play", table=_own("9C 9D 9H"))
    assert [each.card.rank for each in sh.legal_actions(state).of(sh.LayOff)] == ["9"]
    other = position(sh.MAY_I, ["KH", "2C", "3C"], table=_own("4C 4D 4H"))
    state = altered(state, table=other.table)
    assert [each.card.rank for each in sh.legal_actions(state).of(sh.LayOff)] == ["4"]


def _own(cards):
    return [(0, sh.Meld("set", cards))]


def test_the_worked_example_of_the_search():
    failed, tried = doctest.testmod(search)
    assert (failed, tried > 0) == (0, True)
