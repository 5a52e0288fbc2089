"""`best_play` with wild twos and swaps: a position for each distinction that it must make."""

import pytest

import shanghai_rules as sh
from shanghai_rules._base.effort import Effort
from shanghai_rules._solver.best import better_plays
from tests.solver.test_exactness import check_best_play
from tests.solver.test_wild_cards import WILD
from tests.support import brute_force
from tests.support.play import after
from tests.support.seeded import position

RUN_OF_3 = {"melds.min_run": 3}
CHEAP_JOKER = {"scoring.values": {"2": 30, "joker": 1}}
FREE_THREE = {"scoring.values": {"2": 25, "3": 0}}
ONE_WILD = {"melds.wild_limit": "one"}
MELD_LAST = {"ending.last_card": "meld"}
ANY_LAST = {"ending.last_card": "either"}
NEW_MELDS = {"play.new_melds": True}
PENALTY = {"scoring.method": "penalty"}

# The changes to the rules, the hand and the table.
CASES = {
    "two copies win two wild cards": ({}, "9C 9C 10H KS", [(1, "9D JK JK"), (0, "4H 5H 6H 7H")]),
    "a wild card is spent before it is won": (
        MELD_LAST | NEW_MELDS,
        "AH 4S 4S",
        [(0, "2H AH AS JK")],
    ),
    "a won two is swapped in its turn": (
        RUN_OF_3 | CHEAP_JOKER,
        "3S 6S",
        [(1, "3S JK 5S 2S"), (0, "AS JK 2H")],
    ),
    "two twos that wait for each other": (
        RUN_OF_3 | ONE_WILD | {"contracts": ["1 set"]},
        "2S 9C 9D 7C 5S KD",
        [(1, "AS 2H 3S"), (1, "AH 2S 3H"), (1, "5C 6C JK 8C")],
    ),
    "the dearer of two prizes": (CHEAP_JOKER, "AD", [(0, "2C AD AD JK")]),
    "the two that a run needs": (
        {"melds.wild_limit": "half"},
        "9H AS KD",
        [(1, "9C 9D 2C 2S"), (0, "3S JK JK 6S")],
    ),
    "which card is swapped": ({}, "AH AS", [(0, "2H AH AS JK")]),
    "a swap gains points": (
        RUN_OF_3 | ANY_LAST | {"contracts": ["1 run of 3"]},
        "4D 5D 2H JK",
        [(1, "3D JK 2H")],
    ),
    "a swap in one's own meld gains none": (
        RUN_OF_3 | FREE_THREE,
        "4C 3S",
        [(0, "2S 2D 4S 5S"), (1, "2S JK 4S")],
    ),
    "a swap gains none under penalties": (
        CHEAP_JOKER | PENALTY | {"melds.full_at": 5},
        "5D 6D 2H 2H",
        [(1, "3D 4D JK 2S"), (0, "2H 2S 2H 4H")],
    ),
    "an ace is swapped in low": ({"scoring.low_ace": 40}, "AD", [(0, "JK 2H 3D 4D")]),
    "a swap makes room for a wild card": (RUN_OF_3 | ONE_WILD | MELD_LAST, "2D", [(0, "2H 3D 4D")]),
    "a two is natural where no wild card fits": (
        RUN_OF_3 | CHEAP_JOKER | ONE_WILD | MELD_LAST,
        "2D",
        [(0, "2D 2D 4D"), (1, "2D 2H JK")],
    ),
    "a set of twos": ({"contracts": ["1 set"]}, "2H 2S JK", []),
    "a set of twos bars a suit": (
        MELD_LAST | {"melds.distinct_suits": True},
        "2D",
        [(0, "2D 2H 2S")],
    ),
    "a set of twos lacks a suit": (
        MELD_LAST | {"melds.distinct_suits": True},
        "2C",
        [(0, "2D 2H 2S")],
    ),
    "two sets lack different suits": (
        MELD_LAST | {"melds.distinct_suits": True},
        "9H 9S",
        [(0, "9C 9D 9H"), (0, "9C 9D 9S")],
    ),
    "the lay-down can't use a prize": (
        RUN_OF_3 | MELD_LAST | {"contracts": ["2 runs of 3"]},
        "2C 3C AC 3D AD 2H",
        [(1, "2C 2C 4C")],
    ),
    "the lay-down gets a prize afterwards": (
        RUN_OF_3 | {"contracts": ["1 run of 3"], "melds.ace": "around", "melds.full_at": 5},
        "3C 4C KC 3D 5D JK",
        [(1, "AC 2C 3C 2D")],
    ),
    "a new meld uses a prize": (
        RUN_OF_3 | FREE_THREE | ANY_LAST | NEW_MELDS | {"contracts": ["1 run of 3"]},
        "5C 3D 3D 5D 5D JK",
        [(1, "2C 4D 5D 6D"), (1, "3D 4D 2C")],
    ),
    "the start with the fewest wild cards": (
        RUN_OF_3 | MELD_LAST | {"contracts": ["2 runs of 3"], "melds.full_at": 4},
        "2C 2H 3H 3S 4S 5S JK",
        [(1, "2S JK 4S JK")],
    ),
    "the start without its two": (
        RUN_OF_3 | ONE_WILD | ANY_LAST | {"contracts": ["2 runs of 3"]},
        "2S 3S 4S 5S AS 7S 9D 10D 7H 7C",
        [(1, "5H 6H 2S 8H"), (1, "5C 6C JK 8C")],
    ),
    "a won two frees a joker from the lay-down's run": (
        CHEAP_JOKER | {"contracts": ["1 run"]},
        "JK 3S 4S 5S 7H",
        [(1, "5H 6H 2S 8H")],
    ),
    "a won two frees a joker from the lay-down's set": (
        CHEAP_JOKER | {"contracts": ["1 set"]},
        "2C 2D JK 7H",
        [(1, "5H 6H 2S 8H")],
    ),
    "runs that would follow on": (
        RUN_OF_3
        | ANY_LAST
        | {
            "contracts": ["2 runs of 3"],
            "melds.ace": "around",
            "lay_down.exact_size": True,
            "lay_down.consecutive_runs": False,
        },
        "2C 2D 2D 2D 5D KD",
        [],
    ),
    "the start that avoids the ban": (
        RUN_OF_3
        | {
            "contracts": ["2 runs of 3"],
            "lay_down.exact_size": True,
            "lay_down.consecutive_runs": False,
        },
        "3S 4S 5S 6S 6S 7S 8S KD",
        [],
    ),
    "two starts that each risk the ban": (
        RUN_OF_3
        | ONE_WILD
        | {
            "contracts": ["2 runs of 3"],
            "lay_down.exact_size": True,
            "lay_down.consecutive_runs": False,
        },
        "3S 4S 5S 6S 6S 7S 9S JK KD",
        [],
    ),
    "a spare wild card fits the table": (
        FREE_THREE | {"melds.full_at": 5},
        "6D 2H",
        [(0, "2D 3D JK 5D")],
    ),
    "a wild card fits nowhere": (
        ONE_WILD | MELD_LAST,
        "2H 2H 4H",
        [(0, "AD AH 2S AS"), (1, "3H JK 5H 6H")],
    ),
    "the cheaper wild card is discarded": (
        RUN_OF_3 | CHEAP_JOKER,
        "2S JK",
        [(0, "2H 2C 4C 5C"), (1, "2S 3S 2D")],
    ),
    "a wild card is cheapest to keep": (
        CHEAP_JOKER
        | ONE_WILD
        | MELD_LAST
        | {"contracts": ["1 set"], "scoring.down_players_subtract": True},
        "3H 3H 5H 2S JK",
        [(1, "2C 2H JK")],
    ),
    "the same cards but for room": (
        RUN_OF_3 | FREE_THREE | {"melds.full_at": 5},
        "3C 2H 3H 3H JK",
        [(0, "4C 5C JK")],
    ),
    "the same cards but for a spare": (
        RUN_OF_3 | MELD_LAST | NEW_MELDS | {"melds.ace": "around", "melds.wild_limit": "half"},
        "2C 3S AS",
        [(1, "KS JK 2S 3S"), (0, "2C AD AS")],
    ),
    "the same cards but for a prize": (
        CHEAP_JOKER | ONE_WILD | MELD_LAST | {"scoring.down_players_subtract": True},
        "2H 2H 4H",
        [(1, "AH 2H 3H 2H"), (0, "AD AH 2S AS"), (1, "3H JK 5H 6H")],
    ),
    "the same cards but for the points left": (
        {"contracts": ["1 run"], "melds.ace": "high"},
        "2D 3H 5H KH AH AS JK",
        [],
    ),
    "the same cards but for the number left": (
        RUN_OF_3 | FREE_THREE | NEW_MELDS | {"play.joker_swap": "runs"},
        "3D 4D 5D 2S",
        [(0, "4C 2D 4D 4S")],
    ),
}


