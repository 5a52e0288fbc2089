"""Judging a whole lay-down."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import prod

from .._base.checks import several
from .._base.limits import MAX_CARDS, MAX_READINGS
from .._cards.card import Cards
from .._cards.reading import CardsLike, as_cards, too_many
from .._rules.referee import Referee
from .._rules.rules import Rules, as_rules, referee_for
from . import refusals
from .bans import clash, has_ban, outline
from .meld import RUN, SET, Kind, Meld, Melds, cards_of
from .readings import judge_cards, judge_meld, too_many_copies, too_many_readings
from .verdict import Verdict, Violation


def validate_contract(
    groups: Iterable[CardsLike | Meld], rules: Rules, round: int
) -> Verdict[tuple[Meld, ...]]:
    """Every way to read these groups as the round's lay-down, or the rules that they break.

    A group is cards, or a `Meld` to fix its reading. Each reading has a meld for each group, in the
    order given. A violation of one group has its index, from 0, as `params["group"]`.

    >>> sh.validate_contract(["3S 4S 5S 6S", "JK 8S 9S 10S"], sh.MAY_I, 3).readings
    ((Meld('run', '3S 4S 5S 6S'), Meld('run', '8S 9S 10S JK')),)
    """
    referee = referee_for(as_rules(rules), round)
    return judge_lay_down(rules, referee, as_groups(groups))


def as_groups(groups: Iterable[CardsLike | Meld]) -> list[Cards | Meld]:
    given: list[Cards | Meld] = []
    total = 0
    for group in several("groups", groups, MAX_CARDS):
        given.append(group if isinstance(group, Meld) else as_cards(group))
        total += len(cards_of(given[-1]))
        if total > MAX_CARDS:
            raise too_many()
    return given


def judge_lay_down(
    rules: Rules, referee: Referee, groups: Sequence[Cards | Meld]
) -> Verdict[Melds]:
    choices, faults = [], []
    for index, group in enumerate(groups):
        if isinstance(group, Meld):
            found = judge_meld(rules, group)
        else:
            found = judge_cards(rules, group, None)
        if isinstance(found, Violation):
            faults.append(refusals.in_group(found, index))
        else:
            choices.append(found)
    if faults:
        return Verdict((), tuple(faults))
    cards = tuple([card for group in groups for card in cards_of(group)])
    if fault := too_many_copies(rules, cards):
        return Verdict((), (fault,))

    shaped: list[Melds] = []
    if len(groups) == len(referee.contract.sets) + len(referee.contract.runs):
        if prod(map(len, choices)) > MAX_READINGS:
            raise too_many_readings()
        shaped = [melds for melds in product(*choices) if _has_shape(referee, melds)]
    if not shaped:
        return Verdict((), (refusals.contract_shape(rules, referee, cards),))
    for kind in (SET, RUN):
        if has_ban(referee, referee.contract, kind):
            pairs = [_clashing_pair(referee, melds, kind) for melds in shaped]
            if pairs[0] and all(pairs):
                one, other = (shaped[0][at] for at in pairs[0])
                fault = refusals.ban(
                    rules, referee, outline(one), one.cards + other.cards, pairs[0]
                )
                return Verdict((), (fault,))
            shaped = [melds for melds, pair in zip(shaped, pairs, strict=True) if not pair]
    return Verdict(tuple(shaped), ())


def _has_shape(referee: Referee, melds: Melds) -> bool:
    for kind, wanted in ((SET, referee.contract.sets), (RUN, referee.contract.runs)):
        sizes = sorted([len(meld.cards) for meld in melds if meld.kind is kind])
        if len(sizes) != len(wanted):
            return False
        for size, stated in zip(sizes, wanted, strict=True):
            if size < stated or (referee.exact_size and size > stated):
                return False
    return True


def _clashing_pair(referee: Referee, melds: Melds, kind: Kind) -> tuple[int, int] | None:
    outlines = [(at, outline(meld)) for at, meld in enumerate(melds) if meld.kind is kind]
    for (first, one), (second, other) in combinations(outlines, 2):
        if clash(referee, one, other):
            return first, second
    return None
