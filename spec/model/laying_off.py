"""Which cards a meld on the table takes, or the rule that refuses them."""

from itertools import combinations

from .cards import rank_of, sort_cards
from .melds import (
    ace_allows,
    can_be_wild,
    check_copies,
    check_suits,
    longest_run,
    meld_readings,
    run_places,
    run_span,
    set_rank,
    twos_allow,
    wilds_allowed,
)
from .options import optional
from .refusals import Refused, need, passes, try_each

# When both ends of a run refuse a card, the later of their refusals is the one given.
REFUSALS = ["lay-off.fit", "set.suits", "run.ace", "run.twos", "meld.jokers"]


# rule: lay-off.limits
def once_laid(rules):
    """The rules that bind a meld after it has been laid."""
    if optional(rules, "melds.limits_on_lay_offs"):
        return rules
    lifted = {"wild_limit": "one-natural", "distinct_suits": False}
    return rules | {"melds": rules["melds"] | lifted}


def cores(rules, meld):
    """Each part of a meld from which it might have grown."""
    cards = meld["cards"]
    if meld["kind"] == "run":
        parts = (cards[start:stop] for start, stop in combinations(range(len(cards) + 1), 2))
    else:
        picks = (pick for size in range(len(cards)) for pick in combinations(cards, size + 1))
        parts = (pick for pick in picks if set_rank(rules, pick) == set_rank(rules, cards))
    return (meld | {"cards": list(part)} for part in parts)


# rule: lay-off.limits
def check_on_table(rules, meld):
    has_grown = (
        not optional(rules, "melds.limits_on_lay_offs")
        and passes(meld_readings, once_laid(rules), meld)
        and any(passes(meld_readings, rules, core) for core in cores(rules, meld))
    )
    if not has_grown:
        meld_readings(rules, meld)


# rule: lay-off.full
def is_full(rules, meld):
    size, full_at = len(meld["cards"]), rules["melds"]["full_at"]
    if full_at != "unlimited" and size >= full_at:
        return True
    if meld["kind"] == "run":
        return size >= longest_run(rules)
    return rules["melds"]["distinct_suits"] and size >= 4


# rule: lay-off.fit
def extended(rules, card, meld, end):
    cards = meld["cards"]
    if meld["kind"] == "set":
        need(rank_of(card) == set_rank(rules, cards) or can_be_wild(rules, card), "lay-off.fit")
        longer = {"kind": "set", "cards": sort_cards([*cards, card])}
        check_suits(rules, longer["cards"])
    else:
        suit, low, high = run_span(rules, cards)
        below, *_, above = run_places(suit, low - 1, high + 1)
        need(card == (below if end == "low" else above) or can_be_wild(rules, card), "lay-off.fit")
        longer = {"kind": "run", "cards": [card, *cards] if end == "low" else [*cards, card]}
        need(ace_allows(rules, longer), "run.ace")
        need(twos_allow(rules, longer), "run.twos")
    need(wilds_allowed(rules, longer), "meld.jokers")
    return longer


def ends_of(meld):
    return ["low", "high"] if meld["kind"] == "run" else [None]


def lay_offs(rules, card, meld, end=None):
    """The meld that results at each end that takes the card."""
    check_on_table(rules, meld)
    rules = once_laid(rules)
    need(not is_full(rules, meld), "lay-off.full")
    need(meld["kind"] == "run" or end is None, "lay-off.end")
    check_copies(rules, [*meld["cards"], card])
    ends = [end] if end else ends_of(meld)
    found, codes = try_each(lambda end: extended(rules, card, meld, end), ends)
    if not found:
        raise Refused(max(codes, key=REFUSALS.index))
    return found


# rule: lay-off.target
def target_meld(table, target):
    need(0 <= target < len(table), "lay-off.target")
    return table[target]["meld"]


# rule: lay-off.end
def chosen_end(rules, table, card, target, end):
    ends = list(lay_offs(rules, card, target_meld(table, target), end))
    need(len(ends) == 1, "lay-off.end")
    return ends[0]


def every_end(table):
    """Each `target` and `end` at which a card might be added."""
    return [(target, end) for target, laid in enumerate(table) for end in ends_of(laid["meld"])]


def lay_off_readings(rules, card, meld):
    return list(lay_offs(rules, card, meld).values())
