"""The solver against brute force, where wild cards lie close to their own places."""

import random
from collections import Counter
from contextlib import suppress

import pytest

import shanghai_rules as sh
from tests.solver.test_exactness import check_best_play
from tests.support.compiled import fewest_cards
from tests.support.effort import effort
from tests.support.seeded import position

SMALL = {"melds.min_run": 3, "deal.max_players": 3, "deal.decks": 2, "deal.cards": 7}
CONTRACTS = [
    *("1 set", "1 run of 3", "1 run", "2 runs of 3", "2 sets", "1 pure set", "1 pure run of 3"),
    *("1 pure set, 1 set", "1 set or 1 run of 3", "1 pure run of 3 or 1 run of 4 or 1 set of 4"),
]
VALUES = {
    "contracts": [[each] for each in CONTRACTS],
    "melds.wild_cards": ["AH AD", "3", "A", "3, 4", "AH 2H"],
    "melds.wild_twos": [False, False, True],
    "melds.natural_twos": ["in-place"] * 3 + ["in-sets", "never"],
    "melds.wild_limit": ["none", "one", "half", "two-naturals", "any", {"set": "none"}],
    "melds.wild_gap": [0, 0, 1, 2],
    "melds.ace": ["high", "either", "either", "around"],
    "melds.distinct_suits": [False, True],
    "melds.limits_on_lay_offs": [True, True, False],
    "lay_down.exact_size": [False, True],
    "lay_down.same_rank_sets": [False, True],
    "play.new_melds": [True, False],
    "play.joker_swap": ["never", "runs", "runs-and-sets"],
    "play.swap_who": ["down", "down", "anyone"],
    "play.swapped_joker": ["kept"] * 3 + ["relaid", "slides"],
    "play.discard_wilds": [True, False],
    "ending.last_card": ["either", "discard", "meld"],
    "scoring.method": ["melded", "melded", "penalty"],
    "scoring.values": [{}, {"AH": 1}, {"3H": 40, "2": 30}],
    "scoring.one_turn_bonus": [0, 25],
    "scoring.one_turn_clean_bonus": ["none", 0, 60],
}


def drawn_rules(rng):
    while True:
        with suppress(sh.RulesError):
            return sh.FAMILY.replace(SMALL | {key: rng.choice(VALUES[key]) for key in VALUES})


def low_position(rules, rng):
    """A hand and a table of wild cards and of ranks near the ace, mostly hearts."""
    pack, table = Counter(rules.pack(2)), []

    def some_cards(count):
        low = [
            card for card in pack.elements() if card.rank in ("K", "A", "2", "3", "4", "5", None)
        ]
        near = [c for c in low if c in rules.wilds or c.suit == "H" or rng.random() < 0.25]
        return rng.sample(near, count)

    for owner in [0] * rng.randint(0, 1) + [1] * rng.randint(0, 2):
        verdicts = (sh.validate_meld(some_cards(rng.randint(3, 4)), rules) for _ in range(60))
        if verdict := next(filter(None, verdicts), None):
            table.append((owner, rng.choice(verdict.readings)))
            pack -= Counter(table[-1][1].cards)
    is_down = any(owner == 0 for owner, _ in table)
    size = rng.randint(1, 4) if is_down else min(fewest_cards(rules, 1) + rng.randint(0, 2), 6)
    return position(rules, [some_cards(size), "9C"], phase="play", table=table)


@pytest.mark.parametrize("seed", range(4))
def test_best_play_is_the_best(seed):
    rng = random.Random(seed)
    for _ in range(effort(30).max_examples):
        rules = drawn_rules(rng)
        for _ in range(4):
            check_best_play(low_position(rules, rng))


ACES = {"melds.wild_cards": "AH AD", "contracts": ["1 run"]}


@pytest.mark.parametrize(
    ("changes", "hand", "table"),
    [
        pytest.param(ACES, "AH 2H 3H 4H 9S", [], id="a wild ace scores more at the high end"),
        pytest.param(
            ACES | {"scoring.low_ace": 40}, "AH AD 9S", ["2H 3H 4H 5H"], id="its own place pays"
        ),
        pytest.param(
            ACES | {"melds.distinct_suits": True, "melds.wild_twos": True},
            "AH 2C 9S",
            ["AH AS AC"],
            id="only one of two wild cards fits a set",
        ),
        pytest.param(
            {"melds.wild_gap": 1, "melds.wild_twos": True, "melds.max_run": 6},
            "2H JK 9S",
            ["JK 4H 5H JK"],
            id="a natural two keeps the gap",
        ),
        pytest.param(
            {"play.discard_wilds": False, "melds.wild_limit": "none", "scoring.method": "penalty"},
            "JK JK 6S",
            ["6C 6D 6H"],
            id="melding the last natural card frees a joker",
        ),
    ],
)
def test_best_play_weighs(changes, hand, table):
    rules, table = sh.FAMILY.replace(changes), [(0, cards) for cards in table]
    check_best_play(position(rules, [hand, "9C"], phase="play", table=table))
