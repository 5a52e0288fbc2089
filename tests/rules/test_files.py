"""Rules files, as people type and save them."""

import pickle
import re
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shanghai_rules as sh
from shanghai_rules._formats.rules_file import rules_file
from shanghai_rules._options.declarations import OPTIONS
from tests.support.effort import effort
from tests.support.strategies import VARIANTS, any_rules

EXAMPLES = sorted((Path(__file__).parents[2] / "examples/house-rules").glob("*.toml"))
CLEAN = """\
name = "Café table"
base = "may-i"
contracts = ["2 sets", "1 set, 1 run", "1 set of 4, 1 run of 7"]

[melds]
ace = "either"
wild_limit = "one-natural"
min_set = 3

[lay_down]
exact_size = true

[buying]
limit = 3

[scoring]
values = { "2-9" = 5, joker = 25 }
"""


def problems(text):
    with pytest.raises(sh.RulesError) as caught:
        sh.parse_rules(text)
    return caught.value.problems


def test_a_file_is_its_base_and_what_differs():
    rules = sh.parse_rules(CLEAN)
    assert (rules.name, rules.rounds, rules.melds.ace, rules.buying.limit) == (
        "Café table",
        3,
        "either",
        3,
    )
    assert (rules.buying.penalty, rules.words.set) == (2, "book")
    assert [rules.scoring.values[rank] for rank in ("9", "10", "A", "joker")] == [5, 10, 20, 25]
    assert str(rules.round(3).contract) == "1 book of 4, 1 run of 7"
    assert [rules.round(n).last_card for n in (1, 2, 3)] == ["discard", "discard", "meld"]


def test_a_file_with_no_name():
    assert sh.parse_rules('base = "family"') == sh.FAMILY
    assert sh.parse_rules('base = "family"\nbuying.limit = 1').name == "House rules"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("name", "\ufeffname"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\t"),
        (" = ", "\u00a0=\u00a0"),
        ("Café table", " Cafe\u0301  table "),
        ('"may-i"', '" May I? "'),
        ('"may-i"', "MAY_I"),
        ("[melds]", "[ MELDS ]"),
        ("[lay_down]", "[Lay down] # how"),
        ("[lay_down]", "[lay-down]"),
        ("exact_size", "Exact-Size"),
        ("exact_size", "exact size"),
        ("exact_size", '"exact size"'),
        ("min_set", "min_book"),
        ("true", '"yes"'),
        ("true", "True"),
        ("true", "YES  # we do"),
        ('"either"', "either"),
        ('"either"', '"either."'),
        ('"either"', '"ｅｉｔｈｅｒ"'),
        ("true", '"Yes."'),
        (CLEAN, f"```toml\n{CLEAN}```"),
        ('"one-natural"', '"One Natural"'),
        ('"one-natural"', '"one_natural"'),
        ("limit = 3", 'limit = " 3 "'),
        ("limit = 3", 'limit = "three"'),
        ("limit = 3", "limit = 3.0"),
        ("limit = 3", "limit = [3, 3, 3]"),
        ("[buying]\nlimit", "[buying]\nLIMIT"),
        ('"2 sets"', '"Two Books"'),
        ('"2 sets"', '"2 sets of three cards"'),
        ("1 set, 1 run", "a sequence and a book"),
        ("1 set, 1 run", "1 set + 1 run of 4"),
        ('values = { "2-9" = 5, joker = 25 }', '[scoring.values]\n2-9 = "5"\nJokers = 25'),
        ('values = { "2-9" = 5, joker = 25 }', 'values."two to nine" = 5\nvalues.JK = 25'),
    ],
)
def test_as_people_type_it(clean, typed):
    assert clean in CLEAN
    assert sh.parse_rules(CLEAN.replace(clean, typed)) == sh.parse_rules(CLEAN)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "rules.toml").write_bytes(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert sh.load_rules(tmp_path / "rules.toml") == sh.parse_rules(CLEAN)


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Café"), ("cp1251", "Стол"), ("shift-jis", "家、")]
)
def test_no_other_encoding_is_guessed(tmp_path, encoding, name):
    (tmp_path / "rules.toml").write_bytes(CLEAN.replace("Café table", name).encode(encoding))
    with pytest.raises(sh.RulesError, match="save it as UTF-8"):
        sh.load_rules(tmp_path / "rules.toml")


