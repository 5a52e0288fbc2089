"""Whether a pack holds a round's contract.

A pack has far too many lay-downs to list, so the search chooses only a *plan* for each meld: its
outline, as in completions.py, with its `size` and the `room` that it has for natural cards.
Counting then shows whether the pack can fill the plans. Only the stated sizes are tried: with the
whole pack to choose from, a longer meld gains nothing.
"""

import json
from collections import Counter
from functools import cache
from itertools import combinations, product

from .cards import JOKER, RANKS, SUITS, pack, without
from .completions import may_lie_together, natural_room, outlines, wild_cards
from .contracts import contract
from .melds import anchors, most_wilds


def fewest_naturals(rules, size):
    return next(count for count in range(1, size + 1) if size - count <= most_wilds(rules, count))


def plans_for(rules, kind, size):
    empty = {"kind": kind, "cards": [], "stated": size, "exact": True, "fixed": False}
    fewest = fewest_naturals(rules, size)
    for outline in outlines(rules, empty, size):
        room = natural_room(rules, outline)
        if kind == "run" and fewest == 1:  # a run needs an anchor, so its one natural isn't a two
            room = Counter(anchors(rules, list(room.elements())))
        is_of_twos = kind == "set" and "2C" in room
        wilds = {JOKER} if is_of_twos else set(wild_cards(rules))
        yield outline | {"size": size, "room": room, "fewest": fewest, "wilds": wilds}


def has_enough(rules, cards, plans):
    """Whether the cards are enough for these plans: in natural cards, and with wild cards too."""
    room = Counter(card for plan in plans for card in plan["room"].elements())
    naturals = {card: min(count, cards[card]) for card, count in room.items()}
    return all(
        sum(plan["size"] if plan["wilds"] <= wilds else plan["fewest"] for plan in plans)
        <= sum((naturals | {card: cards[card] for card in wilds}).values())
        for wilds in (set(), {JOKER}, set(wild_cards(rules)))
    )


def can_add(rules, cards, plans, plan):
    """By Hall's theorem, cards fill some plans if they are enough for each choice of them."""
    choices = (some for count in range(len(plans) + 1) for some in combinations(plans, count))
    return may_lie_together(rules, [*plans, plan]) and all(
        has_enough(rules, cards, [*some, plan]) for some in choices
    )


def pattern(rules, plans):
    """All that the count of cards can tell about plans. Ranks are alike, except for wild twos."""
    wild_twos = rules["melds"]["wild_twos"]
    rooms = [[plan["room"].get(rank + plan["cards"][0][-1], 0) for rank in RANKS] for plan in plans]
    ranks = zip([wild_twos and rank == "2" for rank in RANKS], *rooms, strict=True)
    return *((plan["size"], plan["cards"][0][-1]) for plan in plans), *sorted(ranks)


def unlike(rules, choices, before=()):
    """The choices of plans, without any whose pattern an earlier one has."""
    seen = set()
    for plans in choices:
        if (key := pattern(rules, [*before, *plans])) not in seen:
            seen.add(key)
            yield plans


def shares(groups):
    """Each way to join groups of runs' sizes, until each group can have a suit to itself.

    No suit need be left empty: a run could move to it, and trade cards with the sets.
    """
    if len(groups) <= len(SUITS):
        return {tuple(sorted(groups, key=lambda sizes: (len(sizes), sizes), reverse=True))}
    return {
        share
        for one, other in combinations(groups, 2)
        for share in shares([*without(groups, [one, other]), tuple(sorted(one + other))])
    }


@cache
def holds_contract(question):
    rules, cards, parts = json.loads(question)
    plans = {(kind, size): list(plans_for(rules, kind, size)) for kind, size in parts}
    sets = sorted((size for kind, size in parts if kind == "set"), reverse=True)
    known = {}

    def fits(laid, added, sets):
        """Whether the added plans fit beside those laid, and then sets of these sizes do."""
        if added:
            first, *rest = added
            return can_add(rules, cards, laid, first) and fits([*laid, first], rest, sets)
        if not sets:
            return True
        choices = unlike(rules, ([plan] for plan in plans["set", sets[0]]), laid)
        return any(fits(laid, choice, sets[1:]) for choice in choices)

    def leaves_enough(laid, runs):
        key = pattern(rules, laid + runs)
        if key not in known:
            known[key] = fits(laid, runs, sets)
        return known[key]

    def runs_fit(laid, suits):
        """Whether each of the suits can have runs of its sizes, with enough left for the sets."""
        if not suits:
            return True
        (suit, sizes), *rest = suits
        places = [[run for run in plans["run", n] if run["cards"][0][-1] == suit] for n in sizes]
        choices = (list(runs) for runs in product(*places) if may_lie_together(rules, runs))
        # Only a set can tell one suit's ranks from another's.
        choices = choices if sets else unlike(rules, choices)
        return any(leaves_enough(laid, runs) and runs_fit(laid + runs, rest) for runs in choices)

    runs = [(size,) for kind, size in parts if kind == "run"]
    return leaves_enough([], []) and any(
        runs_fit([], list(zip(SUITS, share, strict=False))) for share in sorted(shares(runs))
    )


def has_a_lay_down(rules, players, round):
    """Whether some cards of the pack for so many players are a legal lay-down."""
    # The question has only the options that matter, so that other rules can share its answer.
    options = {group: rules[group] for group in ("melds", "lay_down")}
    cards = {JOKER: 0} | Counter(pack(rules, players))
    return holds_contract(json.dumps([options, cards, contract(rules, round)]))
