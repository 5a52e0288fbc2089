"""Whether a pack holds one choice of a contract.

A pack has far too many lay-downs to list, so the search chooses only a *plan* for each meld, and
counting then shows whether the pack can fill the plans. A plan is an outline, as in outlines.py,
with some cards that it `takes` for certain. Beside those it `wants` a number of cards, of which the
`fewest` must be natural and so come from its `room`. The rest may also be any of its `wilds`.
"""

import json
from collections import Counter
from functools import cache
from itertools import combinations, product

from .cards import RANKS, SUITS, pack, rank_of, without
from .completions import natural_room, new_group, outlines, sizes, stand_in, wild_room
from .contracts import Slot, is_exact
from .laying_down import may_join
from .melds import natural_cards
from .options import optional
from .wilds import (
    anchors,
    can_be_natural,
    can_be_wild,
    count_can_be_wild,
    runs_need_an_anchor,
    spacings,
    wild_gap,
)


def taking(plan, cards):
    """The plan, with these cards of its room taken for certain."""
    left = {"wants": plan["wants"] - len(cards), "fewest": max(plan["fewest"] - len(cards), 0)}
    return plan | left | {"takes": plan["takes"] + cards, "room": plan["room"] - Counter(cards)}


@cache
def widest_spacings(size, gap, most):
    """Each choice of a run's places for at most so many wild cards, to which none can be added."""
    legal = {frozenset(each) for count in range(most + 1) for each in spacings(gap, size, count)}
    can_grow = {places - {place} for places in legal for place in places}
    return sorted(map(sorted, legal - can_grow))


def spaced(rules, plan):
    """Counting can't keep wild cards apart, so each of these plans takes the cards between them."""
    if not wild_gap(rules):
        return [plan]
    places = natural_cards(rules, plan)
    spacings = widest_spacings(len(places), wild_gap(rules), plan["wants"] - plan["fewest"])
    between = ([card for at, card in enumerate(places) if at not in wild] for wild in spacings)
    return [taking(plan, cards) for cards in between if None not in cards]


def anchored(rules, plan):
    """Counting can't ask for an anchor, so where a run might lack one, each of these takes one."""
    could_do_without = count_can_be_wild(rules, list(plan["room"].elements())) >= plan["fewest"]
    if runs_need_an_anchor(rules) and could_do_without and not anchors(rules, plan["takes"]):
        return [taking(plan, [card]) for card in anchors(rules, plan["room"])]
    return [plan]


def sizes_to_try(rules, group):
    """A longer meld gains nothing, unless it is a run with places where no card is natural."""
    has_holes = not all(
        can_be_natural(rules, "run", card) for card in optional(rules, "melds.wild_cards")
    )
    return sizes(rules, group) if group["kind"] == "run" and has_holes else [group["stated"]]


def plans_for(rules, slot, exact):
    group = new_group([], slot.kind, slot.size, exact, slot.pure)
    for size in sizes_to_try(rules, group):
        for outline in outlines(rules, group, size):
            plan = outline | {"takes": [], "wants": size, "wilds": stand_in(rules, outline)}
            plan["room"] = natural_room(rules, group, outline)
            plan["fewest"] = size - wild_room(rules, group, outline)
            if slot.kind == "set":
                yield plan
            else:
                yield from (run for each in spaced(rules, plan) for run in anchored(rules, each))


def has_enough(cards, plans):
    """Whether the cards are enough for these plans: in natural cards, and with wild cards too."""
    room = Counter(card for plan in plans for card in plan["room"].elements())
    naturals = {card: min(count, cards[card]) for card, count in room.items()}
    stand_ins = {plan["wilds"] for plan in plans}
    return all(
        sum(plan["wants"] if plan["wilds"] <= wilds else plan["fewest"] for plan in plans)
        <= sum((naturals | {card: cards[card] for card in wilds}).values())
        for wilds in {frozenset(), *stand_ins, frozenset().union(*stand_ins)}
    )


def can_fill(cards, plans):
    """By Hall's theorem, cards fill some plans if they are enough for each selection of them."""
    taken = Counter(card for plan in plans for card in plan["takes"])
    left, counts = cards - taken, range(len(plans), 0, -1)
    return taken <= cards and all(
        has_enough(left, some) for count in counts for some in combinations(plans, count)
    )


