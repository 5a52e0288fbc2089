"""JSON, and plain dicts, for every public value. `spec/formats.md` states the shapes."""

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from math import isfinite
from types import GenericAlias
from typing import Any, TypeVar, cast, get_args, get_origin, overload

from .._base.checks import native, several, wrong_type
from .._base.limits import MAX_ACTIONS, MAX_LISTED
from .._base.values import Value
from .._cards.card import Card
from .._cards.meld import Meld, Place
from .._game.actions import Action
from .._game.advice import Advice, Reason
from .._game.events import Event
from .._game.judging.listing import LegalActions
from .._game.state import RoundResult, State, View
from .._game.table import TableMeld
from .._game.transition import Transition
from .._history.history import History
from .._history.record import Record
from .._history.statistics import RoundStatistics
from .._melds.arranging import Arrangement
from .._melds.unfinished import Progress
from .._options.contract import Contract
from .._real_cards.scorepad import Scorepad
from .._referee.verdict import Verdict, Violation
from .._rules.rules import Rules
from . import messages, stored_games, stored_history, stored_logs, stored_rules
from .json_text import LongList, parse
from .node import Node

T = TypeVar("T")

FORMAT = 1
_STORED: dict[type, tuple[Callable[[Any], dict[str, Any]], Callable[[Node], object]]] = {
    Rules: (stored_rules.write_rules, stored_rules.read_rules),
    State: (stored_games.write_game, stored_games.read_state),
    View: (stored_games.write_game, stored_games.read_view),
    Record: (stored_logs.write_record, stored_logs.read_record),
    History: (stored_history.write_history, stored_history.read_history),
    Scorepad: (stored_logs.write_pad, stored_logs.read_pad),
}
# A key that only this kind has, and what to call the kind.
_TELLS: dict[type, tuple[str, str]] = {
    Rules: ("contracts", "a table's rules"),
    State: ("stock", "a saved state"),
    View: ("hand_sizes", "one seat's view"),
    Record: ("actions", "a record of a game"),
    History: ("moves", "a game's history"),
    Scorepad: ("names", "a score pad"),
}
_MESSAGES: dict[object, Callable[[Node], object]] = {
    Card: Node.card,
    Meld: messages.read_meld,
    TableMeld: messages.read_table_meld,
    Violation: messages.read_violation,
    Arrangement: messages.read_arrangement,
    Advice: messages.read_advice,
    Reason: messages.read_reason,
    RoundResult: messages.read_result,
    RoundStatistics: messages.read_statistics,
    Verdict: messages.read_verdict,
    Progress: messages.read_progress,
    **dict.fromkeys([Action, *messages.ACTIONS.values()], messages.read_action),
    **dict.fromkeys([Event, *messages.EVENTS.values()], messages.read_event),
}
READABLE = (*_STORED, *_MESSAGES)
# A game may be very long, and wild cards may have very many readings.
LONG = {
    Record: LongList("actions", messages.read_action),
    History: LongList("moves", stored_history.read_move),
    Verdict: LongList("readings", messages.read_reading),
}


def to_data(value: object) -> Any:
    """Any result of the library, or a list or a dict of them, as dicts, lists, text and numbers.

    >>> sh.to_data(sh.LayOff(0, "9H", 1, end="high"))
    {'type': 'lay-off', 'player': 0, 'card': '9H', 'target': 1, 'end': 'high'}
    >>> sh.to_data(sh.parse_cards("7♥ joker"))
    ['7H', 'JK']
    """
    if type(value) in _STORED:
        return {"format": FORMAT, **_STORED[type(value)][0](value)}
    if type(value) in _MESSAGES:
        return messages.write(value)
    match value:
        case Contract() | Place() | StrEnum():
            return str(value)
        case Transition(state=state):
            seen = [value.events(seat) for seat in range(state.players)]
            return to_data({"state": state, "events": seen, "spectator_events": value.events(None)})
        case LegalActions():
            return to_data(several("legal_actions", value, MAX_LISTED))
        case Mapping():
            return {str(key): to_data(each) for key, each in value.items()}
        case Value():
            return to_data(value._facts())
        case tuple() if hasattr(value, "_asdict"):
            return to_data(value._asdict())
        case tuple() | list():
            return list(map(to_data, value))
        case float():
            return value if isfinite(value) else None
    if isinstance(plain := native(value), str | int | list | None):
        return plain
    raise wrong_type("value", "a result of the library, or a list or a dict of them", value)


def to_json(value: object) -> str:
    """A value as JSON, in ASCII. A `State`, a `Record` or a `History` holds its game's secrets.

    >>> sh.to_json(sh.Meld("set", "7H 7D JK"))
    '{"kind":"set","cards":["7D","7H","JK"]}'
    """
    return json.dumps(to_data(value), separators=(",", ":"))


@overload
def from_data(data: object, type: type[T]) -> T: ...  # type: ignore[overload-overlap]
@overload
def from_data(data: object, type: object) -> Action: ...
def from_data(data: object, type: Any) -> object:
    """The value of this `type` that `to_data` gave. It trusts nothing, and raises `FormatError`.

    The type is one that has a shape in format 1, or a list of one, such as `list[sh.Event]`.

    >>> sh.from_data({"type": "discard", "player": 0, "card": "KH"}, sh.Action)
    Discard(player=0, card=<KH>, shanghai=False)
    """
    return _read(Node(data), _known(type))


def _read(node: Node, kind: Any) -> object:
    if get_origin(kind) is list:
        return [_read(each, *get_args(kind)) for each in node.one_by_one(MAX_ACTIONS)]
    if kind in _STORED:
        return read_stored(node, kind)
    value = _MESSAGES[kind](node)
    if not isinstance(value, kind):
        raise node["type"].expected(f'"{messages.TAGS[kind]}"')
    return value


@overload
def from_json(text: str | bytes, type: type[T]) -> T: ...  # type: ignore[overload-overlap]
@overload
def from_json(text: str | bytes, type: object) -> Action: ...
def from_json(text: str | bytes, type: Any) -> object:
    """The value of this `type` that `to_json` gave. It trusts nothing, and raises `FormatError`.

    >>> state = sh.new_game(sh.FAMILY, players=5)
    >>> sh.from_json(sh.to_json(state), sh.State) == state
    True
    """
    return from_data(parse(text, LONG.get(_known(type))), type)


def read_stored(node: Node, kind: type[T]) -> T:
    _check_format(node)
    _check_kind(node, kind)
    return cast(T, _STORED[kind][1](node))


def _check_format(node: Node) -> None:
    version = node["format"].whole(1)
    if version > FORMAT:
        raise node["format"].error(
            f"format {version} is newer than this release reads ({FORMAT}): upgrade shanghai-rules"
        )


def _check_kind(node: Node, wanted: type) -> None:
    """Say so if this is plainly another kind of stored value."""
    found = [kind for kind, (key, _) in _TELLS.items() if key in node.entries()]
    if len(found) == 1 and found != [wanted]:
        raise node.error(f"this is {_TELLS[found[0]][1]}, not {_TELLS[wanted][1]}")


def _known(kind: Any) -> Any:
    if get_origin(kind) is list:
        return GenericAlias(list, _known(*get_args(kind)))
    kind = Verdict if get_origin(kind) is Verdict else kind
    if kind not in READABLE:
        raise TypeError("type must be one that has a JSON shape, such as State, View or Action.")
    return kind
