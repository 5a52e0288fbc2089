"""Opening the pickles of earlier releases, which name private modules and hold private fields."""

import sys
from functools import partial
from types import ModuleType
from typing import Any

import attrs

# The modules in which those pickles look for a class or a function that is now elsewhere.
_LEFT = """
    _formats.record
    _game.event_types _game.events _game.legality _game.listing _game.live _game.rounds
    _game.scoring _game.step _melds.contract_progress _melds.finding _melds.lay_down
    _melds.lay_off _melds.meld _melds.progress _melds.readings _melds.search
    _melds.search.lay_downs _melds.verdict _rules.choices _rules.contract _rules.options
    _rules.problems _rules.rules _solver.arranging _solver.needed _solver.sampling
    _words.describing _words.parsing
"""


def keep_old_names(package: ModuleType) -> None:
    """Let pickle find the moved names in each module of `_LEFT`, with a stand-in if it is gone."""
    options = sys.modules["shanghai_rules._options.declarations"]
    renamed = {
        "Melds": options.Melding,
        "WildLimit": sys.modules["shanghai_rules._options.choices"].WildLimit,
        "restore": package.Rules._from_facts,
    }

    def find(home: ModuleType, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return renamed.get(name) or getattr(home, name, None) or getattr(package, name)

    for name in _LEFT.split():
        module = sys.modules.setdefault(f"shanghai_rules.{name}", ModuleType(name))
        # `SwappedJoker` is both an option's type and an event.
        home = options if name.startswith("_rules") else package
        vars(module)["__getattr__"] = partial(find, home)


def reopen(empty: Any, fields: dict[str, Any]) -> None:
    """The `__setstate__` for an old pickle: fill the empty value from the fields stored there."""
    facts = {name: each for name, each in fields.items() if name not in ("_fits", "_takes")}
    if "_words" in facts:
        facts["words"] = facts.pop("_words")
    if "_marks" in facts:
        marks = facts.pop("_marks")
        facts["discarded_by"] = tuple(None if mark == 15 else mark % 16 for mark in marks)
        facts["called"] = tuple(mark >= 16 for mark in marks)
    whole = type(empty)._from_facts(facts)
    for field in attrs.fields(type(empty)):
        object.__setattr__(empty, field.name, getattr(whole, field.name))
