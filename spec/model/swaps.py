"""Which wild card on the table a natural card may replace, and where the wild card then goes."""

from .cards import JOKER
from .laying_off import chosen_lay_off, every_end, target_meld
from .melds import is_natural_at, new_meld, understood, wild_places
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
    suits_differ = meld["kind"] == "set" and rules["melds"]["distinct_suits"]
    return is_natural_at(rules, meld, place, card) and not (suits_differ and card in meld["cards"])


# rule: swap.allowed, swap.twos
def open_places(rules, card, meld, at):
    swaps, cards = rules["play"]["joker_swap"], meld["cards"]

    def fits(rules, place):
        return at in (None, place) and stands_for(rules, meld, place, card)

    def in_reach(rules, place):
        return swaps != "run-ends" or place in (0, len(cards) - 1)

    def may_leave(rules, place):
        return cards[place] == JOKER or optional(rules, "play.swap_twos")

    need(swaps == "runs-and-sets" or meld["kind"] == "run", "swap.allowed", joker_swap=swaps)
    places = keep(rules, wild_places(rules, meld), fits, "swap.fit", card=card)
    places = keep(rules, places, in_reach, "swap.allowed", joker_swap=swaps)
    return keep(rules, places, may_leave, "swap.twos")


# rule: swap.place
def chosen_place(rules, card, meld, at):
    places = open_places(rules, card, meld, at)
    alike = meld["kind"] == "set" and len({meld["cards"][place] for place in places}) == 1
    need(len(places) == 1 or alike, "swap.place", places=places)
    return places[0]


def with_card(meld, place, card):
    """The meld once the card has taken that place."""
    cards = meld["cards"]
    return new_meld(meld["kind"], [*cards[:place], card, *cards[place + 1 :]], meld["first"])


# rule: swap.onward
def chosen_onward(rules, table, wild, target, onto, end):
    """The meld and the end to which the wild card goes, or None if it is kept."""
    if wild_is_kept(rules):
        need(onto is None and end is None, "swap.onward", problem="kept")
        return None

    def may_go(onto):
        return (onto == target) == (optional(rules, "play.swapped_joker") == "slides")

    if onto is not None:
        need(may_go(onto), "swap.onward", problem="same" if onto == target else "other")
        return onto, chosen_lay_off(rules, table, wild, onto, end)[0]
    places = [(to, side) for to, side in every_end(table) if may_go(to) and end in (None, side)]
    places = [place for place in places if passes(chosen_lay_off, rules, table, wild, *place)]
    need(len(places) == 1, "swap.onward", problem="choose" if places else "nowhere")
    return places[0]


def chosen_swap(rules, table, swap):
    """The place of the wild card that a swap takes, and where that card goes."""
    card, target = swap["card"], swap["target"]
    meld = understood(rules, target_meld(table, target))
    place = chosen_place(rules, card, meld, swap.get("at"))
    table = [*table[:target], {"meld": with_card(meld, place, card)}, *table[target + 1 :]]
    wild = meld["cards"][place]
    return place, chosen_onward(rules, table, wild, target, swap.get("onto"), swap.get("end"))


def possible_swaps(rules, table, cards):
    """The keys of each swap that might be made with one of the cards, naming all that it may."""
    if rules["play"]["joker_swap"] == "never":
        return []
    onward = [{"onto": onto} | ({"end": end} if end else {}) for onto, end in every_end(table)]
    return [
        {"card": card, "target": target, "at": at, **where}
        for target, meld in enumerate(understood(rules, laid["meld"]) for laid in table)
        for at in wild_places(rules, meld)
        for card in cards
        if stands_for(rules, meld, at, card)
        for where in ([{}] if wild_is_kept(rules) else onward)
    ]
