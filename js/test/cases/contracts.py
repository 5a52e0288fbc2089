"""A lay-down, whole and unfinished."""

from functools import partial

import shanghai_rules as sh

from .drawing import Corner, some_slots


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
