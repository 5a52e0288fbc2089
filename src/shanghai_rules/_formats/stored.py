"""The stored values as data: rules, states, views and records."""

from functools import lru_cache
from typing import Any

from .._game.chance import as_seed
from .._game.state import CALLED, NOBODY, SHARED, Phase, State, View, marked_seat
from .._game.table import TableMeld, on_table
from .._melds.readings import judge_meld
from .._melds.verdict import Violation
from .._rules.kinds import Text
from .._rules.options import GROUPS, OPTIONS
from .._rules.playable import seat_players
from .._rules.presets import FAMILY
from .._rules.problems import RulesError
from .._rules.rules import Rules, written_values
from .invariants import check_game
from .messages import read_action, read_meld, read_result, write
from .node import LARGEST, FormatError, Node
from .record import MAX_ACTIONS, Record

FORMAT = 1

_FIELDS = [name for name in SHARED if name not in ("rules", "_marks")]
_DERIVED = ["discarder", "totals", "winners", "is_over"]
_OWN: dict[type, tuple[str, ...]] = {
    State: ("hands", "stock", "seed"),
    View: ("seat", "hand", "hand_sizes", "stock_size", "hands"),
}


def write_rules(rules: Rules) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in written_values(rules).items():
        group, _, name = key.rpartition(".")
        (data.setdefault(group, {}) if group else data)[name] = value
    return data


def write_game(game: State | View) -> dict[str, Any]:
    return {
        "rules": write_rules(game.rules),
        **{name: write(getattr(game, name)) for name in (*_FIELDS, *_DERIVED, *_OWN[type(game)])},
        "discarded_by": [marked_seat(mark) for mark in game._marks],
        "called": [mark >= CALLED for mark in game._marks],
    }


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
    node.only(("name", "contracts", *GROUPS, *extra))
    for group in GROUPS:
        node[group].only([key.split(".")[1] for key in OPTIONS if key.startswith(f"{group}.")])
    given = {}
    for key in OPTIONS:
        group, _, name = key.rpartition(".")
        given[key] = (node[group] if group else node)[name]
    given["scoring.values"].entries()
    try:
        rules = FAMILY.replace({key: each.value for key, each in given.items()})
    except RulesError as error:
        key, found, allowed = error.problems[0]
        raise FormatError(f"{node.path}.{key}", f"expected {allowed}, but found {found}") from None
    # A rules file may be typed loosely, but this is a program's output.
    for key, clean in written_values(rules).items():
        if not isinstance(OPTIONS[key].kind, Text) and not _same(given[key].value, clean):
            raise given[key].expected(f"it written as {_json(clean)}")
    return _shared(rules)


@lru_cache(maxsize=32)
def _shared(rules: Rules) -> Rules:
    """The first of equal rules, so that games loaded one by one share its derived tables."""
    return rules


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
    actions = map(read_action, node["actions"].items(MAX_ACTIONS))
    return Record(rules, players, _read_seed(node["seed"]), actions, dealer=dealer)


def read_state(node: Node) -> State:
    shared = _read_shared(node, State)
    state = State(  # type: ignore[misc]
        *shared,
        hands=node["hands"].each(Node.cards, exactly=shared[1]),
        stock=node["stock"].cards(),
        seed=_read_seed(node["seed"]),
    )
    _check(node, state)
    return state


def read_view(node: Node) -> View:
    shared = _read_shared(node, View)
    players = shared[1]
    view = View(  # type: ignore[misc]
        *shared,
        seat=node["seat"].optional(lambda seat: seat.whole(0, players - 1)),
        hand=node["hand"].cards(),
        hand_sizes=node["hand_sizes"].each(lambda size: size.whole(0, 400), exactly=players),
        stock_size=node["stock_size"].whole(0, 400),
        hands=node["hands"].optional(lambda hands: hands.each(Node.cards, exactly=players)),
    )
    _check(node, view)
    return view


def _check(node: Node, game: State | View) -> None:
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


def _read_shared(node: Node, kind: type) -> list[Any]:
    """The first arguments of both constructors."""
    node.only(("format", "rules", "discarded_by", "called", *_FIELDS, *_DERIVED, *_OWN[kind]))
    rules, players = _read_table(node)

    def seat(node: Node) -> int:
        return node.whole(0, players - 1)

    def laid(node: Node) -> TableMeld:
        node.only(("meld", "owner", "played_by"))
        meld = read_meld(node["meld"])
        if isinstance(found := judge_meld(rules, meld), Violation):
            raise node["meld"].error(f"this meld is illegal ({found.code}): {found.message}")
        if meld.cards != node["meld"]["cards"].cards():
            raise node["meld"]["cards"].error("a set's cards must be sorted, to match played_by")
        played_by = node["played_by"].each(seat, exactly=len(meld.cards))
        return on_table(rules, meld, seat(node["owner"]), played_by)

    round = node["round"].whole(1, rules.rounds)
    limit = rules.round(round).buy_limit

    def buys(node: Node) -> int | None:
        if limit is None and node.value is not None:
            raise node.expected("null, as buys are unlimited")
        return None if limit is None else node.whole(0, limit)

    discards = node["discards"].cards()
    by = node["discarded_by"].each(lambda each: each.optional(seat), exactly=len(discards))
    marks = []
    for who, called in zip(by, node["called"].items(exactly=len(discards)), strict=True):
        if called.flag() and (who is None or not rules.play.shanghai_calls):
            raise called.error("nobody can have called on this card")
        marks.append(NOBODY if who is None else who + CALLED * called.flag())
    values = {
        "rules": rules,
        "players": players,
        "round": round,
        "dealer": seat(node["dealer"]),
        "turn": seat(node["turn"]),
        "to_act": node["to_act"].optional(seat),
        "phase": node["phase"].member(Phase),
        "discards": discards,
        "_marks": bytes(marks),
        "offer": node["offer"].optional(Node.card),
        "table": node["table"].each(laid),
        "down": node["down"].each(Node.flag, exactly=players),
        "down_this_turn": node["down_this_turn"].flag(),
        "buys_left": node["buys_left"].each(buys, exactly=players),
        "perfect_cut": node["perfect_cut"].flag(),
        "turns_played": node["turns_played"].whole(0, rules.ending.turn_limit),
        "reshuffles": node["reshuffles"].whole(
            0, LARGEST if rules.ending.reshuffles is None else rules.ending.reshuffles
        ),
        "step": node["step"].whole(0),
        "results": node["results"].each(read_result),
    }
    return [values[name] for name in SHARED]
