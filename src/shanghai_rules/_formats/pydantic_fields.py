"""Our values as Pydantic fields. Its core schemas are plain dicts, so it needn't be imported."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any

from .data import READABLE, from_data, to_data


def core_schema(kind: type) -> dict[str, Any] | None:
    """`None` if the type has no JSON shape that can be read."""

    def read(value: object) -> object:
        return value if isinstance(value, kind) else from_data(value, kind)

    def write(value: object) -> object:
        if not isinstance(value, kind):  # so that a union tries its next type
            raise TypeError(f"This is no {kind.__name__}.")
        return to_data(value)

    def json_schema(_: object, ask: Any) -> Any:
        return _reference(kind.__name__, ask)

    if kind not in READABLE:
        return None
    return {
        "type": "function-plain",
        "function": {"type": "no-info", "function": read},
        "serialization": {"type": "function-plain", "function": write},
        "metadata": {"pydantic_js_annotation_functions": [json_schema]},
    }


def _reference(name: str, ask: Any) -> Any:
    """Have Pydantic list a definition of `schema.json` among its own, and give its `$ref`."""
    functions = [lambda _, ask: _with_its_references(_definitions()[name], ask)]
    defined = {"ref": f"shanghai_rules.{name}", "metadata": {"pydantic_js_functions": functions}}
    return ask({"type": "definitions", "definitions": [], "schema": {"type": "any", **defined}})


def _with_its_references(shape: Any, ask: Any) -> Any:
    if isinstance(shape, list):
        return [_with_its_references(each, ask) for each in shape]
    if not isinstance(shape, dict):
        return shape
    if "$ref" in shape:
        return _reference(shape["$ref"].rpartition("/")[2], ask)
    return {key: _with_its_references(each, ask) for key, each in shape.items()}


@cache
def _definitions() -> Any:
    return json.loads(get_data("shanghai_rules", "schema.json") or b"")["$defs"]
