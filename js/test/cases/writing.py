"""A call and its answer, as JavaScript would have them."""

import re

import shanghai_rules as sh
from shanghai_rules._formats.messages import write


def camel(name):
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def plain(value):
    if isinstance(value, sh.Rules):
        return "$rules"
    return sh.to_data(value) if isinstance(value, sh.View | sh.State) else write(value)


def asked(call):
    keywords = {camel(name): value for name, value in call.keywords.items()}
    return {
        "function": camel(call.func.__name__),
        "args": [*call.args, keywords] if keywords else call.args,
    }


def answer(call):
    try:
        return {"result": call()}
    except (sh.ShanghaiError, TypeError) as error:
        return {"error": {"name": type(error).__name__, "message": str(error)}}
