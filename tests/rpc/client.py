"""Calling `json_rpc` as a program in another language would."""

import json

import shanghai_rules as sh


def request(method, params, id=1):
    message = {"jsonrpc": "2.0", "id": id, "method": method, "params": params}
    return json.dumps(message, default=as_data)


def as_data(value):
    return str(value) if isinstance(value, sh.Card) else sh.to_data(value)


def plain(value):
    return json.loads(json.dumps(value, default=as_data))


def answer(text):
    line = sh.json_rpc(text)
    assert line.isascii()
    assert line.isprintable()
    return json.loads(line, parse_constant=lambda constant: 1 / 0)


def call(method, /, **params):
    response = answer(request(method, params))
    assert list(response) == ["jsonrpc", "id", "result"], response
    return response["result"]


def error_of(method, /, **params):
    response = answer(request(method, params))
    assert list(response) == ["jsonrpc", "id", "error"]
    return response["error"]
