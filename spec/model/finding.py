"""The legal melds among some cards: propose all that might be, and keep those that are."""

from collections import Counter

from .cards import RANKS, SUITS, holds, selections, sort_cards, without
from .melds import longest_run, new_meld, run_places, smallest
from .readings import fixed_reading
from .refusals import passes
from .wilds import can_be_wild, count_can_be_wild, naturals_of_rank, set_ranks, wilds_beside


def possible_sets(rules, cards):
    for rank in set_ranks(rules):
        faces = naturals_of_rank(rules, rank)
        naturals = Counter(card for card in cards if card in faces)
        wilds = Counter(card for card in cards if can_be_wild(rules, card) and card not in faces)
        for count in range(naturals.total() + 1):
            fewest = max(smallest(rules, "set") - count, 0)
            for more in range(fewest, wilds_beside(rules, "set", count, wilds.total()) + 1):
                for some in selections(list(naturals.items()), count):
                    for others in selections(list(wilds.items()), more):
                        yield new_meld("set", some + others, rank)


def rows(rules, cards, places, wilds):
    """Every way to fill the first few places, with at most so many cards out of their own."""
    for card in sort_cards(set(cards)) if places else []:
        in_place = card == places[0]
        if in_place or (wilds > 0 and can_be_wild(rules, card)):
            yield [card]
            wilds_left = wilds if in_place else wilds - 1
            for rest in rows(rules, without(cards, [card]), places[1:], wilds_left):
                yield [card, *rest]


def possible_runs(rules, cards):
    for suit in SUITS:
        usable = [card for card in cards if card[-1] == suit or can_be_wild(rules, card)]
        in_suit = sum(card[-1] == suit for card in usable)
        wilds = wilds_beside(rules, "run", in_suit, count_can_be_wild(rules, usable))
        for first in (rank + suit for rank in RANKS):
            for row in rows(rules, usable, run_places(first, longest_run(rules)), wilds):
                if len(row) >= smallest(rules, "run"):
                    yield new_meld("run", row, first)


def melds_from(rules, cards, kinds=("set", "run")):
    """Every legal meld among the cards, each once."""
    for kind in kinds:
        possible = possible_sets(rules, cards) if kind == "set" else possible_runs(rules, cards)
        yield from (meld for meld in possible if passes(fixed_reading, rules, meld))


def combine(found, kinds, hand):
    """One meld of each kind in turn, never going back in the list, while the cards last."""
    if not kinds:
        yield []
        return
    found = [meld for meld in found if meld["kind"] in kinds and holds(hand, meld["cards"])]
    for index, meld in enumerate(found):
        if meld["kind"] == kinds[0]:
            for rest in combine(found[index:], kinds[1:], without(hand, meld["cards"])):
                yield [meld, *rest]
