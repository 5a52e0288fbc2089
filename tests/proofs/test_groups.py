"""The library and the model give every group of cards the same readings, or the same refusal."""

import json
import random
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import pytest

import shanghai_rules as sh
from shanghai_rules._base.limits import MAX_CARDS
from spec.model.cards import FACES, JOKER, RANKS, SUITS

from .group_answers import ANY, VARIANTS, Table, agree
from .groups import CLASSES, FIXED_RUNS, LOOSE, SIZES, stretch

# Under ten-round, may-i and family.
LISTED = {
    "over-the-pack": (2_862, 2_862, 2_862),
    "one-rank": (5_205, 5_205, 73_017),
    "mixed": (4_680, 4_680, 8_424),
    "too-long": (261, 10_700, 4_265),
    "repeat": (10_464, 936, 47_124),
    "one-suit": (41_577, 40_405, 69_345),
    "run-over-the-pack": (2_862, 2_862, 2_862),
    "run-of-several-suits": (4_056, 3_510, 4_056),
    "run-too-long": (25_233, 19_123, 25_233),
    "run-out-of-step": (15_912, 13_884, 16_068),
    "run-in-step": (64_199, 45_076, 361_591),
}
PARTS = 3

WILD_TWOS = {"melds.wild_twos": True, "melds.min_run": 3, "play.new_melds": True}
# None of these tells suits apart, which `small_groups` counts on.
HOUSES = {
    "wild-twos": {"melds.ace": "around", "melds.distinct_suits": True, "melds.wild_limit": "half"},
    "wilds-apart": {"melds.wild_cards": "A", "melds.wild_gap": 1},
    "all-wild": {
        "melds.wild_cards": "3",
        "melds.natural_twos": "in-sets",
        "melds.wild_limit": "any",
    },
}

each_variant = pytest.mark.parametrize("table", VARIANTS.values(), ids=VARIANTS)
each_class = pytest.mark.parametrize("group_class", CLASSES.values(), ids=CLASSES)


def house(changes):
    said = ", ".join(f"{key} = {json.dumps(value)}" for key, value in changes.items())
    return Table(sh.FAMILY.replace(changes), f"family with {said}")


def class_of(table, cards, partition):
    holding = [each for each in partition if each.holds(table, cards)]
    assert len(holding) == 1, (" ".join(cards), [each.name for each in holding])
    return holding[0]


def drawn_from_the_pack(table, rng):
    """From a few ranks and suits, or from all, and from a pack that may have a deck too many."""
    ranks = rng.sample(RANKS, rng.choice([1, 2, 5, 13, 13]))
    suits = rng.sample(SUITS, rng.choice([1, 1, 1, 2, 4]))
    copies = rng.choice([1, 1, 2, table.copies, table.copies + 1])
    pack = [rank + suit for rank in ranks for suit in suits] * copies
    pack += [JOKER] * rng.randint(0, table.jokers + 1)
    return rng.sample(pack, rng.randint(0, min(len(pack), rng.choice([16, 16, MAX_CARDS]))))


def drawn_near_a_run(table, rng):
    cards = stretch(rng.randrange(13), rng.choice([rng.randint(1, 16), 14]))
    strays = [JOKER] * rng.randint(0, table.jokers) + rng.sample(cards, rng.randint(0, 1))
    for card in strays + rng.sample(FACES, rng.choice([0, 0, 0, 1])):
        cards[rng.randrange(len(cards))] = card
    suit = rng.choice(SUITS)
    return [card.replace("H", suit) for card in cards]


def drawn(table, count):
    """Groups made with no regard to the classes, each with its class in either partition."""
    rng = random.Random(table.name)
    for _ in range(count):
        cards = tuple(rng.choice([drawn_from_the_pack, drawn_near_a_run])(table, rng))
        for partition in LOOSE, FIXED_RUNS:
            yield cards, class_of(table, cards, partition)


def as_listed(group_class, cards):
    """Without what the list doesn't tell apart: the one suit, and the order of loose cards."""
    if group_class.in_hearts:
        cards = [card if card == JOKER else card[:-1] + "H" for card in cards]
    return tuple(cards if group_class.fixed_run else sorted(cards))


def all_listed(table, group_class):
    groups = group_class.all_listed(table)
    assert len(groups) == LISTED[group_class.name][list(VARIANTS).index(table.name)]
    return groups


@pytest.mark.prove
@pytest.mark.parametrize("part", range(PARTS))
@each_class
@each_variant
def test_every_listed_group(table, group_class, part):
    group_class.check(table, all_listed(table, group_class)[part::PARTS])


@each_variant
def test_a_slice_of_the_listed_groups(table):
    for group_class in CLASSES.values():
        groups = all_listed(table, group_class)
        group_class.check(table, groups[:: len(groups) // 80])


@pytest.mark.prove
@each_class
@each_variant
def test_the_listed_groups_differ_and_are_in_their_class(table, group_class):
    groups = all_listed(table, group_class)
    assert len({as_listed(group_class, cards) for cards in groups}) == len(groups)
    assert [cards for cards in groups if not group_class.holds(table, cards)] == []


@pytest.mark.parametrize("count", [300, pytest.param(3_000, marks=pytest.mark.prove)])
@each_variant
def test_a_drawn_group_is_in_one_class_and_gets_its_answer(table, count):
    reached = Counter()
    for cards, group_class in drawn(table, count):
        group_class.check(table, [cards])
        reached[group_class.name] += 1
    assert [name for name in CLASSES if reached[name] < count // 100] == []


@pytest.mark.prove
@each_variant
def test_a_drawn_group_is_listed_unless_its_class_is_argued(table):
    @cache
    def members(group_class, size):
        return {as_listed(group_class, cards) for cards in group_class.listed(table, size)}

    for cards, group_class in drawn(table, 3_000):
        if not group_class.answer:
            assert len(cards) in SIZES, " ".join(cards)
            listed = members(group_class, len(cards))
            assert as_listed(group_class, cards) in listed, " ".join(cards)


@each_variant
def test_the_argument_ends_at_the_most_cards_that_the_library_reads(table):
    cards = (FACES * MAX_CARDS)[: MAX_CARDS + 1]
    for partition in LOOSE, FIXED_RUNS:
        class_of(table, cards[1:], partition).check(table, [cards[1:]])
    with pytest.raises(sh.CardError):
        sh.validate_meld(cards, table.rules)


def small_groups():
    """Those of up to 4 cards whose suits first appear in the order C, D, H, S.

    Renaming the suits turns any group of up to 4 cards into one of these.
    """
    faces = [rank + suit for rank in RANKS for suit in SUITS] + [JOKER]
    for size in range(5):
        for cards in combinations_with_replacement(faces, size):
            suits = "".join(dict.fromkeys(card[-1] for card in cards if card != JOKER))
            if "CDHS".startswith(suits):
                yield cards


@pytest.mark.prove
@pytest.mark.parametrize("name", [*VARIANTS, *HOUSES])
def test_every_group_of_up_to_four_cards(name):
    """It doesn't rest on the classes, so it can take in a table that they don't fit."""
    table = VARIANTS.get(name) or house(WILD_TWOS | HOUSES[name])
    groups = list(small_groups())
    assert len(groups) == 29_086
    for cards in groups:
        agree(table, cards, [[ANY]])
