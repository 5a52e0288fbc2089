"""What makes a set or a run, and the ways in which some cards can be read."""

from itertools import product

from .cards import JOKER, RANKS, copies_in_pack, rank_of, sort_cards, suit_of, without
from .refusal import Refused, need, need_some

ACE_FIRST = ["A", *RANKS[:-1]]


# rule: meld.wild-twos
def can_be_wild(rules, card):
    return card == JOKER or (rules["melds"]["wild_twos"] and rank_of(card) == "2")


def anchors(rules, cards):
    return [card for card in cards if not can_be_wild(rules, card)]


# rule: meld.shape
def anchors_suit(rules, kind, cards):
    if kind == "set":
        return len({rank_of(card) for card in anchors(rules, cards)}) <= 1
    return len({suit_of(card) for card in anchors(rules, cards)}) == 1


def set_rank(rules, cards):
    return next((rank_of(card) for card in anchors(rules, cards)), "2")


def run_suit(rules, cards):
    return suit_of(anchors(rules, cards)[0])


def rank_at(number):
    """1 is the ace, 13 the king, 14 the ace again, and so on round."""
    return ACE_FIRST[(number - 1) % 13]


def run_low(rules, cards):
    """Any one anchor fixes what every place stands for."""
    anchor = anchors(rules, cards)[0]
    return (ACE_FIRST.index(rank_of(anchor)) - cards.index(anchor)) % 13 + 1


def run_high(rules, cards):
    return run_low(rules, cards) + len(cards) - 1


def stands_for(rules, cards):
    """The card that each place of a run stands for."""
    low, suit = run_low(rules, cards), run_suit(rules, cards)
    return [rank_at(low + place) + suit for place in range(len(cards))]


# rule: meld.wild-twos
def wild_places(rules, kind, cards):
    if kind == "set":
        rank = set_rank(rules, cards)
        return [place for place, card in enumerate(cards) if rank_of(card) != rank]
    meant = stands_for(rules, cards)
    return [place for place, card in enumerate(cards) if card != meant[place]]


# rule: meld.size
def big_enough(rules, kind, cards):
    return len(cards) >= rules["melds"]["min_set" if kind == "set" else "min_run"]


# rule: meld.jokers
def wilds_allowed(rules, naturals):
    """The most wild cards that a meld with this many natural ones may hold."""
    match rules["melds"]["wild_limit"]:
        case "one":
            return 1
        case "minority":
            return naturals - 1
        case "half":
            return naturals
        case "one-natural":
            return float("inf") if naturals else 0


def within_wild_limit(rules, kind, cards):
    wilds = len(wild_places(rules, kind, cards))
    return wilds <= wilds_allowed(rules, len(cards) - wilds)


# rule: meld.copies
def check_copies(rules, cards, players):
    if players is None:
        players = rules["deal"]["max_players"]
    for card in cards:
        need(cards.count(card) <= copies_in_pack(rules, players, card), "meld.copies")


# rule: set.suits
def check_suits(rules, cards):
    if rules["melds"]["distinct_suits"]:
        naturals = [card for card in cards if rank_of(card) == set_rank(rules, cards)]
        need(len(cards) <= 4 and len(set(naturals)) == len(naturals), "set.suits")


# rule: run.sequence
def longest_run(rules):
    return 14 if rules["melds"]["ace"] == "either" else 13


# rule: run.sequence
def in_sequence(rules, cards):
    if len(cards) == 14 and run_low(rules, cards) != 1:
        return False
    places = zip(cards, stands_for(rules, cards), strict=True)
    return all(card == meant or can_be_wild(rules, card) for card, meant in places)


# rule: run.ace
def ace_allows(rules, cards):
    low, high = run_low(rules, cards), run_high(rules, cards)
    match rules["melds"]["ace"]:
        case "high":
            return low >= 2 and high <= 14
        case "either":
            return high <= 14
        case "low":
            return high <= 13
        case "around":
            return True


def arrangements(cards):
    """Every order of some cards, each once."""
    if not cards:
        yield []
    for first in sort_cards(set(cards)):
        for rest in arrangements(without(cards, [first])):
            yield [first, *rest]


def run_orders(rules, cards):
    """From each possible start, put the anchors in their places and the rest in the gaps."""
    fixed = anchors(rules, cards)
    places = range(len(cards))
    orders = set()
    for low in range(1, 14):
        homes = [[p for p in places if rank_at(low + p) == rank_of(card)] for card in fixed]
        for chosen in product(*homes):
            placed = dict(zip(chosen, fixed, strict=True))
            if len(placed) == len(fixed):
                for rest in arrangements(without(cards, fixed)):
                    orders.add(tuple(placed[p] if p in placed else rest.pop() for p in places))
    return [list(order) for order in sorted(orders)]


def set_readings(rules, cards):
    need(big_enough(rules, "set", cards), "meld.size")
    check_suits(rules, cards)
    need(within_wild_limit(rules, "set", cards), "meld.jokers")
    return [{"kind": "set", "cards": sort_cards(cards)}]


def run_readings(rules, cards, fixed):
    need(big_enough(rules, "run", cards), "meld.size")
    need(len(cards) <= longest_run(rules), "run.sequence")
    orders = [list(cards)] if fixed else run_orders(rules, cards)
    orders = need_some([o for o in orders if in_sequence(rules, o)], "run.sequence")
    orders = need_some([o for o in orders if ace_allows(rules, o)], "run.ace")
    orders = need_some([o for o in orders if within_wild_limit(rules, "run", o)], "meld.jokers")
    return [{"kind": "run", "cards": order} for order in orders]


# rule: meld.readings
def readings_as(rules, kinds, cards, fixed):
    readings, refusals = [], []
    for kind in kinds:
        try:
            if kind == "set":
                readings += set_readings(rules, cards)
            else:
                readings += run_readings(rules, cards, fixed)
        except Refused as refusal:
            refusals.append(refusal.code)
    if not readings:
        raise Refused(refusals[0])
    return readings


def meld_readings(rules, group, kind=None, players=None):
    """The legal melds of a group: bare cards, or a meld that is one fixed reading."""
    fixed = isinstance(group, dict)
    cards, kind = (group["cards"], group["kind"]) if fixed else (list(group), kind)
    kinds = [kind] if kind else ["set", "run"]
    check_copies(rules, cards, players)
    need(any(big_enough(rules, kind, cards) for kind in kinds), "meld.size")
    need(any(card != JOKER for card in cards), "meld.jokers")
    kinds = need_some([kind for kind in kinds if anchors_suit(rules, kind, cards)], "meld.shape")
    return readings_as(rules, kinds, cards, fixed)
