"""What the vectors must reach between them, and what one item does reach."""

from typing import get_args

import shanghai_rules as sh
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import ByPlayers, Choice, Flag, Text, Whole

from ...model.options import OPTIONAL

# The kinds of value that an option's declaration doesn't show, and how to tell each.
_SHAPES = {
    "contracts": {
        "a choice": lambda contracts: any(" or " in each for each in contracts),
        "a pure set": lambda contracts: any("pure set" in each for each in contracts),
        "a pure run": lambda contracts: any("pure run" in each for each in contracts),
    },
    "melds.wild_limit": {"a table": lambda limit: isinstance(limit, dict)},
    "melds.wild_cards": {
        "no card": lambda cards: not cards,
        "part of a rank": lambda cards: 0 < len(cards) < 4,
        "a whole rank": lambda cards: len(cards) == 4 and len({card[0] for card in cards}) == 1,
    },
    "scoring.values": {"a single card": lambda values: any(key[-1] in "CDHS" for key in values)},
}


def kinds(key):
    """The kinds of value that an option allows. Every word is a kind, and so is 0."""
    option = OPTIONS[key]
    type = option.type
    yield from _SHAPES.get(key, ())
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


def option_value(rules, key):
    group, _, name = key.rpartition(".")
    return (rules[group] if group else rules).get(name, OPTIONAL.get(key))


def with_option(rules, key, value):
    group, name = key.split(".")
    return rules | {group: rules[group] | {name: value}}


def kinds_of_value(rules):
    """A pair of an option's key and a kind, for each kind of value in these rules."""
    found = set()
    for key, option in OPTIONS.items():
        value = option_value(rules, key)
        shapes = {kind for kind, has in _SHAPES.get(key, {}).items() if has(value)}
        found |= {(key, kind) for kind in kinds(key) if kind in shapes | _kinds_in(option, value)}
    return found


def wanted():
    names = [kind.__name__ for union in (sh.Action, sh.Event) for kind in get_args(union)]
    return {
        *((key, kind) for key in OPTIONS for kind in kinds(key)),
        *(("type", name.lower()) for name in names),
        *(("ending", str(ending)) for ending in sh.Ending),
        ("blocked by", "the turn limit"),
        ("blocked by", "an empty stock"),
        ("blocked by", "being stuck"),
    }


def reached(game):
    """A set of pairs like those of `wanted`, for an item with its rules and results."""
    rules, turns = game["rules"], 0
    found = kinds_of_value(rules)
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


def values_in(data, name=""):
    """Each plain value in some data, with its key after the nearest code or type, or other key."""
    if isinstance(data, list):
        for each in data:
            yield from values_in(each, name)
    elif isinstance(data, dict):
        owner = data.get("code") or data.get("type") or name.rpartition(" ")[2]
        for key, value in data.get("params", data).items():
            yield from values_in(value, f"{owner} {key.partition('.')[0]}")
    else:
        yield name, data


def _cause(rules, turns, step):
    if "turns_played" not in step["changed"]:
        return "an empty stock"
    return "the turn limit" if turns == rules["ending"]["turn_limit"] else "being stuck"
