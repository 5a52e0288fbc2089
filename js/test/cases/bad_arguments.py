"""Good calls with one argument spoiled."""

from functools import partial

import shanghai_rules as sh

from .writing import Fixed

CARDS = [
    None,
    7,
    True,
    "7H 1H",
    "7X",
    ["7H", None],
    ["7H 8H"],
    ["JK"] * 401,
    "7H " * 401,
    " " * 10_001,
]
FIRSTS = ["K", "king", "5♥", "JK", "X", "", "5H 6H", 5]
MELDS = [Fixed(kind, ["JK"] * 3, first) for kind in ("set", "run") for first in FIRSTS]
GROUPS = [None, 7, "7H 7S 7D", [None], [["7X"]], [""] * 7, [""] * 401, ["7H " * 201] * 2]
NUMBERS = [-1, 0, 51, 401, 1.5, "1", True]
WORDS = ["", "Run", "book", 3, True]
FLAGS = [0, 1, "yes"]
RULES = [None, "may-i", 7]


def calls(rules, rng):
    cards, groups = ("7H 7S 7D", CARDS), (["7H 7S 7D"], GROUPS)
    rules, round, kind = (rules, RULES), (1, [None, *NUMBERS]), (None, WORDS)
    facts = dict.fromkeys(["down", "perfect_cut", "one_turn", "clean"], (True, FLAGS))
    # Each argument is a good value, and the bad ones to try in its place.
    signatures = [
        (sh.validate_meld, [cards, rules], {"kind": kind}),
        (sh.validate_meld, [("7H 7S 7D", MELDS), rules], {}),
        (sh.validate_contract, [groups, rules, round], {}),
        (sh.validate_lay_off, [("7C", CARDS), cards, rules], {}),
        (sh.meld_progress, [cards, rules], {"kind": kind, "size": (None, NUMBERS)}),
        (sh.contract_progress, [groups, rules, round], {"choice": (0, [None, *NUMBERS])}),
        (sh.locate, [cards, cards], {}),
        (sh.sort_cards, [cards], {"by": ("rank", [None, *WORDS])}),
        (sh.score_hand, [rules, ("", CARDS)], {"melded": cards, "low_aces": (0, NUMBERS), **facts}),
    ]
    for function, args, keywords in rng.sample(signatures, 4):
        spoiled = rng.randrange(len(args) + len(keywords))
        values = [
            rng.choice(bad) if at == spoiled else good
            for at, (good, bad) in enumerate([*args, *keywords.values()])
        ]
        named = dict(zip(keywords, values[len(args) :], strict=True))
        yield partial(function, *values[: len(args)], **named)
