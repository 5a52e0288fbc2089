"""A refusal, and each mistake that a newcomer makes, says what is wrong."""

import pytest

import shanghai_rules as sh
from tests.support.samples import HEARTS, RULES, START

from .client import call, error_of, plain

MELD = {"cards": "7H 7D 7S", "rules": "may-i"}
GAME = {"rules": "may-i", "players": 4}
SEEN = sh.view(START, 0)


@pytest.mark.parametrize("method", ["apply", "transition"])
def test_a_refusal_has_its_violations(method):
    action = sh.LayOff(0, "KH", 1)
    error = error_of(method, state=START, action=action)
    violations = plain(sh.validate_action(START, action))["violations"]
    assert (error["code"], error["data"]) == (
        1,
        {"type": "IllegalAction", "violations": violations},
    )
    assert violations[0]["message"] in error["message"]


def test_a_records_illegal_action_is_named():
    record = sh.Record(RULES, 3, 7, [sh.DrawDiscard(1), sh.Buy(2)])
    error = error_of("replay", record=record)
    assert (error["code"], "actions[1]" in error["message"]) == (1, True)
    assert call("replay", record=record, step=1)["step"] == 1


def test_bad_rules_have_their_problems():
    error = error_of("parse_rules", toml_text='base = "may-i"\nbuying.penalty = 9\nfoo = 1')
    assert (error["code"], error["data"]["type"]) == (-32602, "RulesError")
    assert len(error["data"]["problems"]) == 2
    assert {
        "key": "buying.penalty",
        "found": "9",
        "allowed": "a whole number from 0 to 3",
        "message": "buying.penalty: found 9; expected a whole number from 0 to 3",
    } in error["data"]["problems"]


def test_giving_up_has_a_code_of_its_own():
    rules = sh.FAMILY.replace({"melds.wild_twos": True})
    error = error_of("validate_meld", cards="7H 2C 2C 2D 2D 2S 2S JK JK JK JK", rules=rules)
    assert (error["code"], error["data"]) == (2, {"type": "SearchLimitError"})


@pytest.mark.parametrize(
    ("method", "advice"),
    [("validateMeld", '"validate_meld"?'), ("greedy", '"bots.greedy"?'), ("rpc.x", '"rpc.x"')],
)
def test_an_unknown_method(method, advice):
    error = error_of(method)
    assert (error["code"], error["message"].endswith(advice)) == (-32601, True)


@pytest.mark.parametrize(
    ("method", "params", "path", "advice"),
    [
        ("validate_meld", {"cards": "7H"}, "rules", "takes cards, rules and kind"),
        ("legal_actions", {"state": START}, "state", "takes state_or_view, type and limit"),
        ("view", {"state": START}, "seat", "missing"),
        ("validate_meld", MELD | {"rules": "mayi"}, "rules", 'Did you mean "may-i"?'),
        ("validate_meld", MELD | {"rules": None}, "rules", "a variant's name, or rules"),
        ("validate_meld", MELD | {"rules": {"base": "may-i"}}, "rules.base", "parse_rules"),
        ("validate_meld", MELD | {"rules": START}, "rules", "a saved state, not"),
        ("validate_meld", MELD | {"cards": 7}, "cards", '"7H 8H" or ["7H", "8H"]'),
        ("validate_meld", MELD | {"cards": [{"rank": 7}]}, "cards[0]", "expected text"),
        ("validate_meld", MELD | {"kind": "book"}, "kind", '"set" or "run"'),
        ("new_game", GAME | {"players": ["Ann", "Bo"]}, "players", "a whole number"),
        ("new_game", GAME | {"seed": 2**53}, "seed", "text, or a whole number below 2^53"),
        ("new_game", GAME | {"seed": 0.37}, "seed", "a whole number"),
        ("new_game", GAME | {"seed": True}, "seed", "a whole number"),
        ("apply", {"state": SEEN, "action": sh.Pass(0)}, "state", "view, not a saved state"),
        ("apply", {"state": sh.to_json(START), "action": {}}, "state", "expected an object"),
        ("apply", {"state": START, "action": {"type": "pass"}}, "action.player", "missing"),
        ("bots.greedy", {"view": START}, "view", "a saved state, not one seat's view"),
        ("best_play", {"state_or_view": plain(START) | {"turn": 9}}, "state_or_view.turn", "to 2"),
        ("legal_actions", {"state_or_view": START, "type": "LayDown"}, "type", '"lay-down"'),
        ("describe", {"value": {"a": 1}, "game": RULES}, "value", "described or drawn"),
        ("sample_state", {"view": SEEN, "seed": 1, "known": {"Bo": ""}}, "known.Bo", "a seat"),
        ("sample_state", {"view": SEEN, "seed": 1, "known": {"01": ""}}, "known.01", "a seat"),
    ],
)
def test_a_param_of_the_wrong_shape_has_its_path(method, params, path, advice):
    error = error_of(method, **params)
    assert error["code"] == -32602
    assert error["data"] == {"type": "FormatError", "path": f"$.params.{path}"}
    assert advice in error["message"]


@pytest.mark.parametrize(
    ("method", "params", "type", "advice"),
    [
        ("validate_meld", MELD | {"cards": ["1H"]}, "CardError", "AH for the ace"),
        ("cards_needed", {"hand": "", "rules": RULES, "round": 0}, "ShanghaiError", "from 1"),
        ("new_game", GAME | {"seed": "\ud800"}, "ShanghaiError", "Unicode"),
        ("legal_actions", {"state_or_view": SEEN, "limit": 10**6}, "ShanghaiError", "100,000"),
        ("replay", {"record": sh.Record(RULES, 3, 7, []), "step": 1}, "ShanghaiError", "0 to 0"),
        ("bots.passive", {"view": sh.view(START, 1)}, "ShanghaiError", "seat that is to act"),
        ("meld_progress", MELD | {"cards": HEARTS}, "TypeError", "not Meld"),
    ],
)
def test_what_the_library_refuses_keeps_its_class(method, params, type, advice):
    error = error_of(method, **params)
    assert (error["code"], error["data"]) == (-32602, {"type": type})
    assert advice in error["message"]


def test_rules_that_were_read_before_excuse_nothing():
    rules = plain(sh.MAY_I)
    assert call("winners", rules=rules, totals=[1, 2, 3]) == [0]
    rules["play"]["same_turn"] = 1
    error = error_of("winners", rules=rules, totals=[1, 2, 3])
    assert error["data"]["path"] == "$.params.rules.play.same_turn"
