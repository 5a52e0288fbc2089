"""Only type-checked, never run: what a caller's code must be able to say under `mypy --strict`."""

import random
from typing import assert_never, assert_type

import shanghai_rules as sh

verdict = sh.validate_meld("A♠ 2♠ 3♠ 4♠", sh.MAY_I, kind="run")
assert_type(verdict.readings, tuple[sh.Meld, ...])
assert_type(verdict.violations[0].code, str)
meld = sh.Meld("set", ["7H", sh.parse_card("7D"), "JK"])
assert_type(sh.validate_contract([meld, "5H 6H 7H 8H"], sh.MAY_I, 2).readings[0][0], sh.Meld)

state = sh.new_game(sh.MAY_I.replace({"buying.limit": 3}), players=4, seed=7)
while not state.is_over:
    state = sh.apply(state, random.choice(sh.legal_actions(state)))
assert_type(state.totals, tuple[int, ...])
assert_type(next(sh.legal_actions(state).of(sh.Discard)).card, sh.Card)
assert_type(sh.from_json("", sh.State), sh.State)
assert_type(sh.from_json("", sh.Action), sh.Action)
assert_type(sh.from_data({}, sh.Event), sh.Event)
assert_type(sh.bots.greedy(sh.view(state, 0), random.Random()), sh.Action)
drawing = state.phase == "draw" and meld.kind == "set" and sh.MAY_I.melds.ace == "high"
actions: list[sh.Action] = [sh.LayOff(0, "9H", 1, end="high"), sh.LayDown(0, [meld])]
record = sh.Record(sh.MAY_I, 4, 7, actions)

# Each of these is an error, and an ignore that isn't needed would be one too.
state.turn = 1  # type: ignore[misc]
sh.Discard(0, 7)  # type: ignore[arg-type]
sh.apply(sh.view(state, 0), sh.Pass(0))  # type: ignore[arg-type]
missing = sh.no_such_name  # type: ignore[attr-defined]


def is_melding(action: sh.Action) -> bool:
    match action:
        case sh.LayDown() | sh.LayMeld() | sh.LayOff() | sh.SwapJoker() | sh.CallShanghai():
            return True
        case sh.DrawDiscard() | sh.DrawStock() | sh.Buy() | sh.Pass() | sh.Discard() | sh.Deal():
            return False
        case _:
            assert_never(action)
