"""Rules as data, by themselves or inside another stored value."""

import marshal
from contextlib import suppress
from functools import lru_cache
from typing import Any

from .._base.limits import MAX_RULES_BYTES
from .._options.declarations import ABSENT, GROUPS, OPTIONS
from .._options.problems import RulesError
from .._options.value_types import Text
from .._rules.changes import changed
from .._rules.presets import NO_BASE
from .._rules.rules import Rules, assemble, shared, stored_values, values_of, written_values
from .._rules.seating import seat_players
from .node import FormatError, Node, as_json, same


def write_rules(rules: Rules) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in stored_values(rules).items():
        group, _, name = key.rpartition(".")
        (data.setdefault(group, {}) if group else data)[name] = value
    return data


def read_rules(node: Node, extra: tuple[str, ...] = ("format",)) -> Rules:
    """Cached, since every state holds its rules, and checking them is slower than the rest."""
    # The key is marshal's bytes, which tell true from 1. Bad rules are read again, for the path.
    with suppress(ValueError):
        key = marshal.dumps(node.value)  # type: ignore[arg-type]
        if len(key) <= MAX_RULES_BYTES:
            return _remembered_rules(key, extra)
    return _read_rules(node, extra)


@lru_cache(maxsize=32)
def _remembered_rules(key: bytes, extra: tuple[str, ...]) -> Rules:
    return _read_rules(Node(marshal.loads(key)), extra)


def _read_rules(node: Node, extra: tuple[str, ...]) -> Rules:
    node.only(("name", "contracts", *GROUPS, *extra))
    given: dict[str, Node] = {}
    for group in GROUPS:
        node[group].only([key.split(".")[1] for key in OPTIONS if key.startswith(f"{group}.")])
    for key in OPTIONS:
        group, _, name = key.rpartition(".")
        within = node[group] if group else node
        if key not in ABSENT or name in within.entries():
            given[key] = within[name]
    for each in given.values():
        if each is given["scoring.values"] or isinstance(each.value, dict):
            each.entries()
    try:
        values = {key: each.value for key, each in given.items()}
        rules = assemble(changed(values_of(NO_BASE), values, []))
    except RulesError as error:
        key, found, allowed = error.problems[0]
        raise FormatError(f"{node.path}.{key}", f"expected {allowed}, but found {found}") from None
    # A rules file may be typed loosely, but this is a program's output.
    clean = written_values(rules)
    for key, each in given.items():
        if not isinstance(OPTIONS[key].type, Text) and not same(each.value, clean[key]):
            raise each.expected(f"it written as {as_json(clean[key])}")
    return shared(rules)


def read_table(node: Node) -> tuple[Rules, int]:
    rules, players = read_rules(node["rules"], ()), node["players"].whole()
    return rules, node["players"].checked(lambda: seat_players(rules, players))
