"""The melds and lay-downs that can be picked out of some cards."""

from itertools import product

from .cards import RANKS, SUITS, holds, rank_of, sort_cards, suit_of, without
from .lay_down import fills, in_table_order
from .melds import can_be_wild, longest_run, meld_readings, rank_at, set_rank, wilds_allowed
from .options import contract
from .refusal import passes


def selections(cards):
    """Every way to pick some of the cards, each once and sorted."""
    faces = sort_cards(set(cards))
    for counts in product(*(range(cards.count(face) + 1) for face in faces)):
        yield [face for face, count in zip(faces, counts, strict=True) for _ in range(count)]


def possible_sets(rules, cards):
    for rank in RANKS:
        usable = [card for card in cards if rank_of(card) == rank or can_be_wild(rules, card)]
        for picked in selections(usable):
            if set_rank(rules, picked) == rank:
                yield picked


def rows(rules, cards, places, wilds):
    """Every way to fill the first few places, with at most so many wild cards."""
    if not places:
        return
    for card in sort_cards(set(cards)):
        natural = card == places[0]
        if natural or (wilds > 0 and can_be_wild(rules, card)):
            yield [card]
            wilds_left = wilds if natural else wilds - 1
            for rest in rows(rules, without(cards, [card]), places[1:], wilds_left):
                yield [card, *rest]


def possible_runs(rules, cards):
    for suit in SUITS:
        usable = [card for card in cards if suit_of(card) == suit or can_be_wild(rules, card)]
        wilds = wilds_allowed(rules, sum(suit_of(card) == suit for card in cards))
        for low in range(1, 14):
            places = [rank_at(low + place) + suit for place in range(longest_run(rules))]
            yield from rows(rules, usable, places, wilds)


def melds_from(rules, players, cards, kinds=("set", "run")):
    """Every legal meld among the cards, each once."""
    for kind in kinds:
        possible = possible_sets if kind == "set" else possible_runs
        for picked in possible(rules, cards):
            meld = {"kind": kind, "cards": picked}
            if passes(meld_readings, rules, meld, None, players):
                yield meld


def combine(melds, kinds, hand):
    """One meld of each kind in turn, never going back in the list, while the cards last."""
    if not kinds:
        yield []
        return
    melds = [meld for meld in melds if holds(hand, meld["cards"])]
    for index, meld in enumerate(melds):
        if meld["kind"] == kinds[0]:
            for rest in combine(melds[index:], kinds[1:], without(hand, meld["cards"])):
                yield [meld, *rest]


def possible_lay_downs(rules, players, round, hand):
    """Each comes once and in table order, since a contract too has its sets before its runs."""
    parts = contract(rules, round)
    kinds = [kind for kind, _size in parts]
    melds = melds_from(rules, players, hand, set(kinds))
    useful = [meld for meld in melds if any(fills(rules, round, meld, part) for part in parts)]
    return combine(in_table_order(useful), kinds, hand)
