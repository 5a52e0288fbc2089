"""`best_play` against brute force under each house rule that changes what a turn can do."""

import random

import pytest

import shanghai_rules as sh
from tests.solver.test_exactness import check_best_play
from tests.solver.test_wild_cards import wild_position, wild_rules
from tests.support.effort import effort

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
        check_best_play(sh.position(rules, [hand, "QC", "QH"], phase="play"))
