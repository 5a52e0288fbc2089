"""Judging a whole lay-down."""

from collections.abc import Sequence
from itertools import combinations, product
from math import prod

from .._base.limits import MAX_READINGS
from .._cards.card import Cards
from .._cards.meld import RUN, SET, Kind, Meld, Melds, cards_of
from .._referee.bans import Bans, outline
from .._referee.goal import Goal
from .._referee.refusing import in_group
from .._referee.verdict import Verdict, Violation
from .readings import judge_cards, judge_meld, too_many_readings


def judge_lay_down(goal: Goal, groups: Sequence[Cards | Meld]) -> Verdict[Melds]:
    rules = goal.melds
    judged = [
        judge_meld(rules, group) if isinstance(group, Meld) else judge_cards(rules, group, None)
        for group in groups
    ]
    choices = [found for found in judged if not isinstance(found, Violation)]
    if len(choices) < len(groups):
        faults = [
            in_group(each, at) for at, each in enumerate(judged) if isinstance(each, Violation)
        ]
        return Verdict((), tuple(faults))
    cards = tuple([card for group in groups for card in cards_of(group)])
    if too_many := rules.against_copies(cards):
        return Verdict((), (too_many,))

    readings: list[Melds] = []
    if len(groups) == len(goal.slots):
        if prod(map(len, choices)) > MAX_READINGS:
            raise too_many_readings()
        readings = list(filter(goal.is_met_by, product(*choices)))
    if not readings:
        return Verdict((), (goal.not_met(cards),))
    for kind in filter(goal.has_ban, (SET, RUN)):
        pairs = [_clashing_pair(goal.bans, melds, kind) for melds in readings]
        if pairs[0] and all(pairs):
            one, other = (readings[0][at] for at in pairs[0])
            return Verdict(
                (), (goal.bans.refusal(outline(one), one.cards + other.cards, pairs[0]),)
            )
        readings = [melds for melds, pair in zip(readings, pairs, strict=True) if not pair]
    return Verdict(tuple(readings), ())


def _clashing_pair(bans: Bans, melds: Melds, kind: Kind) -> tuple[int, int] | None:
    outlines = [(at, outline(meld)) for at, meld in enumerate(melds) if meld.kind is kind]
    for (first, one), (second, other) in combinations(outlines, 2):
        if bans.clash(one, other):
            return first, second
    return None
