"""Judging every candidate action, once for all the states that are alike to a judge.

A state's *situation* is the few facts that legality should need in its phase. The library and the
model judge a state from which all else has been taken out, so that reading any more is an error.
Their verdicts therefore hold for every state with that situation, whatever cards are hidden.
The only hand that can be read is that of the seat to act, and only for its own actions.
"""

from typing import NamedTuple

import attrs

import shanghai_rules as sh
from shanghai_rules._game.stepping.draft import Draft
from spec import model
from spec.model.legality import check

from .candidates import candidates
from .writing import assert_same, in_notation, message, violations_data

_ALWAYS = ("rules", "players", "round", "phase", "turn", "to_act")
_BY_PHASE = {
    "draw": ("offer", "down", "turns_played"),
    "buy": ("buys_left", "down"),
    "play": ("table", "down", "down_this_turn"),
    "shanghai": ("offer", "table"),
}


@attrs.frozen
class Only:
    """A sequence of which just one item can be read."""

    index: int | None
    item: object

    def __getitem__(self, index):
        assert index == self.index, "the verdict rests on something that it shouldn't need"
        return self.item


_NOTHING = Only(None, None)


@attrs.frozen
class FaceDown:
    """A hand that can only be counted."""

    size: int

    def __len__(self):
        return self.size


def _facts(read, discarders):
    """The situation of a state or of its data, whose keys differ for who made each discard."""
    phase = read("phase")
    facts = dict.fromkeys(("hands", "stock", "table"), _NOTHING)
    facts |= {name: read(name) for name in (*_ALWAYS, *_BY_PHASE.get(phase, ()))}
    if phase == "play":
        facts["hands"] = Only(read("to_act"), read("hands")[read("to_act")])
    if phase == "shanghai":
        facts["hands"] = tuple(FaceDown(len(hand)) for hand in read("hands"))
    if phase in ("buy", "shanghai"):
        facts |= {name: Only(-1, read(name)[-1]) for name in ("discards", discarders)}
    return facts


def _state_with_only(facts):
    draft = Draft()
    for name, value in facts.items():
        setattr(draft, name, value)
    draft.set_round(draft.round)
    return draft.done()


class Verdicts(NamedTuple):
    accepted: dict  # each action that is accepted, and its form in the list
    refused: list  # each other candidate, with its violations
    models_list: list | None  # where the situation is enough for the model to list the actions


def _models_violations(data, action):
    try:
        check(data, message(action))
    except model.Refused as refusal:
        return refusal.violations
    return []


def _judge(node, facts):
    state, data = _state_with_only(facts), _facts(node.data.__getitem__, "discarded_by")
    for_others = _state_with_only(facts | {"hands": _NOTHING}) if state.phase == "play" else state
    accepted, refused = {}, []
    for action in candidates(node.state):
        verdict = sh.validate_action(state if action.player == state.to_act else for_others, action)
        ours, models = violations_data(verdict), _models_violations(data, action)
        if ours != models:
            assert_same(f"the violations of `{in_notation(action)}`", ours, models)
        if verdict:
            [accepted[action]] = verdict.readings
        else:
            refused.append((action, verdict.violations))
    listed = model.legal_actions(data) if state.phase == "play" else None
    return Verdicts(accepted, refused, listed)


class Situations(dict):
    """The verdicts in each situation that one search has met."""

    _last = None, None

    def of(self, node):
        if node is not self._last[0]:
            facts = _facts(node.state.__getattribute__, "_marks")
            key = tuple(facts.values())
            if (verdicts := self.get(key)) is None:
                verdicts = self[key] = _judge(node, facts)
            self._last = node, verdicts
        return self._last[1]
