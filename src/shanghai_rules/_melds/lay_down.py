"""Judging a whole lay-down."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod

from .._base.limits import MAX_READINGS
from .._cards.card import Cards
from .._cards.meld import RUN, SET, Kind, Meld, Melds, cards_of, reading_of
from .._referee.bans import Bans, outline, rank_or_suit
from .._referee.melds import MeldRules
from .._referee.referee import Referee
from .._referee.refusing import in_group
from .._referee.verdict import Verdict, Violation
from .readings import judge_cards, judge_meld, too_many_readings


def judge_lay_down(referee: Referee, groups: Sequence[Cards | Meld]) -> Verdict[Melds]:
    rules, given = referee.melds, tuple(map(cards_of, groups))
    judged = [
        judge_meld(rules, group) if isinstance(group, Meld) else judge_cards(rules, group, None)
        for group in groups
    ]
    each_group = [found for found in judged if not isinstance(found, Violation)]
    if len(each_group) < len(groups):
        faults = [
            in_group(each, at) for at, each in enumerate(judged) if isinstance(each, Violation)
        ]
        return Verdict((), tuple(faults), given)
    if too_many := rules.against_copies(sum(given, ())):
        return Verdict((), (too_many,), given)

    found = _as_a_contract(referee, each_group, given)
    if not isinstance(found, Violation):
        found = _under_bans(referee.bans, found)
    if isinstance(found, Violation):
        return Verdict((), (found,), given)
    written = [_written_run(rules, *each) for each in zip(groups, each_group, strict=True)]
    as_written = any(not _moved(written, melds) for melds in found)
    return Verdict(tuple(found), (), moved=() if as_written else _moved(written, found[0]))


def _written_run(rules: MeldRules, group: Cards | Meld, readings: Melds) -> Meld | None:
    """The run that some cards are in their own order, upward or downward, if they have others."""
    if isinstance(group, Meld) or len(readings) < 2 or not rules.wilds.anchors(group):
        return None
    runs = [meld for meld in readings if meld.kind is RUN]
    return next((run for cards in (group, group[::-1]) for run in runs if run.cards == cards), None)


def _moved(written: list[Meld | None], melds: Melds) -> tuple[int, ...]:
    return tuple(
        at
        for at, (run, meld) in enumerate(zip(written, melds, strict=True))
        if run and meld.kind is RUN and reading_of(meld).low != reading_of(run).low
    )


def _as_a_contract(
    referee: Referee, each_group: list[Melds], given: tuple[Cards, ...]
) -> list[Melds] | Violation:
    """The ways to pick one reading of each group that meet a choice of the contract."""
    goals = [goal for goal in referee.goals if len(goal.slots) == len(each_group)]
    if goals and prod(map(len, each_group)) > MAX_READINGS:
        raise too_many_readings()
    ways = list(product(*each_group)) if goals else []
    readings = [melds for melds in ways if any(goal.is_met_by(melds) for goal in goals)]
    if readings:
        return readings
    if any(goal.has_shape(melds) for melds in ways for goal in goals):
        return referee.melds.impure(given)
    cards, contract = sum(given, ()), str(referee.contract)
    return referee.refuse("contract.shape", cards, round=referee.round, contract=contract)


def _under_bans(bans: Bans, readings: list[Melds]) -> list[Melds] | Violation:
    for kind in filter(bans.on_kind.get, (SET, RUN)):
        allowed = [melds for melds in readings if not any(_clashes(bans, melds, kind))]
        if not allowed:
            clashes = (each for melds in readings for each in _clashes(bans, melds, kind))
            pair, one, other = min(clashes, key=lambda c: (c[0], rank_or_suit(outline(c[1]))))
            return bans.refusal(outline(one), one.cards + other.cards, pair)
        readings = allowed
    return readings


def _clashes(bans: Bans, melds: Melds, kind: Kind) -> Iterator[tuple[tuple[int, int], Meld, Meld]]:
    """Each two melds of a kind that a ban keeps apart: their indexes, and the two."""
    alike = [(at, meld) for at, meld in enumerate(melds) if meld.kind is kind]
    for (first, one), (second, other) in combinations(alike, 2):
        if bans.clash(outline(one), outline(other)):
            yield (first, second), one, other