def laid_out(rules, hand, table, round=1):
    table = [(owner, as_written(cards, rules)) for owner, cards in table]
    others = [f"{rank}{suit}" for rank in "JQ" for suit in "CDHS"]
    return position(rules, [hand, *others], round=round, phase="play", table=table)


def as_written(cards, rules):
    readings = sh.validate_meld(cards, rules).readings
    return next(meld for meld in readings if meld == sh.Meld(meld.kind, cards))


@pytest.mark.parametrize("case", CASES)
def test_best_play_weighs(case):
    changes, hand, table = CASES[case]
    check_best_play(laid_out(WILD.replace(changes), hand, table))


def test_best_play_knows_whose_wild_card_it_takes_from_a_set():
    state = laid_out(WILD, "2C KS 9H QS", [(1, "KC KD 2C"), (0, "4H 5H 6H 7H")])
    check_best_play(after(state, sh.LayOff(0, "2C", 0)))


def test_best_play_makes_no_swap_that_gains_nothing():
    state = laid_out(WILD.replace(PENALTY), "7H", [(0, "5H 6H JK 8H")])
    assert sh.best_play(state) == (sh.Discard(0, "7H"),)


def test_best_play_weighs_the_dearest_card_that_is_left():
    """Too many cards for brute force. The outcome is the one that 0.1.0 finds."""
    values = {"3": 50, "4": 1, "5": 50, "6": 2, "7": 1, "8": 1, "9": 10}
    changes = {"contracts": ["2 runs of 3"], "scoring.values": values}
    rules = WILD.replace(PENALTY | RUN_OF_3 | changes)
    state = laid_out(rules, "3C 5C 6C 7C 9C 4D 6D 7D 4H 5H 7H JK JK", [])
    assert brute_force.outcome(state, after(state, *sh.best_play(state))) == (False, -4)


def test_eighteen_cards_and_a_full_table_take_a_small_part_of_the_limit():
    hand = "2C 6C 6C 3D 9D 10D JD QD KD KD 9H 3S 4S 5S 6S 8S 9S JK"
    table = [
        (1, "10C JC QC KC AC"),
        (1, "9D 2C JD QD"),
        (1, "AH JK 3H 4H"),
        (2, "7C 8C 9C 10C JC"),
        (2, "7D 8D 2D 10D"),
        (2, "3S 4S 5S 6S 7S 8S"),
        (3, "4D 5D 2H 7D"),
        (3, "9H 10H JH QH"),
        (3, "7S JK 9S 10S 2S QS"),
    ]
    state = laid_out(WILD, hand, table, round=7)
    *_, best = better_plays(state, Effort(300_000))
    assert brute_force.outcome(state, after(state, *best)) == (False, 125)
