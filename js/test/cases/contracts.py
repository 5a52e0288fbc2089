"""A lay-down, whole and unfinished."""

from functools import partial

import shanghai_rules as sh

from .drawing import RANKS, SUITS, Corner, some_slots
from .writing import Fixed


def neighbours(slots, rng):
    """Groups whose runs follow on from each other, so that a joker at an end may have to move."""
    suit, low = rng.choice(SUITS), rng.randrange(4)
    for kind, size in slots:
        if kind == "set":
            rank = rng.choice(RANKS)
            yield [rank + SUITS[at % 4] for at in range(size)]
            continue
        cards = [RANKS[(low + at) % 13] + suit for at in range(size)]
        low += size
        cards[rng.choice([0, -1, rng.randrange(size)])] = "JK"
        yield rng.choice([cards, cards, cards[::-1], rng.sample(cards, size), Fixed(kind, cards)])


def calls(rules, rng):
    for _ in range(15):
        corner, round = Corner(rules, rng), rng.randint(1, rules.rounds)
        slots, choice = some_slots(rules, round, rng)
        whole, unfinished = [], []
        for kind, size in slots:
            size = rng.choice([size] * 25 + [size + 1] * 3 + [2, 15])
            cards = corner.near_meld(kind, size, slips=int(rng.random() < 0.1))
            whole.append(corner.written(cards, kind))
            unfinished.append(corner.written(rng.choice([cards, corner.part(cards)]), kind))
        given = rng.choice([len(whole)] * 9 + [rng.randrange(len(whole))])
        yield partial(sh.validate_contract, rng.sample(whole, given), rules, round)
        yield partial(sh.contract_progress, unfinished[:given], rules, round, **choice)
        if sum(kind == "run" for kind, _ in slots) > 1:
            yield partial(sh.validate_contract, list(neighbours(slots, rng)), rules, round)
