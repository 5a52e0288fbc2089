"""Slow and obvious answers, from the validators and `apply` alone, to hold the solver against."""

from collections import Counter
from itertools import combinations, combinations_with_replacement

import shanghai_rules as sh
from shanghai_rules._game.stepping.round_scores import round_scores


def melds_in(hand, rules):
    groups = {group for n in range(3, len(hand) + 1) for group in combinations(sorted(hand), n)}
    return [meld for group in sorted(groups) for meld in sh.validate_meld(group, rules).readings]


def lay_downs(hand, rules, round):
    """Every lay-down of the hand, each as a `LayDown` by seat 0."""
    contract, melds = rules.round(round).contract, melds_in(hand, rules)

    def choose(kinds, left, chosen):
        if not kinds:
            yield chosen
            return
        for meld in melds:
            fits = meld.kind == kinds[0] and len(meld.cards) + 3 * len(kinds[1:]) <= len(left)
            if fits and all(meld.cards.count(card) <= left.count(card) for card in meld.cards):
                rest = list((Counter(left) - Counter(meld.cards)).elements())
                yield from choose(kinds[1:], rest, [*chosen, meld])

    each_kinds = {tuple(slot.kind for slot in choice.slots) for choice in contract.choices}
    found = {sh.LayDown(0, chosen) for kinds in each_kinds for chosen in choose(kinds, hand, [])}
    return {action for action in found if sh.validate_contract(action.melds, rules, round)}


def cards_needed(hand, rules, round, most):
    """The fewest cards to add, or `None` if it is more than `most`."""
    left = Counter(rules.pack(rules.deal.max_players)) - Counter(hand)
    for count in range(most + 1):
        for added in combinations_with_replacement(left, count):
            if not Counter(added) - left and sh.find_contract([*hand, *added], rules, round):
                return count
    return None


def outcome(before, after):
    """Whether the player went out, and their score if the round ended there: more is better."""
    seat = before.turn
    if not after.hands[seat]:
        score = after.results[-1].scores[seat]
    else:
        score = round_scores(after, None)[seat]
    return not after.hands[seat], -score if before.rules.scoring.lowest_wins else score


def best_outcome(state, seen=None):
    seen = {} if seen is None else seen
    key = state.hands, frozenset(Counter(state.table).items())
    if key not in seen:
        seen[key] = max(
            best_outcome(after, seen) if after.phase == "play" else outcome(state, after)
            for after in (sh.apply(state, action) for action in sh.legal_actions(state))
        )
    return seen[key]
