"""Each method gives what its function gives."""

import inspect
import random
import re
from itertools import islice
from pathlib import Path

import pytest

import shanghai_rules as sh
from shanghai_rules._rpc.errors import Code
from shanghai_rules._rpc.methods import METHODS, parameters
from shanghai_rules._rpc.readers import READERS
from tests.support.play import whole_game
from tests.support.samples import HEARTS, NINES, PLAYING, RULES, START, STATE
from tests.support.seeded import position

from .client import answer, call, plain, request

PAGE = (Path(__file__).parents[2] / "docs/reference/json-rpc.md").read_text(encoding="utf-8")
LEFT_OUT = {
    "load_rules": "it would read the server's files",
    "simulate": "it runs for minutes, and has a command of its own",
    "json_rpc": "it is the handler",
    **dict.fromkeys(["from_data", "from_json", "to_data", "to_json"], "values are JSON already"),
}

NEW = sh.new_game(RULES, 3, seed=7)
WINDOW = sh.apply(position(RULES, ["5H", "2C", "3C", "4C"], discards="9D"), sh.DrawStock(0))
HAND = {"hand": "3S 4S 5S 6S 7H 7D 7C KC", "rules": RULES, "round": 2}
SEEDED = {"rules": RULES, "seed": 0}
DISCARD = sh.Discard(0, "KH")
# Between them, these give every param of every method that is just its function.
CALLS = [
    ("parse_card", {"text": "ace of spades"}),
    ("score_hand", {"rules": sh.FAMILY, "melded": [HEARTS, "AH 2H 3H 4H", "K"]}),
    ("parse_cards", {"text": "4-5-6♦ *"}),
    ("locate", {"cards": HEARTS, "among": ["8H", "7♥", "JK", "5H"]}),
    ("sort_cards", {"cards": "JK 2S AC", "by": "rank"}),
    ("validate_meld", {"cards": "7H JK JK", "rules": sh.FAMILY, "kind": "set"}),
    ("validate_contract", {"groups": [NINES, "3S 4S 5S JK"], "rules": RULES, "round": 2}),
    ("validate_lay_off", {"card": "K♥", "meld": HEARTS, "rules": RULES}),
    ("meld_progress", {"cards": "5H 7H", "rules": RULES, "kind": "run", "size": 5}),
    ("contract_progress", {"groups": [["9S", "9D"], "5H 6H 8H"], "rules": RULES, "round": 2}),
    ("contract_progress", {"groups": ["9S 9D"], "rules": RULES, "round": 1, "choice": 0}),
    ("score_hand", {"rules": sh.FAMILY, "melded": "9C 9D 9H AS AH", "low_aces": "AH"}),
    ("score_hand", {"rules": sh.FAMILY, "hand": "KS", "melded": "AH 2H 3H 4H", "low_aces": 1}),
    ("score_hand", {"rules": RULES, "down": True, "perfect_cut": True, "one_turn": True}),
    ("score_hand", {"rules": RULES, "clean": False}),
    ("bonuses", {"state_or_view": START}),
    ("winners", {"rules": RULES, "totals": [5, -5, -5]}),
    ("describe", {"value": DISCARD, "game": START, "names": ["Ann", "Bo", "Cy"], "you": 1}),
    ("describe", {"value": sh.Passed(1), "game": sh.view(START, 0), "language": "es"}),
    ("describe", {"value": sh.Passed(1), "game": RULES, "names": {1: "Bo"}}),
    ("describe", {"value": sh.Passed(1), "game": RULES, "language": {"seat": "chair {seat}"}}),
    ("describe", {"value": sh.meld_progress("3H 4H 5H 7H", RULES), "game": RULES}),
    ("describe", {"value": sh.view(START, 0), "names": ["Ann", "Bo", "Cy"]}),
    ("describe", {"value": HEARTS}),
    ("describe", {"value": sh.validate_meld("5H 6H 7H JK", RULES)}),
    ("describe", {"value": sh.Scorepad(RULES, ["Ann", "Bo", "Cy"])}),
    ("svg", {"value": START, "names": ["Ann", "Bo", "Cy"], "you": 1, "language": "es"}),
    ("svg", {"value": sh.arrange("9C 9D KH", RULES, 2), "game": RULES}),
    ("svg", {"value": "7♥ joker"}),
    ("parse_action", {"text": "Discard K♥", "view": sh.view(START, 0)}),
    ("preset", {"name": "family"}),
    ("parse_rules", {"toml_text": 'base = "may-i"\nbuying.limit = 3'}),
    ("rulebook", {"rules": RULES}),
    ("new_game", {"rules": RULES, "players": 4, "seed": 2**53 - 1, "dealer": 2}),
    ("new_game", {"rules": RULES, "players": 3, "seed": 1, "round": 2, "totals": [5, 0, -5]}),
    ("new_game", {"rules": RULES, "players": 3, "seed": 1, "buys_left": [0, 1, 2]}),
    ("position", SEEDED | {"hands": ["2C", "3C", ["4C"]], "table": [(1, HEARTS)]}),
    ("position", SEEDED | {"hands": ["2C"] * 2 + ["4C"], "discards": "9D", "stock": "KD"}),
    ("position", SEEDED | {"hands": ["2C", "3C", "4C"], "round": 2, "phase": "play"}),
    ("position", {"rules": RULES, "hands": ["2C", "3C", "4C"], "turn": 1, "seed": "é"}),
    ("position", SEEDED | {"hands": ["2C", "3C", "4C"], "buys_left": [0, 1, 2]}),
    ("apply", {"state": START, "action": DISCARD}),
    ("view", {"state": STATE, "seat": None}),
    ("events", {"state": NEW, "action": sh.DrawStock(1), "seat": 2}),
    ("opening_events", {"state": NEW, "seat": 0}),
    ("validate_action", {"state_or_view": sh.view(START, 1), "action": DISCARD}),
    ("claims", {"state_or_view": WINDOW, "seat": 2}),
    ("settle_claims", {"state": WINDOW, "claims": [sh.Buy(3), sh.Buy(2)]}),
    ("cards_needed", HAND),
    ("find_contract", HAND),
    ("find_contract", HAND | {"round": 7}),
    ("advise", {"view": sh.view(START, 0), "known": {1: "2C"}}),
    ("describe", {"value": sh.advise(sh.view(START, 0))[0], "game": START}),
    ("best_play", {"state_or_view": PLAYING}),
    ("sample_state", {"view": sh.view(NEW, 1), "seed": "1", "known": {2: "JK"}}),
]


