"""Sorting a hand toward the contract."""

import attrs

from .._base.values import Value
from .._cards.card import Cards
from .._cards.piles import in_order, lacking, without
from .._cards.reading import CardsLike, as_cards
from .._melds.contract_progress import Trays, slots_of
from .._melds.meld import RUN
from .._melds.readings import judge_cards
from .._melds.search.lay_downs import contract_search, within_pack
from .._melds.search.remainders import remainders
from .._melds.verdict import Violation
from .._rules.referee import Referee
from .._rules.rules import Rules, as_rules, referee_for
from .needed import closest, helpful_cards


@attrs.frozen
class Arrangement(Value):
    """A hand in `groups`, as `contract_progress` takes them, and the `spare` cards.

    `needed` is as `cards_needed` gives it, and `helps` is each card that would make that one less.

    >>> sh.arrange("3S 4S 6S 7H 7D 7C KC", sh.MAY_I, 2)
    Arrangement(groups=((<7C>, <7D>, <7H>), (<3S>, <4S>, <6S>)), spare=(<KC>,), needed=1, helps=(<5S>, <JK>))
    """  # noqa: E501

    groups: tuple[Cards, ...]
    spare: Cards
    needed: int
    helps: Cards


def arrange(hand: CardsLike, rules: Rules, round: int) -> Arrangement:
    """The hand, sorted toward the nearest lay-down of the round.

    Spare cards that lengthen a whole meld join it, where the rules allow longer melds. Like
    `find_contract`, it knows nothing of keeping a card to discard.

    >>> sh.arrange("3S 4S 5S 6S 7S 9H 9D KC", sh.MAY_I, 2).groups
    ((<9D>, <9H>), (<3S>, <4S>, <5S>, <6S>, <7S>))
    """
    referee, hand = referee_for(as_rules(rules), round), as_cards(hand)
    usable = within_pack(rules, hand)
    held, missing = closest(rules, referee.round, usable)
    whole = _melds_of(rules, referee, held + missing)
    groups, owed = [], missing
    for meld in whole:
        groups.append(without(meld, owed))
        owed = lacking(meld, owed)
    if not referee.exact_size:
        groups = _lengthened(rules, referee, groups, whole, without(usable, held))
    spare = in_order(without(hand, [card for group in groups for card in group]))
    helps = helpful_cards(rules, referee.round, usable) if missing else ()
    return Arrangement(tuple(groups), spare, len(missing), helps)


def _melds_of(rules: Rules, referee: Referee, cards: Cards) -> list[Cards]:
    """A lay-down of just these cards, in the order of the contract's slots."""
    search, size = contract_search(rules, referee.round), len(cards)
    melds = next(search.every(in_order(cards), range(size, size + 1)))
    return [meld.cards for meld in sorted(melds, key=lambda m: (m.kind is RUN, len(m.cards)))]


def _lengthened(
    rules: Rules, referee: Referee, groups: list[Cards], whole: list[Cards], spare: Cards
) -> list[Cards]:
    slots = slots_of(referee)
    complete = [at for at, group in enumerate(groups) if group == whole[at]]
    # A run that has to grow past its stated size is judged as it will be.
    judged = [
        meld if len(meld) > size else group
        for group, meld, (_, size) in zip(groups, whole, slots, strict=True)
    ]
    trays = Trays(rules, referee, judged)
    while grown := _one_card_more(trays, complete, spare):
        trays, spare = grown
    arranged = list(groups)
    for at in complete:
        if len(cards := trays.melds[at].cards) > len(groups[at]):
            readings = judge_cards(rules, cards, slots[at][0])
            assert not isinstance(readings, Violation)
            arranged[at] = readings[0].cards
    return arranged


def _one_card_more(trays: Trays, complete: list[int], spare: Cards) -> tuple[Trays, Cards] | None:
    """The trays with one of the spare cards added, a joker last of all, and the cards left."""
    takes = {}
    for at in complete:
        cards, (kind,) = trays.melds[at].cards, trays.melds[at].kinds
        ways = remainders(trays.rules, kind, len(cards) + 1, in_order(cards))
        takes[at] = {card for way in ways for card in way.takes}
    for card in spare:
        for at in reversed(complete):  # runs first, where one card may let in another
            if card in takes[at] and not (grown := trays.with_card(at, card)).stood_before:
                return grown, without(spare, (card,))
    return None
