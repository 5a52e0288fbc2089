"""One meld: whole, unfinished, and taking a card."""

from functools import partial

import shanghai_rules as sh

from .drawing import KINDS, RANKS, SUITS, Corner
from .writing import Fixed

SIZES = [1, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, 9, 12, 13, 14, 14]


def stands_for(meld):
    return [str(place) for place in meld.stands_for]


def calls(rules, rng):
    # Few drawn runs reach below the three, under the few rules that forbid it.
    yield partial(sh.validate_meld, Fixed("run", ["JK", "3H", "4H", "5H"]), rules)
    for _ in range(15):
        corner, kind, size = Corner(rules, rng), rng.choice(KINDS), rng.choice(SIZES)
        asked = rng.choice(
            [{}, {}, {}, {"kind": kind}, {"kind": kind}, {"kind": rng.choice(KINDS)}]
        )
        cards = corner.near_meld(kind, size, slips=rng.choice([0, 1, 1, 2]))
        yield partial(sh.validate_meld, corner.written(cards, kind), rules, **asked)
        yield partial(sh.validate_meld, corner.part(cards), rules, **asked)

        stated = rng.choice([None, size, size, rng.choice(SIZES), rng.randint(1, 30)])
        yield partial(sh.meld_progress, cards, rules, **asked, size=stated)
        yield partial(sh.meld_progress, corner.part(cards), rules, **asked, size=stated)

        fresh = Corner(rules, rng)
        *meld, last = fresh.meld(kind, max(size, 3) + 1)
        for card in last, rng.choice([corner.card(), rng.choice(RANKS) + rng.choice(SUITS)]):
            yield partial(sh.validate_lay_off, card, fresh.written(meld, kind), rules)
        if rng.random() < 0.3:
            yield partial(sh.validate_lay_off, corner.card(), corner.written(cards, kind), rules)
            yield partial(stands_for, corner.fixed(cards, kind))
