"""Reading and writing the options about wild cards, contracts and single cards."""

import pickle

import pytest

import shanghai_rules as sh
from shanghai_rules._formats.rules_file import rules_file

EVERYTHING = sh.FAMILY.replace(
    {
        "contracts": ["2 pure sets or 1 set, 1 pure run of 5", "2 runs"],
        "melds.wild_cards": "3, AH",
        "melds.wild_limit": {"set": "any", "run": "two-naturals"},
        "melds.wild_gap": 1,
        "melds.max_run": 13,
        "scoring.values": {"QS": 40},
        "play.discard_wilds": False,
        "buying.free_discard": False,
        "deal.next_dealer": "went-out",
    }
)


def parsed(line):
    return sh.parse_rules(f'base = "may-i"\n{line}')


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *[(text, "AD AH") for text in ("AH AD", "ah, ad", "A♥ A♦", "red aces", "Red Ace, jokers")],
        ("the ace of hearts and the ace of diamonds", "AD AH"),
        *[(text, "3C 3D 3H 3S") for text in ("3", "threes", "3, 3H")],
        ("JS, 3", "3C 3D 3H 3S JS"),
        ("2c 2s", "2C 2S"),
        ("2S", "2S"),
    ],
)
def test_wild_cards_and_values_name_cards_alike(typed, cards):
    wanted = set(sh.parse_cards(cards))
    assert set(parsed(f'melds.wild_cards = "{typed}"').melds.wild_cards) == wanted
    valued = sh.MAY_I.replace({"scoring.values": {typed: 77}})
    assert {c for c in sh.CARDS[:-1] if sh.score_hand(valued, [c]) == 77} == wanted


@pytest.mark.parametrize("value", ["3", '["3C", "3D", "3H", "3S"]', "[3]", "threes"])
def test_wild_cards_may_be_a_number_or_a_list(value):
    assert parsed(f"melds.wild_cards = {value}").wilds == sh.parse_cards("3C 3D 3H 3S JK")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ('melds.wild_cards = "3s"', '"3" for the whole rank, or "3S" for the spade'),
        ('melds.wild_cards = "3 7"', '"3-7" for a range'),
        ('melds.wild_cards = "3-5"', "up to 8 cards"),
        ("melds.wild_cards = true", "up to 8 cards"),
        ('melds.wild_cards = "one-eyed jacks"', "a card such as"),
        ('melds.wild_limit = { sets = "one", book = "half" }', "each at most once"),
        ('melds.wild_limit = { meld = "one" }', 'the keys "set" and "run"'),
        ('melds.wild_limit = { run = "lots" }', '"two-naturals"'),
        ('contracts = ["1 set or run of 5"]', "words such as"),
        ('contracts = ["2 or 3 sets"]', "words such as"),
        ('contracts = ["2 sets or"]', "words such as"),
        ('contracts = ["1 set or 2 sets or 3 sets or 1 run or 2 runs"]', "at most 4 choices"),
        ('contracts = ["1 pure set of 5"]', "no pure set over 4 cards"),
        ('contracts = ["2 sets or 6 runs of 9"]', '"6 runs of 9" in round 1'),
        ("melds.max_run = 3", "melds.min_run is no larger"),
        ('melds.wild_gap = 1\nmelds.wild_limit = "none"', "lets a run hold wild cards"),
        ("buying.free_discard = false\nbuying.limit = 0", "nobody could take a discard"),
    ],
)
def test_what_could_mean_two_things_or_nothing_is_refused(line, advice):
    with pytest.raises(sh.RulesError, match=advice):
        parsed(line)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("3 runs of 4, 1 set or 2 books", "1 set of 3, 3 runs of 4 or 2 sets of 3"),
        ("Either two sets, or a run of seven.", "2 sets of 3 or 1 run of 7"),
        ("2 sets or 2 sets of 3", "2 sets of 3"),
        ("a pure set and a set", "1 set of 3, 1 pure set of 3"),
        *[(each, "1 pure run of 7") for each in ("a pure 7-card run", "a 7-card natural run")],
    ],
)
def test_contracts_as_people_say_them(typed, written):
    rules = parsed(f'contracts = ["{typed}"]\nplay.new_melds = true')
    assert sh.to_data(rules)["contracts"] == [written]


def test_a_limit_by_kind_keeps_the_bases_other_half():
    assert parsed('melds.wild_limit.runs = "half"').melds.wild_limit == {
        "set": "one",
        "run": "half",
    }
    assert sh.MAY_I.replace({"melds.wild_limit.run": "one"}) == sh.MAY_I


def test_a_card_wins_over_its_rank_in_either_order():
    for values in ({"AH": 1, "A": 15}, {"A": 15, "AH": 1}):
        assert sh.score_hand(sh.MAY_I.replace({"scoring.values": values}), "AH AS") == 16


def test_they_come_back_from_every_way_of_storing_them():
    assert sh.from_json(sh.to_json(EVERYTHING), sh.Rules) == EVERYTHING
    assert pickle.loads(pickle.dumps(EVERYTHING)) == EVERYTHING
    assert sh.parse_rules(rules_file(EVERYTHING)) == EVERYTHING
    contract = EVERYTHING.contracts[0]
    assert str(pickle.loads(pickle.dumps(contract))) == str(contract)


@pytest.mark.parametrize("name", ["slots", "sets", "runs", "cards"])
def test_a_choice_is_never_taken_for_its_first_contract(name):
    contract = EVERYTHING.round(1).contract
    with pytest.raises(sh.ShanghaiError, match="is a choice"):
        getattr(contract, name)
    assert getattr(contract.choices[0], name) != getattr(contract.choices[1], name)


def test_progress_needs_the_choice_and_arrange_gives_it():
    with pytest.raises(sh.ShanghaiError, match="give choice, from 0 to 1"):
        sh.contract_progress([], EVERYTHING, 1)
    hand = "9C 9D JK 5S 6S 7S 8S"
    assert [sh.arrange(hand, EVERYTHING, 1, choice=n).needed for n in (0, 1)] == [3, 1]
    assert sh.arrange(hand, EVERYTHING, 1) == sh.arrange(hand, EVERYTHING, 1, choice=1)


def test_the_rulebook_says_each():
    book = " ".join(sh.rulebook(EVERYTHING).split())
    for sentence in (
        "2 pure sets of 3; or 1 set of 3, 1 pure run of 5",
        "these cards are wild: every three and the A♥",
        "A set may hold any number of wild cards, and needs no natural card",
        "A run may hold any number of wild cards, but it needs at least two",
        "at least 1 natural card between them",
        "The longest run has 13 cards",
        "| The Q♠ | 40 |",
        "You may not discard a wild card",
        "but is asked first",
        "Whoever went out deals",
    ):
        assert sentence in book
