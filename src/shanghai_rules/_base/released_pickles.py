"""All that the pickles of 0.1.0 need. They name private modules, and hold private fields."""

import sys
from types import ModuleType
from typing import Any

import attrs


def keep_old_names(package: ModuleType) -> None:
    """Answer to the names that those pickles look up, where they have moved since."""
    for gone in ("_game.live", "_game.scoring"):
        sys.modules[f"shanghai_rules.{gone}"] = package
    for module, name, value in (
        ("_melds.search", "find_contract", package.find_contract),
        ("_rules.rules", "restore", package.Rules._from_facts),
    ):
        setattr(sys.modules[f"shanghai_rules.{module}"], name, value)


def reopen(empty: Any, fields: dict[str, Any]) -> None:
    """Fill a value from its old fields. Pickle has made it already, and calls this on it."""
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
