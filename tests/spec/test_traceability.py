"""Codes, rules, examples, the model and the tests all name each other."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import shanghai_rules as sh
from shanghai_rules._formats.messages import write
from shanghai_rules._formats.rulebook import Phrasing
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import Flag, Text, Whole
from shanghai_rules._words.catalogue import built_in
from spec.tools import generate, params, prose
from spec.tools.schema import schema
from tests.support.invariants import INVARIANTS
from tests.support.refusals import violations

IDS = [rule.id for rule in prose.rules()]
REFUSALS = {rule.id: rule for rule in prose.rules() if rule.params is not None}
cases = cache(generate.example_cases)


def codes_in(*folders):
    """Every string in this code that has the form of a rule's ID."""
    return {
        node.value
        for folder in folders
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and re.fullmatch(r"[a-z-]+\.[a-z-]+", node.value)
    }


def test_each_id_is_stated_once():
    assert len(set(IDS)) == len(IDS)


def test_the_librarys_codes_are_the_specs_refusals():
    package = Path(sh.__file__).parent
    codes = codes_in(package / "_referee", package / "_melds", package / "_game")
    assert codes - set(OPTIONS) - set(built_in("en")) == set(REFUSALS)


def test_the_order_of_refusals_names_them_all():
    page = (prose.SPEC / "refusals.md").read_text(encoding="utf-8")
    lists = page.partition("\n## Params")[0]
    assert set(re.findall(r"`([a-z-]+\.[a-z-]+)`", lists)) == set(REFUSALS)


def test_each_rule_has_a_piece_of_the_model():
    source = "".join(path.read_text("utf-8") for path in (prose.SPEC / "model").glob("*.py"))
    tagged = re.findall(r"^# rule: (.+)\ndef ", source, flags=re.M)
    assert {id for ids in tagged for id in ids.split(", ")} == set(IDS)


def test_the_model_imports_nothing_of_the_library():
    for path in (prose.SPEC / "model").glob("*.py"):
        assert not re.search(r"shanghai_rules|from \.\.|import spec", path.read_text("utf-8"))


def test_each_invariant_has_a_test():
    assert [rule.id for rule in prose.invariants()] == list(INVARIANTS)


def test_each_option_is_in_some_rule():
    used = {key for rule in prose.rules() for key in rule.options}
    assert used == {key for key in OPTIONS if key != "name" and not key.startswith("words.")}


def test_each_refusal_has_the_params_that_the_spec_lists():
    found = {}
    for _, violation in violations():
        found.setdefault(violation.code, set()).add(frozenset(violation.params) - {"group"})
    for id, rule in REFUSALS.items():
        required = frozenset(name for name in rule.params if not name.endswith("?"))
        assert found.pop(id) == {required, frozenset(name.rstrip("?") for name in rule.params)}
    assert not found


def test_the_table_of_values_is_what_the_options_allow():
    page = (prose.SPEC / "playable.md").read_text(encoding="utf-8").partition("\n## Values")[2]
    rows = re.findall(r"^\| (`.+`) \| (.+) \|$", page, flags=re.M)
    stated = {key: text for keys, text in rows for key in re.findall(r"`(.+?)`", keys)}
    for key, option in OPTIONS.items():
        type = getattr(option.type, "each", option.type)
        words = [*getattr(type, "enum", ()), *filter(None, [getattr(type, "word", None)])]
        assert (key in stated) != isinstance(type, Flag), key
        assert re.findall(r"`(.+?)`", stated.get(key, "")) == words, key
        if isinstance(type, Whole):
            assert stated[key].startswith(f"{type.low} to {type.high}"), key
        if isinstance(type, Text):
            assert f"1 to {type.longest} characters" in stated[key], key


def outcomes(id, variant=None):
    """Whether the rule's examples include an accepted one, and one refused by this rule."""
    results = [
        case["expect"].get("refused")
        for case in cases()
        if case["rule"] == id
        and (not variant or (case["variant"], case["changes"]) == (variant, {}))
    ]
    return None in results, id in results


@pytest.mark.parametrize("id", REFUSALS)
def test_each_refusal_has_an_accepted_and_a_refused_example(id):
    assert outcomes(id) == (True, True)


# Where a variant's options leave a rule nothing to refuse, or nothing to accept.
ALLOWED = "contract.same-rank contract.consecutive-runs buy.own-discard"
NEVER_REFUSES = {
    "ten-round": f"{ALLOWED} turn.new-melds",
    "may-i": "shanghai.calls contract.size",
    "family": f"{ALLOWED} contract.size",
}
NEVER_ACCEPTS = {"ten-round": "", "may-i": "turn.new-melds", "family": "turn.new-melds"}


@pytest.mark.parametrize("variant", prose.VARIANTS)
def test_each_variant_has_examples_of_each_rule_that_it_has(variant):
    table = Phrasing(sh.preset(variant))
    never_refuses = [*NEVER_REFUSES[variant].split(), "buy.down", "turn.same-turn"]
    found = {r.id: outcomes(r.id, variant) for r in prose.rules() if table.rounds_where(r.when)}
    assert found == {
        id: (id not in NEVER_ACCEPTS[variant].split(), id in REFUSALS and id not in never_refuses)
        for id in found
    }


def test_each_refusals_params_have_the_types_that_typescript_is_given():
    shapes, known = params.shapes(), {"$defs": schema()["$defs"]}
    for question, violation in violations():
        validator = Draft202012Validator(shapes[violation.code] | known)
        assert validator.is_valid(write(violation.params)), question