def test_every_problem_at_once():
    found = problems(
        'base = "may-i"\ncontracts = ["2 sets", "3 pairs", "7 runs"]\ncolour = 1\nwords = 3\n'
        '[melds]\nace = "top"\nmin_run = 2\nlimit = 3\n[buying]\npenalty = true\nlimt = 2\n'
        '[scoring]\nvalues = { "K-2" = 5, A = -1 }\nlow_ace = 5\nname = "x"'
    )
    assert [(key, value) for key, value, _ in found] == [
        ("contracts", '"3 pairs"'),
        ("contracts", '"7 runs"'),
        ("colour", "an unknown key"),
        ("words", "3"),
        ("melds.ace", '"top"'),
        ("melds.min_run", "2"),
        ("melds.limit", "an unknown key"),
        ("buying.penalty", "true"),
        ("buying.limt", "an unknown key"),
        ("scoring.values", '"K-2"'),
        ("scoring.values", "-1"),
        ("scoring.name", "an unknown key"),
        ("scoring.low_ace", "5"),
    ]
    allowed = {problem.key: problem.allowed for problem in found}
    assert allowed["melds.ace"] == '"high", "either", "low" or "around"'
    assert allowed["buying.limt"] == allowed["melds.limit"] == "a known one, such as buying.limit"
    assert allowed["scoring.name"].endswith("name, which goes above the first [heading]")


def test_a_rules_error_pickles_with_its_problems():
    error = sh.RulesError(problems("base = 7\nmelds.ace = 1"))
    assert pickle.loads(pickle.dumps(error)).problems == error.problems
    assert str(error).startswith("2 problems:\n  base: found 7; expected the variant")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "base: found none"),
        ('base = "gin"', 'base: found "gin"'),
        ('base = "may-i"\n\n[melds\n', "on line 3; expected TOML"),
        ('base = "may-i"\ncontracts = [\n', "on line 2; expected TOML"),
        ('base = "may-i"\nname = “Ours”', "on line 2; expected straight quotes"),
        ('base = "may-i"\nname = "Ours”', "on line 2; expected straight quotes"),
        ('base = "may-i"\nname = "Jo’s" x', "on line 2; expected TOML"),
        ('base = "may-i"\nbuying.limit = 1\nBuying.Limit = 2', "buying.limit: found it twice"),
        ('base = "may-i"\nscoring.values = { "2-7" = 1, 7 = 2 }', "7 has a value already"),
        ('base = "may-i"\nname = "\\u001b[2J"', r'name: found "\\x1b\[2J"'),
        ('base = "may-i"\nwords.set = "a\\u202eb"', "no control characters"),
        (f'base = "may-i"\ncontracts = {["2 sets"] * 51}', "1 to 50 contracts"),
        ("#" * 100_001, "100 kB"),
        ("a = " + "[" * 5000, "nested too deep"),
        ("a" + ".a" * 40_000 + " = 1", "200 dots"),
        ("a = " + "1" * 9000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(sh.RulesError, match=cause):
        sh.parse_rules(text)


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="its TOML allows both")
@pytest.mark.parametrize("table", ["{\n  A = 15,\n  joker = 25\n}", "{ A = 15, }"])
def test_a_table_that_needs_a_later_toml_says_what_to_do(table):
    with pytest.raises(sh.RulesError, match=r"keep \{ \.\.\. \} on one line"):
        sh.parse_rules(f'base = "may-i"\nscoring.values = {table}')


def test_a_file_that_is_too_long_or_not_text(tmp_path):
    for data, cause in ((b"#" * 100_001, "100 kB"), (b"PK\x03\x04\x81\x90", "isn't Unicode text")):
        (tmp_path / "rules.toml").write_bytes(data)
        with pytest.raises(sh.RulesError, match=cause):
            sh.load_rules(tmp_path / "rules.toml")
    with pytest.raises(TypeError):
        sh.load_rules(0)


@given(any_rules)
def test_the_printed_file_reads_back_the_same(rules):
    text = rules_file(rules)
    assert sh.parse_rules(text) == rules
    assert sh.parse_rules(re.sub(r"(?m)^base = .*", "", text)) == rules
    assert len(re.findall(r"(?m)^# Allowed: ", text)) == len(OPTIONS)


def test_there_are_nine_examples():
    assert len(EXAMPLES) == 9


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_plays_to_an_end(path):
    rules = sh.load_rules(path)
    assert rules not in VARIANTS
    assert sum(share.value for share in sh.simulate(rules, 4, 1).wins) == pytest.approx(1)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("2 sets"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


def rules_or_problems(make):
    try:
        rules = make()
    except sh.RulesError as error:
        return bool(error.problems) and str(error).replace("\n", "").isprintable()
    return sh.parse_rules(rules_file(rules)) == rules


@effort(300)
@given(st.dictionaries(st.sampled_from([*OPTIONS, "melds"]) | st.text(), values, max_size=3))
def test_fuzzed_changes(changes):
    assert rules_or_problems(lambda: sh.MAY_I.replace(changes))


@effort(300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(max_size=6))
def test_fuzzed_text(at, cut, text):
    assert rules_or_problems(lambda: sh.parse_rules(CLEAN[:at] + text + CLEAN[at + cut :]))
