"""The stored values as data: rules, states, views and records."""

import marshal
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

import attrs

from .._base.limits import MAX_ACTIONS, MAX_NUMBER, MAX_RULES_BYTES
from .._game.chance import as_seed
from .._game.state import Game, Phase, Public, State, View
from .._game.table import TableMeld
from .._melds.on_table import fault_on_table
from .._rules.options import ABSENT, GROUPS, OPTIONS
from .._rules.presets import NO_BASE
from .._rules.problems import RulesError
from .._rules.rules import Rules, referee_for, shared, stored_values, written_values
from .._rules.seating import seat_players
from .._rules.value_types import Text
from .invariants import check_game
from .messages import read_action, read_meld, read_result, write
from .node import FormatError, Node
from .record import Record

FORMAT = 1

_FIELDS = [each.name for each in attrs.fields(Public)[1:] if not each.name.startswith("_")]
# A field that 0.1.0 lacked has a default, and isn't written while that is its value.
_DEFAULTS = {f.name: f.default for f in attrs.fields(Public) if f.default is not attrs.NOTHING}
_DERIVED = ["discarder", "totals", "winners", "is_over"]
_OWN: dict[type, tuple[str, ...]] = {
    State: ("hands", "stock", "seed"),
    View: ("seat", "hand", "hand_sizes", "stock_size", "hands"),
}


def write_rules(rules: Rules) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in stored_values(rules).items():
        group, _, name = key.rpartition(".")
        (data.setdefault(group, {}) if group else data)[name] = value
    return data


def write_game(game: Game) -> dict[str, Any]:
    fields = {name: getattr(game, name) for name in (*_FIELDS, *_DERIVED, *_OWN[type(game)])}
    fields |= {"discarded_by": game.discarded_by, "called": game.called}
    used = {name: each for name, each in fields.items() if (name, each) not in _DEFAULTS.items()}
    return {"rules": write_rules(game.rules), **write(used)}


def write_record(record: Record) -> dict[str, Any]:
    fields = {
        name: write(getattr(record, name)) for name in ("players", "seed", "dealer", "actions")
    }
    return {"rules": write_rules(record.rules), **fields}


def check_format(node: Node) -> None:
    version = node["format"].whole(1)
    if version > FORMAT:
        raise node["format"].error(
            f"format {version} is newer than this release reads ({FORMAT}): upgrade shanghai-rules"
        )


def read_rules(node: Node, extra: tuple[str, ...] = ("format",)) -> Rules:
    """Every state holds its rules, and checking them afresh is half of reading it."""
    # As a key, marshal's bytes tell true from 1. Any fault is found again below, with its path.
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
        rules = NO_BASE.replace({key: each.value for key, each in given.items()})
    except RulesError as error:
        key, found, allowed = error.problems[0]
        raise FormatError(f"{node.path}.{key}", f"expected {allowed}, but found {found}") from None
    # A rules file may be typed loosely, but this is a program's output.
    clean = written_values(rules)
    for key, each in given.items():
        if not isinstance(OPTIONS[key].type, Text) and not _same(each.value, clean[key]):
            raise each.expected(f"it written as {_json(clean[key])}")
    return shared(rules)


def _same(given: object, clean: object) -> bool:
    if isinstance(given, dict) and isinstance(clean, dict):
        return given.keys() == clean.keys() and all(_same(given[key], clean[key]) for key in clean)
    if isinstance(given, list | tuple) and isinstance(clean, list):
        return len(given) == len(clean) and all(map(_same, given, clean))
    return given == clean and isinstance(given, bool) == isinstance(clean, bool)


def _json(value: object) -> str:
    return {True: "true", False: "false"}[value] if isinstance(value, bool) else repr(value)[:200]


def read_record(node: Node) -> Record:
    node.only(("format", "rules", "players", "seed", "dealer", "actions"))
    rules, players = _read_table(node)
    dealer = None
    if "dealer" in node.entries():
        dealer = node["dealer"].optional(lambda seat: seat.whole(0, players - 1))
    actions = map(read_action, node["actions"].one_by_one(MAX_ACTIONS))
    return Record(rules, players, _read_seed(node["seed"]), actions, dealer=dealer)


