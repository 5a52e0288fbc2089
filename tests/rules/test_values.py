"""Option values that could be read in two ways get the right one, or an error."""

import copy
import pickle
from decimal import Decimal
from pathlib import Path

import attrs
import pytest

import shanghai_rules as sh


def parsed(text):
    return sh.parse_rules(f'base = "may-i"\n{text}')


@pytest.mark.parametrize(
    ("key", "faces"),
    [
        ('"2 joker"', "2 joker"),
        ("2 joker", "2 joker"),
        ('"2 A"', "2 A"),
        ('"twos and jokers"', "2 joker"),
        ('"J, Q, K"', "J Q K"),
        ('"J-Q-K"', "J Q K"),
        ('"2-4, 9/ace"', "2 3 4 9 A"),
        ('"2 - 4"', "2 3 4"),
        ('"2 to 4"', "2 3 4"),
        ("2 to 4", "2 3 4"),
        ("2_4", "2 3 4"),
        ('"K–joker"', "K A joker"),
    ],
)
def test_a_list_of_cards_and_a_range(key, faces):
    for rules in (
        parsed(f"[scoring.values]\n{key} = 77"),
        sh.MAY_I.replace({"scoring.values." + key.strip('"'): 77}),
    ):
        assert [face for face, n in rules.scoring.values.items() if n == 77] == faces.split()


@pytest.mark.parametrize(
    ("key", "advice"),
    [
        ("10 A", '"10-A" for a range, or "10, A" for the two'),
        ("two nine", '"2-9" for a range'),
        ("7s", '"7" for the whole rank, or "7S" for the spade'),
        ("As, Ks", '"A" for the whole rank'),
        *[(key, "a card such as") for key in ("2-7H", "2H-7H", "red jokers")],
        *[(key, "written out") for key in ("7, 8 of hearts", "red aces and threes")],
    ],
)
def test_a_key_that_may_mean_other_cards_is_refused(key, advice):
    with pytest.raises(sh.RulesError, match=advice):
        parsed(f'scoring.values."{key}" = 5')


@pytest.mark.parametrize("contract", ["3-sets", "three set", "1 set, 4 run"])
def test_a_number_that_may_be_a_count_or_a_size_is_refused(contract):
    with pytest.raises(sh.RulesError, match=r"words such as|for so many"):
        parsed(f'contracts = ["{contract}"]')


@pytest.mark.parametrize(
    "line",
    [
        "ending.turn_limit = 1.000",
        'ending.turn_limit = "1,000"',
        "buying.limit = [1.000, 2, 2, 2, 2, 2, 2]",
        "scoring.values.joker = 1.000",
    ],
)
def test_a_mark_that_may_be_for_thousands_is_refused_with_the_reason(line):
    with pytest.raises(sh.RulesError, match="write 1000 or 1, since a mark"):
        parsed(line)


def test_a_whole_number_may_be_written_as_a_decimal():
    assert parsed("ending.turn_limit = 500.0\nbuying.limit = 2.00") == sh.MAY_I
    assert sh.MAY_I.replace({"buying.limit": Decimal(2)}) == sh.MAY_I


@pytest.mark.parametrize(
    ("words", "contract", "sets", "runs"),
    [
        ({}, "2 trios of 3, a straight", (3, 3), (4,)),
        ({}, "1 group and 1 triplet of 4", (3, 4), ()),
        ({}, "a 3-card set and a 7 card run", (3,), (7,)),
        ({}, "4-card book", (4,), ()),
        ({}, "a 5-run and two 4-sets", (4, 4), (5,)),
        ({}, "three-set, Five–run", (3,), (5,)),
        ({}, "run of 7 cards, set", (3,), (7,)),
        ({"set": "three of a kind"}, "two three of a kinds", (3, 3), ()),
        ({"set": "tercia", "run": "Escalera"}, "1 Tercia, 2 escaleras", (3,), (4, 4)),
        ({"set": "pile", "run": "book"}, "1 pile, 1 book", (3,), (4,)),
        ({"set": "run", "run": "set"}, "2 sets", (3, 3), ()),
    ],
)
def test_contracts_in_the_tables_own_words(words, contract, sets, runs):
    (read,) = sh.FAMILY.replace({"contracts": [contract], "words": words}).contracts
    assert (read.sets, read.runs) == (sets, runs)


@pytest.mark.parametrize("word", ["trio", "bunch", "family", "Drilling!", "тройка", "3 alike"])
def test_what_the_rulebook_prints_can_be_typed_back(word):
    rules = sh.MAY_I.replace({"words.set": word})
    assert rules.replace({"contracts": [str(each) for each in rules.contracts]}) == rules


def test_a_list_for_more_rounds_than_there_can_be_is_refused_unread():
    with pytest.raises(sh.RulesError) as caught:
        sh.MAY_I.replace({"deal.cards": ["no"] * 51})
    assert [problem.found for problem in caught.value.problems] == ["a list of 51"]


def test_a_repr_shows_how_rules_differ_from_a_variant():
    changed = sh.MAY_I.replace({"buying.limit": 3, "melds.ace": "low"})
    assert repr(sh.MAY_I) == "<Rules 'may-i'>"
    assert repr(changed) == "<Rules 'may-i' with melds.ace='low', buying.limit=3>"
    assert repr(parsed("buying.limit = 1")) == "<Rules 'House rules': may-i with buying.limit=1>"


@pytest.mark.parametrize(("typed", "meant"), [("mayi", "may-i"), ("10 rounds", "ten-round")])
def test_a_misspelt_variant_gets_a_suggestion(typed, meant):
    with pytest.raises(sh.ShanghaiError, match=f'Did you mean "{meant}"'):
        sh.preset(typed)


@pytest.mark.parametrize("replace", [attrs.evolve, getattr(copy, "replace", attrs.evolve)])
def test_a_copy_that_would_not_be_checked_is_refused(replace):
    state = sh.new_game(sh.MAY_I, 3)
    for value, change in (
        (sh.MAY_I, {"melds": replace(sh.MAY_I.melds, ace="either")}),
        (state, {"discards": ()}),
        (sh.view(state, 0), {"rules": sh.FAMILY}),
    ):
        with pytest.raises(TypeError, match="replace"):
            replace(value, **change)
    assert not sh.validate_meld("AS 2S 3S 4S", sh.MAY_I)


def test_a_game_stored_under_a_contract_that_can_never_be_laid_still_opens():
    lines = (Path(__file__).parents[1] / "fixtures/never-laid-0.2.0.jsonl").read_text().split("\n")
    state, record, pad = map(sh.from_json, lines, (sh.State, sh.Record, sh.Scorepad))
    assert [*sh.replay(record)][-1] == state == pickle.loads(pickle.dumps(state))
    assert pad.rules == state.rules
    with pytest.raises(sh.ShanghaiError, match="whole pack can't make"):
        sh.new_game(state.rules, 3)
    with pytest.raises(sh.RulesError, match="whole pack can make"):
        parsed('contracts = ["5 runs"]\nbuying.limit = 9\nlay_down.run_gap = 13')
