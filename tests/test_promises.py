"""What every later release must keep. Add to these fixtures, but never change them."""

import inspect
import json
import pickle
import re
from enum import Enum
from pathlib import Path

import attrs
import pytest

import shanghai_rules as sh
from shanghai_rules._cli.main import parser
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._rpc.errors import Code
from shanghai_rules._rpc.methods import METHODS
from shanghai_rules._words.catalogue import built_in
from spec.tools import prose

FIXTURES = Path(__file__).parent / "fixtures"
STORED = sorted((FIXTURES / "format-1").iterdir())


def parameters(callable):
    signature = inspect.signature(callable)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    for index, each in enumerate(bare):
        default = getattr(each.default, "__name__", repr(each.default))
        default = "" if each.default is each.empty else f"={default}"
        yield f"({'*' if each.kind is each.KEYWORD_ONLY else index}: {each.name}{default})"


def members(kind):
    if issubclass(kind, Enum):
        yield from (f".{member.name} = {member.value}" for member in kind)
    elif issubclass(kind, Exception):
        yield from (f" is {base.__name__}" for base in kind.__mro__[1:-3])
    else:
        inherited = dir(tuple) if issubclass(kind, tuple) else ()
        names = {*dir(kind), *(attrs.fields_dict(kind) if attrs.has(kind) else ())}
        for name in sorted(name for name in names if name[0] != "_" and name not in inherited):
            yield f".{name}"
            if inspect.isfunction(method := getattr(kind, name, None)):
                yield from (f".{name}{each}" for each in parameters(method))


# The classes that only the library makes.
NOT_CONSTRUCTED = (sh.State, sh.View, sh.Rules, sh.TableMeld, sh.Contract, sh.LegalActions)


def surface():
    """A line for each thing that a program can rely on."""
    exports = {name: getattr(sh, name) for name in sh.__all__}
    exports |= {f"bots.{name}": getattr(sh.bots, name) for name in sh.bots.__all__}
    for name, value in exports.items():
        yield name
        if inspect.isclass(value):
            yield from (name + member for member in members(value))
        made = inspect.isclass(value) and not issubclass(value, (Enum, Exception, *NOT_CONSTRUCTED))
        if inspect.isfunction(value) or made:
            yield from (name + each for each in parameters(value))
    yield from (f"key {key}" for key in OPTIONS)
    for key, text in built_in("en").items():
        yield from (
            f"entry {key} {blank}".strip() for blank in ("", *re.findall(r"{\w+}", text.lower()))
        )
    for rule in prose.rules():
        if rule.params is not None:
            yield from (f"code {rule.id} {param}".strip(" ?") for param in ("", *rule.params))
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        yield from (f"command {name} {flag}" for flag in command._option_string_actions)
    for name, method in METHODS.items():
        yield from (f"method {name}{each}" for each in parameters(method))
    yield from (f"rpc-error {code.value}" for code in Code)


def test_the_public_surface_is_kept_and_is_all_on_record():
    promised = set((FIXTURES / "surface.txt").read_text(encoding="utf-8").splitlines())
    # A program that gives an argument goes on working when that becomes optional.
    kept = {each for line in surface() for each in (line, re.sub(r"=.*\)$", ")", line))}
    assert promised - kept == set(), "a program written against a release would break"
    assert set(surface()) - promised == set(), "add these to surface.txt: they are now promised"


def test_there_is_a_stored_game_of_each_variant():
    assert {folder.name for folder in STORED} >= set(prose.VARIANTS)


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_what_was_stored_opens_whole_and_replays_the_same(folder):
    record = sh.from_json((folder / "record.json").read_bytes(), sh.Record)
    assert sh.load_rules(folder / "rules.toml") == record.rules
    assert sh.to_data(record) == json.loads((folder / "record.json").read_bytes())
    states = list(sh.replay(record))
    assert states[-1].is_over
    lines = (folder / "states.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) >= 5
    for line in lines:
        stored = json.loads(line)
        state = states[stored["step"]]
        expected = sh.view(state, stored["seat"]) if "seat" in stored else state
        assert sh.from_json(line, type(expected)) == expected
        assert sh.to_json(expected) == line, "what uses nothing new is written as it was"
    pickled = pickle.loads((folder / "state.pickle").read_bytes())
    assert pickled == states[pickled.step]
    for action in record.actions[pickled.step :]:
        pickled = sh.apply(pickled, action)
    assert pickled == states[-1]
