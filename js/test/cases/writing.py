"""A call and its answer, as JavaScript would have them."""

import re
from dataclasses import dataclass

import shanghai_rules as sh
from shanghai_rules._formats.messages import write


@dataclass
class Fixed:
    """A fixed reading as a caller types it. A `Meld` is written without a first that it shows."""

    kind: str
    cards: list
    first: object = None


def _for_python(value):
    if isinstance(value, Fixed):
        return sh.Meld(value.kind, value.cards, first=value.first)
    return [*map(_for_python, value)] if isinstance(value, list) else value


def camel(name):
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def plain(value):
    if isinstance(value, sh.Rules):
        return "$rules"
    if isinstance(value, Fixed):
        return {key: each for key, each in vars(value).items() if each is not None}
    return sh.to_data(value) if isinstance(value, sh.View | sh.State) else write(value)


def asked(call):
    keywords = {camel(name): value for name, value in call.keywords.items()}
    return {
        "function": camel(call.func.__name__),
        "args": [*call.args, keywords] if keywords else call.args,
    }


def answer(call):
    try:
        keywords = {name: _for_python(value) for name, value in call.keywords.items()}
        return {"result": call.func(*map(_for_python, call.args), **keywords)}
    except (sh.ShanghaiError, TypeError) as error:
        return {"error": {"name": type(error).__name__, "message": str(error)}}
