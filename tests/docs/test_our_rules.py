"""The Python of "Our rules". `tests/browser/test_our_rules.py` has the page itself."""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import attrs
import pytest
from hypothesis import given, settings

import shanghai_rules as sh
from docs._ext.our_rules import answering, explaining, form, packing, papers, questions
from shanghai_rules._options.declarations import OPTIONS
from spec.tools import prose
from tests.docs.house_rules import CHANGES, WILD_TABLE
from tests.support.strategies import any_rules

ASKED = [each for section in form.form()["sections"] for each in section["questions"]]
WORDS = ["name", *[key for key in OPTIONS if key.startswith("words.")]]
# Answers that can't be played under may-i, and some words of the reason.
UNPLAYABLE = [
    ({"scoring.values": {"A": "lots"}}, "Give every card a whole number of points"),
    ({"ending.turn_limit": "1.000"}, "digits only"),
    ({"buying.limit": "some"}, "from 0 to 1000"),
    ({"words.set": "x" * 31}, "1 to 30"),
    ({"contracts": ["2 pairs"]}, "We can't read “2 pairs”"),
    ({"contracts": [""]}, "We can't read an empty line"),
    ({"contracts": ["7 sets"]}, "1 to 6 books and runs"),
    ({"deal.decks": {"4": 3, "8": 2}}, "A larger table can't have fewer"),
    ({"deal.decks": {"4": 2}}, "Up to 5 can play"),
    ({"deal.min_players": 6}, "at least 6 players, but allow at most 5"),
    ({"deal.decks": 1}, "takes 57 cards"),
    ({"melds.natural_twos": "in-sets"}, "Twos aren't wild"),
    ({"melds.natural_twos": "never", "melds.wild_twos": True, "melds.ace": "low"}, "high only"),
    ({"play.swapped_joker": "relaid", "play.swap_who": "anyone"}, "isn't down yet"),
    ({"play.swapped_joker": "slides", "play.joker_swap": "runs-and-sets"}, "A book has no end"),
    ({"buying.per": "carried", "buying.limit": "unlimited"}, "keep unused “May I?” calls"),
    ({"buying.per": "game", "buying.limit": [2] * 7}, "can't differ from round to round"),
    ({"buying.penalty": 0, "buying.limit": "unlimited"}, "would cost nothing"),
    ({"scoring.low_ace": 5}, "a rule for scoring what you meld"),
    ({"contracts": ["1 run of 3"]}, "a run needs at least 4 cards"),
    ({"contracts": ["1 run of 14"]}, "no run can have more than 13 cards"),
    ({"contracts": ["4 runs"], "buying.limit": 0}, "Nobody could lay “4 runs of 4” in round 1"),
    ({"contracts": ["2 sets"], "melds.full_at": 3, "lay_down.exact_size": True}, "could go out"),
    ({"contracts": ["1 pure set of 5"]}, "no pure book can have more than 4 cards"),
    ({"contracts": ["2 sets or 1 run of 3"]}, "You ask for “1 run of 3” in round 1"),
    ({"contracts": [" or ".join(["2 sets"] * 5)]}, "4 choices at most"),
    ({"contracts": ["1 run of 7"], "melds.max_run": 6}, "no run can have more than 6 cards"),
    ({"melds.max_run": 3}, "shorter than your shortest"),
    ({"melds.wild_gap": 1, "melds.wild_limit": "none"}, "none to keep apart"),
    ({"melds.wild_cards": "one-eyed jacks"}, "We can't read “one-eyed jacks” as cards"),
    ({"melds.wild_cards": "red aces and threes"}, "can't tell which suits you mean"),
    ({"melds.wild_cards": "3s"}, "“3” for all four suits, or “3S” for just the spade"),
    ({"melds.wild_cards": "3 7"}, "or “3, 7” for just those two"),
    ({"melds.wild_cards": "3, 4, JH"}, "Name 8 cards at most"),
    ({"scoring.values": {"QS": "lots"}}, "Give every card a whole number of points"),
    ({"buying.free_discard": False, "buying.limit": 0}, "nobody has any “May I?” calls"),
]


def notes(base, changes):
    return answering.judge(base, changes)["notes"]


