"""A call and its answer, as JavaScript would have them."""

import re

import shanghai_rules as sh


def camel(name):
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def plain(value):
    if isinstance(value, sh.Rules):
        return "$rules"
    return str(value) if isinstance(value, sh.Card) else sh.to_data(value)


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
