"""`best_play` with wild twos and swaps, where one card can be a prize, a wild card or a natural."""

import random
from collections import Counter

from hypothesis import given

import shanghai_rules as sh
from tests.solver.test_exactness import check_best_play
from tests.support.effort import effort
from tests.support.seeded import position
from tests.support.strategies import rngs

WILD = sh.FAMILY.replace({"melds.wild_twos": True, "play.joker_swap": "runs-and-sets"})
PENALTY = {"scoring.method": "penalty"}
WILDS = sh.parse_cards("2C 2D 2H 2S JK JK")
LOW_RANKS = ["K", "A", "2", "3", "4", "5", "6"]


def wild_rules(rng, contracts):
    options = {
        "contracts": [[each] for each in contracts],
        "melds.min_run": [3],
        "melds.ace": ["either", "around", "high"],
        "melds.wild_limit": ["one", "minority", "half", "one-natural"],
        "melds.distinct_suits": [False, False, True],
        "melds.full_at": ["unlimited", "unlimited", 4, 5],
        "lay_down.exact_size": [False, True],
        "lay_down.same_rank_sets": [False, True],
        "lay_down.consecutive_runs": [False, True],
        "play.new_melds": [False, False, True],
        "play.joker_swap": ["runs", "runs-and-sets", "runs-and-sets"],
        "ending.last_card": ["either", "discard", "meld"],
        "scoring.values": [{}, {"2": 20}, {"2": 30, "joker": 1}, {"2": 25, "3": 0}],
    }
    melded = {"scoring.low_ace": rng.choice([5, 40])}
    melded["scoring.down_players_subtract"] = rng.random() < 0.5
    changes = {key: rng.choice(values) for key, values in options.items()}
    try:
        return WILD.replace(changes | rng.choice([PENALTY, melded]))
    except sh.RulesError:
        return wild_rules(rng, contracts)


def wild_position(rules, rng, size, melds):
    """Low cards of two suits, and a table whose wild cards they can win."""
    pack, table, keys = Counter(rules.pack(9)), [], []
    suits, down = rng.sample("CDHS", 2), rng.random() < 0.4
    while len(table) < melds:
        low, length = rng.randrange(4), rng.randint(3, 4)
        run = [sh.Card(rank, suits[low % 2]) for rank in LOW_RANKS[low : low + length]]
        alike = [sh.Card(LOW_RANKS[low + 1], rng.choice("CDHS")) for _ in range(length)]
        cards, places = rng.choice([run, run, alike]), rng.sample(range(length), rng.randint(1, 2))
        hidden = [cards[at] for at in places]
        for at in places:
            cards[at] = rng.choice(WILDS)
        verdict = sh.validate_meld(cards, rules)
        if verdict and not Counter(cards) - pack:
            table.append((rng.randrange(2) if down else 1, rng.choice(verdict.readings)))
            pack -= Counter(cards)
            keys += hidden
    near = [sh.Card(rank, suit) for rank in LOW_RANKS for suit in (*suits, suits[0])]
    offered = [*keys, *rng.sample(WILDS, rng.randint(0, 3)), *rng.sample(near, size)]
    hand = list((Counter(rng.sample(offered[: size + 2], size)) & pack).elements()) or ["9C"]
    others = [f"{rank}{suit}" for rank in "JQ" for suit in "CDHS"]
    return position(rules, [hand, *others], phase="play", table=table)


@effort(200)
@given(rngs)
def test_best_play_is_the_best_among_wild_cards(rng):
    rng = random.Random(rng.random())
    rules = wild_rules(rng, ["1 set", "1 run of 3", "1 run"])
    check_best_play(wild_position(rules, rng, rng.randint(2, 5), rng.randint(1, 2)))
