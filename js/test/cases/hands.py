"""Scoring, sorting and finding the cards of a hand."""

from functools import partial

import shanghai_rules as sh

from .drawing import BOTH, KINDS, Corner, some_slots


def some_melds(rules, rng):
    """A lay-down or one meld, as kinds and cards. Most are near the ace, and a few aren't legal."""
    parts, _ = some_slots(rules, rng.randint(1, rules.rounds), rng)
    if rng.random() < 0.2:
        parts = [(rng.choice(KINDS), rng.choice([3, 4, 5, 6, 13, 14]))]
    corner, melds = Corner(rules, rng), []
    corner.suits = rng.choice([corner.suits, "CDHS"])
    for kind, size in parts:
        size += rng.random() < 0.1
        corner.low, corner.span = rng.choice([0, 0, 14 - size, rng.randrange(13)]), 1
        melds.append((kind, corner.near_meld(kind, size, slips=int(rng.random() < 0.05))))
    return melds


def some_melded(rules, rng):
    """What a player melded, in one of the forms that it may have, and all of its cards."""
    corner, form = Corner(rules, rng), rng.choice(["few", "loose", "loose", "items"])
    melds = [] if form == "few" else some_melds(rules, rng)
    loose = [corner.card() for _ in range(rng.choice([0, 0, 0, 1, 4]))]
    cards = [card for _, meld in melds for card in meld] + loose
    if form == "items":
        if len(melds) == 1 and rng.random() < 0.5:
            return sh.Meld(*melds[0]), melds[0][1]
        items = [corner.written(meld, kind) for kind, meld in melds] + loose
        return rng.sample(items, len(items)), cards
    rng.shuffle(cards)
    if cards and cards[0] != "JK" and rng.random() < 0.1:
        cards[0] = cards[0][:-1]  # a bare rank
    return rng.choice([cards, " ".join(cards)]), cards


def scores(rules, rng):
    corner = Corner(rules, rng)
    hand = [corner.card() for _ in range(rng.choice([0, 0, 1, 4]))]
    melded, cards = some_melded(rules, rng)
    aces = [card for card in cards if card[0] == "A"]
    named = corner.part([ace for ace in aces if ace != "A"])
    facts = {
        "melded": melded,
        "low_aces": rng.choice([None, None, rng.randint(0, len(aces)), named]),
        "down": rng.choice([None, None, *BOTH]),
        **{fact: rng.choice(BOTH) for fact in ("perfect_cut", "one_turn", "clean")},
    }
    given = {fact: value for fact, value in facts.items() if rng.random() < 0.8}
    yield partial(sh.score_hand, rules, hand, **given)
    if rules.scoring.method == "melded":  # where the cards must settle what is unsaid
        for down in {}, {"down": True}:
            yield partial(sh.score_hand, rules, [], melded=some_melded(rules, rng)[0], **down)


def calls(rules, rng):
    for _ in range(10):
        yield from scores(rules, rng)

    corner = Corner(rules, rng)
    hand = [*map(str, rng.choices(sh.CARDS, k=6)), *(corner.card() for _ in range(6))]
    yield partial(sh.sort_cards, hand, **rng.choice([{}, {"by": "suit"}, {"by": "rank"}]))
    cards = corner.part(hand) + [corner.card()] * rng.randint(0, 1)
    yield partial(sh.locate, corner.written(cards, "set"), corner.written(hand, "run"))
