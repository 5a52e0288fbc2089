"""Which melds make a round's contract, or the rule that refuses them as a lay-down."""

from itertools import combinations, product

from .cards import FACES, RANKS, SUITS, without
from .contracts import choices, contract_text, is_exact
from .melds import as_written, cards_of, check_copies, run_span, understood, wild_places
from .options import optional
from .readings import readings
from .refusals import Refused, in_group, need, refuse, try_each


# rule: turn.lay-down
def in_table_order(rules, fixed_readings):
    def place(meld):
        first = [None, *RANKS, *FACES].index(understood(rules, meld)["first"])
        return meld["kind"] == "run", [FACES.index(card) for card in cards_of(meld)], first

    return sorted(fixed_readings, key=place)


# rule: contract.shape
def has_shape(meld, slot, exact):
    size = len(meld["cards"])
    return meld["kind"] == slot.kind and (size == slot.size if exact else size >= slot.size)


# rule: contract.pure
def is_pure(rules, meld):
    repeats = meld["kind"] == "set" and len(set(meld["cards"])) < len(meld["cards"])
    return not repeats and not wild_places(rules, meld)


def fills(rules, meld, slot, exact):
    return has_shape(meld, slot, exact) and (not slot.pure or is_pure(rules, meld))


def pair_off(melds, slots, go_together):
    """Whether the melds can be paired one to one with the slots."""
    if not melds or len(melds) != len(slots):
        return len(melds) == len(slots)
    return any(
        go_together(melds[0], slot) and pair_off(melds[1:], without(slots, [slot]), go_together)
        for slot in set(slots)
    )


# rule: contract.consecutive-runs
def are_consecutive(rules, one, other):
    (low, high), (next_low, next_high) = sorted([run_span(one), run_span(other)])
    if rules["melds"]["ace"] != "around":
        return next_low == high + 1
    meet = (next_low - high) % 13 == 1 or (low - next_high) % 13 == 1
    return meet and len(one["cards"]) + len(other["cards"]) <= 13


# rule: contract.run-gap
def are_too_close(rules, one, other):
    (low, high), (next_low, next_high) = sorted([run_span(one), run_span(other)])
    gaps = [next_low - high - 1]
    if rules["melds"]["ace"] == "around":
        gaps.append(low + 13 - next_high - 1)
    return min(gaps) < optional(rules, "lay_down.run_gap")


# rule: contract.same-rank
def clash(rules, one, other):
    """Whether a lay-down may not have both of these melds."""
    if one["kind"] != other["kind"]:
        return False
    if one["kind"] == "set":
        return one["first"] == other["first"] and not rules["lay_down"]["same_rank_sets"]
    if one["first"][-1] != other["first"][-1]:
        return False
    if optional(rules, "lay_down.run_gap"):
        return are_too_close(rules, one, other)
    return not rules["lay_down"]["consecutive_runs"] and are_consecutive(rules, one, other)


def may_join(rules, melds, meld):
    return not any(clash(rules, other, meld) for other in melds)


def refuse_clash(rules, groups, melds):
    """Refuse two groups, given one meld from each pair of theirs that clashes."""
    groups, firsts = sorted(groups), [meld["first"] for meld in melds]
    if melds[0]["kind"] == "set":
        refuse("contract.same-rank", rank=min(firsts, key=RANKS.index), groups=groups)
    suit = min((first[-1] for first in firsts), key=SUITS.index)
    if gap := optional(rules, "lay_down.run_gap"):
        refuse("contract.run-gap", suit=suit, groups=groups, gap=gap)
    refuse("contract.consecutive-runs", suit=suit, groups=groups)


def keep_unclashing(rules, ways, kind):
    """The ways of reading a lay-down in which no two melds of that kind clash."""

    def clashes(way):
        pairs = combinations([at for at, meld in enumerate(way) if meld["kind"] == kind], 2)
        return [(one, other) for one, other in pairs if clash(rules, way[one], way[other])]

    kept = [way for way in ways if not clashes(way)]
    if not kept:
        pair = min(pair for way in ways for pair in clashes(way))
        refuse_clash(rules, pair, [way[pair[0]] for way in ways if pair in clashes(way)])
    return kept


def lay_downs(rules, round, groups):
    """Every way to read the groups, one meld each, as the contract of that round."""
    found, violations = try_each(lambda at: readings(rules, groups[at]), range(len(groups)))
    if violations:
        raise Refused(*(in_group(violation, at) for at, violation in violations.items()))
    check_copies(rules, [card for group in groups for card in cards_of(group)])
    contract, exact = choices(rules, round), is_exact(rules, round)

    def makes_a_choice(way, go_together):
        return any(pair_off(way, slots, go_together) for slots in contract)

    ways = product(*found.values())
    ways = [way for way in ways if makes_a_choice(way, lambda *pair: has_shape(*pair, exact))]
    if not ways:
        refuse("contract.shape", round=round, contract=contract_text(contract, rules["words"]))
    ways = [way for way in ways if makes_a_choice(way, lambda *pair: fills(rules, *pair, exact))]
    need(ways, "contract.pure")
    return keep_unclashing(rules, keep_unclashing(rules, ways, "set"), "run")


def lay_down_readings(rules, round, groups):
    return [[as_written(meld) for meld in way] for way in lay_downs(rules, round, groups)]
