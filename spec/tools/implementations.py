"""The library and the model behind one interface, so that either can be asked a question."""

import shanghai_rules as sh
from shanghai_rules._formats.messages import write
from shanghai_rules._game.chance import Stream

from .. import model


def without_rules(state):
    return {key: value for key, value in state.items() if key != "rules"}


def rules_data(rules):
    return {key: value for key, value in sh.to_data(rules).items() if key != "format"}


class Library:
    """The library behind the model's interface, where every value is plain data."""

    Refused = sh.IllegalAction

    def __init__(self, rules):
        self.rules = rules

    def violations(self, refusal):
        return [{"code": each.code, "params": write(each.params)} for each in refusal.violations]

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
        return sh.to_data(progress) | {"violations": self.violations(progress)}

    def progress(self, cards, kind, size):
        return [self._progress(sh.meld_progress(cards, self.rules, kind=kind, size=size))]

    def contract_progress(self, round, groups, choice=None):
        found = sh.contract_progress(map(self._group, groups), self.rules, round, choice=choice)
        return [self._progress(each) for each in found]

    def hand(self, round, cards):
        arrangement = sh.arrange(cards, self.rules, round)
        found = {"needed": arrangement.needed, "helps": [str(card) for card in arrangement.helps]}
        is_a_choice = len(self.rules.round(round).contract.choices) > 1
        return found | ({"choice": arrangement.choice} if is_a_choice else {})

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
        melded = map(self._group, given.get("melded", ()))
        try:
            return sh.score_hand(self.rules, **given | {"melded": melded})
        except sh.UnsettledError:
            return None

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
        return self.begin(players)

    def begin(self, players, **start):
        try:
            self.new(players, "0", **start)
        except sh.ShanghaiError:
            return {"playable": False}
        return {"playable": True}

    def new(self, players, seed, **start):
        return sh.new_game(self.rules, players, seed=seed, **start)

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


def _progress(needed, fits, violation):
    return {"needed": needed, "fits": fits, "violations": [violation] if violation else []}


class Model:
    Refused = model.Refused

    def __init__(self, rules):
        self.rules = rules_data(rules)

    def violations(self, refusal):
        return refusal.violations

    def meld(self, group):
        return model.meld_readings(self.rules, group)

    def lay_down(self, round, groups):
        return model.lay_down_readings(self.rules, round, groups)

    def lay_off(self, card, meld):
        return model.lay_off_readings(self.rules, card, meld)

    def progress(self, cards, kind, size):
        return [_progress(**model.meld_progress(self.rules, cards, kind, size))]

    def contract_progress(self, round, groups, choice=None):
        found = model.contract_progress(self.rules, round, groups, choice)
        return [_progress(**each) for each in found]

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

    def begin(self, players, **start):
        try:
            self.new(players, "0", **start)
        except ValueError:
            return {"playable": False}
        return self.seat(players)

    def new(self, players, seed, **start):
        return model.new_game(self.rules, players, seed, **start)

    def load(self, state):
        return state | {"rules": self.rules}

    def view(self, state, seat):
        return without_rules(model.view(state, seat))

    def events(self, state, action, seat):
        return model.events(state, action, seat)

    def opening_events(self, state, seat):
        return model.opening_events(state, seat)

    def locate(self, cards, among):
        return model.locate(cards, among)

    def sort(self, cards):
        return model.sort_cards(cards)

    def sort_by_rank(self, cards):
        return model.sort_by_rank(cards)

    def apply(self, state, action):
        return model.apply(state, action)

    def legal(self, state):
        return model.legal_actions(state)

    data = staticmethod(without_rules)
