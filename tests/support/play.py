"""Playing games in tests. Random play rarely lays down, so it is steered."""

import random
from functools import cache
from itertools import islice

import shanghai_rules as sh

from .counting import check_counts


def after(state, *actions):
    for action in actions:
        state = sh.apply(state, action)
    return state


def steered(state, rng, whim=0.25):
    """Mostly the greedy bot's action, and sometimes any legal one."""
    if rng.random() < whim:
        return rng.choice(list(islice(sh.legal_actions(state), 60)))
    action = sh.bots.greedy(sh.view(state, state.to_act), rng)
    # The bot always calls on its own discard, which would leave the others nothing to call.
    if isinstance(action, sh.Discard) and rng.random() < 0.5:
        return sh.Discard(action.player, action.card)
    return action


def steps(state, rng, whim=0.25):
    """Each step to the end of the game: the state before, the action and the state after."""
    while not state.is_over:
        action = steered(state, rng, whim)
        before, state = state, sh.apply(state, action)
        check_counts(before, action, state)
        yield before, action, state


@cache
def whole_game(rules, players=4, seed=1):
    return list(steps(sh.new_game(rules, players, seed=seed), random.Random(seed), 0.1))


def swaps_in_sight(state):
    """Each card in the hand and meld in which a wild card has its rank, allowed or not."""
    return [
        (card, target)
        for target, laid in enumerate(state.table)
        for held, meant in zip(laid.meld.cards, laid.meld.stands_for, strict=True)
        for card in dict.fromkeys(state.hands[state.turn])
        if held in state._referee.wilds.cards
        and card.rank == meant.rank
        and meant.suit in (None, card.suit)
    ]


def made_up(state, rng):
    """An action that is likely to be nearly right."""
    seat = rng.choice([state.to_act or 0] * 6 + [rng.randint(-1, state.players)])
    hand = state.hands[state.turn] or sh.CARDS
    card = rng.choice(hand if rng.random() < 0.85 else sh.CARDS)
    target, end = rng.randint(-1, len(state.table)), rng.choice([None, None, "low", "high"])

    def meld():
        start = rng.randrange(len(hand))
        cards = [each for each in hand if each.rank in (hand[start].rank, None)]
        kind = rng.choice(["set", "run"])
        first = rng.choice([None, None, None, "9" if kind == "set" else "9H"])
        return sh.Meld(kind, cards[:4] if kind == "set" else hand[start : start + 4], first=first)

    def swap(card, target):
        at = rng.choice([None, None, rng.randint(-1, 4)])
        onto = rng.choice([None, None, target, rng.randint(-1, len(state.table))])
        return sh.SwapJoker(seat, card, target, at=at, onto=onto, end=end)

    melds = sh.find_contract(hand, state.rules, rng.randint(1, state.rules.rounds))
    return rng.choice(
        [
            *[kind(seat) for kind in (sh.DrawDiscard, sh.DrawStock, sh.Buy, sh.Pass, sh.Deal)],
            sh.LayDown(seat, melds or [meld(), meld()]),
            sh.LayMeld(seat, melds[0] if melds else meld()),
            *[sh.LayOff(seat, card, target, end=end)] * 3,
            swap(card, target),
            *[swap(*each) for each in swaps_in_sight(state)[:3]],
            sh.Discard(seat, card, shanghai=rng.random() < 0.5),
            sh.CallShanghai(seat, target, end=end),
        ]
    )
