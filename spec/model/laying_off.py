"""Which cards a meld on the table takes, or the rule that refuses them."""

from itertools import combinations

from .cards import FACES, rank_of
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
from .refusals import Refused, need, passes, refuse, try_each
from .wilds import can_be_wild, wild_gap

# When each end that a card fits refuses it, the later of their refusals is the one given.
REFUSALS = ["set.suits", "run.ace", "run.twos", "meld.jokers", "run.wild-gap"]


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
def fits(rules, card, meld, end):
    if meld["kind"] == "set":
        is_meant = rank_of(card) == meld["first"]
    else:
        is_meant = card == shifted(meld["first"], -1 if end == "low" else len(meld["cards"]))
    return is_meant or can_be_wild(rules, card)


def longer_meld(rules, card, meld, end):
    """The meld with a card that fits at that end, unless it then breaks a rule."""
    cards, first = meld["cards"], meld["first"]
    if meld["kind"] == "set":
        return legal_set(rules, [*cards, card], first, len(cards) + 1)
    if end == "low":
        longer = new_meld("run", [card, *cards], shifted(first, -1))
    else:
        longer = new_meld("run", [*cards, card], first)
    keep_in_bounds(rules, [longer])
    check_wilds(rules, longer, len(cards) + 1)
    need(wilds_are_apart(rules, longer), "run.wild-gap", gap=wild_gap(rules))
    return longer


def is_taken(rules, card, meld, end):
    return fits(rules, card, meld, end) and passes(longer_meld, rules, card, meld, end)


def ends_of(meld):
    return ["low", "high"] if meld["kind"] == "run" else [None]


def lay_offs(rules, card, fixed, end=None):
    """The meld that results at each end that takes the card. A set's only end is None."""
    meld, rules = legal_on_table(rules, fixed), once_laid(rules)
    check_not_full(rules, meld)
    need(meld["kind"] == "run" or end is None, "lay-off.end", ends=[])
    check_copies(rules, [*meld["cards"], card])
    ends = [end] if end else ends_of(meld)
    fitting = [tried for tried in ends if fits(rules, card, meld, tried)]
    if not fitting:
        takes = [face for face in FACES if any(is_taken(rules, face, meld, at) for at in ends)]
        refuse("lay-off.fit", card=card, end=end, takes=takes)
    found, violations = try_each(lambda tried: longer_meld(rules, card, meld, tried), fitting)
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
