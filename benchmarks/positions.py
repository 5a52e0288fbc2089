"""Hands and positions that are hard for the searches."""

from itertools import product

import shanghai_rules as sh

from .workloads import TABLES


def _suit(suit, ranks="2 3 4 5 6 7 8 9 10 J Q K A"):
    return " ".join(rank + suit for rank in ranks.split()) + " "


def _ranks(ranks, copies):
    return " ".join([rank + suit for rank in ranks for suit in "CDHS"] * copies) + " "


_MILLIONS = _suit("H", "3 4 5 6 7 8 9 10 J Q") + "JK " * 8
WORST_HANDS = {
    "2.5 million lay-downs": _MILLIONS,
    "the same, and four strays": _MILLIONS + "2S 8S KC 5D",
    "one suit, twice": _suit("H") * 2,
    "one suit, four jokers, two strays": _suit("H") + "5H 9H KH JK JK JK JK 2S KC",
    "one suit, twice, and four jokers": _suit("H") * 2 + "JK " * 4,
    "three ranks": _ranks("789", 2),
    "three ranks, four jokers, two strays": _ranks("789", 2) + "JK " * 4 + "2S KC",
}

# Each is a contract, a change of rules, a hand, and the ranks that lie wholly on the table.
_OUT_OF_REACH = [
    # The set of 8 leaves the run without one rank, so only a joker would do.
    (
        "4 sets of 3, 1 set of 8, 1 run of 13",
        {"melds.wild_limit": "minority"},
        "7C 8C 9C KC AC 8D JD 3H QH QS AS",
        "",
    ),
    # The runs that look nearest all want a card that is gone.
    *[
        ("1 set, 3 runs", {}, "3C 5C 6C 7C 10C QC KC 3D 5D 6D 7D 10D 3H 7H 10H 5S 6S 10S", gone)
        for gone in ("", "48", "49J")
    ],
]


def hard_turns():
    """States in which the contract is far off: on being offered the 5♦, and on having taken it."""
    for (contract, changes, hand, gone), variant, last_card in product(
        _OUT_OF_REACH, TABLES, ("discard", "all-at-once")
    ):
        rules = variant.replace(
            {"contracts": [contract], "buying.limit": "unlimited", "ending.last_card": last_card}
            | changes
        )
        table = [(1, sh.Meld("set", _ranks(rank, 2))) for rank in gone]
        state = sh.position(rules, [hand, "2C", "2D"], table=table, discards="5D", seed=0)
        yield state
        yield sh.apply(state, sh.DrawDiscard(0))