def read_state(node: Node) -> State:
    facts = _read_shared(node, State)
    facts["hands"] = node["hands"].each(Node.cards, exactly=facts["players"])
    facts |= {"stock": node["stock"].cards(), "seed": _read_seed(node["seed"])}
    state = State._from_facts(facts)
    _check(node, state)
    return state


def read_view(node: Node) -> View:
    facts = _read_shared(node, View)
    players = facts["players"]
    facts |= {
        "seat": node["seat"].optional(lambda seat: seat.whole(0, players - 1)),
        "hand": node["hand"].cards(),
        "hand_sizes": node["hand_sizes"].each(lambda size: size.whole(0, 400), exactly=players),
        "stock_size": node["stock_size"].whole(0, 400),
        "hands": node["hands"].optional(lambda hands: hands.each(Node.cards, exactly=players)),
    }
    view = View._from_facts(facts)
    _check(node, view)
    return view


def _check(node: Node, game: Game) -> None:
    check_game(node, game)
    for name in _DERIVED:
        if not _same(node[name].value, write(getattr(game, name))):
            raise node[name].error(
                f"the other fields make this {_json(write(getattr(game, name)))}"
            )


def _read_table(node: Node) -> tuple[Rules, int]:
    rules, players = read_rules(node["rules"], ()), node["players"].whole()
    return rules, node["players"].checked(lambda: seat_players(rules, players))


def _read_seed(node: Node) -> str:
    return node.checked(lambda: as_seed(node.text()))


def _read_shared(node: Node, kind: type) -> dict[str, Any]:
    """The facts that a state and a view both have."""
    node.only(("format", "rules", "discarded_by", "called", *_FIELDS, *_DERIVED, *_OWN[kind]))
    rules, players = _read_table(node)

    def seat(node: Node) -> int:
        return node.whole(0, players - 1)

    def laid(node: Node) -> TableMeld:
        node.only(("meld", "owner", "played_by"))
        meld = read_meld(node["meld"])
        if found := fault_on_table(rules, meld):
            raise node["meld"].error(f"this meld is illegal ({found.code}): {found.message}")
        if meld.cards != node["meld"]["cards"].cards():
            raise node["meld"]["cards"].error("a set's cards must be sorted, to match played_by")
        played_by = node["played_by"].each(seat, exactly=len(meld.cards))
        return TableMeld(meld, seat(node["owner"]), played_by)

    round = node["round"].whole(1, rules.rounds)
    referee = referee_for(rules, round)
    limit, reshuffles = referee.most_buys, referee.reshuffle_limit

    def buys(node: Node) -> int | None:
        if limit is None and node.value is not None:
            raise node.expected("null, as buys are unlimited")
        return None if limit is None else node.whole(0, limit)

    discards = node["discards"].cards()
    by = node["discarded_by"].each(lambda each: each.optional(seat), exactly=len(discards))
    calls = node["called"].items(exactly=len(discards))
    for who, call in zip(by, calls, strict=True):
        if call.flag() and (who is None or not referee.allows_calls):
            raise call.error("nobody can have called on this card")
    readers: dict[str, Callable[[Node], object]] = {
        "dealer": seat,
        "turn": seat,
        "to_act": lambda node: node.optional(seat),
        "phase": lambda node: node.member(Phase),
        "offer": lambda node: node.optional(Node.card),
        "table": lambda node: node.each(laid),
        "down": lambda node: node.each(Node.flag, exactly=players),
        "down_this_turn": Node.flag,
        "buys_left": lambda node: node.each(buys, exactly=players),
        "perfect_cut": Node.flag,
        "turns_played": lambda node: node.whole(0, referee.turn_limit),
        "reshuffles": lambda node: node.whole(0, MAX_NUMBER if reshuffles is None else reshuffles),
        "step": lambda node: node.whole(0),
        "results": lambda node: node.each(read_result),
    }
    facts: dict[str, Any] = {"rules": rules, "players": players, "round": round}
    facts |= {"discards": discards, "discarded_by": by, "called": tuple(map(Node.flag, calls))}
    for name in _FIELDS:
        if name not in facts and (name in node.entries() or name not in _DEFAULTS):
            facts[name] = readers[name](node[name])
    return facts
