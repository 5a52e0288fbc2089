"""Asking the library or the model a case's question, and holding the answer against the prose."""

import hashlib
import json
from functools import reduce

import shanghai_rules as sh
from shanghai_rules._game.chance import Stream

from .. import model
from .notation import progress_result, rules_of


def canonical(data):
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(data):
    return hashlib.sha256(canonical(data).encode()).hexdigest()[:8]


def in_any_order(items):
    return sorted(items, key=canonical)


def without_rules(state):
    return {key: value for key, value in state.items() if key != "rules"}


def rules_data(rules):
    return {key: value for key, value in sh.to_data(rules).items() if key != "format"}


class Library:
    """The library behind the model's interface, where every value is plain data."""

    Refused = sh.IllegalAction

    def __init__(self, rules):
        self.rules = rules

    def code(self, refusal):
        return refusal.violations[0].code

    def _readings(self, verdict):
        if not verdict:
            raise sh.IllegalAction(verdict.violations)
        return sh.to_data(verdict)["readings"]

    def _group(self, group):
        return sh.from_data(group, sh.Meld) if isinstance(group, dict) else group

    def meld(self, group):
        return self._readings(sh.validate_meld(self._group(group), self.rules))

    def lay_down(self, round, groups):
        return self._readings(sh.validate_contract(map(self._group, groups), self.rules, round))

    def lay_off(self, card, meld):
        return self._readings(sh.validate_lay_off(card, self._group(meld), self.rules))

    def _progress(self, progress):
        refusal = sh.IllegalAction(progress.violations) if progress.violations else None
        data = sh.to_data(progress)
        violation = refusal and self.code(refusal)
        return {"needed": data["needed"], "fits": data["fits"], "violation": violation}

    def progress(self, cards, kind, size):
        return [self._progress(sh.meld_progress(cards, self.rules, kind=kind, size=size))]

    def contract_progress(self, round, groups):
        found = sh.contract_progress([self._group(each) for each in groups], self.rules, round)
        return [self._progress(each) for each in found]

    def hand(self, round, cards):
        arrangement = sh.arrange(cards, self.rules, round)
        return {"needed": arrangement.needed, "helps": [str(card) for card in arrangement.helps]}

    def blame(self, cards):
        (gap,) = sh.validate_meld(cards, self.rules).violations
        return {"cards": [str(card) for card in gap.cards], "missing": list(gap.params["missing"])}

    def locate(self, cards, among):
        return list(sh.locate(cards, among))

    def sort(self, cards):
        return [str(card) for card in sorted(map(sh.parse_card, cards))]

    def sort_by_rank(self, cards):
        return [str(card) for card in sh.sort_cards(cards, by="rank")]

    def pack(self, players):
        return len(self.rules.pack(players))

    def score(self, given):
        return sh.score_hand(self.rules, **given)

    def winners(self, totals):
        return list(sh.winners(self.rules, totals))

    def numbers(self, seed, purpose, round, index, below):
        stream = Stream(seed, purpose, round, index)
        return [stream.below(bound) for bound in below]

    def change(self, options):
        try:
            return {"playable": True, "rules": rules_data(self.rules.replace(options))}
        except sh.RulesError:
            return {"playable": False}

    def seat(self, players):
        try:
            self.new(players, "0")
        except sh.ShanghaiError:
            return {"playable": False}
        return {"playable": True}

    def new(self, players, seed):
        return sh.new_game(self.rules, players, seed=seed)

    def load(self, state):
        return sh.from_data(state | {"rules": rules_data(self.rules)}, sh.State)

    def apply(self, state, action):
        return sh.apply(state, sh.from_data(action, sh.Action))

    def events(self, state, action, seat):
        return list(map(sh.to_data, sh.events(state, sh.from_data(action, sh.Action), seat)))

    def opening_events(self, state, seat):
        return list(map(sh.to_data, sh.opening_events(state, seat)))

    def legal(self, state):
        return [sh.to_data(action) for action in sh.legal_actions(state)]

    def data(self, state):
        return without_rules(sh.to_data(state))

    def view(self, state, seat):
        return without_rules(sh.to_data(sh.view(state, seat)))


class Model:
    Refused = model.Refused

    def __init__(self, rules):
        self.rules = rules_data(rules)

    def code(self, refusal):
        return refusal.code

    def meld(self, group):
        return model.meld_readings(self.rules, group)

    def lay_down(self, round, groups):
        return model.lay_down_readings(self.rules, round, groups)

    def lay_off(self, card, meld):
        return model.lay_off_readings(self.rules, card, meld)

    def progress(self, cards, kind, size):
        return [model.meld_progress(self.rules, cards, kind, size)]

    def contract_progress(self, round, groups):
        return model.contract_progress(self.rules, round, groups)

    def hand(self, round, cards):
        return model.hand_progress(self.rules, round, cards)

    def blame(self, cards):
        return model.blame(self.rules, cards)

    def pack(self, players):
        return len(model.pack(self.rules, players))

    def score(self, given):
        return model.score(self.rules, **given)

    def winners(self, totals):
        return model.winners(self.rules, totals)

    def numbers(self, seed, purpose, round, index, below):
        return model.numbers(seed, purpose, round, index, below)

    def change(self, options):
        rules = model.changed(self.rules, options)
        return {"playable": True, "rules": rules} if rules else {"playable": False}

    def seat(self, players):
        return {"playable": model.can_seat(self.rules, players)}

    def new(self, players, seed):
        return model.new_game(self.rules, players, seed)

    def load(self, state):
        return state | {"rules": self.rules}

    def view(self, state, seat):
        return without_rules(model.view(state, seat))

    def events(self, state, action, seat):
        return model.events(state, action, seat)

    def opening_events(self, state, seat):
        return model.opening_events(state, seat)

    locate = staticmethod(model.locate)
    sort = staticmethod(model.sort_cards)
    sort_by_rank = staticmethod(model.sort_by_rank)
    apply = staticmethod(model.apply)
    legal = staticmethod(model.legal_actions)
    data = staticmethod(without_rules)


_NOT_ARGUMENTS = ("rule", "example", "variant", "changes", "ask", "expect", "result")


def answer(implementation, case):
    """The case's `result`, as `spec/vectors.md` describes it."""
    game = implementation(rules_of(case))
    given = {key: value for key, value in case.items() if key not in _NOT_ARGUMENTS}
    if case["ask"] == "game":
        return _play(game, **given)
    try:
        value = getattr(game, case["ask"].replace("-", "_"))(**given)
    except game.Refused as refusal:
        return {"refused": game.code(refusal)}
    if case["ask"] in ("change", "seat"):
        return value
    if case["ask"] in ("meld", "lay-down", "lay-off"):
        return {"readings": in_any_order(value)}
    if case["ask"] in ("progress", "contract-progress"):
        return progress_result(value)
    return {"value": value}


def _play(game, actions, new=None, state=None):
    state = game.new(**new) if new else game.load(state)
    for index, action in enumerate(actions):
        try:
            state = game.apply(state, action)
        except game.Refused as refusal:
            return {"refused": game.code(refusal), "action": index}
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


def trace(implementation, record):
    """For each state of a recorded game, a digest of the state and one of its legal actions."""
    game = implementation(rules_of(record))
    state = game.new(record["players"], record["seed"])
    for action in [*record["actions"], None]:
        yield f"{digest(game.data(state))} {digest(in_any_order(game.legal(state)))}"
        state = action and game.apply(state, action)
