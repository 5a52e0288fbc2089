"""Which cards can be wild, where they can be natural, and how many a meld may hold."""

from functools import cache
from itertools import combinations, pairwise

from .cards import FACES, JOKER, RANKS, SUITS, rank_of
from .options import optional
from .refusals import refuse


# rule: meld.wild-twos, meld.wild-cards
def can_be_wild(rules, card):
    melds = rules["melds"]
    is_wild_two = melds["wild_twos"] and rank_of(card) == "2"
    return card == JOKER or is_wild_two or card in melds.get("wild_cards", ())


def wild_cards(rules):
    return [card for card in FACES if can_be_wild(rules, card)]


def anchors(rules, cards):
    return [card for card in cards if not can_be_wild(rules, card)]


def count_can_be_wild(rules, cards):
    return len(cards) - len(anchors(rules, cards))


# rule: meld.wild-twos, meld.wild-cards
def can_be_natural(rules, kind, card):
    if not can_be_wild(rules, card):
        return True
    kinds = {"in-place": ("set", "run"), "in-sets": ("set",), "never": ()}
    return card != JOKER and kind in kinds[optional(rules, "melds.natural_twos")]


def naturals_of_rank(rules, rank):
    """The cards that are natural in a set of that rank."""
    return [rank + suit for suit in SUITS if can_be_natural(rules, "set", rank + suit)]


def set_ranks(rules):
    return [rank for rank in RANKS if naturals_of_rank(rules, rank)]


def twos_are_always_wild(rules):
    return optional(rules, "melds.natural_twos") == "never" and not naturals_of_rank(rules, "2")


def wild_limit(rules, kind):
    limit = rules["melds"]["wild_limit"]
    return limit[kind] if isinstance(limit, dict) else limit


def runs_need_an_anchor(rules):
    return wild_limit(rules, "run") != "any"


# rule: meld.jokers
def most_wilds(rules, kind, size):
    return {
        "none": 0,
        "one": 1,
        "minority": (size - 1) // 2,
        "half": size // 2,
        "two-naturals": size - 2,
        "one-natural": size - 1,
        "any": size,
    }[wild_limit(rules, kind)]


def wilds_beside(rules, kind, naturals, at_hand):
    """How many of the wild cards at hand a meld may hold beside that many natural cards."""
    counts = range(at_hand, 0, -1)
    return next(
        (wilds for wilds in counts if wilds <= most_wilds(rules, kind, naturals + wilds)), 0
    )


def refuse_wilds(rules, kind, size, jokers):
    whose = {"kind": kind} if isinstance(rules["melds"]["wild_limit"], dict) else {}
    refuse("meld.jokers", jokers=jokers, limit=most_wilds(rules, kind, size), **whose)


def wild_gap(rules):
    return optional(rules, "melds.wild_gap")


# rule: run.wild-gap
def are_apart(gap, places):
    """Whether wild cards may lie in these places of a run, which are given from low to high."""
    return all(later - place > gap for place, later in pairwise(places))


@cache
def spacings(gap, size, count):
    """Each choice of places that keeps so many wild cards apart, in a run of that size."""
    return [places for places in combinations(range(size), count) if are_apart(gap, places)]
