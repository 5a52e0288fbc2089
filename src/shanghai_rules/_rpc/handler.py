"""The protocol: requests, notifications and batches."""

import json
import math
from typing import NoReturn

from .._base.limits import MAX_BATCH
from .._formats.json_text import parse
from .._formats.node import FormatError, Node
from .errors import Code, error_object
from .methods import METHODS, call, no_such_method

Response = dict[str, object]


def json_rpc(text: str | bytes) -> str:
    """The answer to a JSON-RPC 2.0 request or batch, as a line of ASCII with no line ending.

    It is empty for a notification. Whatever is wrong with the text is told in the answer.

    >>> sh.json_rpc('{"jsonrpc": "2.0", "id": 1, "method": "parse_cards", "params": ["7♥ joker"]}')
    '{"jsonrpc":"2.0","id":1,"result":["7H","JK"]}'
    """
    answer = _answer(text)
    return json.dumps(answer, separators=(",", ":")) if answer else ""


def _answer(text: str | bytes) -> Response | list[Response] | None:
    try:
        message = Node(parse(text, parse_constant=_not_json))
    except FormatError as error:
        return _failure(None, error, Code.PARSE_ERROR)
    if not isinstance(message.value, list):
        return _respond(message)
    if not 1 <= len(message.value) <= MAX_BATCH:
        fault = message.expected(f"a batch of 1 to {MAX_BATCH:,} requests")
        return _failure(None, fault, Code.INVALID_REQUEST)
    return [response for each in message.value if (response := _respond(Node(each)))]


def _not_json(constant: str) -> NoReturn:
    raise FormatError("$", f"this isn't JSON: it has {constant}")


def _respond(request: Node) -> Response | None:
    id = None
    try:
        expects_answer = "id" in request.entries()
        id = _id(request["id"]) if expects_answer else None
        request["jsonrpc"].choice(["2.0"])
        method, params = request["method"].text(), _params(request)
    except FormatError as error:
        return _failure(id, error, Code.INVALID_REQUEST)
    if not expects_answer:
        return None  # no method has an effect, so there is nothing to do
    if method not in METHODS:
        return _failure(id, request["method"].error(no_such_method(method)), Code.METHOD_NOT_FOUND)
    try:
        return {"jsonrpc": "2.0", "id": id, "result": call(method, params)}
    except Exception as error:  # even a bug must fail only this call, not the server
        return _failure(id, error, Code.of(error))


def _id(node: Node) -> object:
    # Python reads 1e999 as infinity, which JSON can't give back.
    if isinstance(node.value, bool | list | dict) or node.value in (math.inf, -math.inf):
        raise node.expected("text, a number or null")
    return node.value


def _params(request: Node) -> Node:
    params = request["params"] if "params" in request.entries() else Node({}, request, "params")
    if not isinstance(params.value, dict | list):
        raise params.expected("an object or a list")
    return params


def _failure(id: object, error: Exception, code: Code) -> Response:
    return {"jsonrpc": "2.0", "id": id, "error": error_object(error, code)}
