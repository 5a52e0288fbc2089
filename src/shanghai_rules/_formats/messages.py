"""The small values as data: melds, actions, events, and the answers about cards."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any

import attrs

from .._base.checks import native
from .._base.frozen_map import FrozenMap
from .._base.limits import MAX_PLAYERS, MAX_READINGS
from .._base.values import NEWER
from .._cards.card import Card, Rank
from .._cards.meld import SET, End, Kind, Meld, first_to_write
from .._game import events
from .._game.advice import Advice, Reason
from .._game.events import Event
from .._game.judging.legality import ACTION_TYPES
from .._game.state import Ending, RoundResult
from .._game.table import TableMeld
from .._history.statistics import RoundStatistics
from .._melds.arranging import Arrangement
from .._melds.unfinished import Progress
from .._referee.verdict import Verdict, Violation
from .node import Node


def _tag(kind: type) -> str:
    return re.sub("(?<=.)([A-Z])", r"-\1", kind.__name__).lower()


ACTIONS = {_tag(kind): kind for kind in ACTION_TYPES}
EVENTS: dict[str, type] = {
    _tag(kind): kind
    for name, kind in vars(events).items()
    if isinstance(kind, type) and Event in kind.__mro__[1:] and not name.startswith("_")
}
TAGS = {kind: tag for tag, kind in (ACTIONS | EVENTS).items()}
HIDDEN_CARD = (events.DrewStock, events.TookCard)


def write(value: Any) -> Any:
    """Any small value, or a field of a larger one, as plain data."""
    if value is None or type(value) in (int, bool):
        return value
    if isinstance(value, Card | StrEnum):
        return str(value)
    if isinstance(value, RoundResult | RoundStatistics):
        return write(value._asdict())
    if isinstance(value, tuple):
        return [write(item) for item in value]
    if isinstance(value, Mapping):
        return {key: write(item) for key, item in value.items()}
    if type(value) in TAGS:
        return {"type": TAGS[type(value)], **write_fields(value)}
    if isinstance(value, Verdict):
        return {"ok": value.ok, **write_fields(value)}
    if isinstance(value, Meld):
        return write_fields(value) | first_to_write(value)
    has_fields = isinstance(value, TableMeld | Violation | Progress | Arrangement | Advice | Reason)
    return write_fields(value) if has_fields else native(value)


def write_fields(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    fields = [(name, getattr(value, name), unsaid) for name, unsaid in _fields_of(kind)]
    return {name: write(each) for name, each, unsaid in fields if each not in unsaid}


@cache
def _fields_of(kind: type) -> list[tuple[str, tuple[object, ...]]]:
    """Each public field's name, and the value, if any, with which the field is left out."""
    public = [field for field in attrs.fields(kind) if field.name[0] != "_"]
    return [(field.name, (field.default,) * (field.metadata == NEWER)) for field in public]


def read_meld(node: Node) -> Meld:
    node.only(("kind", "cards", "first"))
    kind, cards = node["kind"].member(Kind), node["cards"].cards()
    if "first" not in node.entries():
        return Meld(kind, cards)
    first = node["first"].member(Rank) if kind is SET else node["first"].card()
    return node["first"].checked(lambda: Meld(kind, cards, first=first))


def read_result(node: Node) -> RoundResult:
    node.only(RoundResult._fields)
    scores, went_out = node["scores"].wholes(), node["went_out"].optional(Node.whole)
    return RoundResult(scores, went_out, node["ending"].member(Ending))


def read_statistics(node: Node) -> RoundStatistics:
    node.only(RoundStatistics._fields)
    return RoundStatistics(
        node["round"].whole(1),
        node["buys"].wholes(0),
        node["down_in_turn"].each(lambda turn: turn.optional(Node.whole)),
        node["went_out"].optional(Node.whole),
        node["scores"].wholes(),
    )


