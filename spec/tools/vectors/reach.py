"""What the drawn games must reach between them, and what one game does reach."""

from typing import get_args

import shanghai_rules as sh
from shanghai_rules._options.declarations import ABSENT, OPTIONS
from shanghai_rules._options.value_types import ByPlayers, Choice, Flag, Text, Whole


def _kinds(option):
    """The kinds of value that an option allows. Every word is a kind, and so is 0."""
    type = option.type
    if isinstance(type, Choice):
        yield from map(str, type.enum)
    elif isinstance(type, Flag):
        yield from ("true", "false")
    elif isinstance(type, Whole):
        yield from filter(None, ["a number", type.low == 0 and "0", type.word])
    elif isinstance(type, Text):
        yield from ("ASCII", "other text")
    if isinstance(type, ByPlayers):
        yield "a table"
    if option.by_round:
        yield "a list"


def _kinds_in(option, value):
    if isinstance(value, list):
        return {"a list"}.union(*(_kinds_in(option, each) for each in value))
    if isinstance(value, dict):
        return {"a table"}
    if isinstance(option.type, Text):
        return {"ASCII" if value.isascii() else "other text"}
    return {"a number" if type(value) is int and value else str(value).lower()}


def wanted():
    names = [kind.__name__ for union in (sh.Action, sh.Event) for kind in get_args(union)]
    return {
        *((key, kind) for key, option in OPTIONS.items() for kind in _kinds(option)),
        *(("type", name.lower()) for name in names),
        *(("ending", str(ending)) for ending in sh.Ending),
        ("blocked by", "the turn limit"),
        ("blocked by", "an empty stock"),
        ("blocked by", "being stuck"),
    }


def reached(game):
    """A set of pairs like those of `wanted`, for an item with its rules and results."""
    rules, found = game["rules"], set()
    for key, option in OPTIONS.items():
        group, _, name = key.rpartition(".")
        value = (rules[group] if group else rules).get(name, ABSENT.get(key))
        found |= {(key, kind) for kind in _kinds_in(option, value)}
    turns = 0
    for action, step in zip([None, *game["args"]["actions"]], game["results"], strict=True):
        if "violations" in step:
            continue
        turns = step["changed"].get("turns_played", turns)
        for each in filter(None, [action, *step["events"]]):
            found.add(("type", each["type"].replace("-", "")))
            if each["type"] == "round-ended":
                found.add(("ending", each["result"]["ending"]))
                if each["result"]["ending"] == "blocked":
                    found.add(("blocked by", _cause(rules, turns, step)))
    return found


def _cause(rules, turns, step):
    if "turns_played" not in step["changed"]:
        return "an empty stock"
    return "the turn limit" if turns == rules["ending"]["turn_limit"] else "being stuck"
