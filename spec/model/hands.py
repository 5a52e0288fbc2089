"""How far a hand is from the contract, and what counts as sorting it toward one.

A *part* is a group of the hand's cards, with the size of the meld that it is to become.
"""

from collections import Counter
from itertools import combinations, product

from .cards import FACES, holds, sort_cards, without
from .completions import fit_together, largest_pack, outlines, sizes
from .contracts import contract
from .melds import can_be_wild
from .progress import in_slots, joined


def parts_for(rules, pack, slot, hand, short):
    """Each part for the slot that at most `short` more cards would complete."""
    found = set()
    for size in sizes(rules, slot):
        for outline in outlines(rules, slot, size):
            usable = [card for card in hand if card in outline["cards"] or can_be_wild(rules, card)]
            for count in range(max(size - short, 0), size + 1):
                found |= {(cards, size) for cards in combinations(usable, count)}
    parts = [(slot | {"cards": list(cards)}, size) for cards, size in sorted(found)]
    return [part for part in parts if fit_together(rules, pack, [part])]


def splits(choices, hand, short):
    """Each way to take a part from every list out of one hand, and be just `short` cards short."""
    if not choices:
        yield from [[]] if short == 0 else []
        return
    for at, (group, size) in enumerate(choices[0]):
        left = short - (size - len(group["cards"]))
        if left >= 0 and holds(hand, group["cards"]):
            # Slots that are alike have the same parts, which need be tried in only one order.
            later = [each[at:] if each == choices[0] else each for each in choices[1:]]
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


# rule: progress.hand
def hand_progress(rules, round, hand, most=None):
    """A hand's `needed` and `helps`. It is slow far from the contract, so `most` may cut it off."""
    pack, hand = largest_pack(rules), sort_cards(hand)
    slots = in_slots(rules, round, [[] for _ in contract(rules, round)])
    for needed in range(pack.total() if most is None else most + 1):
        choices = [parts_for(rules, pack, slot, hand, needed) for slot in slots]
        helps = set()
        for split in splits(choices, hand, needed):
            if fit_together(rules, pack, split):
                if needed == 0:
                    return {"needed": 0, "helps": []}
                helps |= helping(rules, pack, split, set(FACES) - helps)
        if helps:
            return {"needed": needed, "helps": sort_cards(helps)}
    return {"needed": None, "helps": []}


# rule: progress.hand
def is_arrangement(rules, round, hand, needed, groups, spare):
    """Whether the groups and the spare cards arrange a hand that is `needed` cards short."""
    groups = in_slots(rules, round, groups)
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
