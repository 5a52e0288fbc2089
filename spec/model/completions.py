"""The melds that some cards could become, alone or beside others.

There are too many to list card by card, so a completion is told in two parts: its outline, as in
outlines.py, and its *addition*, which is the cards that it adds. An addition names its natural
cards. For each wild card it has a *stand-in*: the frozenset of the cards that would do.

A *group* is some `cards` with what they must become: a `kind`, a `stated` size (0 for none),
whether that is `exact`, whether the meld must be `pure`, and the `fixed` reading or None.
"""

from collections import Counter
from functools import cache

from .cards import holds, pack, selections, without
from .laying_down import is_pure, may_join
from .melds import in_bounds, longest_run, natural_cards, smallest, understood
from .outlines import new_outline, ranks_for, runs_for
from .readings import fixed_reading
from .refusals import passes
from .wilds import (
    anchors,
    most_wilds,
    naturals_of_rank,
    runs_need_an_anchor,
    spacings,
    wild_cards,
    wild_gap,
)


def new_group(cards, kind, stated, exact, pure=False, fixed=None):
    keys = {"kind": kind, "stated": stated, "exact": exact, "pure": pure, "fixed": fixed}
    return keys | {"cards": list(cards)}


def joined(group, card):
    return group | {"cards": [*group["cards"], card], "fixed": None}


def largest_pack(rules):
    return Counter(pack(rules, rules["deal"]["max_players"]))


def cards_for_a_set(rules):
    """How many cards of one rank the largest pack has, and how many that can be wild."""
    copies = largest_pack(rules)
    return 4 * copies["AS"], sum(copies[card] for card in wild_cards(rules))


def target(rules, group):
    return max(smallest(rules, group["kind"]), group["stated"], len(group["cards"]))


# rule: contract.size
def sizes(rules, group):
    """The sizes that a completion may have, from the smallest up."""
    largest = sum(cards_for_a_set(rules)) if group["kind"] == "set" else longest_run(rules)
    possible = range(target(rules, group), largest + 1)
    return [size for size in possible if size == group["stated"] or not group["exact"]]


def suits_differ(rules, group):
    return group["pure"] or rules["melds"]["distinct_suits"]


def natural_room(rules, group, outline):
    """The most copies of each card that could be natural in the outline, as a Counter."""
    if outline["kind"] == "run":
        return Counter(filter(None, natural_cards(rules, outline)))
    copies = 1 if suits_differ(rules, group) else len(outline["cards"])
    return Counter(dict.fromkeys(naturals_of_rank(rules, outline["first"]), copies))


def wild_room(rules, group, outline):
    """The most wild cards that the outline could hold."""
    size = len(outline["cards"])
    spaced_out = len(range(0, size, wild_gap(rules) + 1)) if outline["kind"] == "run" else size
    return 0 if group["pure"] else min(most_wilds(rules, outline["kind"], size), spaced_out)


def stand_in(rules, outline):
    """The cards that can be added to the outline as wild cards."""
    naturals = naturals_of_rank(rules, outline["first"]) if outline["kind"] == "set" else []
    return frozenset(wild_cards(rules)).difference(naturals)


def sets_for(rules, group, size):
    """The outline of each set of that size that has room for the group's cards."""
    cards, distinct = group["cards"], suits_differ(rules, group)
    for rank in ranks_for(rules, cards):
        naturals = naturals_of_rank(rules, rank)
        could_differ = size <= 4 and all(cards.count(card) <= 1 for card in naturals)
        if set(anchors(rules, cards)) <= set(naturals) and (could_differ or not distinct):
            yield new_outline("set", rank, size)


