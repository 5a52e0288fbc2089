"""Which wild card on the table a natural card may replace, and where the wild card then goes."""

from .cards import JOKER, rank_of, sort_cards
from .laying_off import chosen_end, every_end, target_meld
from .melds import natural_cards, set_rank, wild_places
from .options import optional
from .refusals import keep, need, passes


def wild_is_kept(rules):
    return optional(rules, "play.swapped_joker") == "kept"


# rule: swap.who
def check_swapper(rules, down):
    who = optional(rules, "play.swap_who")
    need(down or who != "down", "turn.down")
    need(not down or who != "not-down", "swap.who")


# rule: swap.fit
def stands_for(rules, meld, place, card):
    if meld["kind"] == "run":
        return card == natural_cards(rules, meld)[place]
    repeats_a_suit = rules["melds"]["distinct_suits"] and card in meld["cards"]
    return rank_of(card) == set_rank(rules, meld["cards"]) and not repeats_a_suit


# rule: swap.allowed, swap.twos
def open_places(rules, card, meld, at):
    swaps, cards = rules["play"]["joker_swap"], meld["cards"]

    def fits(rules, place):
        return at in (None, place) and stands_for(rules, meld, place, card)

    def in_reach(rules, place):
        return swaps != "run-ends" or place in (0, len(cards) - 1)

    def may_leave(rules, place):
        return cards[place] == JOKER or optional(rules, "play.swap_twos")

    need(swaps == "runs-and-sets" or meld["kind"] == "run", "swap.allowed")
    places = keep(rules, wild_places(rules, meld), fits, "swap.fit")
    places = keep(rules, places, in_reach, "swap.allowed")
    return keep(rules, places, may_leave, "swap.twos")


# rule: swap.place
def chosen_place(rules, card, meld, at):
    places = open_places(rules, card, meld, at)
    alike = meld["kind"] == "set" and len({meld["cards"][place] for place in places}) == 1
    need(len(places) == 1 or alike, "swap.place")
    return places[0]


def with_card(table, target, place, card):
    """The melds of the table once the card has taken that place."""
    meld = table[target]["meld"]
    cards = [*meld["cards"][:place], card, *meld["cards"][place + 1 :]]
    swapped = meld | {"cards": sort_cards(cards) if meld["kind"] == "set" else cards}
    return [*table[:target], {"meld": swapped}, *table[target + 1 :]]


# rule: swap.onward
def chosen_onward(rules, table, wild, target, onto, end):
    """The meld and the end to which the wild card goes, or None if it is kept."""
    if wild_is_kept(rules):
        need(onto is None and end is None, "swap.onward")
        return None

    def may_go(onto):
        return (onto == target) == (optional(rules, "play.swapped_joker") == "slides")

    if onto is not None:
        need(may_go(onto), "swap.onward")
        return onto, chosen_end(rules, table, wild, onto, end)
    places = [(to, side) for to, side in every_end(table) if may_go(to) and end in (None, side)]
    places = [place for place in places if passes(chosen_end, rules, table, wild, *place)]
    need(len(places) == 1, "swap.onward")
    return places[0]


def chosen_swap(rules, table, swap):
    """The place of the wild card that a swap takes, and where that card goes."""
    card, target = swap["card"], swap["target"]
    meld = target_meld(table, target)
    place = chosen_place(rules, card, meld, swap.get("at"))
    table, wild = with_card(table, target, place, card), meld["cards"][place]
    return place, chosen_onward(rules, table, wild, target, swap.get("onto"), swap.get("end"))


def possible_swaps(rules, table, cards):
    """The keys of each swap that might be made with one of the cards, naming all that it may."""
    if rules["play"]["joker_swap"] == "never":
        return []
    onward = [{"onto": onto} | ({"end": end} if end else {}) for onto, end in every_end(table)]
    return [
        {"card": card, "target": target, "at": at, **where}
        for target, laid in enumerate(table)
        for at in wild_places(rules, laid["meld"])
        for card in cards
        if stands_for(rules, laid["meld"], at, card)
        for where in ([{}] if wild_is_kept(rules) else onward)
    ]
