"""What a meld is, and the rules that one must keep.

Inside the model a meld always has its `first`. It gains that from `understood` on the way in, and
`as_written` drops it on the way out wherever the cards show it.
"""

from collections import Counter

from .cards import JOKER, RANKS, copies_in_pack, rank_of, sort_cards
from .options import optional
from .refusals import keep, need, refuse
from .wilds import (
    are_apart,
    can_be_natural,
    can_be_wild,
    most_wilds,
    naturals_of_rank,
    refuse_wilds,
    twos_are_always_wild,
    wild_gap,
)

KINDS = ["set", "run"]
ACE_FIRST = ["A", *RANKS[:-1]]


def new_meld(kind, cards, first):
    cards = sort_cards(cards) if kind == "set" else list(cards)
    return {"kind": kind, "cards": cards, "first": first}


def cards_of(group):
    """The cards of a group, which is bare cards or a fixed reading."""
    if not isinstance(group, dict):
        return list(group)
    return sort_cards(group["cards"]) if group["kind"] == "set" else list(group["cards"])


def shifted(card, ranks):
    """The card of the same suit that lies so many ranks higher, round the corner."""
    return RANKS[(RANKS.index(rank_of(card)) + ranks) % 13] + card[-1]


def run_places(first, size):
    """The card that each place of a run stands for."""
    start, suit = RANKS.index(rank_of(first)), first[-1]
    return [RANKS[(start + place) % 13] + suit for place in range(size)]


def run_span(run):
    """A run's low and high, where 1 is the ace, 13 the king and 14 the ace again."""
    low = ACE_FIRST.index(rank_of(run["first"])) + 1
    return low, low + len(run["cards"]) - 1


def suggested(kind, card, place):
    """The first that would put the card in its own place."""
    return rank_of(card) if kind == "set" else shifted(card, -place)


# rule: meld.stated
def shown_first(meld):
    placed = [(card, place) for place, card in enumerate(meld["cards"]) if card != JOKER]
    placed = [(card, place) for card, place in placed if rank_of(card) != "2"] or placed
    votes = Counter(suggested(meld["kind"], card, place) for card, place in placed)
    leaders = [first for first in votes if votes[first] == max(votes.values())]
    return leaders[0] if len(leaders) == 1 else None


# rule: meld.stated
def as_written(meld):
    written = {"kind": meld["kind"], "cards": list(meld["cards"])}
    return written if shown_first(meld) == meld["first"] else written | {"first": meld["first"]}


# rule: meld.stated
def understood(rules, fixed):
    """The meld that a fixed reading stands for. Its first is None if nothing tells it."""
    kind, cards, first = fixed["kind"], cards_of(fixed), fixed.get("first")
    if first is None:
        earliest = next((card for card in cards if not can_be_wild(rules, card)), None)
        first = suggested(kind, earliest, cards.index(earliest)) if earliest else shown_first(fixed)
    return {"kind": kind, "cards": cards, "first": first}


def natural_cards(rules, run):
    """The card that is natural in each place of a run, or None where no card is."""
    places = run_places(run["first"], len(run["cards"]))
    return [card if can_be_natural(rules, "run", card) else None for card in places]


def is_natural_at(rules, meld, place, card):
    if meld["kind"] == "set":
        in_place = rank_of(card) == meld["first"]
    else:
        in_place = card == shifted(meld["first"], place)
    return in_place and can_be_natural(rules, meld["kind"], card)


def wild_places(rules, meld):
    placed = enumerate(meld["cards"])
    return [place for place, card in placed if not is_natural_at(rules, meld, place, card)]


# rule: meld.copies
def check_copies(rules, cards):
    for card in cards:
        limit = copies_in_pack(rules, rules["deal"]["max_players"], card)
        if cards.count(card) > limit:
            refuse("meld.copies", card=card, copies=cards.count(card), limit=limit)


def smallest(rules, kind):
    return rules["melds"]["min_set" if kind == "set" else "min_run"]


# rule: meld.size
def check_size(rules, kind, cards):
    """The kind may be None, and then the smallest meld of either kind will do."""
    minimum = min(smallest(rules, each) for each in ([kind] if kind else KINDS))
    need(len(cards) >= minimum, "meld.size", kind=kind, size=len(cards), minimum=minimum)


# rule: set.suits
def check_suits(rules, meld, size):
    """Refuse a set whose suits couldn't differ at that size, where they must."""
    if rules["melds"]["distinct_suits"]:
        counts = [meld["cards"].count(card) for card in naturals_of_rank(rules, meld["first"])]
        need(size <= 4 and max(counts) <= 1, "set.suits")


def wilds_allowed(rules, meld):
    return len(wild_places(rules, meld)) <= most_wilds(rules, meld["kind"], len(meld["cards"]))


def check_wilds(rules, meld, size):
    """Refuse a meld with too many wild cards for that size."""
    wilds = len(wild_places(rules, meld))
    if wilds > most_wilds(rules, meld["kind"], size):
        refuse_wilds(rules, meld["kind"], size, wilds)


def wilds_are_apart(rules, run):
    return not wild_gap(rules) or are_apart(wild_gap(rules), wild_places(rules, run))


def longest_run(rules):
    longest = 12 if twos_are_always_wild(rules) else 14 if rules["melds"]["ace"] == "either" else 13
    max_run = optional(rules, "melds.max_run")
    return longest if max_run == "unlimited" else min(longest, max_run)


# rule: run.sequence
def in_sequence(rules, run):
    places = zip(run["cards"], run_places(run["first"], len(run["cards"])), strict=True)
    unbroken = all(card == meant or can_be_wild(rules, card) for card, meant in places)
    return unbroken and (len(run["cards"]) < 14 or rank_of(run["first"]) == "A")


# rule: run.ace
def ace_allows(rules, run):
    low, high = run_span(run)
    allows = {"high": low >= 2 and high <= 14, "either": high <= 14, "low": high <= 13}
    return rules["melds"]["ace"] == "around" or allows[rules["melds"]["ace"]]


# rule: run.twos
def twos_allow(rules, run):
    return not twos_are_always_wild(rules) or run_span(run)[0] >= 3


def in_bounds(rules, run):
    return ace_allows(rules, run) and twos_allow(rules, run)


def keep_in_bounds(rules, runs):
    runs = keep(rules, runs, ace_allows, "run.ace", ace=rules["melds"]["ace"])
    return keep(rules, runs, twos_allow, "run.twos")
