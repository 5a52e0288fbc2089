"""Records and score pads as data."""

from typing import Any

from .._base.limits import MAX_ACTIONS, MAX_SCORE
from .._history.record import Record
from .._real_cards.scorepad import Scorepad
from .._rules.rules import referee_for
from .messages import read_action, write, write_fields
from .node import Node
from .stored_games import read_buys, read_seed, read_totals
from .stored_rules import read_rules, read_table, write_rules

_PAD = ("names", "dealer", "buys_left", "scores")
_PAD_DERIVED = ("round", "totals", "winners", "is_over")


def write_record(record: Record) -> dict[str, Any]:
    fields = write_fields(record) | {"rules": write_rules(record.rules)}
    actions = fields.pop("actions")
    return fields | {"actions": actions}  # last, since they are long


def read_record(node: Node) -> Record:
    given = node.children()
    node.only(
        ("format", "rules", "players", "seed", "dealer", "round", "totals", "buys_left", "actions")
    )
    rules, players = read_table(node)
    start: dict[str, Any] = {
        "round": given["round"].whole(1, rules.rounds) if "round" in given else 1
    }
    if "dealer" in given:
        start["dealer"] = given["dealer"].optional(lambda seat: seat.whole(0, players - 1))
    if "totals" in given:
        start["totals"] = read_totals(given["totals"], players) or None
    if "buys_left" in given:
        start["buys_left"] = read_buys(
            given["buys_left"], referee_for(rules, start["round"]), players
        )
    actions = map(read_action, node["actions"].one_by_one(MAX_ACTIONS))
    return Record(rules, players, read_seed(node["seed"]), actions, **start)


def write_pad(pad: Scorepad) -> dict[str, Any]:
    fields = {name: write(getattr(pad, name)) for name in (*_PAD, *_PAD_DERIVED)}
    return {"rules": write_rules(pad.rules), **fields}


def read_pad(node: Node) -> Scorepad:
    node.only(("format", "rules", *_PAD, *_PAD_DERIVED))
    rules, names = read_rules(node["rules"], ()), node["names"].each(Node.text)
    pad, players = node["names"].checked(lambda: Scorepad(rules, names)), len(names)
    for row in node["scores"].one_by_one(rules.rounds):
        pad = pad.end_round(row.wholes(-MAX_SCORE, MAX_SCORE, exactly=players), went_out=None)
    pad = pad._with(
        dealer=node["dealer"].whole(0, players - 1),
        buys_left=read_buys(node["buys_left"], referee_for(rules, pad.round), players),
    )
    for name in _PAD_DERIVED:
        node[name].repeats(write(getattr(pad, name)))
    return pad
