"""Judging a whole lay-down."""

from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import prod

from .._base.checks import several
from .._base.errors import MAX_CARDS, MAX_READINGS
from .._cards.card import Cards
from .._cards.reading import CardsLike, as_cards, too_many
from .._rules.contract import Contract
from .._rules.rules import RoundRules, Rules, as_rules
from .._rules.sizes import consecutive
from . import refusals
from .meld import RUN, SET, Meld, anchor
from .readings import judge_cards, judge_meld, too_many_copies, too_many_readings
from .verdict import Verdict, Violation, broken

Melds = tuple[Meld, ...]


def validate_contract(
    groups: Iterable[CardsLike | Meld], rules: Rules, round: int
) -> Verdict[tuple[Meld, ...]]:
    """Every way to read these groups as the round's lay-down, or the rules that they break.

    A group is cards, or a `Meld` to fix its reading. Each reading has a meld for each group, in the
    order given. A violation of one group has its index, from 0, as `params["group"]`.

    >>> sh.validate_contract(["3S 4S 5S 6S", "JK 8S 9S 10S"], sh.MAY_I, 3).readings
    ((Meld('run', '3S 4S 5S 6S'), Meld('run', '8S 9S 10S JK')),)
    """
    as_rules(rules).round(round)
    given: list[Cards | Meld] = []
    total = 0
    for group in several("groups", groups, MAX_CARDS):
        given.append(group if isinstance(group, Meld) else as_cards(group))
        total += len(_cards_of(given[-1]))
        if total > MAX_CARDS:
            raise too_many()
    return judge_lay_down(rules, round, given)


def judge_lay_down(rules: Rules, round: int, groups: Sequence[Cards | Meld]) -> Verdict[Melds]:
    choices, faults = [], []
    for index, group in enumerate(groups):
        if isinstance(group, Meld):
            found = judge_meld(rules, group)
        else:
            found = judge_cards(rules, group, None)
        if isinstance(found, Violation):
            faults.append(
                broken(found.code, found.message, found.cards, **found.params, group=index)
            )
        else:
            choices.append(found)
    if faults:
        return Verdict((), tuple(faults))
    cards = tuple([card for group in groups for card in _cards_of(group)])
    if fault := too_many_copies(rules, cards):
        return Verdict((), (fault,))

    this_round = rules._rounds[round - 1]
    contract, exact = this_round.contract, exact_size(rules, this_round)
    shaped: list[Melds] = []
    if len(groups) == len(contract.sets) + len(contract.runs):
        if prod(map(len, choices)) > MAX_READINGS:
            raise too_many_readings()
        shaped = [melds for melds in product(*choices) if _has_shape(melds, contract, exact=exact)]
    if not shaped:
        return Verdict((), (refusals.contract_shape(rules, round, cards, exact=exact),))
    for banned_pair, refusal in (
        (_same_rank, refusals.same_rank),
        (_consecutive, refusals.consecutive_runs),
    ):
        pairs = [banned_pair(rules, melds) for melds in shaped]
        if pairs[0] and all(pairs):
            return Verdict((), (refusal(rules, shaped[0], pairs[0]),))
        shaped = [melds for melds, pair in zip(shaped, pairs, strict=True) if not pair]
    return Verdict(tuple(shaped), ())


def exact_size(rules: Rules, round: RoundRules) -> bool:
    return rules.lay_down.exact_size and round.last_card != "all-at-once"


def _cards_of(group: Cards | Meld) -> Cards:
    return group.cards if isinstance(group, Meld) else group


def _has_shape(melds: Melds, contract: Contract, *, exact: bool) -> bool:
    for kind, wanted in ((SET, contract.sets), (RUN, contract.runs)):
        sizes = sorted([len(meld.cards) for meld in melds if meld.kind is kind])
        if len(sizes) != len(wanted):
            return False
        for size, stated in zip(sizes, wanted, strict=True):
            if size < stated or (exact and size > stated):
                return False
    return True


def _same_rank(rules: Rules, melds: Melds) -> tuple[int, int] | None:
    if not rules.lay_down.same_rank_sets:
        sets = [(at, anchor(meld)[1]) for at, meld in enumerate(melds) if meld.kind is SET]
        for (first, rank), (second, other) in combinations(sets, 2):
            if rank == other:
                return first, second
    return None


def _consecutive(rules: Rules, melds: Melds) -> tuple[int, int] | None:
    if not rules.lay_down.consecutive_runs:
        runs = [(at, *anchor(m), len(m.cards)) for at, m in enumerate(melds) if m.kind is RUN]
        for (first, suit, *span), (second, other_suit, *other) in combinations(runs, 2):
            if suit == other_suit and consecutive(rules.melds.ace, *span, *other):
                return first, second
    return None
