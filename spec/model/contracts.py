"""Which melds make a round's contract, or the rule that refuses them as a lay-down."""

from itertools import combinations, permutations, product

from .melds import check_copies, meld_readings, run_span, set_rank
from .options import in_round, optional
from .refusals import keep, need


# rule: deal.contracts
def contract(rules, round):
    """A (kind, size) for each meld: "2 sets of 3" is [("set", 3), ("set", 3)]."""
    parts = []
    for part in rules["contracts"][round - 1].split(", "):
        count, kind, _of, size = part.split()
        parts += [(kind.removesuffix("s"), int(size))] * int(count)
    return parts


def is_exact(rules, round):
    whole_hand = in_round(rules["ending"]["last_card"], round) == "all-at-once"
    return rules["lay_down"]["exact_size"] and not whole_hand


def fills(rules, round, meld, kind, size):
    if is_exact(rules, round):
        return meld["kind"] == kind and len(meld["cards"]) == size
    return meld["kind"] == kind and len(meld["cards"]) >= size


# rule: contract.shape
def has_shape(rules, round, melds):
    # With both in order of kind and size, they pair off one to one if they can at all.
    melds = sorted(melds, key=lambda meld: (meld["kind"], len(meld["cards"])))
    parts = sorted(contract(rules, round))
    pairs = zip(melds, parts, strict=True)
    return len(melds) == len(parts) and all(fills(rules, round, m, *part) for m, part in pairs)


# rule: contract.same-rank
def ranks_allowed(rules, melds):
    ranks = [set_rank(rules, meld["cards"]) for meld in melds if meld["kind"] == "set"]
    return rules["lay_down"]["same_rank_sets"] or len(set(ranks)) == len(ranks)


# rule: contract.consecutive-runs
def not_consecutive(rules, spans):
    for (suit, low, high), (next_suit, next_low, next_high) in permutations(spans, 2):
        follows = next_low == high + 1
        if rules["melds"]["ace"] == "around":
            size = (high - low + 1) + (next_high - next_low + 1)
            follows = next_low % 13 == (high + 1) % 13 and size <= 13
        if suit == next_suit and follows:
            return False
    return True


# rule: contract.run-gap
def far_enough_apart(rules, spans):
    for (suit, low, high), (next_suit, next_low, next_high) in combinations(sorted(spans), 2):
        gaps = [next_low - high - 1]
        if rules["melds"]["ace"] == "around":
            gaps.append(low + 13 - next_high - 1)
        if suit == next_suit and min(gaps) < optional(rules, "lay_down.run_gap"):
            return False
    return True


def rule_between_runs(rules):
    has_gap = optional(rules, "lay_down.run_gap")
    return "contract.run-gap" if has_gap else "contract.consecutive-runs"


def runs_allowed(rules, melds):
    spans = [run_span(rules, meld["cards"]) for meld in melds if meld["kind"] == "run"]
    if optional(rules, "lay_down.run_gap"):
        return far_enough_apart(rules, spans)
    return rules["lay_down"]["consecutive_runs"] or not_consecutive(rules, spans)


def lay_down_readings(rules, round, groups):
    """Every way to read the groups, one meld each, as the contract of that round."""
    readings = [meld_readings(rules, group) for group in groups]
    check_copies(rules, [card for melds in readings for card in melds[0]["cards"]])
    choices = [list(melds) for melds in product(*readings) if has_shape(rules, round, melds)]
    need(choices, "contract.shape")
    choices = keep(rules, choices, ranks_allowed, "contract.same-rank")
    return keep(rules, choices, runs_allowed, rule_between_runs(rules))
