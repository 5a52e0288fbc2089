"""Sorting a hand toward the contract."""

from collections.abc import Mapping

import attrs

from .._base.hooks import Drawn
from .._base.values import Value
from .._cards.card import Cards
from .._cards.piles import in_order, lacking, without
from .._referee.goal import Goal
from .._referee.verdict import Violation
from .readings import judge_cards
from .search.lay_downs import search_for, within_pack
from .search.remainders import remainders
from .search.shortfall import closest, helpful_cards
from .trays import Trays


@attrs.frozen
class Arrangement(Value, Drawn):
    """A hand in `groups`, as `contract_progress` takes them, and the `spare` cards.

    `needed` is as `cards_needed` gives it, and `helps` is each card that would lower it by one.
    `choice` is the index, among the contract's `choices`, of the one that the groups are for.

    >>> sh.arrange("3S 4S 6S 7H 7D 7C KC", sh.MAY_I, 2)
    Arrangement(groups=((<7C>, <7D>, <7H>), (<3S>, <4S>, <6S>)), spare=(<KC>,), needed=1, helps=(<5S>, <JK>), choice=0)
    """  # noqa: E501

    groups: tuple[Cards, ...]
    spare: Cards
    needed: int
    helps: Cards
    choice: int = 0


def arranged(goals: Mapping[int, Goal], hand: Cards) -> Arrangement:
    """The hand, sorted toward the nearest of some goals, each under its index among the choices."""
    usable = within_pack(goals[min(goals)].melds, hand)
    supplies = {at: closest(goal, usable) for at, goal in goals.items()}
    needed = min(len(each.missing) for each in supplies.values())
    nearest = [at for at, each in supplies.items() if len(each.missing) == needed]
    goal, (held, missing) = goals[nearest[0]], supplies[nearest[0]]
    whole = _melds_of(goal, held + missing)
    groups, owed = [], missing
    for meld in whole:
        groups.append(without(meld, owed))
        owed = lacking(meld, owed)
    if not goal.exact:
        groups = _lengthened(goal, groups, whole, without(usable, held))
    spare = in_order(without(hand, [card for group in groups for card in group]))
    helps = in_order({card for at in nearest for card in helpful_cards(goals[at], usable, needed)})
    return Arrangement(tuple(groups), spare, needed, helps, nearest[0])


def _melds_of(goal: Goal, cards: Cards) -> list[Cards]:
    """A lay-down of just these cards, in the order of the contract's slots."""
    search, size = search_for(goal), len(cards)
    melds = next(search.every(in_order(cards), range(size, size + 1)))
    return [meld.cards for meld in goal.in_slot_order(melds)]


def _lengthened(goal: Goal, groups: list[Cards], whole: list[Cards], spare: Cards) -> list[Cards]:
    slots = goal.slots
    complete = [at for at, group in enumerate(groups) if group == whole[at]]
    # A run that has to grow past its stated size is judged as it will be.
    judged = [
        meld if len(meld) > slot.size else group
        for group, meld, slot in zip(groups, whole, slots, strict=True)
    ]
    trays = Trays(goal, judged)
    while grown := _one_card_more(trays, complete, spare):
        trays, spare = grown
    lengthened = list(groups)
    for at in complete:
        if len(cards := trays.melds[at].cards) > len(groups[at]):
            readings = judge_cards(trays.melds[at].rules, cards, slots[at].kind)
            assert not isinstance(readings, Violation)
            lengthened[at] = readings[0].cards
    return lengthened


def _one_card_more(trays: Trays, complete: list[int], spare: Cards) -> tuple[Trays, Cards] | None:
    """The trays with one spare card added, and the spare cards left. Jokers are tried last."""
    takes = {}
    for at in complete:
        cards, (kind,) = trays.melds[at].cards, trays.melds[at].kinds
        ways = remainders(trays.melds[at].rules, kind, len(cards) + 1, in_order(cards))
        takes[at] = {card for way in ways for card in way.takes}
    for card in spare:
        for at in reversed(complete):  # runs first, where one card may let in another
            if card in takes[at] and not (grown := trays.with_card(at, card)).stood_before:
                return grown, without(spare, (card,))
    return None
