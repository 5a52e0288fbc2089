"""The library and the model as ports for the harness, each made from an entry of `rules.json`."""

import shanghai_rules as sh

from ..implementations import Library, Model


class LibraryPort(Library):
    def __init__(self, rules_data):
        self.rules_data = rules_data
        self.rules = sh.from_data({"format": 1} | rules_data, sh.Rules)


class ModelPort(Model):
    def __init__(self, rules_data):
        self.rules = self.rules_data = rules_data
