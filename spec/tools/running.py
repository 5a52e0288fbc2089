"""Asking the library or the model a case's question, and holding the answer against the prose."""

from functools import reduce

from .notation import arguments, progress_result, rules_of
from .vectors.harness import text


def in_any_order(items):
    return sorted(items, key=text)


def answer(implementation, case):
    """What the implementation answers to the case's question."""
    game = implementation(rules_of(case))
    given = arguments(case)
    if case["ask"] == "game":
        return _play(game, **given)
    try:
        value = getattr(game, case["ask"].replace("-", "_"))(**given)
    except game.Refused as refusal:
        return {"refused": _code(game.violations(refusal))}
    if case["ask"] in ("change", "seat", "begin"):
        return value
    if case["ask"] in ("meld", "lay-down", "lay-off"):
        return {"readings": in_any_order(value)}
    if case["ask"] in ("progress", "contract-progress"):
        return progress_result([_progress(**each) for each in value])
    return {"value": value}


def _code(violations):
    return violations[0]["code"] if violations else None


def _progress(needed, fits, violations):
    return {"needed": needed, "fits": fits, "violation": _code(violations)}


def _play(game, actions, new=None, state=None):
    state = game.new(**new) if new else game.load(state)
    for index, action in enumerate(actions):
        try:
            state = game.apply(state, action)
        except game.Refused as refusal:
            return {"refused": _code(game.violations(refusal)), "action": index}
    return {"state": game.data(state)}


def as_the_prose_says(implementation, case):
    """What the implementation answers and what the example says, in one form to compare."""
    result, expect = answer(implementation, case), case["expect"]
    if "playable" in result:
        rules = result.get("rules", {})
        options = {key: _option(rules, key) for key in expect.get("options", ())}
        return (result["playable"], options), (
            expect.get("playable", True),
            expect.get("options", {}),
        )
    if "refused" in expect:
        last = {"action": len(case["actions"]) - 1} if case["ask"] == "game" else {}
        return result, expect | last
    if "refused" in result or "value" in expect or "progress" in expect:
        return result, expect
    if "readings" in expect:
        return result, {"readings": in_any_order(expect["readings"])}
    game = implementation(rules_of(case))
    facts = expect.get("facts", [])
    return [(*fact[:2], _fact(game, case, result["state"], *fact[:2])) for fact in facts], facts


def _option(rules, key):
    group, name = key.split(".")
    return rules.get(group, {}).get(name)


def _last_events(game, case, seat):
    state = game.new(**case["new"]) if "new" in case else game.load(case["state"])
    if not case["actions"]:
        return game.opening_events(state, seat)
    *before, last = case["actions"]
    return game.events(reduce(game.apply, before, state), last, seat)


def _fact(game, case, state, name, index):
    if name == "events":
        return [event["type"] for event in _last_events(game, case, None)]
    if name == "told":
        return [event["card"] for event in _last_events(game, case, index) if "card" in event]
    if name == "legal":
        return len(game.legal(game.load(state)))
    if name == "sees":
        view = game.view(game.load(state), index)
        return [card for hand in view["hands"] or [view["hand"]] for card in hand]
    if name in ("ending", "went_out", "scores"):
        return state["results"][-1][name]
    if name == "hand":
        return state["hands"][index]
    if name == "meld":
        return state["table"][index]["meld"]["cards"]
    if name == "played_by":
        return state["table"][index]["played_by"]
    if name == "hand_sizes":
        return [len(hand) for hand in state["hands"]]
    return len(state["stock"]) if name == "stock_size" else state[name]
