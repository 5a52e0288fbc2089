"""How each argument is read. A name means the same in every function that has it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from .._base.limits import MAX_CLAIMS
from .._cards.meld import Kind, Meld
from .._formats import messages, stored_rules
from .._formats.data import read_stored
from .._formats.node import LARGEST_FLOAT, Node
from .._game.chance import as_seed
from .._game.state import State, View
from .._history.record import Record
from .._real_cards.scorepad import Scorepad
from .._rules.presets import preset
from .._rules.rules import Rules

T = TypeVar("T")


def _cards(node: Node) -> str | tuple[str, ...]:
    """Cards as text or a list of texts, unparsed: the function called reads every notation."""
    if not isinstance(node.value, str | list):
        raise node.expected('cards, such as "7H 8H" or ["7H", "8H"]')
    return node.value if isinstance(node.value, str) else node.each(Node.text)


def _meld_or_cards(node: Node) -> Meld | str | tuple[str, ...]:
    return messages.read_meld(node) if isinstance(node.value, dict) else _cards(node)


def _melded(node: Node) -> object:
    return node.each(_meld_or_cards) if isinstance(node.value, list) else _meld_or_cards(node)


def _owner_and_meld(node: Node) -> tuple[int, object]:
    owner, meld = node.items(exactly=2)
    return owner.whole(), _meld_or_cards(meld)


def _rules(node: Node) -> Rules:
    if isinstance(node.value, str):
        return node.checked(lambda: preset(node.text()))
    if not isinstance(node.value, dict):
        raise node.expected("a variant's name, or rules")
    if "base" in node.entries():
        raise node["base"].error("these rules must be complete; parse_rules reads a rules file")
    # The rules inside a state or a view have no "format" key.
    return read_stored(node, Rules) if "format" in node.entries() else stored_rules.read_rules(node)


def _state_or_view(node: Node) -> State | View:
    return read_stored(node, View) if "hand_sizes" in node.entries() else read_stored(node, State)


def _game(node: Node) -> State | View | Rules:
    is_played = isinstance(node.value, dict) and "rules" in node.value
    return _state_or_view(node) if is_played else _rules(node)


def _shown(node: Node) -> object:
    """What `describe` or `svg` is given. An object is known by a key that only its kind has."""
    if not isinstance(node.value, dict):
        return _cards(node)
    if "type" in node.entries():
        return messages.read_tagged(node, messages.ACTIONS | messages.EVENTS)
    for key, read in _BY_KEY.items():
        if key in node.entries():
            return read(node)
    raise node.expected("a value that can be described or drawn")


_BY_KEY: dict[str, Callable[[Node], object]] = {
    "names": partial(read_stored, kind=Scorepad),
    "rules": _state_or_view,
    "message": messages.read_violation,
    "reasons": messages.read_advice,
    "code": messages.read_reason,
    "fits": messages.read_progress,
    "groups": messages.read_arrangement,
    "ok": messages.read_verdict,
    "kind": messages.read_meld,
}


def _seed(node: Node) -> str:
    if isinstance(node.value, str):
        return as_seed(node.value)
    # JavaScript has rounded a larger number, which would deal other cards than were meant.
    if not isinstance(node.value, int | float) or abs(node.value) > LARGEST_FLOAT:
        raise node.expected("text, or a whole number below 2^53")
    return as_seed(node.whole())


def _by_seat(node: Node, read: Callable[[Node], T]) -> dict[int, T]:
    found = {}
    for key, each in node.children().items():
        if not (key.isdecimal() and len(key) <= 2 and key == str(int(key))):
            raise each.error('this key must be a seat, such as "0"')
        found[int(key)] = read(each)
    return found


def _names(node: Node) -> object:
    return _by_seat(node, Node.text) if isinstance(node.value, dict) else node.each(Node.text)


def _language(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: entry.text() for key, entry in node.children().items()}
    return node.text()


READERS: dict[str, Callable[[Node], object]] = {
    **dict.fromkeys(["by", "card", "name", "phase", "text", "toml_text"], Node.text),
    **dict.fromkeys(["dealer", "limit", "players", "round"], Node.whole),
    **dict.fromkeys(["choice", "size", "step", "turn", "you"], Node.whole),
    **dict.fromkeys(["clean", "down", "one_turn", "perfect_cut"], Node.flag),
    **dict.fromkeys(["discards", "hand", "stock"], _cards),
    **dict.fromkeys(["among", "cards", "meld"], _meld_or_cards),
    "action": messages.read_action,
    "buys_left": lambda node: node.each(lambda buys: buys.optional(Node.whole)),
    "claims": lambda node: tuple(map(messages.read_action, node.one_by_one(MAX_CLAIMS))),
    "game": _game,
    "groups": lambda node: node.each(_meld_or_cards),
    "hands": lambda node: node.each(_cards),
    "kind": lambda node: node.member(Kind),
    "known": lambda node: _by_seat(node, _cards),
    "language": _language,
    "low_aces": lambda node: _cards(node) if isinstance(node.value, str | list) else node.whole(),
    "melded": _melded,
    "names": _names,
    "record": partial(read_stored, kind=Record),
    "rules": _rules,
    "seat": lambda node: node.optional(Node.whole),
    "seed": _seed,
    "state": partial(read_stored, kind=State),
    "state_or_view": _state_or_view,
    "table": lambda node: node.each(_owner_and_meld),
    "totals": lambda node: node.each(Node.whole),
    "type": lambda node: messages.ACTIONS[node.choice(messages.ACTIONS)],
    "value": _shown,
    "view": partial(read_stored, kind=View),
}
