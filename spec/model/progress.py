"""What melds and lay-downs that aren't finished still need, and the rule that is in their way."""

from collections import Counter

from .cards import FACES, rank_of, sort_cards
from .completions import (
    fit_together,
    largest_pack,
    runs_for,
    runs_in,
    sizes,
    smallest,
    target,
    wilds_fit,
)
from .melds import (
    Refused,
    ace_allows,
    anchors,
    anchors_suit,
    check_copies,
    check_suits,
    contract,
    is_exact,
    keep,
    meld_readings,
    most_wilds,
    need,
    set_rank,
)

ENDLESS_PACK = Counter(dict.fromkeys(FACES, 10**6))


def at_targets(rules, groups):
    return [(group, target(rules, group)) for group in groups]


def joined(group, card):
    return group | {"cards": [*group["cards"], card], "fixed": False}


def code_of(check, *arguments):
    try:
        check(*arguments)
    except Refused as refusal:
        return refusal.code
    return None


def smallest_completions(rules, group, others):
    """The fewest cards that let the group fit together with the others, and which they can be."""
    pack, others = largest_pack(rules), at_targets(rules, others)

    def completes(group, size):
        return fit_together(rules, pack, [(group, size), *others])

    for size in sizes(rules, group):
        if completes(group, size):
            fits = [card for card in FACES if completes(joined(group, card), size)]
            return size - len(group["cards"]), fits
    return None, []


def check_short_set(rules, cards, size):
    check_suits(rules, cards)
    need(size <= 4 or not rules["melds"]["distinct_suits"], "set.suits")
    wilds = sum(rank_of(card) != set_rank(rules, cards) for card in cards)
    need(wilds <= most_wilds(rules, size - wilds), "meld.jokers")


def check_short_run(rules, cards, size):
    runs = runs_for(rules, cards, size)
    need(runs, "run.sequence")
    runs = keep(rules, runs, ace_allows, "run.ace")
    need(any(wilds_fit(rules, run, size, cards) for run in runs), "meld.jokers")


# rule: progress.meld
def check_alone(rules, groups):
    """Refuse cards that can't reach their target. There is a group for each kind asked for."""
    pack = largest_pack(rules)
    if any(fit_together(rules, pack, at_targets(rules, [group])) for group in groups):
        return
    first = groups[0]
    cards, stated, exact = first["cards"], first["stated"], first["exact"]

    def small_enough(rules, group):
        return not exact or smallest(rules, group["kind"]) <= stated

    def suited(rules, group):
        return not anchors(rules, cards) or anchors_suit(rules, group["kind"], cards)

    check_copies(rules, cards)
    need(not exact or len(cards) <= stated, "contract.size")
    groups = keep(rules, groups, small_enough, "meld.size")
    if all(len(cards) == target(rules, group) for group in groups):
        kind = groups[0]["kind"] if len(groups) == 1 else None
        meld_readings(rules, first if first["fixed"] else cards, kind)
    group = keep(rules, groups, suited, "meld.shape")[0]
    if len(cards) == target(rules, group):
        meld_readings(rules, cards, group["kind"])
    check_short = check_short_set if group["kind"] == "set" else check_short_run
    check_short(rules, cards, target(rules, group))
    raise Refused("meld.pack")


# rule: progress.meld
def meld_progress(rules, cards, kind=None, size=None):
    exact = size is not None and rules["lay_down"]["exact_size"]
    groups = [
        {"cards": list(cards), "kind": each, "stated": size or 0, "exact": exact, "fixed": False}
        for each in ([kind] if kind else ["set", "run"])
    ]
    found = [smallest_completions(rules, group, []) for group in groups]
    needed = min((count for count, _ in found if count is not None), default=None)
    fits = sort_cards({card for count, fits in found if count == needed for card in fits})
    return {"needed": needed, "fits": fits, "violation": code_of(check_alone, rules, groups)}


# rule: progress.contract
def in_slots(rules, round, given):
    """The group of each slot, from bare cards or a fixed reading for each."""
    slots = sorted(contract(rules, round), key=lambda slot: (slot[0] == "run", slot[1]))
    groups = []
    for (kind, stated), each in zip(slots, given, strict=True):
        is_reading = isinstance(each, dict)
        cards = list(each["cards"] if is_reading else each)
        fixed = is_reading and each["kind"] == kind and len(cards) >= stated
        slot = {"kind": kind, "stated": stated, "exact": is_exact(rules, round)}
        groups.append(slot | {"cards": cards, "fixed": fixed})
    return groups


def check_beside(rules, group, standing):
    """Refuse a group that doesn't fit together with those that stand so far."""
    together = at_targets(rules, [*standing, group])
    if fit_together(rules, largest_pack(rules), together):
        return
    check_alone(rules, [group])
    check_copies(rules, [card for each, _ in together for card in each["cards"]])
    clash = "contract.same-rank" if group["kind"] == "set" else "contract.consecutive-runs"
    need(fit_together(rules, ENDLESS_PACK, together), clash)
    raise Refused("meld.pack")


# rule: progress.contract
def violations(rules, groups):
    """The violation of each group, which is None if it stands."""
    codes, standing = [None] * len(groups), []
    for slot in sorted(range(len(groups)), key=lambda slot: not groups[slot]["cards"]):
        codes[slot] = code_of(check_beside, rules, groups[slot], standing)
        if codes[slot] is None:
            standing.append(groups[slot])
    return codes


# rule: progress.contract
def contract_progress(rules, round, given):
    groups = in_slots(rules, round, given)
    codes = violations(rules, groups)
    standing = [slot for slot, code in enumerate(codes) if code is None]

    def harmless(slot, card):
        after = violations(rules, [*groups[:slot], joined(groups[slot], card), *groups[slot + 1 :]])
        return all(after[each] is None for each in standing)

    def progress(slot):
        others = [groups[each] for each in standing if each != slot]
        needed, fits = smallest_completions(rules, groups[slot], others)
        fits = [card for card in fits if harmless(slot, card)]
        return {"needed": needed, "fits": fits, "violation": codes[slot]}

    return [progress(slot) for slot in range(len(groups))]


# rule: progress.blame
def blame(rules, cards, size=None):
    """The cards blamed for a gap, and the ranks missing. `size` is the target, if it is larger."""
    placed = anchors(rules, cards)

    def runs_of(size):
        runs = runs_in(rules, placed[0][-1], size)
        return [run["cards"] for run in runs if ace_allows(rules, run)]

    def badness(run):
        places = [run.index(card) for card in placed if card in run]
        return -len(places), max(places, default=0) - min(places, default=0)

    best = min(runs_of(size or len(cards)), key=badness)
    spanning = (run for size in range(3, 15) for run in runs_of(size) if set(placed) <= set(run))
    return {
        "cards": [card for card in placed if card not in best],
        "missing": [rank_of(card) for card in next(spanning) if card not in placed],
    }
