"""The solver against brute force under each house rule that changes what a turn can do."""

import random

import pytest

import shanghai_rules as sh
from shanghai_rules._base.effort import Effort
from shanghai_rules._solver.best import better_plays
from tests.solver.test_exactness import (
    check_best_play,
    check_cards_needed,
    check_distance,
    check_lay_downs,
)
from tests.solver.test_swap_positions import CHEAP_JOKER, laid_out
from tests.solver.test_wild_cards import wild_position, wild_rules
from tests.support import brute_force
from tests.support.effort import effort
from tests.support.play import after
from tests.support.seeded import position

RUNS = {"play.joker_swap": "runs"}
OPTIONS = {
    "no limits on lay-offs": {"melds.limits_on_lay_offs": False},
    "twos in sets": {"melds.natural_twos": "in-sets"},
    "twos never": {"melds.natural_twos": "never", "melds.ace": "high"},
    "run ends": {"play.joker_swap": "run-ends"},
    "twos stay": {"play.swap_twos": False},
    "not down": {"play.swap_who": "not-down"},
    "anyone": {"play.swap_who": "anyone"},
    "anyone, and no more": {"play.swap_who": "anyone", "play.same_turn": False},
    "relaid": {"play.swapped_joker": "relaid"},
    "slides": {"play.swapped_joker": "slides"} | RUNS,
    "more if clean": {"scoring.one_turn_bonus": 10, "scoring.one_turn_clean_bonus": 40},
    "less if clean": {"scoring.one_turn_bonus": 40, "scoring.one_turn_clean_bonus": 10},
}


def rules_with(changes, rng):
    """Rules with wild twos, these changes, and often those of another option."""
    while True:
        rules = wild_rules(rng, ["1 set", "1 run of 3", "1 run of 3", "1 run"])
        other = rng.choice([{}, rng.choice(list(OPTIONS.values()))])
        try:
            return rules.replace(other | changes)
        except sh.RulesError:
            continue


@pytest.mark.parametrize("option", OPTIONS)
def test_best_play_is_the_best(option):
    for seed in range(effort(40).max_examples):
        rng = random.Random(f"{option} {seed}")
        rules = rules_with(OPTIONS[option], rng)
        check_best_play(wild_position(rules, rng, rng.randint(2, 5), rng.randint(1, 2)))


def test_best_play_is_the_best_with_a_gap_between_runs():
    for seed in range(effort(25).max_examples):
        rng = random.Random(seed)
        changes = {"contracts": ["2 runs of 3"], "lay_down.run_gap": rng.choice([1, 2, 3, 13])}
        rules = rules_with(changes, rng)
        spades = [card for card in rules.pack(9) if card.suit == "S"]
        hand = rng.sample(sorted(set(spades)), 7) + rng.sample([*spades, *["JK"] * 20], 1)
        check_best_play(position(rules, [hand, "QC", "QH"], phase="play"))


@pytest.mark.parametrize("check", [check_lay_downs, check_cards_needed, check_distance])
@pytest.mark.parametrize("option", ["twos in sets", "twos never", "a gap"])
def test_the_searches_for_the_contract_are_exact(option, check):
    for seed in range(effort(12).max_examples):
        rng = random.Random(f"{option} {seed}")
        changes = OPTIONS.get(option) or {"lay_down.run_gap": rng.choice([1, 2, 13])}
        contract = rng.choice(["2 runs of 3", "2 runs", "1 set, 1 run"])
        check(rules_with(changes | {"contracts": [contract]}, rng), rng)


PLAIN = sh.FAMILY.replace({"contracts": ["1 set"], "melds.min_run": 3})
NO_LIMITS, RELAID, SLIDES = OPTIONS["no limits on lay-offs"], OPTIONS["relaid"], OPTIONS["slides"]
NOT_DOWN, ANYONE = OPTIONS["not down"] | RUNS, OPTIONS["anyone"] | RUNS
CLEAN, UNCLEAN = OPTIONS["more if clean"], OPTIONS["less if clean"]
ONE_WILD, TWOS = {"melds.wild_limit": "one"}, {"melds.wild_twos": True}
NEW_MELDS, PENALTY = {"play.new_melds": True}, {"scoring.method": "penalty"}
A_RUN, ANY_LAST = {"contracts": ["1 run of 3"]}, {"ending.last_card": "either"}

