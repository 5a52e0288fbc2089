"""What melds and lay-downs that aren't finished still need, and the rule that is in their way."""

from collections import Counter

from .cards import FACES, sort_cards
from .completions import (
    fit_together,
    joined,
    largest_pack,
    natural_room,
    new_group,
    outlines,
    pack_fills,
    sizes,
    target,
)
from .contracts import choices, is_exact
from .laying_down import clash, refuse_clash
from .melds import KINDS, cards_of, check_copies, keep_in_bounds, smallest
from .options import with_melds_options
from .outlines import ranks_for, refuse_sequence, runs_for
from .readings import legal_set, readings, suits
from .refusals import in_group, need, refuse, violation_of
from .wilds import anchors, count_can_be_wild, most_wilds, refuse_wilds, wild_gap

ENDLESS_PACK = Counter(dict.fromkeys(FACES, 10**6))


def fit_at_targets(rules, groups, pack=None):
    sized = [(group, target(rules, group)) for group in groups]
    return fit_together(rules, pack or largest_pack(rules), sized)


def smallest_completions(rules, group, others):
    """The fewest cards that let the group fit together with the others, and which they can be."""
    pack, others = largest_pack(rules), [(other, target(rules, other)) for other in others]

    def completes(group, size):
        return fit_together(rules, pack, [(group, size), *others])

    for size in sizes(rules, group):
        if completes(group, size):
            fits = [card for card in FACES if completes(joined(group, card), size)]
            return size - len(group["cards"]), fits
    return None, []


def check_short_run(rules, group):
    cards, size = group["cards"], target(rules, group)
    runs = runs_for(rules, cards, size)
    if not runs:
        refuse_sequence(rules, cards, size)
    rooms = [natural_room(rules, group, run) for run in keep_in_bounds(rules, runs)]
    if all((Counter(cards) - room).total() > most_wilds(rules, "run", size) for room in rooms):
        refuse_wilds(rules, "run", size, count_can_be_wild(rules, cards))
    if fit_at_targets(with_melds_options(rules, wild_gap=0), [group]):
        refuse("run.wild-gap", gap=wild_gap(rules))


def only_kind(groups):
    return groups[0]["kind"] if len(groups) == 1 else None


# rule: progress.meld
def check_alone(rules, asked):
    """Refuse cards that can't reach their target. There is a group for each kind asked about."""
    if any(fit_at_targets(rules, [group]) for group in asked):
        return
    cards, stated, exact, fixed = (asked[0][key] for key in ("cards", "stated", "exact", "fixed"))
    given = {"kind": only_kind(asked), "size": len(cards)}
    check_copies(rules, cards)
    need(not exact or len(cards) <= stated, "contract.size", **given, maximum=stated)
    allowed = [group for group in asked if not exact or smallest(rules, group["kind"]) <= stated]
    need(allowed, "meld.size", **given, minimum=min(target(rules, group) for group in asked))
    if all(len(cards) == target(rules, group) for group in allowed):
        readings(rules, fixed or cards, only_kind(allowed))
    suited = [g for g in allowed if not anchors(rules, cards) or suits(rules, g["kind"], cards)]
    need(suited, "meld.shape", kind=only_kind(allowed))
    kind, size = suited[0]["kind"], target(rules, suited[0])
    if len(cards) == size:
        readings(rules, cards, kind)
    if kind == "set":
        legal_set(rules, cards, ranks_for(rules, cards)[0], size)
    else:
        check_short_run(rules, suited[0])
    refuse("meld.pack", kind=kind, size=size)


# rule: progress.meld
def meld_progress(rules, cards, kind=None, size=None):
    exact = size is not None and rules["lay_down"]["exact_size"]
    groups = [new_group(cards, each, size or 0, exact) for each in ([kind] if kind else KINDS)]
    found = [smallest_completions(rules, group, []) for group in groups]
    needed = min((count for count, _ in found if count is not None), default=None)
    fits = sort_cards({card for count, fits in found if count == needed for card in fits})
    return {"needed": needed, "fits": fits, "violation": violation_of(check_alone, rules, groups)}


# rule: progress.contract
def in_slots(rules, round, slots, given):
    """The group of each slot, from bare cards or a fixed reading for each."""
    groups, exact = [], is_exact(rules, round)
    for slot, each in zip(slots, given, strict=True):
        cards = cards_of(each)
        is_fixed = isinstance(each, dict) and each["kind"] == slot.kind and len(cards) >= slot.size
        fixed = each if is_fixed else None
        groups.append(new_group(cards, slot.kind, slot.size, exact, slot.pure, fixed))
    return groups


def refuse_beside(rules, groups, at, standing):
    """Name the standing group that the one at that index clashes with."""

    def completions(group):
        found = outlines(rules, group, target(rules, group))
        return [each for each in found if pack_fills(rules, ENDLESS_PACK, [], [(group, each)])]

    own, always, sometimes = completions(groups[at]), {}, {}
    for other in standing:
        theirs = completions(groups[other])
        clashing = [one for one in own for each in theirs if clash(rules, one, each)]
        if len(clashing) == len(own) * len(theirs):
            always[other] = clashing
        if clashing:
            sometimes[other] = clashing
    other = min(always or sometimes)
    refuse_clash(rules, [other, at], sometimes[other])


def check_beside(rules, groups, at, standing):
    """Refuse the group at that index, unless it fits together with those that stand so far."""
    group, together = groups[at], [groups[each] for each in [*standing, at]]
    if fit_at_targets(rules, together):
        return
    check_alone(rules, [group | {"pure": False}])
    need(fit_at_targets(rules, [group]), "contract.pure")
    check_copies(rules, [card for each in together for card in each["cards"]])
    if not fit_at_targets(rules, together, ENDLESS_PACK):
        refuse_beside(rules, groups, at, standing)
    refuse("meld.pack", kind=group["kind"], size=target(rules, group))


# rule: progress.contract
def standing_groups(rules, groups):
    """The indexes of the groups that stand, in the order in which they do."""
    standing = []
    for at in in_turn(groups):
        if fit_at_targets(rules, [groups[each] for each in [*standing, at]]):
            standing.append(at)
    return standing


def in_turn(groups):
    """The indexes of the groups that have cards, and then of the empty ones."""
    return sorted(range(len(groups)), key=lambda at: not groups[at]["cards"])


# rule: progress.contract
def contract_progress(rules, round, groups, choice=None):
    contract = choices(rules, round)
    if choice is None and len(contract) > 1:
        raise ValueError(f"the contract of round {round} has several choices, so name one")
    groups = in_slots(rules, round, contract[choice or 0], groups)
    order, standing = in_turn(groups), standing_groups(rules, groups)

    def is_harmless(at, card):
        after = [*groups[:at], joined(groups[at], card), *groups[at + 1 :]]
        return set(standing) <= set(standing_groups(rules, after))

    def progress(at):
        others = [groups[each] for each in standing if each != at]
        needed, fits = smallest_completions(rules, groups[at], others)
        before = [each for each in order[: order.index(at)] if each in standing]
        violation = violation_of(check_beside, rules, groups, at, before)
        return {
            "needed": needed,
            "fits": [card for card in fits if is_harmless(at, card)],
            "violation": violation and in_group(violation, at),
        }

    return [progress(at) for at in range(len(groups))]
