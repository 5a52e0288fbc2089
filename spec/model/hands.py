"""How far a hand is from the contract, and what counts as sorting it toward one."""

from collections import Counter
from itertools import product

from .cards import FACES, sort_cards, without
from .completions import (
    additions,
    fit_together,
    lacks,
    largest_pack,
    may_lie_together,
    outlines,
    sizes,
    wild_cards,
)
from .melds import contract
from .progress import in_slots, joined


def melds_near(rules, slot, held, short):
    """The outline and the cards of each meld for the slot that lacks at most `short` cards."""
    pack, wilds = largest_pack(rules), sum(held[card] for card in wild_cards(rules))
    return [
        (outline, cards)
        for size in sizes(rules, slot)
        for outline in outlines(rules, slot, size)
        # Most outlines are out of reach even with every wild card.
        if size <= (Counter(outline["cards"]) & held).total() + wilds + short
        for cards in additions(rules, pack, [], [], size, outline)
        if lacks(rules, held, cards) <= short
    ]


def lay_downs_near(rules, round, held, short):
    """The cards of each legal lay-down that lacks at most `short` cards."""
    pack = largest_pack(rules)

    def extend(melds, used, choices):
        if not choices:
            yield used
            return
        for outline, cards in choices[0]:
            if (
                lacks(rules, held, used + cards) <= short
                and not lacks(rules, pack, used + cards)
                and may_lie_together(rules, [*melds, outline])
            ):
                yield from extend([*melds, outline], used + cards, choices[1:])

    slots = in_slots(rules, round, [[] for _ in contract(rules, round)])
    return extend([], [], [melds_near(rules, slot, held, short) for slot in slots])


# rule: progress.hand
def hand_progress(rules, round, hand, most=None):
    """A hand's `needed` and `helps`. It is slow far from the contract, so `most` may cut it off."""
    held, pack = Counter(hand), largest_pack(rules)
    for needed in range(pack.total() if most is None else most + 1):
        if any(lay_downs_near(rules, round, held, needed)):
            break
    else:
        return {"needed": None, "helps": []}
    if needed == 0:
        return {"needed": 0, "helps": []}
    nearest = {tuple(sorted(cards)) for cards in lay_downs_near(rules, round, held, needed)}
    drawn = {card: Counter([*hand, card]) for card in FACES if held[card] < pack[card]}
    helps = [c for c in drawn if any(lacks(rules, drawn[c], cards) < needed for cards in nearest)]
    return {"needed": needed, "helps": helps}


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
