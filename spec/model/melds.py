"""Which melds some cards make, or the rule that refuses them."""

from .cards import JOKER, RANKS, copies_in_pack, holds, rank_of, sort_cards, without
from .options import optional
from .refusals import Refused, keep, need, try_each

ACE_FIRST = ["A", *RANKS[:-1]]


def can_be_wild(rules, card):
    return card == JOKER or (rules["melds"]["wild_twos"] and rank_of(card) == "2")


def anchors(rules, cards):
    return [card for card in cards if not can_be_wild(rules, card)]


def twos_are_always_wild(rules):
    return optional(rules, "melds.natural_twos") == "never"


def set_rank(rules, cards):
    """With no anchor it is a set of twos, or has no rank where there is no such set."""
    unanchored = None if twos_are_always_wild(rules) else "2"
    return next((rank_of(card) for card in anchors(rules, cards)), unanchored)


def run_span(rules, cards):
    """A run's suit, low and high. Any one anchor fixes them."""
    anchor = anchors(rules, cards)[0]
    low = (ACE_FIRST.index(rank_of(anchor)) - cards.index(anchor)) % 13 + 1
    return anchor[-1], low, low + len(cards) - 1


def run_places(suit, low, high):
    """The cards from low to high, where 1 is the ace, 13 the king and 14 the ace again."""
    return [ACE_FIRST[(number - 1) % 13] + suit for number in range(low, high + 1)]


def longest_run(rules):
    if twos_are_always_wild(rules):
        return 12
    return 14 if rules["melds"]["ace"] == "either" else 13


# rule: meld.wild-twos
def natural_cards(rules, run):
    """The card that is natural in each place of a run, or None where no card is."""
    meant = run_places(*run_span(rules, run["cards"]))
    if optional(rules, "melds.natural_twos") == "in-place":
        return meant
    return [None if rank_of(card) == "2" else card for card in meant]


# rule: meld.wild-twos
def wild_places(rules, meld):
    if meld["kind"] == "set":
        rank = set_rank(rules, meld["cards"])
        return [place for place, card in enumerate(meld["cards"]) if rank_of(card) != rank]
    natural = natural_cards(rules, meld)
    return [place for place, card in enumerate(meld["cards"]) if card != natural[place]]


# rule: meld.jokers
def most_wilds(rules, naturals):
    any_number = float("inf") if naturals else 0
    limits = {"one": 1, "minority": naturals - 1, "half": naturals, "one-natural": any_number}
    return limits[rules["melds"]["wild_limit"]]


def wilds_allowed(rules, meld):
    wilds = len(wild_places(rules, meld))
    return wilds <= most_wilds(rules, len(meld["cards"]) - wilds)


# rule: meld.copies
def check_copies(rules, cards):
    players = rules["deal"]["max_players"]
    for card in cards:
        need(cards.count(card) <= copies_in_pack(rules, players, card), "meld.copies")


# rule: meld.size
def big_enough(rules, kind, cards):
    return len(cards) >= rules["melds"]["min_set" if kind == "set" else "min_run"]


# rule: meld.shape
def anchors_suit(rules, kind, cards):
    if kind == "set":
        return len({rank_of(card) for card in anchors(rules, cards)}) <= 1
    return len({card[-1] for card in anchors(rules, cards)}) == 1


# rule: set.suits
def check_suits(rules, cards):
    if rules["melds"]["distinct_suits"]:
        naturals = [card for card in cards if rank_of(card) == set_rank(rules, cards)]
        need(len(cards) <= 4 and len(set(naturals)) == len(naturals), "set.suits")


# rule: run.sequence
def in_sequence(rules, run):
    suit, low, high = run_span(rules, run["cards"])
    places = zip(run["cards"], run_places(suit, low, high), strict=True)
    unbroken = all(card == meant or can_be_wild(rules, card) for card, meant in places)
    return unbroken and (len(run["cards"]) < 14 or low == 1)


# rule: run.ace
def ace_allows(rules, run):
    _suit, low, high = run_span(rules, run["cards"])
    allows = {"high": low >= 2 and high <= 14, "either": high <= 14, "low": high <= 13}
    return rules["melds"]["ace"] == "around" or allows[rules["melds"]["ace"]]


# rule: run.twos
def twos_allow(rules, run):
    _suit, low, _high = run_span(rules, run["cards"])
    return low >= 3 or not twos_are_always_wild(rules)


def orders_in(rules, cards, places):
    """Every order of the cards that puts each anchor in its own place."""
    if not cards:
        yield []
    elif holds(places, anchors(rules, cards)):
        for first in set(cards):
            if first == places[0] or can_be_wild(rules, first):
                for rest in orders_in(rules, without(cards, [first]), places[1:]):
                    yield [first, *rest]


# rule: meld.readings
def readings_as(rules, kind, cards, fixed):
    need(big_enough(rules, kind, cards), "meld.size")
    if kind == "set":
        check_suits(rules, cards)
        sets = [{"kind": "set", "cards": sort_cards(cards)}]
        return keep(rules, sets, wilds_allowed, "meld.jokers")
    need(len(cards) <= longest_run(rules), "run.sequence")
    orders = [list(cards)]
    if not fixed:
        suit = anchors(rules, cards)[0][-1]
        spans = [run_places(suit, low, low + len(cards) - 1) for low in range(1, 14)]
        orders = sorted(order for places in spans for order in orders_in(rules, cards, places))
    runs = [{"kind": "run", "cards": order} for order in orders]
    runs = keep(rules, runs, in_sequence, "run.sequence")
    runs = keep(rules, runs, ace_allows, "run.ace")
    runs = keep(rules, runs, twos_allow, "run.twos")
    return keep(rules, runs, wilds_allowed, "meld.jokers")


def meld_readings(rules, group, kind=None):
    """The legal melds of a group: bare cards, or a meld that is one fixed reading."""
    fixed = isinstance(group, dict)
    cards, kind = (group["cards"], group["kind"]) if fixed else (list(group), kind)
    kinds = [kind] if kind else ["set", "run"]
    check_copies(rules, cards)
    need(any(big_enough(rules, kind, cards) for kind in kinds), "meld.size")
    need(any(card != JOKER for card in cards), "meld.jokers")
    need(anchors(rules, cards) or not twos_are_always_wild(rules), "meld.jokers")
    kinds = [kind for kind in kinds if anchors_suit(rules, kind, cards)]
    need(kinds, "meld.shape")
    found, codes = try_each(lambda kind: readings_as(rules, kind, cards, fixed), kinds)
    if not found:
        raise Refused(codes[0])
    return found.get("set", []) + found.get("run", [])