def test_every_public_function_is_served_or_left_out_for_a_reason():
    public = {name: getattr(sh, name) for name in sh.__all__}
    public |= {f"bots.{name}": getattr(sh.bots, name) for name in sh.bots.__all__}
    functions = [name for name, value in public.items() if inspect.isfunction(value)]
    assert sorted(functions) == sorted([*METHODS, *LEFT_OUT])


def test_every_param_has_a_reader_and_every_reader_a_param():
    assert {name for method in METHODS for name in parameters(method)} == set(READERS)


@pytest.mark.parametrize(("method", "params"), CALLS, ids=[method for method, _ in CALLS])
def test_a_method_gives_what_its_function_gives(method, params):
    assert call(method, **params) == plain(getattr(sh, method)(**params))


def test_every_param_is_tried():
    same = [name for name in METHODS if METHODS[name] is getattr(sh, name, None)]
    assert {(method, name) for method, params in CALLS for name in params} == {
        (method, name)
        for method in same
        if method not in ("arrange", "transition")
        for name in parameters(method)
    }


def test_arrange():
    assert call("arrange", hand="3S 4S 6S 7H 7D 7C KC", rules="may-i", round=2) == {
        "groups": [["7C", "7D", "7H"], ["3S", "4S", "6S"]],
        "spare": ["KC"],
        "choice": 0,
        "needed": 1,
        "helps": ["5S", "JK"],
    }


@pytest.mark.parametrize("rules", ["May I?", sh.MAY_I, plain(sh.new_game(sh.MAY_I, 3))["rules"]])
def test_rules_by_name_whole_or_from_a_state(rules):
    (violation,) = call("validate_meld", cards="AS 2S 3S 4S", rules=rules)["violations"]
    assert call("describe", value=violation, game=rules).startswith("Aces are high")


