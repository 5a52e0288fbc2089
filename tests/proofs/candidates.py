"""The universe of actions that the list of legal actions is held against.

For the seat to act, and each type of action that the phase allows, it has every combination of:

- each card in the hand, and one that isn't;
- each meld on the table, and an index on either side of those;
- each end, each place in the meld and one beyond it, each meld to go onto and one beyond them,
  and each of these left out; with a call and without;
- each group of three or more cards of the hand, as a set and as a run. A run is tried in every
  order, unless cards that can't be wild differ in suit or repeat. A lay-down is any one group, or
  where the contract has two melds, any two that the hand holds together.

An action that is refused whatever it names stands for all of its type: one from another seat
(or from one just outside the table), out of its phase, or barred by the rules or by who is down.
"""

from itertools import combinations, combinations_with_replacement, permutations, product

import shanghai_rules as sh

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
        yield from (sh.LayMeld(seat, meld) for meld in _groups(rules, hand))


def _swaps(state, seat, hand):
    for target, laid in enumerate(state.table):
        places = (None, *range(len(laid.meld.cards) + 1))
        onward = (None, *range(len(state.table) + 1))
        for card, at, onto, end in product(dict.fromkeys(hand), places, onward, ENDS):
            yield sh.SwapJoker(seat, card, target, at=at, onto=onto, end=end)


def _groups(rules, hand):
    # One group that is too small stands for the rest.
    yield sh.Meld("set", hand[:2])
    wild = (None, "2") if rules.melds.wild_twos else (None,)
    for size in range(3, len(hand) + 1):
        for cards in dict.fromkeys(combinations(hand, size)):
            yield sh.Meld("set", cards)
            anchors = [card for card in cards if card.rank not in wild]
            may_run = len({card.suit for card in anchors}) < 2 and len({*anchors}) == len(anchors)
            orders = dict.fromkeys(permutations(cards)) if may_run else [cards]
            yield from (sh.Meld("run", order) for order in orders)


def _lay_downs(state, hand):
    groups, contract = list(_groups(state.rules, hand)), state.rules.round(state.round).contract
    yield from ([group] for group in groups)
    if len(contract.sets + contract.runs) > 1:
        small = [group for group in groups if len(group.cards) <= len(hand) - 3]
        for one, other in combinations_with_replacement(small, 2):
            both = one.cards + other.cards
            if all(both.count(card) <= hand.count(card) for card in both):
                yield [one, other]