def pattern(rules, plans):
    """All that counting can tell about plans. Two ranks are alike if the same suits can be wild."""
    wild_suits = [tuple(can_be_wild(rules, rank + suit) for suit in SUITS) for rank in RANKS]
    parts = [cards for plan in plans for cards in (plan["room"].elements(), plan["takes"])]
    counts = [Counter(map(rank_of, cards)) for cards in parts]
    ranks = zip(wild_suits, *([count[rank] for rank in RANKS] for count in counts), strict=True)
    suits = [plan["first"][-1] if plan["kind"] == "run" else None for plan in plans]
    return *suits, *((plan["wants"], plan["fewest"]) for plan in plans), *sorted(ranks)


def unlike(rules, options, before=()):
    """The lists of plans, without any whose pattern an earlier one has."""
    seen = set()
    for plans in options:
        if (key := pattern(rules, [*before, *plans])) not in seen:
            seen.add(key)
            yield plans


def shares(rules, runs):
    """Each way to give the runs' slots to the suits, the most even first.

    Where the suits are alike, their order means nothing. Nor need one be empty while another has
    two runs: a run could move to it, and trade cards with the sets.
    """
    wild_ranks = {tuple(can_be_wild(rules, rank + suit) for rank in RANKS) for suit in SUITS}
    found = set()
    for given in product(SUITS, repeat=len(runs)):
        slots = [tuple(run for run, to in zip(runs, given, strict=True) if to == s) for s in SUITS]
        if len(wild_ranks) > 1:
            found.add(tuple(slots))
        elif len(set(given)) == min(len(runs), len(SUITS)):
            found.add(tuple(sorted(slots)))
    for slots in sorted(found, key=lambda slots: (max(map(len, slots)), slots)):
        # The busiest suit is the likeliest to fail, so it comes first.
        share = [(suit, some) for suit, some in zip(SUITS, slots, strict=True) if some]
        yield sorted(share, key=lambda each: (len(each[1]), each[1]), reverse=True)


def side_by_side(rules, options, chosen=()):
    """Each way to take a plan from every list, so that no two clash. Equal lists keep order."""
    if not options:
        yield list(chosen)
        return
    for at, plan in enumerate(options[0]):
        if may_join(rules, chosen, plan):
            later = [each[at:] if each == options[0] else each for each in options[1:]]
            yield from side_by_side(rules, later, (*chosen, plan))


@cache
def holds_choice(question):
    rules, cards, slots, exact = json.loads(question)
    cards, slots = Counter(cards), [Slot(*slot) for slot in slots]
    plans = {slot: list(plans_for(rules, slot, exact)) for slot in set(slots)}
    sets = sorted((slot for slot in slots if slot.kind == "set"), reverse=True)
    known = {}

    def fits(laid, sets):
        """Whether the pack fills the plans that are laid, and then sets for these slots."""
        if not can_fill(cards, laid):
            return False
        if not sets:
            return True
        options = ([plan] for plan in plans[sets[0]] if may_join(rules, laid, plan))
        return any(fits(laid + added, sets[1:]) for added in unlike(rules, options, laid))

    def leaves_enough(runs):
        key = pattern(rules, runs)
        if key not in known:
            known[key] = fits(runs, sets)
        return known[key]

    def runs_fit(laid, share):
        """Whether each suit can have runs for its slots, with enough left for the sets."""
        if not share:
            return True
        (suit, runs), *rest = share
        in_suit = [[plan for plan in plans[run] if plan["first"][-1] == suit] for run in runs]
        options = side_by_side(rules, in_suit)
        # Only a set can tell one suit's ranks from another's.
        options = options if sets else unlike(rules, options)
        return any(leaves_enough(laid + more) and runs_fit(laid + more, rest) for more in options)

    runs = without(slots, sets)
    return leaves_enough([]) and any(runs_fit([], share) for share in shares(rules, runs))


def has_a_lay_down(rules, players, round, slots):
    """Whether some cards of the pack for so many players are a legal lay-down for the slots."""
    # The question has only the options that matter, so that other rules can share its answer.
    options = {group: rules[group] for group in ("melds", "lay_down")}
    cards = Counter(pack(rules, players))
    return holds_choice(json.dumps([options, cards, slots, is_exact(rules, round)]))