def test_null_is_the_same_as_leaving_out():
    assert call("sort_cards", cards="2S AC", by=None) == ["AC", "2S"]
    first, second = (call("new_game", rules="may-i", players=3.0, seed=None) for _ in range(2))
    assert first["seed"] != second["seed"]


def test_legal_actions_says_when_its_list_was_cut():
    every = plain(list(sh.legal_actions(START)))
    for limit in (0, len(every) - 1, len(every)):
        listed = call("legal_actions", state_or_view=START, limit=limit)
        assert listed == {"actions": every[:limit], "more": limit < len(every)}


def test_legal_actions_among_millions():
    hands = ["3-4-5-6-7-8-9-10-J-QH" + " JK" * 8, "2C", "3C", "4C"]
    rules = sh.FAMILY.replace({"deal.decks": 4, "deal.jokers_per_deck": 2})
    state = position(rules, hands, round=7, phase="play")
    legal = sh.legal_actions(state)
    for type, expected in (("lay-down", legal.of(sh.LayDown)), (None, legal)):
        listed = call("legal_actions", state_or_view=state, type=type)
        assert listed == {"actions": plain(list(islice(expected, 1000))), "more": True}
    discards = call("legal_actions", state_or_view=sh.view(state, 0), type="discard")
    assert discards == {"actions": plain(list(legal.of(sh.Discard))), "more": False}


def test_a_whole_game_step_by_step():
    rules = RULES.replace(
        {"contracts": ["2 sets of 3", "2 runs of 4"], "ending.last_card": "discard"}
    )
    state = call("new_game", rules=rules, players=4, seed=1)
    for before, action, after in whole_game(rules):
        seen = sh.view(before, before.to_act)
        assert call("view", state=state, seat=state["to_act"]) == plain(seen)
        for name in ("casual", "expert", "greedy", "passive"):
            chosen = getattr(sh.bots, name)(seen, random.Random(str(before.step)))
            assert call(f"bots.{name}", view=seen, seed=before.step) == plain(chosen)
        step = call("transition", state=state, action=action)
        assert step == {
            "state": plain(after),
            "events": plain([sh.events(before, action, seat) for seat in range(4)]),
            "spectator_events": plain(sh.events(before, action, None)),
        }
        state = step["state"]
    assert state["is_over"]


def test_replay_gives_the_last_state_or_the_one_asked_for():
    record = sh.Record(RULES, 3, 7, [sh.DrawDiscard(1), sh.Discard(1, NEW.hands[1][0])])
    states = plain(list(sh.replay(record)))
    assert [call("replay", record=record, step=step) for step in range(3)] == states
    assert call("replay", record=record) == states[-1]


def test_the_reference_has_every_method_with_its_params():
    rows = re.findall(r"^\| {py:func}`.*shanghai_rules\.([\w.]+)>?` \| `(.+?)` \|", PAGE, re.M)
    assert dict(rows) == {
        method: ", ".join(
            name if each.default is each.empty else f"[{name}]"
            for name, each in parameters(method).items()
        )
        for method in METHODS
    }


def test_the_reference_has_every_code():
    assert sorted(map(int, re.findall(r"^\| (-?\d+) \|", PAGE, re.M))) == sorted(Code)


def test_the_exchanges_in_the_reference():
    exchanges = re.findall("^--> (.+)\n<-- (.+)", PAGE, re.M)
    assert len(exchanges) == PAGE.count("-->") > 0
    assert [(sent, sh.json_rpc(sent)) for sent, _ in exchanges] == exchanges


@pytest.mark.parametrize(("method", "params"), CALLS, ids=[method for method, _ in CALLS])
def test_no_value_of_any_param_is_an_internal_error(method, params):
    odd = [None, True, -1, 0.5, 10**30, "", "\ud800", [], [None], [[]], {}, {"0": []}, HEARTS]
    for name in params:
        for value in (*odd, DISCARD, RULES, START, sh.view(START, None)):
            error = answer(request(method, params | {name: value})).get("error")
            assert error is None or error["code"] != Code.INTERNAL_ERROR, (name, value)