def outlines(rules, group, size):
    """The outlines that the group's completions of that size might have."""
    if size < target(rules, group) or (group["exact"] and size != group["stated"]):
        return []
    if group["fixed"] and size == len(group["cards"]):
        meld = understood(rules, group["fixed"])
        is_legal = passes(fixed_reading, rules, group["fixed"])
        will_do = is_legal and (not group["pure"] or is_pure(rules, meld))
        return [new_outline(meld["kind"], meld["first"], size)] if will_do else []
    if group["kind"] == "set":
        return list(sets_for(rules, group, size))
    return [run for run in runs_for(rules, group["cards"], size) if in_bounds(rules, run)]


def spaced_naturals(rules, run, held, wilds):
    """Each list of natural cards to add to those held, that keeps so many wild cards apart."""
    places = natural_cards(rules, run)
    for spacing in spacings(wild_gap(rules), len(places), wilds):
        naturals = [card for place, card in enumerate(places) if place not in spacing]
        if None not in naturals and holds(naturals, held):
            yield without(naturals, held)


# rule: meld.pack
def pack_has(pack, wanted):
    """Whether the pack has all the cards wanted, and a card beside them for each stand-in."""
    wanted = Counter(wanted)
    stand_ins = [each for each in wanted if isinstance(each, frozenset)]
    # By Hall's theorem. Any two different stand-ins have every wild card between them.
    return all(wanted[card] <= pack[card] for card in wanted if card not in stand_ins) and all(
        sum(wanted[each] for each in stand_ins if each <= cards)
        <= sum(pack[card] - wanted[card] for card in cards)
        for cards in [*stand_ins, frozenset().union(*stand_ins)]
    )


def additions(rules, pack, used, group, outline):
    """Each addition that makes the group such a meld, and that the pack has beside those used."""
    cards, room = Counter(group["cards"]), natural_room(rules, group, outline)
    # A card that can be natural in the outline loses nothing by being so.
    held = list((cards & room).elements())
    wilds_held, short = cards.total() - len(held), len(outline["cards"]) - cards.total()
    room = [(card, min(n, pack[card] - used.count(card))) for card, n in (room - cards).items()]
    is_run = outline["kind"] == "run"
    lacks_an_anchor = is_run and runs_need_an_anchor(rules) and not anchors(rules, held)
    for count in range(min(short, wild_room(rules, group, outline) - wilds_held) + 1):
        wilds = [stand_in(rules, outline)] * count if count else []
        if not pack_has(pack, used + wilds):
            return
        if is_run and wild_gap(rules):
            possible = spaced_naturals(rules, outline, held, wilds_held + count)
        else:
            possible = selections(room, short - count)
        for naturals in possible:
            is_anchored = not lacks_an_anchor or anchors(rules, naturals)
            if is_anchored and pack_has(pack, used + naturals + wilds):
                yield naturals + wilds


# rule: meld.pack
def pack_fills(rules, pack, used, outlined):
    """Whether the pack has an addition for each group and its outline, all at once."""
    return not outlined or any(
        pack_fills(rules, pack, used + added, outlined[1:])
        for added in additions(rules, pack, used, *outlined[0])
    )


# rule: progress.contract
def fit_together(rules, pack, sized):
    """Whether groups fit together, each given with the size of its completion."""
    groups = [group for group, _size in sized]
    used = [card for group in groups for card in group["cards"]]

    @cache
    def outlines_of(at):
        return outlines(rules, *sized[at])

    @cache
    def fills_alone(at, index):
        return pack_fills(rules, pack, used, [(groups[at], outlines_of(at)[index])])

    def options(at):
        """Dropping an outline that fails even alone changes no answer, and cuts the search."""
        return (each for index, each in enumerate(outlines_of(at)) if fills_alone(at, index))

    def fit_after(chosen):
        if len(chosen) == len(groups):
            return pack_fills(rules, pack, used, list(zip(groups, chosen, strict=True)))
        joining = (outline for outline in options(len(chosen)) if may_join(rules, chosen, outline))
        return any(fit_after([*chosen, outline]) for outline in joining)

    return all(any(options(at)) for at in range(len(groups))) and fit_after([])
