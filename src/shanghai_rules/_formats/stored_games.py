"""States and views as data."""

from collections.abc import Callable
from typing import Any

import attrs

from .._base.limits import MAX_NUMBER
from .._game.chance import as_seed
from .._game.state import Game, Phase, Public, State, View
from .._game.stepping.rounds import as_opening_totals
from .._game.table import TableMeld
from .._melds.on_table import judge_on_table
from .._referee.buying import Buys
from .._referee.referee import Referee
from .._referee.verdict import Violation
from .._rules.rules import referee_for
from .invariants import check_game
from .messages import read_result, read_table_meld, write
from .node import Node
from .stored_rules import read_table, write_rules

_FIELDS = [each.name for each in attrs.fields(Public)[1:] if not each.name.startswith("_")]
# A field that 0.1.0 lacked has a default, and isn't written while that is its value.
_DEFAULTS = {f.name: f.default for f in attrs.fields(Public) if f.default is not attrs.NOTHING}
_DERIVED = ["discarder", "totals", "winners", "is_over"]
_OWN: dict[type, tuple[str, ...]] = {
    State: ("hands", "stock", "seed"),
    View: ("seat", "hand", "hand_sizes", "stock_size", "hands"),
}


def write_game(game: Game) -> dict[str, Any]:
    fields = {name: getattr(game, name) for name in (*_FIELDS, *_DERIVED, *_OWN[type(game)])}
    fields |= {"discarded_by": game.discarded_by, "called": game.called}
    used = {name: each for name, each in fields.items() if (name, each) not in _DEFAULTS.items()}
    return {"rules": write_rules(game.rules), **write(used)}


def read_state(node: Node) -> State:
    facts = _read_shared(node, State)
    facts["hands"] = node["hands"].each(Node.cards, exactly=facts["players"])
    facts |= {"stock": node["stock"].cards(), "seed": read_seed(node["seed"])}
    state = State._from_facts(facts)
    _check(node, state)
    return state


def read_view(node: Node) -> View:
    facts = _read_shared(node, View)
    players = facts["players"]
    facts |= {
        "seat": node["seat"].optional(lambda seat: seat.whole(0, players - 1)),
        "hand": node["hand"].cards(),
        "hand_sizes": node["hand_sizes"].wholes(0, 400, exactly=players),
        "stock_size": node["stock_size"].whole(0, 400),
        "hands": node["hands"].optional(lambda hands: hands.each(Node.cards, exactly=players)),
    }
    view = View._from_facts(facts)
    _check(node, view)
    return view


def _check(node: Node, game: Game) -> None:
    check_game(node, game)
    for name in _DERIVED:
        node[name].repeats(getattr(game, name))


def read_seed(node: Node) -> str:
    return node.checked(lambda: as_seed(node.text()))


def read_buys(node: Node, referee: Referee, players: int) -> Buys:
    def buys(node: Node) -> int | None:
        if referee.buying.most is None and node.value is not None:
            raise node.expected("null, as buys are unlimited")
        return None if referee.buying.most is None else node.whole(0, referee.buying.most)

    return node.each(buys, exactly=players)


def read_totals(node: Node, players: int) -> tuple[int, ...]:
    return node.checked(lambda: as_opening_totals(node.wholes(exactly=players), players))


def _read_shared(node: Node, kind: type) -> dict[str, Any]:
    """The facts that a state and a view both have."""
    node.only(("format", "rules", "discarded_by", "called", *_FIELDS, *_DERIVED, *_OWN[kind]))
    rules, players = read_table(node)

    def seat(node: Node) -> int:
        return node.whole(0, players - 1)

    def laid(node: Node) -> TableMeld:
        found = read_table_meld(node, players)
        if isinstance(fault := judge_on_table(referee.melds, found.meld), Violation):
            raise node["meld"].error(f"this meld is illegal ({fault.code}): {fault.message}")
        return found

    round = node["round"].whole(1, rules.rounds)
    referee = referee_for(rules, round)
    reshuffles = referee.reshuffle_limit
    discards = node["discards"].cards()
    by = node["discarded_by"].each(lambda each: each.optional(seat), exactly=len(discards))
    calls = node["called"].flags(exactly=len(discards))
    for at, called in enumerate(calls):
        if called and (by[at] is None or not referee.turn.has_calls):
            raise node.at("called", at).error("nobody can have called on this card")
    readers: dict[str, Callable[[Node], object]] = {
        "dealer": seat,
        "turn": seat,
        "to_act": lambda node: node.optional(seat),
        "phase": lambda node: node.member(Phase),
        "offer": lambda node: node.optional(Node.card),
        "table": lambda node: node.each(laid),
        "down": lambda node: node.flags(exactly=players),
        "down_this_turn": Node.flag,
        "buys_left": lambda node: read_buys(node, referee, players),
        "perfect_cut": Node.flag,
        "turns_played": lambda node: node.whole(0, referee.turn_limit),
        "reshuffles": lambda node: node.whole(0, MAX_NUMBER if reshuffles is None else reshuffles),
        "step": lambda node: node.whole(0),
        "results": lambda node: node.each(read_result),
        "opening_totals": lambda node: read_totals(node, players),
    }
    facts: dict[str, Any] = {"rules": rules, "players": players, "round": round}
    facts |= {"discards": discards, "discarded_by": by, "called": calls}
    for name in _FIELDS:
        if name not in facts and (name in node.entries() or name not in _DEFAULTS):
            facts[name] = readers[name](node[name])
    return facts
