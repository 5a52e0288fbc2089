"""All that the search asserts of a small game."""

from functools import partial
from itertools import count

import shanghai_rules as sh
from spec import model
from tests.support.counting import check_counts
from tests.support.invariants import INVARIANTS, cards_in, pack_is_whole
from tests.support.unchecked import altered

from . import secrecy
from .search import Check
from .writing import as_data, assert_same, in_notation, message, who


def every_check(game, situations):
    return [
        *_invariants(game),
        Check("invariant.hidden", secrecy.check_state, secrecy.check_step),
        Check("the list of legal actions", partial(_lists_what_is_accepted, situations)),
        Check("a refusal", partial(_refuses_in_earnest, situations, count())),
        Check("agreement with the model", partial(_same_state, situations), _same_step),
        Check("the game as counts", step=partial(_on_states, check_counts)),
    ]


def _on_states(check, step):
    check(step.before.state, step.action, step.after.state)


def _at_the_start(check, node):
    # An invariant looks at what a step changed, so the first state is taken as all new.
    if not node.path:
        state = node.state
        check(altered(state, table=(), down=(False,) * state.players), None, state)


def _invariants(game):
    small_pack = cards_in(game.start)

    def pack(before, action, state):
        pack_is_whole(before, action, state, None if isinstance(action, sh.Deal) else small_pack)

    # The property tests' check of hidden cards samples a real pack. `secrecy` takes its place.
    return [
        Check(id, partial(_at_the_start, check), partial(_on_states, check))
        for id, check in (INVARIANTS | {"invariant.pack": pack}).items()
        if id != "invariant.hidden"
    ]


def _lists_what_is_accepted(situations, node):
    accepted, listed = situations.of(node).accepted, set(node.legal)
    assert len(listed) == len(node.legal), "an action is listed twice"
    if odd := listed ^ set(accepted.values()):
        raise AssertionError(f"listed or accepted, but not both: {sorted(map(in_notation, odd))}")
    for action, in_full in accepted.items():
        if action != in_full:
            same = sh.transition(node.state, action) == sh.transition(node.state, in_full)
            assert same, f"`{in_notation(action)}` isn't short for `{in_notation(in_full)}`"


def _refuses_in_earnest(situations, turns, node):
    """One refusal for each state, in rotation, goes through `apply` on it and on its twin."""
    refused = situations.of(node).refused
    action, violations = refused[next(turns) % len(refused)]
    for state in (node.state, secrecy.twin(node.state, action.player)):
        try:
            sh.apply(state, action)
        except sh.IllegalAction as refusal:
            assert_same("`apply` refuses with", refusal.violations, violations, "`validate_action`")
        else:
            raise AssertionError(f"`apply` accepts `{in_notation(action)}`, which isn't legal")


def _same_state(situations, node):
    verdicts = situations.of(node)
    ours, theirs = list(map(message, node.legal)), verdicts.models_list
    theirs = model.legal_actions(node.data) if theirs is None else theirs
    if len(ours) != len(theirs) or not all(action in theirs for action in ours):
        assert_same("the legal actions", ours, theirs)
    for seat, view in node.views.items():
        assert_same(f"{who(seat)} sees", as_data(view), model.view(node.data, seat))
    for action, in_full in verdicts.accepted.items():
        if action != in_full:
            short, full = (model.transition(node.data, message(each)) for each in (action, in_full))
            assert short == full, f"the model reads `{in_notation(action)}` otherwise"


def _same_step(step):
    state, log = model.transition(step.before.data, message(step.action))
    assert_same("the state", step.after.data, state)
    for seat, events in step.events.items():
        told = list(map(message, events))
        assert_same(f"{who(seat)} is told", told, model.as_seen(state, log, seat))
