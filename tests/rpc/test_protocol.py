"""JSON-RPC 2.0 itself, whatever the method."""

import json

import pytest

import shanghai_rules as sh
from shanghai_rules._base.limits import MAX_BATCH, MAX_JSON_BYTES
from shanghai_rules._rpc.methods import METHODS

from .client import answer, error_of, request

GOOD = {"jsonrpc": "2.0", "method": "parse_card", "params": {"text": "7♥"}}


def with_id(id):
    return f'{{"jsonrpc": "2.0", "id": {id}, "method": "parse_card", "params": ["7H"]}}'


@pytest.mark.parametrize("id", [0, -1, 1.5, 2**70, "", "1", "é\n\u2028", "\ud800", None])
def test_an_id_comes_back_as_it_was_sent(id):
    response = answer(json.dumps(GOOD | {"id": id}))
    assert response == {"jsonrpc": "2.0", "id": id, "result": "7H"}
    assert type(response["id"]) is type(id)


@pytest.mark.parametrize("change", [{}, {"method": "nothing"}, {"params": {"text": 7}}])
def test_a_notification_gets_no_answer_even_if_it_fails(change):
    assert sh.json_rpc(json.dumps(GOOD | change)) == ""
    assert sh.json_rpc(json.dumps([GOOD | change] * 2)) == ""


def test_each_request_of_a_batch_stands_alone():
    batch = [GOOD | {"id": 1}, GOOD, 7, [], GOOD | {"id": 2, "method": "?"}, GOOD | {"id": 3}]
    responses = answer(json.dumps(batch))
    assert [(each["id"], each.get("result") or each["error"]["code"]) for each in responses] == [
        (1, "7H"),
        (None, -32600),
        (None, -32600),
        (2, -32601),
        (3, "7H"),
    ]


def test_the_largest_batch():
    assert len(answer(json.dumps([0] * MAX_BATCH))) == MAX_BATCH
    assert answer(json.dumps([0] * (MAX_BATCH + 1)))["error"]["code"] == -32600


def test_a_bom_line_breaks_and_a_clients_own_keys_do_no_harm():
    text = "\ufeff" + json.dumps(GOOD | {"id": 1, "traceparent": "00"}, indent=2) + "\r\n"
    assert answer(text)["result"] == answer(text.encode())["result"] == "7H"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "isn't JSON"),
        ("{'id': 1}", "double quotes"),
        (with_id(1) * 2, "extra data"),
        (with_id("NaN"), "NaN"),
        (with_id("-Infinity"), "-Infinity"),
        (with_id("9" * 5000), "too many digits"),
        (b'{"id": "\xff"}', "UTF-8"),
        ("[" * 100_000, "nested"),
        (" " * MAX_JSON_BYTES + with_id(1), "over 10 MB"),
    ],
    ids=range(9),
)
def test_what_cannot_be_parsed(text, cause):
    response = answer(text)
    assert (response["id"], response["error"]["code"]) == (None, -32700)
    assert cause in response["error"]["message"]


@pytest.mark.parametrize(
    ("text", "id", "path"),
    [
        ("[]", None, "$"),
        ("null", None, "$"),
        (json.dumps(with_id(1)), None, "$"),
        *[(with_id(id), None, "$.id") for id in ("true", "[1]", "{}", "1e999", '1, "id": 2')],
        ('{"id": 1, "method": "preset"}', 1, "$.jsonrpc"),
        ('{"jsonrpc": 2.0, "id": 1, "method": "preset"}', 1, "$.jsonrpc"),
        ('{"jsonrpc": "2.0", "id": 1}', 1, "$.method"),
        ('{"jsonrpc": "2.0", "method": 1}', None, "$.method"),
        (request("preset", "may-i"), 1, "$.params"),
        (request("preset", None), 1, "$.params"),
    ],
)
def test_what_is_not_a_request(text, id, path):
    response = answer(text)
    assert (response["id"], response["error"]["code"]) == (id, -32600)
    assert response["error"]["data"] == {"type": "FormatError", "path": path}


def test_params_by_position():
    assert answer(request("cards_needed", ["7H 7D", "may-i", 1]))["result"] == 4
    error = answer(request("new_game", ["may-i", 4, "seed"]))["error"]
    assert error["message"] == "$.params: in a list, new_game takes only rules and players"


@pytest.mark.parametrize(
    ("rest", "path"),
    [("", "$.params.name"), (', "params": {"name": "may-i", "name": "family"}', "$.params.name")],
)
def test_params_left_out_or_repeated(rest, path):
    error = answer(f'{{"jsonrpc": "2.0", "id": 1, "method": "preset"{rest}}}')["error"]
    assert (error["code"], error["data"]["path"]) == (-32602, path)


def test_a_bug_is_an_internal_error(monkeypatch):
    monkeypatch.setitem(METHODS, "preset", lambda name: {}[name])
    assert error_of("preset", name="x") == {
        "code": -32603,
        "message": "Internal error: KeyError('x')",
        "data": {"type": "KeyError"},
    }


def test_what_is_not_text_is_the_callers_mistake():
    with pytest.raises(TypeError, match="text must be"):
        sh.json_rpc(GOOD)
