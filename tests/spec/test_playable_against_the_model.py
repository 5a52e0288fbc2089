"""The library and the model agree on which rules can be played, and by how many.

Most draws are *walks*: changes that differ in one option, which is stepped through its values.
Where one step is playable and the next is refused, the rule that refused was nearly broken.
"""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

import shanghai_rules as sh
from spec import model
from spec.model.changing import playable_rules
from spec.tools.implementations import Library, Model
from spec.tools.prose import VARIANTS

LAST_CARDS = ["either", "discard", "meld", "all-at-once"]
LIMITS = [0, 1, 2, 3, "unlimited"]
VALUES = {
    "deal.min_players": [2, 3, 4, 5],
    "deal.max_players": [2, 3, 4, 5, 6, 8, 9, 12],
    "deal.decks": [1, 2, 3, "auto"],
    "deal.jokers_per_deck": [0, 1, 2, 4],
    "deal.jokers": ["per-deck", 0, 1, 2, 3, 4, 5, 9],
    "deal.cards": range(6, 21),
    "melds.min_set": [3, 4],
    "melds.min_run": [3, 4, 5],
    "melds.ace": ["high", "either", "low", "around"],
    "melds.wild_limit": [
        *("none", "one", "minority", "half", "two-naturals", "one-natural", "any"),
        *({"set": "none"}, {"run": "none"}, {"set": "half", "run": "any"}),
    ],
    "melds.wild_gap": [0, 1, 3],
    "melds.wild_cards": [[], ["AH", "AD"], ["2C", "2D", "2H", "2S"]],
    "melds.max_run": [3, 4, 5, 13, "unlimited"],
    "melds.wild_twos": [False, True],
    "melds.natural_twos": ["in-place", "in-sets", "never"],
    "melds.distinct_suits": [False, True],
    "melds.limits_on_lay_offs": [False, True],
    "melds.full_at": [3, 4, 5, 6, 7, "unlimited"],
    "lay_down.exact_size": [False, True],
    "play.new_melds": [False, True],
    "play.joker_swap": ["never", "runs", "runs-and-sets", "run-ends"],
    "play.swap_who": ["down", "not-down", "anyone"],
    "play.swapped_joker": ["kept", "relaid", "slides"],
    "buying.limit": LIMITS,
    "buying.per": ["game", "round", "carried"],
    "buying.penalty": [0, 1, 2, 3],
    "buying.own_discard": [False, True],
    "buying.free_discard": [True, False],
    "ending.last_card": LAST_CARDS,
    "scoring.method": ["penalty", "melded"],
    "scoring.low_ace": [None, 0, 5],
    "scoring.down_players_subtract": [False, True],
}
BY_ROUND = {"deal.cards": [10, 11, 12], "buying.limit": LIMITS, "ending.last_card": LAST_CARDS}
SIZES = ["melds.ace", "melds.wild_limit", "melds.wild_twos", "melds.distinct_suits"]
SIZES += ["melds.wild_cards", "melds.max_run"]
BUYING = [
    "buying.limit",
    "buying.per",
    "buying.penalty",
    "buying.own_discard",
    "buying.free_discard",
]
KINDS = ["set", "sets", "run"] * 2 + ["pure set", "pure run"]
TWO_MAY_PLAY = {"deal.min_players": 2}
FREE_BUYS = {"buying.limit": "unlimited", "buying.per": "round"}


def drawn(rng, keys, share=0.6):
    return {key: rng.choice(VALUES[key]) for key in keys if rng.random() < share}


def walk(changes, key, values):
    return [changes | {key: value} for value in values]


def some_contract(rng, parts=2, largest=5):
    """In any order, and with the same part perhaps twice, so that it has to be rewritten."""
    return ", ".join(
        f"{rng.randint(1, 2)} {rng.choice(KINDS)} of {rng.randint(4, largest)}"
        for _ in range(rng.randint(1, parts))
    )


def some_table(rng, counts):
    sizes = sorted(rng.sample(range(2, 13), rng.randint(1, 3)))
    values = [rng.choice(counts) for _ in sizes]
    pairs = list(
        zip(map(str, sizes), sorted(values) if rng.random() < 0.8 else values, strict=True)
    )
    return dict(rng.sample(pairs, len(pairs)))