def read_table_meld(node: Node, players: int = MAX_PLAYERS) -> TableMeld:
    node.only(("meld", "owner", "played_by"))
    meld = read_meld(node["meld"])
    if meld.cards != (cards := node["meld"]["cards"]).cards():
        raise cards.error("a set's cards must be sorted, to match played_by")
    played_by = node["played_by"].wholes(0, players - 1, exactly=len(meld.cards))
    return TableMeld(meld, node["owner"].whole(0, players - 1), played_by)


def read_arrangement(node: Node) -> Arrangement:
    node.only(attrs.fields_dict(Arrangement))
    return Arrangement(
        node["groups"].each(Node.cards),
        node["spare"].cards(),
        node["needed"].whole(0),
        node["helps"].cards(),
        node["choice"].whole(0),
    )


# A field has the same meaning in every action and event that has it. The rest are whole numbers.
_FIELDS: dict[str, Callable[[Node], object]] = {
    "card": Node.card,
    "wild": Node.card,
    "hand": Node.cards,
    "meld": read_meld,
    "melds": lambda node: node.each(read_meld),
    "end": lambda node: node.optional(lambda end: end.member(End)),
    "shanghai": Node.flag,
    "penalty": Node.flag,
    "perfect_cut": Node.flag,
    "result": read_result,
    "totals": lambda node: node.wholes(),
    "winners": lambda node: node.wholes(),
}


def read_tagged(node: Node, kinds: Mapping[str, type]) -> Any:
    kind = kinds[node["type"].choice(kinds)]
    fields = attrs.fields(kind)
    node.only(["type", *[field.name for field in fields]])
    values = {}
    for field in fields:
        if field.default is not attrs.NOTHING and field.name not in node.entries():
            continue
        read = _FIELDS.get(field.name, Node.whole)
        nullable = field.default is None or (field.name == "card" and kind in HIDDEN_CARD)
        values[field.name] = node[field.name].optional(read) if nullable else read(node[field.name])
    return node.checked(lambda: kind(**values))


def read_action(node: Node) -> Any:
    return read_tagged(node, ACTIONS)


def read_event(node: Node) -> Any:
    return read_tagged(node, EVENTS)


def read_verdict(node: Node) -> Verdict[Any]:
    node.only(("ok", "readings", "violations", "moved"))
    readings = tuple(map(read_reading, node["readings"].one_by_one(2 * MAX_READINGS)))
    moved = node["moved"].wholes(0) if "moved" in node.entries() else ()
    verdict = Verdict(readings, node["violations"].each(read_violation), moved=moved)
    if node["ok"].flag() != verdict.ok or bool(readings) != verdict.ok:
        raise node["ok"].error("a verdict is ok with readings, or not ok with violations")
    return verdict


def read_progress(node: Node) -> Progress:
    node.only(("needed", "fits", "violations"))
    needed = node["needed"].optional(lambda count: count.whole(0))
    return Progress(needed, node["fits"].cards(), node["violations"].each(read_violation))


def read_reading(node: Node) -> object:
    if isinstance(node.value, list | tuple):
        return node.each(read_meld)
    return read_action(node) if "type" in node.entries() else read_meld(node)


def read_violation(node: Node) -> Violation:
    node.only(("code", "message", "cards", "params"))
    params = _read_params(node["params"])
    return Violation(node["code"].text(), node["message"].text(), node["cards"].cards(), params)


def read_advice(node: Node) -> Advice:
    node.only(("action", "reasons"))
    return Advice(read_action(node["action"]), node["reasons"].each(read_reason))


def read_reason(node: Node) -> Reason:
    node.only(("code", "params"))
    return Reason(node["code"].text(), _read_params(node["params"]))


def _read_params(node: Node) -> FrozenMap[str, object]:
    return FrozenMap({key: _read_param(each) for key, each in node.children().items()})


def _read_param(node: Node) -> object:
    return node.each(_read_scalar) if isinstance(node.value, list | tuple) else _read_scalar(node)


def _read_scalar(node: Node) -> object:
    return node.value if isinstance(node.value, str | None) else node.whole()
