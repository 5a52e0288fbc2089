"""A table that has its own wild cards, limits, contracts, values, discards and dealer."""

import shanghai_rules as sh

CHANGES = {
    "name": "Wild table",
    "contracts": ["2 sets or 1 run of 7", "1 pure set, 1 run", "1 pure run, 2 sets"],
    "melds.wild_cards": "threes, AH, AD",
    "melds.wild_limit": {"set": "any", "run": "half"},
    "scoring.values": {"QS": 40},
    "deal.next_dealer": "went-out",
    "melds.max_run": 9,
    "melds.wild_gap": 1,
    "play.discard_wilds": False,
    "buying.free_discard": False,
}
WILD_TABLE = sh.MAY_I.replace(CHANGES)
