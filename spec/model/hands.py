"""How far a hand is from the contract, and what counts as sorting it toward one.

A *part* is a group of the hand's cards, with the size of the meld that it is to become.
"""

from collections import Counter
from itertools import combinations, product

from .cards import FACES, holds, sort_cards, without
from .completions import fit_together, joined, largest_pack, natural_room, outlines, sizes
from .contracts import choices
from .progress import in_slots
from .wilds import can_be_wild


def parts_for(rules, pack, slot, hand, short):
    """Each part for the slot that at most `short` more cards would complete."""
    found = set()
    for size in sizes(rules, slot):
        for outline in outlines(rules, slot, size):
            room = natural_room(rules, slot, outline)
            usable = [card for card in hand if card in room or can_be_wild(rules, card)]
            for count in range(max(size - short, 0), size + 1):
                found |= {(cards, size) for cards in combinations(usable, count)}
    parts = [(slot | {"cards": list(cards)}, size) for cards, size in sorted(found)]
    return [part for part in parts if fit_together(rules, pack, [part])]


def splits(options, hand, short):
    """Each way to take a part from every list out of one hand, and be just `short` cards short."""
    if not options:
        yield from [[]] if short == 0 else []
        return
    for at, (group, size) in enumerate(options[0]):
        left = short - (size - len(group["cards"]))
        if left >= 0 and holds(hand, group["cards"]):
            # Slots that are alike have the same parts, which need be tried in only one order.
            later = [each[at:] if each == options[0] else each for each in options[1:]]
            for rest in splits(later, without(hand, group["cards"]), left):
                yield [(group, size), *rest]


def helping(rules, pack, split, cards):
    """Those of the cards that some completion of the split adds."""
    return {
        card
        for at, (group, size) in enumerate(split)
        for card in (cards if size > len(group["cards"]) else [])
        if fit_together(rules, pack, [(joined(group, card), size), *split[:at], *split[at + 1 :]])
    }


def helps_toward(rules, round, slots, hand, needed):
    """The cards that help the hand to fill the slots with `needed` more, or None if it can't."""
    pack, helps = largest_pack(rules), set()
    groups = in_slots(rules, round, slots, [[] for _ in slots])
    for split in splits([parts_for(rules, pack, g, hand, needed) for g in groups], hand, needed):
        if fit_together(rules, pack, split):
            if needed == 0:
                return set()
            helps |= helping(rules, pack, split, set(FACES) - helps)
    return helps or None


# rule: progress.hand
def hand_progress(rules, round, hand, most=None):
    """A hand's `needed` and `helps`, and its `choice` if the contract has several.

    It is slow far from the contract, so `most` may cut it off.
    """
    contract, hand = choices(rules, round), sort_cards(hand)

    def answer(needed, helps, choice):
        named = {"choice": choice} if len(contract) > 1 else {}
        return {"needed": needed, "helps": sort_cards(helps), **named}

    for needed in range(largest_pack(rules).total() if most is None else most + 1):
        found = [helps_toward(rules, round, slots, hand, needed) for slots in contract]
        found = {choice: helps for choice, helps in enumerate(found) if helps is not None}
        if found:
            return answer(needed, set().union(*found.values()), min(found))
    return answer(None, [], None)


# rule: progress.hand
def is_arrangement(rules, round, hand, needed, groups, spare, choice=0):
    """Whether the groups and the spare cards arrange a hand that is `needed` short of a choice."""
    groups = in_slots(rules, round, choices(rules, round)[choice], groups)
    in_groups = [card for group in groups for card in group["cards"]]

    def completes(groups, spare, count):
        pack = largest_pack(rules) - Counter(spare)
        return any(
            fit_together(rules, pack, list(zip(groups, chosen, strict=True)))
            for chosen in product(*(sizes(rules, group) for group in groups))
            if sum(chosen) == sum(len(group["cards"]) for group in groups) + count
        )

    def could_join(slot, card):
        longer = joined(groups[slot], card)
        after = [*groups[:slot], longer, *groups[slot + 1 :]]
        is_meld = completes([groups[slot]], [], 0) and completes([longer], [], 0)
        return is_meld and completes(after, without(spare, [card]), needed)

    return (
        sort_cards([*in_groups, *spare]) == sort_cards(hand)
        and completes(groups, spare, needed)
        and not any(could_join(slot, card) for slot in range(len(groups)) for card in spare)
    )
