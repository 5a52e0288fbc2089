"""Holding the library and the reference model equal in a game."""

from itertools import islice

import shanghai_rules as sh
from spec import model
from spec.tools.implementations import Library, Model
from spec.tools.running import in_any_order
from tests.support.play import made_up


def onlookers(state):
    return [None, *range(state.players)]


def agree_on_deal(rules, players, seed, **start):
    state = sh.new_game(rules, players, seed=seed, **start)
    ours, theirs = Library(rules), Model(rules)
    data = theirs.new(players, seed, **start)
    assert ours.data(state) == theirs.data(data)
    for seat in onlookers(state):
        assert ours.opening_events(state, seat) == theirs.opening_events(data, seat), seat
        assert ours.view(state, seat) == theirs.view(data, seat), seat
    return state


def has_too_many_orders(state):
    """The model pairs up every order of every meld, which takes it minutes on such a hand."""
    melds, wilds = state.rules.melds, [c for c in state.hands[state.turn] if c in state.rules.wilds]
    is_lax = melds.wild_cards or "any" in str(sh.to_data(state.rules)["melds"]["wild_limit"])
    return is_lax and len(wilds) > 3 and not state.down[state.turn]


def agree_on_state(state, rng, tries):
    """The same legal actions and view, and the same refusal, or state and events, for each try."""
    ours, theirs = Library(state.rules), Model(state.rules)
    data = theirs.load(ours.data(state))
    legal = list(islice(sh.legal_actions(state), 400))
    if len(legal) < 400 and not has_too_many_orders(state):
        assert in_any_order(map(sh.to_data, legal)) == in_any_order(theirs.legal(data))
    tries = [*tries, rng.choice(legal), made_up(state, rng), made_up(state, rng)]
    for action in dict.fromkeys(tries):
        verdict = sh.validate_action(state, action)
        try:
            after, log = model.transition(data, sh.to_data(action))
            result = theirs.data(after)
        except model.Refused as refusal:
            result = refusal.violations
        expected = ours.data(sh.apply(state, action)) if verdict else ours.violations(verdict)
        assert result == expected, action
        for seat in onlookers(state) if verdict else []:
            told = ours.events(state, sh.to_data(action), seat)
            assert told == model.as_seen(after, log, seat), (action, seat)
    seat = rng.choice(onlookers(state))
    assert ours.view(state, seat) == theirs.view(data, seat)