def drawn(changes, rule, base="may-i"):
    """The legal cards and the illegal ones under a rule, as a screen reader hears them."""
    book = papers.rulebook(base, answering.rules_of(base, changes))
    section = re.search(rf'<section id="{rule}">.*?</section>', book, flags=re.S)[0]
    sides = section.partition('class="not-legal"')[::2]
    return [", ".join(re.findall("<title>(.+?)</title>", side)) for side in sides]


def test_every_option_has_one_question_and_every_variant_is_offered():
    assert sorted(each["key"] for each in ASKED) == sorted(OPTIONS)
    assert tuple(questions.VARIANTS) == prose.VARIANTS


def test_a_variants_list_by_round_is_fitted_as_the_library_fits_it():
    (question,) = [each for each in ASKED if each["key"] == "ending.last_card"]
    assert question["starts"]["may-i"][2] == ["discard", "discard", "meld"]


@pytest.mark.parametrize(("changes", "reason"), UNPLAYABLE)
def test_unplayable_rules_are_explained_in_a_players_words(changes, reason):
    verdict = answering.judge("may-i", changes)
    assert verdict["file"] is None
    assert reason in verdict["notes"][0]["text"]


@pytest.mark.parametrize("key", ["contracts", "melds.wild_cards"])
def test_what_a_hint_says_to_write_is_understood(key):
    written = re.findall("“(.+?)”", questions.COMMON[key].hint)
    assert len(written) >= 3
    for text in written:
        assert notes("may-i", {key: [text] if key == "contracts" else text}) == []


def test_any_answers_of_the_form_get_a_sentence_of_ours_or_none():
    rng, menus = random.Random(0), [each for each in ASKED if "choices" in each]
    for _ in range(300):
        changes = {each["key"]: rng.choice(each["choices"])[0] for each in rng.sample(menus, 6)}
        for problem in answering._problems(rng.choice(prose.VARIANTS), changes):
            assert not re.search(
                r"It must be|\w[._]\w",
                explaining.explained(problem, answering.words_of("family", {})),
            ), problem


def test_a_problem_is_also_beside_the_answer_that_caused_it():
    (note,) = notes("family", {"buying.limit": 0, "melds.ace": "low"})
    assert note["keys"] == ["contracts", "buying.limit"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"buying.own_discard": False}, "Two players can't"),
        (
            {"contracts": ["5 runs of 8"], "deal.decks": {2: 1, 3: 2}, "deal.max_players": 3}
            | {"deal.cards": 10, "buying.limit": 30, "deal.jokers": 0},
            "even the whole pack",
        ),
    ],
)
def test_rules_that_load_but_fail_some_tables_say_which(changes, reason):
    verdict = answering.judge("family", changes)
    assert verdict["file"]
    assert reason in verdict["notes"][0]["text"]


def test_the_file_has_only_what_differs():
    changes = {"scoring.method": "penalty", "scoring.values": {"2": 5, "joker": 50}}
    assert answering.judge("family", changes | {"melds.ace": "either"})["file"] == (
        'name = "Our rules"\nbase = "family"\n\n'
        '[scoring]\nmethod = "penalty"\nvalues = { joker = 50 }\n'
    )


def test_the_file_has_a_tables_own_wild_cards_and_values():
    file = answering.judge("may-i", CHANGES)["file"]
    assert 'wild_limit = { set = "any", run = "half" }' in file
    assert "values = { QS = 40 }" in file
    assert sh.parse_rules(file) == WILD_TABLE


@settings(max_examples=20)
@given(any_rules)
def test_the_file_loads_to_the_same_rules_from_any_base(rules):
    for base in prose.VARIANTS:
        assert sh.parse_rules(papers.rules_file(base, rules)) == rules


@settings(max_examples=10)
@given(any_rules)
def test_any_rules_have_a_sheet_and_a_rulebook_with_every_rule_of_the_librarys_own(rules):
    named = rules.replace(dict.fromkeys(WORDS, "word"))
    book = papers.rulebook("may-i", named)
    titles = re.findall("^### (.+)", sh.rulebook(named), flags=re.M)
    assert set(titles) <= set(re.findall(r"<h[34]>(.+?)</h", book))
    assert "{" not in book + papers.sheet(named)


def test_cards_are_drawn_as_this_table_judges_them():
    low = "ace of spades, 2 of spades, 3 of spades"
    assert low in drawn({}, "run-ace")[1]
    assert low in drawn({"melds.ace": "either"}, "run-ace")[0]
    assert all(drawn({"melds.distinct_suits": True}, "set-suits"))


