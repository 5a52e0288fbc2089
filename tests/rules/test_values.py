"""Option values that could be read in two ways get the right one, or an error."""

from decimal import Decimal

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


def test_two_ranks_with_only_a_space_stay_a_range_and_get_a_warning():
    with pytest.warns(UserWarning, match='Write "2-9" for that, or "2, 9"'):
        assert parsed('scoring.values."2 9" = 5') == parsed('scoring.values."2-9" = 5')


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
        ({}, "a 5-run and 3-sets", (3, 3, 3), (5,)),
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
