"""Groups that are nearly all wild, which have the most readings and the most ways to finish."""

from functools import partial

import shanghai_rules as sh

from .drawing import KINDS, Corner, some_slots, wild_faces


def calls(rules, rng):
    corner = Corner(rules, rng)

    pack, faces = map(str, rules.pack(rules.deal.max_players)), ["JK", *wild_faces(rules)]
    wilds = [card for card in pack if card in faces]

    def group(count):
        cards = rng.sample(wilds, min(count, len(wilds)))
        cards += [corner.card()] * (rng.random() < 0.6)
        return corner.written(rng.sample(cards, len(cards)), rng.choice(KINDS))

    # The sizes left out have thousands of readings and yet are under the limit, which is slow.
    yield partial(sh.validate_meld, group(rng.choice([2, 3, 4, 5, 12])), rules)
    yield partial(sh.validate_lay_off, corner.card(), group(rng.choice([2, 3, 4, 12])), rules)
    round = rng.randint(1, rules.rounds)
    slots, choice = some_slots(rules, round, rng)
    groups = [group(min(size - rng.randint(0, 1), 3)) for _, size in slots]
    yield partial(sh.validate_contract, groups, rules, round)
    groups = [group(rng.randrange(size)) for _, size in slots]
    yield partial(sh.contract_progress, groups, rules, round, **choice)
    for kind in KINDS:
        meld = corner.fixed(rng.sample(wilds, min(rng.randint(3, 5), len(wilds))), kind)
        yield partial(sh.validate_meld, meld, rules)
        yield partial(sh.validate_lay_off, corner.card(), meld, rules)
        yield partial(
            sh.describe, sh.LayMeld(0, sh.Meld(kind, meld.cards, first=meld.first)), rules
        )
        asked = {"kind": rng.choice([kind, None]), "size": rng.choice([None, 4, 5, 7])}
        yield partial(sh.meld_progress, corner.part(meld.cards), rules, **asked)
