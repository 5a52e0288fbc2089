"""A history as data. Reading one plays its moves again, which checks them."""

from functools import partial
from typing import Any

from .._base.limits import MAX_ACTIONS
from .._game.state import State
from .._history.history import History
from .._history.moves import Entry
from .messages import read_action, write
from .node import Node
from .stored_games import read_state, write_game
from .stored_logs import read_record, write_record


def write_history(history: History) -> dict[str, Any]:
    start, moves = history._facts().values()
    return {
        "version": history.version,
        "start": write_game(start) if isinstance(start, State) else write_record(start),
        "moves": [{"seat": seat, "actions": write(actions)} for seat, actions in moves],
    }


def read_history(node: Node) -> History:
    node.only(("format", "version", "start", "moves"))
    start = node["start"]
    if "stock" in start.entries():
        history = History.from_state(read_state(start))
    else:
        start["actions"].items(exactly=0)
        history = History.from_record(read_record(start))
    for move in node["moves"].one_by_one(MAX_ACTIONS):
        entry = read_move(move)
        history = move.checked(partial(history._again, entry))
        if not history._last.previous or history._last.actions != entry[1]:
            raise move["actions"].error("these aren't the actions that settle the claims")
    node["version"].repeats(history.version)
    return history


def read_move(node: Node) -> Entry:
    node.only(("seat", "actions"))
    return node["seat"].optional(Node.whole), node["actions"].each(read_action)
