"""Holding the library and the reference model equal in a game."""

from itertools import islice

import shanghai_rules as sh
from spec import model
from spec.tools.running import Library, Model, in_any_order
from tests.support.play import made_up


def agree_on_deal(rules, players, seed):
    state = sh.new_game(rules, players, seed=seed)
    assert Library(rules).data(state) == Model.data(Model(rules).new(players, seed))
    return state


def agree_on_state(state, rng, tries):
    """The same legal actions and view, and the same result or refusal for each action tried."""
    ours, theirs = Library(state.rules), Model(state.rules)
    data = theirs.load(ours.data(state))
    legal = list(islice(sh.legal_actions(state), 400))
    if len(legal) < 400:
        assert in_any_order(map(sh.to_data, legal)) == in_any_order(theirs.legal(data))
    tries = [*tries, rng.choice(legal), made_up(state, rng), made_up(state, rng)]
    for action in dict.fromkeys(tries):
        verdict = sh.validate_action(state, action)
        try:
            result = theirs.data(theirs.apply(data, sh.to_data(action)))
        except model.Refused as refusal:
            result = refusal.code
        expected = ours.data(sh.apply(state, action)) if verdict else verdict.violations[0].code
        assert result == expected, action
    seat = rng.choice([None, *range(state.players)])
    assert ours.view(state, seat) == theirs.view(data, seat)
