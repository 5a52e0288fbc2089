"""JSON, and plain dicts, for every public value. `spec/formats.md` states the shapes."""

import json
from collections.abc import Callable
from typing import Any, TypeVar, cast, get_origin, overload

from .._base.checks import wrong_type
from .._cards.meld import Meld
from .._game.actions import Action
from .._game.events import Event
from .._game.state import State, View
from .._melds.unfinished import Progress
from .._real_cards.scorepad import Scorepad
from .._referee.verdict import Verdict
from .._rules.rules import Rules
from . import messages, stored_games, stored_logs, stored_rules
from .json_text import LongList, parse
from .node import Node
from .record import Record

T = TypeVar("T")
Writable = (
    Rules | State | View | Action | Meld | Verdict[Any] | Progress | Event | Record | Scorepad
)

FORMAT = 1
_KINDS = "Rules, State, View, Action, Meld, Verdict, Progress, Event, Record or Scorepad"
_STORED: dict[type, tuple[Callable[[Any], dict[str, Any]], Callable[[Node], object]]] = {
    Rules: (stored_rules.write_rules, stored_rules.read_rules),
    State: (stored_games.write_game, stored_games.read_state),
    View: (stored_games.write_game, stored_games.read_view),
    Record: (stored_logs.write_record, stored_logs.read_record),
    Scorepad: (stored_logs.write_pad, stored_logs.read_pad),
}
# A key that only this kind has, and what to call the kind.
_TELLS: dict[type, tuple[str, str]] = {
    Rules: ("contracts", "a table's rules"),
    State: ("stock", "a saved state"),
    View: ("hand_sizes", "one seat's view"),
    Record: ("actions", "a record of a game"),
    Scorepad: ("names", "a score pad"),
}
_MESSAGES: dict[object, Callable[[Node], object]] = {
    Meld: messages.read_meld,
    Verdict: messages.read_verdict,
    Progress: messages.read_progress,
    **dict.fromkeys([Action, *messages.ACTIONS.values()], messages.read_action),
    **dict.fromkeys([Event, *messages.EVENTS.values()], messages.read_event),
}
# A game may be very long, and wild cards may have very many readings.
LONG = {
    Record: LongList("actions", messages.read_action),
    Verdict: LongList("readings", messages.read_reading),
}


def to_data(value: Writable) -> dict[str, Any]:
    """A value as plain dicts, lists, text and numbers.

    >>> sh.to_data(sh.LayOff(0, "9H", 1, end="high"))
    {'type': 'lay-off', 'player': 0, 'card': '9H', 'target': 1, 'end': 'high'}
    """
    if type(value) in _STORED:
        return {"format": FORMAT, **_STORED[type(value)][0](value)}
    if type(value) not in _MESSAGES:
        raise wrong_type("value", f"a {_KINDS}", value)
    data: dict[str, Any] = messages.write(value)
    return data


def to_json(value: Writable) -> str:
    """A value as JSON, in ASCII. A `State` or a `Record` holds every secret of its game.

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

    >>> sh.from_data({"type": "discard", "player": 0, "card": "KH"}, sh.Action)
    Discard(player=0, card=<KH>, shanghai=False)
    """
    kind, node = _known(type), Node(data)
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
    kind = Verdict if get_origin(kind) is Verdict else kind
    if not any(kind == each for each in (*_STORED, *_MESSAGES)):
        raise TypeError(f"type must be {_KINDS}.")
    return kind
