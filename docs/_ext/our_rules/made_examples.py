"""Examples made for a table's own wild cards, limits and contracts, which the spec can't foresee.

These only propose cards. The library judges them, and `examples` drops any that miss the point.
"""

from itertools import cycle, islice, pairwise

import shanghai_rules as sh
from shanghai_rules._cards.card import RANKS


def made_for(rule_id, rules):
    """Cases like those of the spec's examples."""
    made = _MAKERS[rule_id](rules) if rule_id in _MAKERS else ()
    return [{"rule": rule_id, "expect": {}, **case} for case in made]


def _meld(cards):
    return {"ask": "meld", "group": cards}


def _lay_down(round, groups):
    return {"ask": "lay-down", "round": round, "groups": groups}


def _wilds(rules):
    """Every wild card of the pack, with the jokers first."""
    pack = rules.pack(rules.deal.max_players)
    wild = [str(card) for card in pack if card in rules.wilds]
    return sorted(wild, key=lambda card: card != "JK")


def _set(rules, size, nth=0):
    """The `nth` of some sets of different ranks, none of which has a wild card."""
    wild_ranks = {card.rank for card in rules.wilds}
    ranks = [rank for rank in reversed(RANKS[:-1]) if rank not in wild_ranks]
    return [ranks[nth % len(ranks)] + suit for suit in islice(cycle("CDHS"), size)]


def _run(rules, size, nth=0):
    """The `nth` of some runs of different suits, with as few wild cards as there can be."""
    ranks, wilds = ["A", *RANKS], _wilds(rules)
    # Starts that need no ace come first, since the ace rule may refuse the others.
    starts = sorted(range(len(ranks) - size + 1), key=lambda at: "A" in ranks[at : at + size])
    runs = [[rank + "SHDC"[nth % 4] for rank in ranks[at : at + size]] for at in starts]
    return min(runs, key=lambda run: sum(card in wilds for card in run), default=[])


def _groups(rules, choice):
    makers = {"set": _set, "run": _run}
    return [makers[slot.kind](rules, slot.size, nth) for nth, slot in enumerate(choice.slots)]


def _longest_run(rules):
    if longest := rules.melds.max_run:
        yield from (_meld(run) for size in (longest, longest + 1) if (run := _run(rules, size)))


def _wild_cards(rules):
    """One of the table's wild cards in a set, in a run, and among cards of its own rank."""
    wild, melds = rules.melds.wild_cards[0], rules.melds
    run = _run(rules, melds.min_run)
    yield _meld([*_set(rules, melds.min_set - 1), str(wild)])
    yield _meld([run[0], str(wild), *run[2:]])
    yield _meld([wild.rank + suit for suit in islice(cycle(sh.Suit), melds.min_set)])


def _only_wilds(rules):
    """The fewest wild cards that could be several melds."""
    tried = [_wilds(rules)[:size] for size in sorted({rules.melds.min_set, rules.melds.min_run})]
    return [_meld(cards) for cards in tried if len(sh.validate_meld(cards, rules).readings) > 1][:1]


def _limits_by_kind(rules):
    """For each kind with a limit, a meld with the most wild cards, and a meld with one more."""
    if isinstance(rules.melds.wild_limit, str):
        return
    for plain in (_set(rules, rules.melds.min_set + 2), _run(rules, rules.melds.min_run + 1)):
        # Two natural cards are kept, so that the cards can't be a meld of the other kind.
        wilds = _wilds(rules)[: len(plain[2:])]
        tried = [[*plain[: len(plain) - count], *wilds[:count]] for count in range(len(wilds) + 1)]
        for legal, refused in pairwise(tried):
            if sh.validate_meld(legal, rules) and not sh.validate_meld(refused, rules):
                yield from (_meld(legal), _meld(refused))


def _wild_gap(rules):
    """Two wild cards inside a run: just far enough apart, and then one place nearer."""
    gap, wilds = rules.melds.wild_gap, _wilds(rules)
    run = _run(rules, max(gap + 4, rules.melds.min_run))
    for second in (gap + 2, gap + 1) if run else ():
        placed = dict(zip((1, second), wilds, strict=False))
        yield _meld([placed.get(at, card) for at, card in enumerate(run)])


def _choices(rules):
    """Each choice of the first round that has several."""
    for round, contract in enumerate(rules.contracts, 1):
        if len(contract.choices) > 1:
            return [_lay_down(round, _groups(rules, choice)) for choice in contract.choices]
    return []


def _pure(rules):
    """The first contract with a pure meld, and then the same with that meld spoilt."""
    pure = (
        (round, choice, at)
        for round, contract in enumerate(rules.contracts, 1)
        for choice in contract.choices
        for at, slot in enumerate(choice.slots)
        if slot.pure
    )
    round, choice, at = next(pure)
    groups = _groups(rules, choice)
    yield _lay_down(round, groups)
    first, _, *others = groups[at]
    for spoiler in [*_wilds(rules)[:1], first]:
        spoilt = [*groups[:at], [first, spoiler, *others], *groups[at + 1 :]]
        if not sh.validate_contract(spoilt, rules, round):
            yield _lay_down(round, spoilt)


_MAKERS = {
    "run.sequence": _longest_run,
    "meld.wild-cards": _wild_cards,
    "meld.jokers": _limits_by_kind,
    "meld.stated": _only_wilds,
    "run.wild-gap": _wild_gap,
    "contract.shape": _choices,
    "contract.pure": _pure,
}
