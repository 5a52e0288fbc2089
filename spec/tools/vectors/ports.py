"""The library and the model as ports for the harness, each made from an entry of `rules.json`."""

import shanghai_rules as sh
from shanghai_rules._formats.messages import write

from ..implementations import Library, Model


class LibraryPort(Library):
    def __init__(self, rules_data):
        self.rules_data = rules_data
        self.rules = sh.from_data({"format": 1} | rules_data, sh.Rules)

    def violations(self, refusal):
        return [{"code": each.code, "params": write(each.params)} for each in refusal.violations]

    def _progress(self, progress):
        fits = [str(card) for card in progress.fits]
        return {"needed": progress.needed, "fits": fits, "violations": self.violations(progress)}


class ModelPort(Model):
    """The model names only the first rule that is broken, so hold it against `codes_only`."""

    def __init__(self, rules_data):
        self.rules = self.rules_data = rules_data

    def violations(self, refusal):
        return [{"code": refusal.code}]

    def progress(self, cards, kind, size):
        return [_with_violations(**each) for each in super().progress(cards, kind, size)]

    def contract_progress(self, round, groups):
        return [_with_violations(**each) for each in super().contract_progress(round, groups)]


def _with_violations(needed, fits, violation):
    return {"needed": needed, "fits": fits, "violations": [{"code": violation}] * bool(violation)}


def codes_only(item):
    """The item with each list of violations cut down to its first code."""

    def cut(value):
        if isinstance(value, list):
            return [cut(each) for each in value]
        if not isinstance(value, dict):
            return value
        if "violations" in value:
            return value | {"violations": [{"code": v["code"]} for v in value["violations"][:1]]}
        return value | {"value": cut(value["value"])} if "value" in value else value

    return item | {"results": cut(item["results"])}
