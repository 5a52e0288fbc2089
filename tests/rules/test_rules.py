"""Rules as values, and rules that can't be played."""

import pytest

import shanghai_rules as sh
from tests.support.strategies import VARIANTS


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_a_variant_passes_the_checks_that_a_file_gets(rules):
    again = rules.replace({})
    assert again == rules
    assert hash(again) == hash(rules)
    assert sh.preset(rules.name.upper()) is rules


def test_what_an_app_asks_of_the_rules():
    assert [rules.rounds for rules in VARIANTS] == [10, 7, 7]
    assert [each.cards for each in sh.TEN_ROUND.contracts] == list(range(6, 16))
    assert [len(sh.FAMILY.pack(players)) for players in (5, 6, 8, 9)] == [108, 162, 162, 216]
    assert [rules.scoring.lowest_wins for rules in VARIANTS] == [True, True, False]
    assert sh.MAY_I.replace({"buying.limit": "unlimited"}).round(1).buy_limit is None


def test_replace_takes_dotted_or_nested_keys_and_the_rules_own_values():
    changed = sh.MAY_I.replace({"buying.limit": None, "contracts": sh.TEN_ROUND.contracts[:3]})
    assert changed == sh.MAY_I.replace(
        {"buying": {"limit": "unlimited"}, "contracts": ["2 sets", "a set and a run", "2 runs"]}
    )
    assert sh.MAY_I.replace({"scoring.values": sh.FAMILY.scoring.values}).scoring.values["A"] == 15
    assert sh.MAY_I.buying.limit == 2


def test_the_low_ace_follows_the_method():
    melded = {"scoring.method": "melded"}
    assert sh.MAY_I.replace(melded).scoring.low_ace == 20
    assert sh.MAY_I.replace(melded | {"scoring.values.A": 11}).scoring.low_ace == 11
    assert sh.MAY_I.replace(melded | {"scoring.low_ace": 1}).scoring.low_ace == 1
    assert sh.FAMILY.replace({"scoring.method": "penalty"}).scoring.low_ace is None


@pytest.mark.parametrize(
    ("base", "changes", "key", "cause"),
    [
        (sh.MAY_I, {"deal.decks": 1}, "deal.decks", "57 or more, to deal 11 to each of 5"),
        (sh.FAMILY, {"deal.cards": 20, "deal.max_players": 12}, "deal.decks", "each of 12"),
        (sh.MAY_I, {"deal.min_players": 6}, "deal.min_players", "no more than deal.max_players"),
        (sh.MAY_I, {"deal.cards": [10, 12]}, "deal.cards", "a list of 7, one for each round"),
        (sh.MAY_I, {"deal.cards": []}, "deal.cards", "a list of 7"),
        (sh.TEN_ROUND, {"buying.limit": [3] * 9 + [4]}, "buying.limit", 'buying.per is "game"'),
        (sh.MAY_I, {"buying.limit": None, "buying.penalty": 0}, "buying.penalty", "unlimited"),
        (sh.MAY_I, {"contracts": ["2 runs of 10"]}, "contracts", "with every buy a hand has 18"),
        (sh.FAMILY, {"buying.limit": 0}, "contracts", "13 cards with the discard, and with no buy"),
        (sh.FAMILY, {"deal.max_players": 2, "buying.own_discard": False}, "contracts", "no buy"),
        (sh.MAY_I, {"contracts": ["1 run of 3"]}, "contracts", "under melds.min_run, 4"),
        (sh.MAY_I, {"contracts": ["1 run of 14"]}, "contracts", "no run over 13"),
        (sh.MAY_I, {"contracts": ["1 set of 10"]}, "contracts", "no set over 9"),
        (
            sh.MAY_I,
            {"contracts": ["1 set of 5"], "melds.distinct_suits": True},
            "contracts",
            "over 4",
        ),
        (sh.TEN_ROUND, {"play.new_melds": False, "melds.full_at": 3}, "contracts", "could go out"),
        (
            sh.MAY_I,
            {"contracts": ["1 set"], "ending.last_card": "all-at-once"},
            "contracts",
            "go out",
        ),
        (
            sh.MAY_I,
            {"scoring.down_players_subtract": True},
            "scoring.down_players_subtract",
            "melded",
        ),
    ],
)
def test_unplayable_rules_are_refused(base, changes, key, cause):
    with pytest.raises(sh.RulesError) as caught:
        base.replace(changes)
    assert caught.value.problems[0].key == key
    assert cause in caught.value.problems[0].allowed


def test_a_value_that_could_not_be_read_is_not_blamed_again():
    with pytest.raises(sh.RulesError) as caught:
        sh.MAY_I.replace({"contracts": ["1 run of 3"], "melds.min_run": "tree", "deal.decks": 1})
    assert [problem.key for problem in caught.value.problems] == ["melds.min_run", "deal.decks"]