# The changes to the rules, the hand and the table.
CASES = {
    "the contract outgrows the limit": (NO_LIMITS | ONE_WILD, "9C 9D JK JK KS", []),
    "a new meld outgrows the limit": (
        NO_LIMITS | ONE_WILD | NEW_MELDS | {"melds.full_at": 4},
        "9C 9D JK JK KS",
        [(0, "4H 5H 6H 7H")],
    ),
    "a set outgrows its suits": (NO_LIMITS | {"melds.distinct_suits": True}, "9C 9C 9D 9H KS", []),
    "a two is wild in its own place": (
        TWOS | ONE_WILD | OPTIONS["twos in sets"],
        "2H AH KS",
        [(0, "3H JK 5H 6H")],
    ),
    "a run stops well short": (
        {"contracts": ["2 runs of 3"], "lay_down.run_gap": 3} | ANY_LAST,
        "3S 4S 5S 6S 7S 8S 9S 10S JS",
        [],
    ),
    "an end is swapped before it is covered": (
        {"play.joker_swap": "run-ends"},
        "8H 9H JH KS",
        [(0, "5H 6H 7H JK")],
    ),
    "a prize makes the contract": (NOT_DOWN, "6H 9C 9D KS", [(1, "5H JK 7H 8H")]),
    "two prizes make the contract": (ANYONE, "6H 7H 9C KS", [(1, "5H JK JK 8H")]),
    "a prize makes the contract, and nothing follows": (
        ANYONE | {"play.same_turn": False},
        "4H 6H 9C 9D KS",
        [(1, "5H JK 7H 8H")],
    ),
    "a prize goes down all at once": (
        ANYONE | {"ending.last_card": "all-at-once"},
        "6H 9C 9D",
        [(1, "5H JK 7H 8H")],
    ),
    "a prize is cheaper to hold": (
        NOT_DOWN | PENALTY | CHEAP_JOKER,
        "QH 4C KS",
        [(1, "JH JK KH AH")],
    ),
    "a prize is cheaper to hold, where melds score": (
        NOT_DOWN | CHEAP_JOKER,
        "QH 4C KS",
        [(1, "JH JK KH AH")],
    ),
    "a prize is cheaper to hold, short of going down all at once": (
        ANYONE | PENALTY | CHEAP_JOKER | {"ending.last_card": "all-at-once"},
        "QH 4C KS",
        [(1, "JH JK KH AH")],
    ),
    "no prize once down": (NOT_DOWN, "6H KS", [(0, "5H JK 7H 8H")]),
    "a lay-off makes room for the wild card": (
        RELAID | RUNS | {"melds.wild_limit": "minority"},
        "6H 9S KS",
        [(0, "5H JK 7H 8H"), (1, "9C 9D JK")],
    ),
    "a new meld takes the wild card": (
        RELAID | RUNS | NEW_MELDS,
        "6H 9C 9D 9S KS",
        [(0, "5H JK 7H 8H")],
    ),
    "the lay-down takes the wild card": (RELAID | RUNS, "6H 9C 9D 9S KS", [(1, "5H JK 7H 8H")]),
    "a wild card goes home by another run": (
        RELAID | RUNS,
        "6H 10H 7C KS",
        [(0, "5H JK 7H 8H"), (1, "4C 5C 6C")],
    ),
    "the lay-down that looks best leaves no place": (
        RELAID | RUNS | ONE_WILD | A_RUN,
        "6H 3H 7C JK 9C 8C",
        [(1, "5H JK 7H")],
    ),
    "a swap is planned before the lay-down that it follows": (
        RELAID | RUNS | ONE_WILD | A_RUN,
        "6H 3H JK 8C 10C 7C 9D",
        [(1, "5H JK 7H 8H"), (1, "4C 5C 6C")],
    ),
    "an ace is swapped in low": (
        SLIDES | {"scoring.low_ace": 40},
        "AH KS",
        [(0, "JK 2H 3H"), (1, "AC AD AS")],
    ),
    "a wild card has nowhere to go": (RELAID | RUNS, "6H 10H KS", [(0, "5H JK 7H 8H")]),
    "a wild card slides twice": (SLIDES, "6H 9H JH KS", [(0, "5H JK 7H 8H")]),
    "a wild card slides after the lay-down": (SLIDES, "6H 9C 9D 9S KS", [(1, "5H JK 7H 8H")]),
    "a slide would leave no discard": (SLIDES, "6H", [(0, "5H JK 7H 8H")]),
    "a joker is discarded to stay clean": (CLEAN | ANY_LAST, "9C 9D 9S JK", []),
    "a joker isn't worth the bonus": (
        CLEAN | {"scoring.values": {"joker": 60}},
        "9C 9D 9S 9H JK",
        [],
    ),
    "a joker is melded so as not to be clean": (UNCLEAN | PENALTY, "9C 9D 9S JK", []),
    "no bonus in a later turn": (CLEAN | ANY_LAST, "9S JK", [(0, "9C 9D 9H")]),
    "a two is natural to stay clean": (CLEAN | TWOS | A_RUN, "2H 3H 4H 5H KS", []),
    "a two is wild so as not to be clean": (UNCLEAN | TWOS | A_RUN, "2H 3H 4H KS", []),
    "a set of twos stays clean": (CLEAN | TWOS, "2C 2D 2H JK", []),
    "a set of twos takes the joker": (
        UNCLEAN | TWOS | CHEAP_JOKER,
        "2C 2D 2H 2S JK",
        [],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_best_play_weighs(case):
    changes, hand, table = CASES[case]
    check_best_play(laid_out(PLAIN.replace(changes), hand, table))


@pytest.mark.parametrize("bonuses", [CLEAN, UNCLEAN])
@pytest.mark.parametrize("hand", ["6H", "6H 9H"])
def test_best_play_counts_the_wild_cards_that_it_has_laid_already(bonuses, hand):
    rules = PLAIN.replace(bonuses | RUNS | A_RUN | ANY_LAST)
    state = laid_out(rules, f"5H JK 7H 8H {hand}", [])
    check_best_play(after(state, sh.LayDown(0, [sh.Meld("run", "5H JK 7H 8H")])))


def test_a_wild_card_that_is_relaid_three_times_takes_a_small_part_of_the_limit():
    """Too many cards for brute force. The hand could do no better if the joker were kept."""
    hand = "6C 7C 8C 9C 10C JC QC 2D 3D 3H 4H 5H 6H 8H 9H 4S"
    runs = ["AC 2C 3C 4C 5C", "5H JK 7H 8H JK 10H JH QH", "5S 6S 7S 8S 9S 10S", "AC 2C 3C JK"]
    state = laid_out(sh.FAMILY.replace(RELAID | RUNS), hand, [(1, run) for run in runs], round=3)
    *_, best = better_plays(state, Effort(200_000))
    assert brute_force.outcome(state, after(state, *best)) == (False, 105)