def lists_by_round(rng):
    key = rng.choice(list(BY_ROUND))
    values = rng.sample(BY_ROUND[key], rng.randint(1, 2))
    changes = drawn(rng, ["buying.per"]) | {key: rng.choices(values, k=rng.randint(1, 3))}
    return walk(changes, "contracts", [["2 sets of 3"] * rounds for rounds in (1, 2, 3)])


def scoring(rng):
    changes = drawn(rng, ["scoring.low_ace", "scoring.down_players_subtract"])
    if rng.random() < 0.5:
        ranks = [*map(str, range(2, 11)), "J", "Q", "K", "A", "joker"]
        changes["scoring.values"] = {rank: rng.randrange(30) for rank in ranks}
    elif rng.random() < 0.7:
        changes["scoring.values"] = {name: rng.choice([5, 15, 20]) for name in ("AH", "A", "3D")}
    return walk(changes, "scoring.method", VALUES["scoring.method"])


def conflicts(rng):
    keys = rng.choice(
        [
            ["deal.min_players", "deal.max_players"],
            ["melds.natural_twos", "melds.wild_twos", "melds.wild_cards", "melds.ace"],
            ["melds.wild_gap", "melds.wild_limit", "melds.max_run"],
            ["play.swapped_joker", "play.swap_who", "play.joker_swap"],
            ["buying.limit", "buying.per", "buying.penalty", "buying.free_discard"],
        ]
    )
    key = rng.choice(keys)
    return walk(drawn(rng, keys, 1), key, VALUES[key])


def tables_of_counts(rng):
    key, counts = rng.choice([("deal.decks", [1, 2, 3]), ("deal.jokers", [0, 2, 5])])
    table = some_table(rng, counts)
    last = max(map(int, table))
    return walk(TWO_MAY_PLAY | {key: table}, "deal.max_players", [last, min(last + 1, 12)])


def small_packs(rng):
    players = rng.randint(3, 8)
    changes = {"deal.min_players": rng.choice([2, players]), "deal.max_players": players + 1}
    changes |= {"deal.decks": {str(players): 1, "12": 3}, "contracts": ["2 sets of 3"]}
    changes["deal.cards"] = cards = 52 // players + 1
    return walk(changes, "deal.jokers", range(players * cards - 52, players * cards - 48))


def long_melds(rng):
    changes = FREE_BUYS | drawn(rng, [*SIZES, "deal.jokers", "melds.min_set", "melds.min_run"])
    changes |= {"deal.decks": rng.choice([1, 1, 2]), "deal.max_players": 3, "play.new_melds": True}
    if rng.random() < 0.2:
        changes |= {"melds.wild_twos": True, "melds.natural_twos": "never", "melds.ace": "high"}
    kind, sizes = rng.choice([("set", range(2, 20)), ("run", [2, 3, 4, 5, 12, 13, 14, 15])])
    return walk(changes, "contracts", [[f"1 {kind} of {size}"] for size in sizes])


def many_melds(rng):
    if rng.random() < 0.2:
        return walk(FREE_BUYS, "contracts", [["2 sets of 3"] * rounds for rounds in (50, 51)])
    rest = some_contract(rng)
    return walk(FREE_BUYS, "contracts", [[f"{sets} sets of 3, {rest}"] for sets in range(1, 7)])


def few_buys(rng):
    changes = TWO_MAY_PLAY | drawn(rng, [*BUYING, "ending.last_card", "play.new_melds"])
    changes["deal.max_players"] = rng.choice([2, 3, 4])
    changes["contracts"] = ["2 sets of 3", some_contract(rng, 3)]
    if rng.random() < 0.3:
        changes["contracts"][1] += f" or {some_contract(rng)}"
    if rng.random() < 0.3:
        changes |= {"buying.limit": rng.sample(range(3), 2), "buying.per": "carried"}
    return walk(changes, "deal.cards", VALUES["deal.cards"])


