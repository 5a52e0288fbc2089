"""The universe of actions that the list of legal actions is held against.

For the seat to act, and each type of action that the phase allows, it has every combination of:

- each card in the hand, and one that isn't;
- each meld on the table, and an index on either side of those;
- each end, each place in the meld and one beyond it, each meld to go onto and one beyond them,
  and each of these left out; with a call and without;
- each group of three or more cards of the hand, as a set and as a run. A run is tried in every
  order, unless cards that can't be wild differ in suit or repeat. A lay-down is any one group, or
  where some choice of the contract has two melds, any two that the hand holds together;
- where the rules let cards leave a meld unclear, each of those melds with a stated first too. A
  meld with no anchor gets every first. Any other gets the one that its earliest anchor suggests,
  that of the next rank and, for a run, that of another suit.

An action that is refused whatever it names stands for all of its type: one from another seat
(or from one just outside the table), out of its phase, or barred by the rules or by who is down.
"""

from itertools import combinations, combinations_with_replacement, permutations, product

import shanghai_rules as sh
from shanghai_rules._options.wild_options import by_kind
from spec.model.cards import FACES, JOKER, RANKS, SUITS
from spec.model.melds import shifted, suggested
from tests.support.counting import anchors

ENDS = (None, "low", "high")
# No small game has a queen.
UNHELD = sh.parse_card("QS")
UNHELD_MELD = sh.Meld("set", "QD QH QS")


def candidates(state):
    found = [action for seat in range(-1, state.players + 1) for action in _one_of_each(seat)]
    if state.phase == "shanghai":
        places = product(range(state.players), _targets(state), ENDS)
        found += [sh.CallShanghai(seat, target, end=end) for seat, target, end in places]
    if state.phase == "play":
        found += _plays(state, state.to_act, state.hands[state.to_act])
    return list(dict.fromkeys(found))


def _one_of_each(seat):
    return [
        *[kind(seat) for kind in (sh.DrawDiscard, sh.DrawStock, sh.Buy, sh.Pass, sh.Deal)],
        sh.LayDown(seat, [UNHELD_MELD]),
        sh.LayMeld(seat, UNHELD_MELD),
        sh.LayOff(seat, UNHELD, 0),
        sh.SwapJoker(seat, UNHELD, 0),
        sh.Discard(seat, UNHELD),
        sh.CallShanghai(seat, 0),
    ]


def _targets(state):
    return range(-1, len(state.table) + 1)


def _plays(state, seat, hand):
    rules, cards = state.rules, dict.fromkeys([*hand, UNHELD])
    for card in cards:
        yield from (sh.Discard(seat, card, shanghai=call) for call in (False, True))
    for card, target in product(cards, _targets(state)):
        yield from (sh.LayOff(seat, card, target, end=end) for end in ENDS)
        yield sh.SwapJoker(seat, card, target)
    if rules.play.joker_swap != "never":
        yield from _swaps(state, seat, hand)
    if not state.down[seat]:
        yield from (sh.LayDown(seat, melds) for melds in _lay_downs(state, hand))
    elif rules.play.new_melds:
        yield from (sh.LayMeld(seat, meld) for meld in _melds(rules, hand))


def _swaps(state, seat, hand):
    for target, laid in enumerate(state.table):
        places = (None, *range(len(laid.meld.cards) + 1))
        onward = (None, *range(len(state.table) + 1))
        for card, at, onto, end in product(dict.fromkeys(hand), places, onward, ENDS):
            yield sh.SwapJoker(seat, card, target, at=at, onto=onto, end=end)


def _groups(rules, hand):
    # One group that is too small stands for the rest.
    yield sh.Meld("set", hand[:2])
    for size in range(3, len(hand) + 1):
        for cards in dict.fromkeys(combinations(hand, size)):
            yield sh.Meld("set", cards)
            fixed = anchors(rules, cards)
            may_run = len({card.suit for card in fixed}) < 2 and len({*fixed}) == len(fixed)
            orders = dict.fromkeys(permutations(cards)) if may_run else [cards]
            yield from (sh.Meld("run", order) for order in orders)


def _melds(rules, hand):
    may_be_unclear = rules.melds.wild_cards or "any" in by_kind(rules.melds.wild_limit).values()
    for meld in _groups(rules, hand):
        yield meld
        for first in _firsts(rules, meld) if may_be_unclear else ():
            yield sh.Meld(meld.kind, meld.cards, first=first)


def _firsts(rules, meld):
    fixed = anchors(rules, meld.cards)
    if not fixed:
        return RANKS if meld.kind == "set" else [face for face in FACES if face != JOKER]
    first = suggested(meld.kind, str(fixed[0]), meld.cards.index(fixed[0]))
    if meld.kind == "set":
        return first, RANKS[(RANKS.index(first) + 1) % len(RANKS)]
    return first, shifted(first, 1), first[:-1] + SUITS[SUITS.index(first[-1]) - 1]


def _lay_downs(state, hand):
    groups = list(dict.fromkeys(_melds(state.rules, hand)))
    choices = state.rules.round(state.round).contract.choices
    yield from ([group] for group in groups)
    if any(len(choice.slots) > 1 for choice in choices):
        small = [group for group in groups if len(group.cards) <= len(hand) - 3]
        for one, other in combinations_with_replacement(small, 2):
            both = one.cards + other.cards
            if all(both.count(card) <= hand.count(card) for card in both):
                yield [one, other]