def test_a_wild_two_shows_what_it_stands_for():
    assert "2 of spades as jack of spades" in drawn({"melds.wild_twos": True}, "run-ace")[0]


@pytest.mark.parametrize("rule", ["run-sequence", "meld-jokers", "run-wild-gap", "contract-pure"])
def test_a_tables_own_limits_are_drawn_from_both_sides(rule):
    assert all(drawn(CHANGES, rule))


def test_a_tables_own_wild_card_is_drawn_as_wild_and_as_itself():
    legal, _ = drawn({"melds.wild_cards": "JH"}, "meld-wild-cards")
    assert "jack of hearts as K" in legal
    assert "jack of clubs, jack of diamonds, jack of hearts" in legal


def test_an_example_is_not_drawn_if_its_plain_cards_are_wild_here():
    assert "3 of" in "".join(drawn({}, "contract-consecutive-runs"))
    assert "3 of" not in "".join(drawn({"melds.wild_cards": "3"}, "contract-consecutive-runs"))


def test_only_two_of_the_many_readings_of_wild_cards_are_drawn():
    assert drawn(CHANGES, "meld-stated")[0].count("joker as") == 2 * 3
    assert "or 11 other ways" in papers.rulebook("may-i", WILD_TABLE)


def test_each_choice_of_a_contract_is_drawn():
    legal, _ = drawn({"contracts": ["2 sets of 4 or 1 run of 9"]}, "contract-shape")
    assert legal.count(" of ") == 2 * 4 + 9


def test_cards_that_another_rule_refuses_are_not_drawn():
    assert drawn({"melds.min_run": 5, "contracts": ["2 sets"]}, "run-ace") == ["", ""]


def test_a_lay_down_is_drawn_in_the_round_that_has_its_contract():
    assert all(drawn({"contracts": ["2 runs", "1 set, 1 run"]}, "contract-consecutive-runs"))
    assert drawn({"contracts": ["3 sets"]}, "contract-consecutive-runs") == ["", ""]


@pytest.mark.parametrize(
    "text",
    ["<img src=x onerror=alert(1)>", "[a](//b) *c* `d` | &lt; \\", "{.sheet}", '"><b>', "1."],
)
def test_the_tables_words_stay_text(text):
    def tags(word):
        changes = dict.fromkeys(WORDS, word) | {"buying.per": "game"}
        rules = answering.rules_of("family", changes)
        return re.findall("<.*?>", papers.rulebook("family", rules) + papers.sheet(rules))

    assert tags(text) == tags("word")


def test_the_archive_needs_only_the_library_and_has_its_licences(tmp_path):
    packing.pack(tmp_path / "python.zip")
    site = tmp_path / "site"
    shutil.unpack_archive(tmp_path / "python.zip", site)
    assert len(list(site.glob("*.dist-info/**/LICENSE"))) == 2
    for package in (Path(sh.__file__).parent, Path(attrs.__file__).parent):
        (site / package.name).symlink_to(package)
    (site / "attr").symlink_to(package.with_name("attr"))
    script = "from docs._ext.our_rules.answering import *; papers.rulebook('may-i', sh.MAY_I)"
    subprocess.run([sys.executable, "-S", "-c", script], cwd=site, check=True)


@pytest.mark.parametrize("path", sorted(Path("examples/house-rules").glob("*.toml")), ids=str)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rules_file_opens_as_answers_that_give_its_rules(path, encoding):
    found = answering.answers_in(list(path.read_text("utf-8").encode(encoding)))
    assert answering.rules_of(**found["answers"]) == sh.load_rules(path)


def test_no_question_has_a_word_that_the_table_may_not_use():
    words = answering.words_of(
        "family", {f"words.{each}": "x" for each in ("set", "run", "buy", "round")}
    )
    asked = [each for each in ASKED if not each["key"].startswith("words.")]
    texts = [
        text
        for each in asked
        for text in (each["text"], each["hint"], *[label for _, label in each.get("choices", ())])
    ]
    texts += [
        re.sub(r"\{(\d|found|(a )?kinds?)\}", "", each) for each in explaining._SENTENCES.values()
    ]
    ours = r"\b(sets|runs?|buys|rounds|(a|each|every|one|next) (set|buy|round))\b"
    filled = [re.sub("“.*?”", "", text.format_map(words)) for text in texts]
    assert [text for text in filled if re.search(ours, text, re.I)] == []
