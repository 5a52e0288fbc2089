"""The melds that some cards could become, alone or beside others.

There are too many to list card by card, so a completion is told in two parts. Its *outline* is a
meld of the natural cards that it has room for, which is all that the rules between melds look at.
Its *addition* is the cards that it adds, where `WILD` stands for any card that can be wild.

A *group* is some `cards` with what they must become: a `kind`, a `stated` size (0 for none),
whether that is `exact`, and whether the cards are a `fixed` reading.
"""

from collections import Counter
from itertools import product

from .cards import JOKER, RANKS, SUITS, holds, pack, rank_of
from .melds import (
    ace_allows,
    anchors,
    can_be_wild,
    longest_run,
    meld_readings,
    most_wilds,
    ranks_allowed,
    run_places,
    runs_allowed,
    try_each,
)

WILD = "any wild card"


def largest_pack(rules):
    return Counter(pack(rules, rules["deal"]["max_players"]))


def wild_cards(rules):
    return [card for card in [JOKER, *("2" + suit for suit in SUITS)] if can_be_wild(rules, card)]


def lacks(rules, held, wanted):
    """How many of the cards wanted aren't among those held, which are a Counter."""
    named = sum(max(wanted.count(card) - held[card], 0) for card in set(wanted) - {WILD})
    free = sum(max(held[card] - wanted.count(card), 0) for card in wild_cards(rules))
    return named + max(wanted.count(WILD) - free, 0)


def smallest(rules, kind):
    return rules["melds"]["min_set" if kind == "set" else "min_run"]


def target(rules, group):
    return max(smallest(rules, group["kind"]), group["stated"], len(group["cards"]))


# rule: contract.size
def sizes(rules, group):
    """The sizes that a completion may have, from the smallest up."""
    copies = largest_pack(rules)
    largest_set = 4 * copies["AS"] + sum(copies[card] for card in wild_cards(rules))
    largest = largest_set if group["kind"] == "set" else longest_run(rules)
    possible = range(target(rules, group), largest + 1)
    return [size for size in possible if size == group["stated"] or not group["exact"]]


def sets_for(rules, cards, size):
    """The outline of each set of that size that has room for the cards."""
    distinct = rules["melds"]["distinct_suits"]
    if distinct and size > 4:
        return
    for rank in sorted({rank_of(card) for card in anchors(rules, cards)}) or RANKS:
        room = [rank + suit for suit in SUITS] * (1 if distinct else size)
        naturals = [card for card in cards if rank_of(card) == rank or not can_be_wild(rules, card)]
        if holds(room, naturals):
            yield {"kind": "set", "cards": room}


def runs_in(rules, suit, size):
    """The outline of each run of that size, from the lowest `low` up, wherever its ace is."""
    lows = [] if size > longest_run(rules) else [1] if size == 14 else range(1, 14)
    return [{"kind": "run", "cards": run_places(suit, low, low + size - 1)} for low in lows]


def runs_for(rules, cards, size):
    """The outline of each run of that size that has a place for each anchor."""
    placed = anchors(rules, cards)
    suits = [placed[0][-1]] if placed else SUITS
    runs = [run for suit in suits for run in runs_in(rules, suit, size)]
    return [run for run in runs if holds(run["cards"], placed)]


def outlines(rules, group, size):
    cards = group["cards"]
    if size < target(rules, group) or (group["exact"] and size != group["stated"]):
        return []
    if group["fixed"] and size == len(cards):
        found, _ = try_each(lambda kind: meld_readings(rules, group), [group["kind"]])
        return found.get(group["kind"], [])
    if group["kind"] == "set":
        return list(sets_for(rules, cards, size))
    return [run for run in runs_for(rules, cards, size) if ace_allows(rules, run)]


def wilds_fit(rules, outline, size, cards):
    """Whether the cards that the outline has no room for may all be wild in a meld of that size."""
    wilds = (Counter(cards) - Counter(outline["cards"])).total()
    return wilds <= most_wilds(rules, size - wilds)


def selections(counts, size):
    """Each way to take that many cards, from pairs of a card and its copies."""
    if size == 0:
        yield []
    elif size <= sum(copies for _, copies in counts):
        (card, copies), *rest = counts
        for taken in range(min(copies, size), -1, -1):
            yield from ([card] * taken + more for more in selections(rest, size - taken))


def additions(rules, pack, used, cards, size, outline):
    """Each addition that makes the cards such a meld, and that the pack has beside those used."""
    room = Counter(outline["cards"]) - Counter(cards)
    room = [(card, min(copies, pack[card] - used.count(card))) for card, copies in room.items()]
    is_set = outline["kind"] == "set"
    # A two is natural in a set of twos, so only a joker is wild there.
    wild = JOKER if is_set and rank_of(outline["cards"][0]) == "2" else WILD
    for count in range(size - len(cards) + 1):
        wilds = [wild] * count
        if lacks(rules, pack, used + wilds) or not wilds_fit(rules, outline, size, cards + wilds):
            return
        for naturals in selections(room, size - len(cards) - count):
            anchored = is_set or anchors(rules, cards + naturals)
            if anchored and not lacks(rules, pack, used + naturals + wilds):
                yield naturals + wilds


def may_lie_together(rules, melds):
    return ranks_allowed(rules, melds) and runs_allowed(rules, melds)


# rule: meld.pack
def pack_fills(rules, pack, used, plans):
    """Whether the pack has an addition for every plan at once: cards, a size and an outline."""
    return not plans or any(
        pack_fills(rules, pack, used + added, plans[1:])
        for added in additions(rules, pack, used, *plans[0])
    )


# rule: progress.contract
def fit_together(rules, pack, sized):
    """Whether groups fit together, each given with the size of its completion."""
    used, choices = [card for group, _ in sized for card in group["cards"]], []
    for group, size in sized:
        plans = [(group["cards"], size, outline) for outline in outlines(rules, group, size)]
        # Dropping what fails even alone changes no answer, and keeps the product small.
        choices.append([plan for plan in plans if pack_fills(rules, pack, used, [plan])])
        if not choices[-1]:
            return False
    return any(
        may_lie_together(rules, [outline for *_, outline in plans])
        and pack_fills(rules, pack, used, plans)
        for plans in product(*choices)
    )
