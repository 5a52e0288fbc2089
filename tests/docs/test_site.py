"""What the site says, held against the library. `make docs` checks the rendering and the links."""

import re
from pathlib import Path

import pytest

import shanghai_rules as sh
from docs._ext import api, cards, figures, phases, reference, refusals, rulebook, spec_rule
from shanghai_rules._base import limits
from shanghai_rules._formats import conditions
from shanghai_rules._formats.rulebook import Phrasing
from shanghai_rules._words.catalogue import built_in
from spec.tools import prose

ROOT = Path(__file__).parents[2]
RULES = {rule.id: rule for rule in prose.rules()}
REFUSALS = refusals.of_refusals()
each_variant = pytest.mark.parametrize("variant", prose.VARIANTS)


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@each_variant
def test_a_rulebooks_figures_are_those_of_the_built_in_rules(variant):
    rules = sh.preset(variant)
    page = read(f"spec/variants/{variant}.md")
    written = re.findall(rf"^\| \[(.+?)\]\(#{variant}\.(.+?)\) \| (.+) \|$", page, flags=re.M)
    built_in = figures.key_figures(rules)
    assert written == [(Phrasing(rules).fill(label), *rest) for label, *rest in built_in]


@each_variant
def test_a_rulebook_has_every_rule_of_the_librarys_own_with_the_contracts_first(variant):
    first, *chapters = rulebook.chapters(variant)
    titles = [rule.title for chapter in chapters[:-2] for rule in chapter.body]
    expected = re.findall("^### (.+)", sh.rulebook(sh.preset(variant)), flags=re.M)
    assert first.anchor == "deal-contracts"
    assert titles == [title for title in expected if title != first.title]


@each_variant
def test_a_rulebook_lists_its_own_rulings_and_no_others(variant):
    listed = re.findall(r"\.ruling\.(\S+)\)=", " ".join(rulebook.chapters(variant)[-2].body))
    ruled = [id for id, rule in RULES.items() if any(variant in r.variants for r in rule.rulings)]
    assert listed == ruled


def test_a_rulebook_lists_only_the_invariants_that_apply():
    def listed(variant):
        return rulebook.chapters(variant)[-1].body[-1]

    assert "invariant.called" in listed("may-i")
    assert "invariant.called" not in listed("family")


def test_the_same_cards_are_drawn_as_legal_in_one_variant_and_not_in_another():
    def legal_side(variant):
        return cards.examples(RULES["run.ace"], variant)[0].partition("Not legal")[0]

    assert "2 of spades" in legal_side("family")
    assert "2 of spades" not in legal_side("may-i")


def test_a_screen_reader_hears_what_a_joker_stands_for():
    assert "king of hearts (joker as queen of hearts)" in cards.group(sh.Meld("run", "JH JK KH"))


def test_a_condition_is_put_into_words():
    said = spec_rule.condition_in_words("not play.same_turn, melds.ace = high or low")
    assert said == "`play.same_turn` is off and `melds.ace` is `high` or `low`"


def test_every_fact_that_a_condition_can_name_has_words():
    assert spec_rule.FACTS.keys() == conditions.FACTS.keys()
    said = spec_rule.condition_in_words("pure, not wild faces")
    assert said == "some contract has a pure meld and no card but the joker can be wild"


def test_the_specs_pages_fill_no_blank_with_one_variants_value():
    texts = [text for rule in RULES.values() for _, text in rule.text]
    blanks = {blank for text in texts for blank in re.findall(r"\{[^{}]+\}", text)}
    tables = ("{contracts}", "{values}", "{score ")
    filled = {blank: spec_rule.plainly(blank) for blank in blanks if not blank.startswith(tables)}
    assert [blank for blank, text in filled.items() if re.search(r"^$|\d", text)] == []


def test_an_optional_param_is_shown_as_one():
    assert "`limit=1`, sometimes `kind`." in reference.codes()[0]
    assert "and sometimes `kind`" in spec_rule.section(RULES["meld.jokers"]).body[0]


def test_the_checker_has_a_link_for_every_refusal_of_the_validators():
    entries = [key.split(".")[1:3] for key in built_in("en") if key.startswith("refusal.")]
    codes = {".".join(code) for code in entries if code[0] in ("meld", "set", "run", "contract")}
    codes |= {"lay-off.fit", "lay-off.full"}
    assert len(codes) > 10
    assert codes <= set(REFUSALS)


def test_every_piece_of_the_model_is_shown_under_its_rule():
    source = "".join(map(read, (ROOT / "spec/model").glob("*.py")))
    marked = [id for ids in re.findall("# rule: (.+)", source) for id in ids.split(", ")]
    shown = [id for id, pieces in spec_rule.model_pieces().items() for _ in pieces]
    assert sorted(shown) == sorted(marked)


def test_the_diagram_has_every_phase_and_every_type_of_action():
    transitions = phases.transitions()
    assert {target for _, target in transitions} == set(range(len(sh.Phase)))
    assert len(set().union(*transitions.values())) == len(sh.Action.__args__)


def test_the_reference_has_every_public_name_once_with_an_example():
    pages = "".join(map(read, (ROOT / "docs/reference").glob("*.md")))
    written = re.findall(r"^:::\{py:\w+\} (\w+)\n(.*?)^:::$", pages, flags=re.M | re.S)
    entries = [entry for entry in written if entry[0] != "CardsLike"]
    for modules in map(str.split, re.findall(r"\{drawn\} api (.+)", pages)):
        entries += zip(api.names(*modules), api.entries(*modules), strict=True)
    public = {*sh.__all__, *sh.bots.__all__} - {"bots"}
    assert sorted(name.removeprefix("bots.") for name, _ in entries) == sorted(public)
    assert [name for name, text in entries if ">>>" not in text] == []


def test_the_reference_has_every_field_that_a_state_and_a_view_share():
    shared = {name for name in dir(sh.State) if name in dir(sh.View) and name[0] != "_"}
    listed = re.findall(r"^\| `(\w+)` \|", read("docs/reference/game.md"), flags=re.M)
    assert set(listed) == shared - {"hands"}


def test_the_reference_has_every_limit():
    assert set(reference.LIMITS) == {name for name in vars(limits) if name.startswith("MAX_")}
