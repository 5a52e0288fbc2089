"""Which melds some cards make, or the rule that refuses them, in the order of refusals.md."""

from .cards import holds, rank_of, sort_cards, without
from .melds import (
    KINDS,
    as_written,
    cards_of,
    check_copies,
    check_size,
    check_suits,
    check_wilds,
    in_sequence,
    keep_in_bounds,
    longest_run,
    new_meld,
    run_places,
    smallest,
    understood,
    wilds_allowed,
    wilds_are_apart,
)
from .outlines import ranks_for, refuse_sequence, runs_for
from .refusals import Refused, keep, need, try_each
from .wilds import (
    anchors,
    can_be_natural,
    can_be_wild,
    count_can_be_wild,
    naturals_of_rank,
    refuse_wilds,
    wild_gap,
    wild_limit,
)


def has_a_natural(rules, cards):
    return any(can_be_natural(rules, "set", card) for card in cards)


# rule: meld.shape
def suits(rules, kind, cards, stated=None):
    """Whether the cards suit the kind, and the first if one is stated."""
    placed = anchors(rules, cards)
    if not placed:
        return wild_limit(rules, kind) == "any" or (kind == "set" and has_a_natural(rules, cards))
    if kind == "set":
        return {rank_of(card) for card in placed} == {stated or rank_of(placed[0])}
    return {card[-1] for card in placed} == {(stated or placed[0])[-1]}


def apparent_kind(rules, cards):
    kinds = KINDS if len(anchors(rules, cards)) >= 2 else []
    return next((kind for kind in kinds if suits(rules, kind, cards)), None)


def suited_kinds(rules, cards, given, stated=None):
    """The kinds to try the cards as. `given` is a kind or None, and `stated` a first or None."""
    kinds = [given] if given else KINDS
    check_copies(rules, cards)
    if all(len(cards) < smallest(rules, kind) for kind in kinds):
        check_size(rules, given or apparent_kind(rules, cards), cards)
    if not has_a_natural(rules, cards) and all(wild_limit(rules, kind) != "any" for kind in kinds):
        refuse_wilds(rules, given or "set", len(cards), len(cards))
    kinds = [kind for kind in kinds if suits(rules, kind, cards, stated)]
    need(kinds, "meld.shape", kind=given)
    return kinds


def legal_set(rules, cards, rank, size):
    """The cards as a set of that rank, unless they break a rule for a set of that size."""
    meld = new_meld("set", cards, rank)
    check_suits(rules, meld, size)
    check_wilds(rules, meld, size)
    return meld


def fixed_reading(rules, fixed):
    """The meld that is given, unless it is refused."""
    meld = understood(rules, fixed)
    kind, cards, first, size = meld["kind"], meld["cards"], meld["first"], len(meld["cards"])
    suited_kinds(rules, cards, kind, fixed.get("first"))
    need(first and (kind == "run" or naturals_of_rank(rules, first)), "meld.stated", kind=kind)
    if kind == "set":
        return legal_set(rules, cards, first, size)
    if size > longest_run(rules) or not in_sequence(rules, meld):
        refuse_sequence(rules, cards, size, is_fixed=True)
    keep_in_bounds(rules, [meld])
    check_wilds(rules, meld, size)
    need(wilds_are_apart(rules, meld), "run.wild-gap", gap=wild_gap(rules))
    return meld


def any_reading(readings_for, options):
    """The readings for all the options. If there are none, the first option gives the refusal."""
    found, violations = try_each(readings_for, options)
    if not found:
        raise Refused(violations[options[0]])
    return [meld for melds in found.values() for meld in melds]


def orders_in(rules, cards, places):
    """Every order of the cards that puts each anchor in its own place."""
    if not cards:
        yield []
    elif holds(places, anchors(rules, cards)):
        for card in sort_cards(set(cards)):
            if card == places[0] or can_be_wild(rules, card):
                for rest in orders_in(rules, without(cards, [card]), places[1:]):
                    yield [card, *rest]


def readings_as(rules, kind, cards):
    size = len(cards)
    check_size(rules, kind, cards)
    if kind == "set":
        ranks = ranks_for(rules, cards)
        return any_reading(lambda rank: [legal_set(rules, cards, rank, size)], ranks)
    outlines = runs_for(rules, cards, size)
    if not outlines:
        refuse_sequence(rules, cards, size)
    runs = [
        outline | {"cards": order}
        for outline in keep_in_bounds(rules, outlines)
        for order in orders_in(rules, cards, run_places(outline["first"], size))
    ]
    runs = [run for run in runs if wilds_allowed(rules, run)]
    if not runs:
        refuse_wilds(rules, "run", size, count_can_be_wild(rules, cards))
    return keep(rules, runs, wilds_are_apart, "run.wild-gap", gap=wild_gap(rules))


# rule: meld.readings
def readings(rules, group, kind=None):
    """The legal melds of a group: bare cards, perhaps with a kind, or one fixed reading."""
    if isinstance(group, dict):
        return [fixed_reading(rules, group)]
    cards = cards_of(group)
    kinds = suited_kinds(rules, cards, kind)
    return any_reading(lambda kind: readings_as(rules, kind, cards), kinds)


def meld_readings(rules, group, kind=None):
    return [as_written(meld) for meld in readings(rules, group, kind)]
