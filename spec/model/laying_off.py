"""Which cards a meld on the table takes, or the rule that refuses them."""

from itertools import combinations

from .cards import rank_of
from .melds import (
    as_written,
    check_copies,
    check_wilds,
    keep_in_bounds,
    longest_run,
    new_meld,
    shifted,
    smallest,
    understood,
    wilds_are_apart,
)
from .options import optional, with_melds_options
from .readings import fixed_reading, legal_set
from .refusals import Refused, need, passes, try_each
from .wilds import can_be_wild, wild_gap

# When both ends of a run refuse a card, the later of their refusals is the one given.
REFUSALS = ["lay-off.fit", "run.ace", "run.twos", "meld.jokers", "run.wild-gap"]


# rule: lay-off.limits
def once_laid(rules):
    """The rules that bind a meld after it has been laid."""
    if optional(rules, "melds.limits_on_lay_offs"):
        return rules
    return with_melds_options(rules, wild_limit="any", wild_gap=0, distinct_suits=False)


def cores(rules, meld):
    """Each part of a meld from which it might have grown."""
    kind, cards, first = meld["kind"], meld["cards"], meld["first"]
    for size in range(smallest(rules, kind), len(cards) + 1):
        if kind == "set":
            yield from (new_meld(kind, some, first) for some in combinations(cards, size))
        else:
            for start in range(len(cards) - size + 1):
                yield new_meld(kind, cards[start : start + size], shifted(first, start))


# rule: lay-off.limits
def legal_on_table(rules, fixed):
    """The meld that is given, unless it isn't legal on the table."""
    if not optional(rules, "melds.limits_on_lay_offs"):
        meld = understood(rules, fixed)
        breaks_no_other_rule = passes(fixed_reading, once_laid(rules), fixed)
        if breaks_no_other_rule and any(
            passes(fixed_reading, rules, c) for c in cores(rules, meld)
        ):
            return meld
    return fixed_reading(rules, fixed)


# rule: lay-off.full
def check_not_full(rules, meld):
    size, full_at = len(meld["cards"]), rules["melds"]["full_at"]
    need(full_at == "unlimited" or size < full_at, "lay-off.full", limit=full_at)
    if meld["kind"] == "run":
        need(size < longest_run(rules), "lay-off.full", limit=longest_run(rules))
    elif rules["melds"]["distinct_suits"]:
        need(size < 4, "lay-off.full", limit=4)


# rule: lay-off.fit
def longer_set(rules, card, meld):
    fits = rank_of(card) == meld["first"] or can_be_wild(rules, card)
    need(fits, "lay-off.fit", card=card, end=None)
    return legal_set(rules, [*meld["cards"], card], meld["first"], len(meld["cards"]) + 1)


# rule: lay-off.fit
def longer_run(rules, card, run, end, named_end):
    cards, first = run["cards"], run["first"]
    if end == "low":
        meant = shifted(first, -1)
        longer = new_meld("run", [card, *cards], meant)
    else:
        meant = shifted(first, len(cards))
        longer = new_meld("run", [*cards, card], first)
    need(card == meant or can_be_wild(rules, card), "lay-off.fit", card=card, end=named_end)
    keep_in_bounds(rules, [longer])
    check_wilds(rules, longer, len(cards) + 1)
    need(wilds_are_apart(rules, longer), "run.wild-gap", gap=wild_gap(rules))
    return longer


def ends_of(meld):
    return ["low", "high"] if meld["kind"] == "run" else [None]


def lay_offs(rules, card, fixed, end=None):
    """The meld that results at each end that takes the card. A set's only end is None."""
    meld, rules = legal_on_table(rules, fixed), once_laid(rules)
    check_not_full(rules, meld)
    need(meld["kind"] == "run" or end is None, "lay-off.end", ends=[])
    check_copies(rules, [*meld["cards"], card])
    if meld["kind"] == "set":
        return {None: longer_set(rules, card, meld)}
    ends = [end] if end else ends_of(meld)
    found, violations = try_each(lambda tried: longer_run(rules, card, meld, tried, end), ends)
    if not found:
        raise Refused(max(violations.values(), key=lambda each: REFUSALS.index(each["code"])))
    return found


# rule: lay-off.target
def target_meld(table, target):
    need(0 <= target < len(table), "lay-off.target", target=target, melds=len(table))
    return table[target]["meld"]


# rule: lay-off.end
def chosen_lay_off(rules, table, card, target, end):
    """The end at which the card goes, and the meld that results."""
    found = lay_offs(rules, card, target_meld(table, target), end)
    need(len(found) == 1, "lay-off.end", ends=list(found))
    return found.popitem()


def every_end(table):
    """Each `target` and `end` at which a card might be added."""
    return [(target, end) for target, laid in enumerate(table) for end in ends_of(laid["meld"])]


def lay_off_readings(rules, card, meld):
    return [as_written(longer) for longer in lay_offs(rules, card, meld).values()]