def hands_that_empty_the_pack(rng):
    changes = FREE_BUYS | drawn(rng, ["ending.last_card", "play.new_melds", "buying.penalty"])
    changes |= {"deal.min_players": rng.choice([3, 4, 4]), "deal.max_players": 4}
    changes |= {"deal.cards": 12, "contracts": [f"3 runs of {rng.randint(6, 7)}, 1 set of 3"]}
    changes["deal.decks"] = rng.choice([1, 1, {"3": 1, "4": 2}])
    return walk(changes, "deal.jokers", range(3, 11))


def little_room(rng):
    changes = TWO_MAY_PLAY | drawn(rng, [*SIZES, *BUYING, "lay_down.exact_size"])
    changes |= drawn(rng, ["ending.last_card", "melds.limits_on_lay_offs", "deal.jokers"], 1)
    changes |= {"play.new_melds": rng.random() < 0.1, "deal.max_players": rng.choice([2, 2, 3])}
    changes |= {"melds.full_at": rng.choice([3, 4, 5, 6, "unlimited"])}
    contract = rng.choice(["1 set of 3", "1 set of 4", "2 sets of 3", some_contract(rng)])
    changes |= {"contracts": [contract], "deal.decks": rng.choice([1, 1, 2])}
    return walk(changes, "deal.cards", VALUES["deal.cards"])


def anything(rng):
    changes = drawn(rng, VALUES, 0.15)
    if rng.random() < 0.5:
        changes["contracts"] = [some_contract(rng) for _ in range(rng.randint(1, 4))]
    return [changes]


@cache
def house_rules(seed):
    """A base that is not a variant: it has lists by round, and optional keys to drop again."""
    rng = random.Random(seed)
    changes = {"contracts": ["2 sets of 3"] * 4, "buying.per": "round", "deal.jokers": 5}
    changes |= {key: rng.choices(values, k=4) for key, values in BY_ROUND.items()}
    changes |= {"play.swap_who": "anyone", "melds.limits_on_lay_offs": False}
    return sh.preset(rng.choice(VARIANTS)).replace(changes)


def refusal(base, changes):
    """The rule that refuses the changes, once both have been found to say the same of them."""
    assert Library(base).change(changes) == Model(base).change(changes), (base.name, changes)
    try:
        playable_rules(Model(base).rules, changes)
    except model.Refused as refused:
        return refused.code
    return None


AIMS = [
    (lists_by_round, 100, "rules.base"),
    (scoring, 60, "rules.base"),
    (conflicts, 80, "rules.conflicts"),
    (tables_of_counts, 60, "rules.conflicts"),
    (small_packs, 30, "rules.pack"),
    (long_melds, 60, "rules.sizes"),
    (many_melds, 20, "rules.sizes"),
    (few_buys, 50, "rules.reach"),
    (hands_that_empty_the_pack, 50, "rules.reach"),
    (little_room, 80, "rules.way-out"),
]


def some_base(rng):
    return house_rules(rng.randrange(20)) if rng.random() < 0.3 else sh.preset(rng.choice(VARIANTS))


@pytest.mark.parametrize(("aim", "walks", "rule"), AIMS)
def test_both_sides_of_each_boundary(aim, walks, rule):
    rng, crossings = random.Random(aim.__name__), 0
    for _ in range(walks):
        base = some_base(rng)
        codes = [refusal(base, changes) for changes in aim(rng)]
        crossings += sum({*pair} == {None, rule} for pair in pairwise(codes))
    assert crossings >= 10


def test_changes_of_any_options():
    rng = random.Random(1)
    codes = Counter(refusal(some_base(rng), *anything(rng)) for _ in range(300))
    assert 60 < codes[None] < 240


def test_who_can_sit_down():
    rng, crossings = random.Random(2), 0
    for _ in range(40):
        base, two_can_play = some_base(rng), []
        least = {"deal.min_players": rng.choice([2, 2, 2, 3]), "deal.max_players": 3}
        for changes in few_buys(rng):
            if not refusal(base, changes | least):
                rules = base.replace(changes | least)
                seated = [Model(rules).seat(players) for players in (1, 2, 3, 4)]
                assert [Library(rules).seat(players) for players in (1, 2, 3, 4)] == seated, changes
                two_can_play.append(seated[1]["playable"])
        crossings += len(set(two_can_play)) == 2
    assert crossings >= 5
