"""Scoring, sorting and finding the cards of a hand."""

from functools import partial

import shanghai_rules as sh

from .drawing import BOTH, Corner


def calls(rules, rng):
    corner = Corner(rules, rng)
    for _ in range(8):
        hand, melded = ([corner.card() for _ in range(rng.choice([0, 0, 1, 4]))] for _ in "ab")
        facts = {
            "melded": melded,
            "low_aces": rng.choice([0, sum(card[0] == "A" for card in melded)]),
            "down": rng.choice([None, *BOTH]),
            **{fact: rng.choice(BOTH) for fact in ("perfect_cut", "one_turn", "clean")},
        }
        given = {fact: value for fact, value in facts.items() if rng.random() < 0.8}
        yield partial(sh.score_hand, rules, hand, **given)

    hand = [*map(str, rng.choices(sh.CARDS, k=6)), *(corner.card() for _ in range(6))]
    yield partial(sh.sort_cards, hand, **rng.choice([{}, {"by": "suit"}, {"by": "rank"}]))
    cards = corner.part(hand) + [corner.card()] * rng.randint(0, 1)
    yield partial(sh.locate, corner.written(cards, "set"), corner.written(hand, "run"))
