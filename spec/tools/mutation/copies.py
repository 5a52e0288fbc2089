"""Copies of the model that live only in memory, with some modules replaced."""

import ast
import builtins
from functools import cache
from types import ModuleType

from ..prose import SPEC
from ..vectors.ports import ModelPort


@cache
def sources():
    return {path.stem: path.read_text("utf-8") for path in sorted((SPEC / "model").glob("*.py"))}


@cache
def _original(name):
    return compile(sources()[name], name, "exec")


def port_of(replaced, **given):
    """A port for the model with these modules, as text or trees. Each also gets the given names."""
    codes = {name: compile(source, name, "exec") for name, source in replaced.items()}
    modules = {}

    def load(name):
        if name not in modules:
            modules[name] = module = ModuleType(name)
            vars(module).update(given, __builtins__=vars(builtins) | {"__import__": importing})
            exec(codes.get(name) or _original(name), vars(module))
        return modules[name]

    def importing(name, globals, locals, fromlist, level):
        if not level:
            return __import__(name, fromlist=fromlist)
        if name:
            return load(name)
        siblings = ModuleType("siblings")
        vars(siblings).update({each: load(each) for each in fromlist})
        return siblings

    model = load("__init__")
    return type("Copy", (ModelPort,), {"model": model, "Refused": model.Refused})


def edited(module, old, new):
    """A port for the model with one piece of text changed."""
    if sources()[module].count(old) != 1:
        raise ValueError(f"{module}.py should have {old!r} once")
    return port_of({module: sources()[module].replace(old, new)})


def traced(reached):
    """A port for the model that adds the module and line of each statement it runs to a set."""

    def marked(name, statements):
        for each in statements:
            yield ast.parse(f"_reach({(name, each.lineno)})").body[0]
            yield each

    trees = {name: ast.parse(source) for name, source in sources().items()}
    for name, tree in trees.items():
        for node in list(ast.walk(tree)):
            for field in ("body", "orelse"):
                if isinstance(getattr(node, field, None), list):
                    setattr(node, field, list(marked(name, getattr(node, field))))
    return port_of(trees, _reach=reached.add)
