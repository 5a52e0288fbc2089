"""The files of `spec/vectors/v2/`: their questions are kept, and the library answers them anew."""

import json
from functools import cache

import shanghai_rules as sh

from .. import notation, prose
from ..implementations import rules_data
from . import harness, probes
from .ports import LibraryPort

FOLDER = prose.SPEC / "vectors" / "v2"
WRITTEN = ("examples", "probes")
NAMES = (*WRITTEN, "drawn")


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def items(*names):
    """The items of these files, or of all, each with its rules in place of their key."""
    table = read("rules")
    return [
        item | {"rules": table[item["rules"]]} for name in names or NAMES for item in read(name)
    ]


def _question(about, case):
    rules = rules_data(notation.rules_of(case))
    return {"about": about, "rules": rules, "ask": case["ask"], "args": notation.arguments(case)}


def _written(examples):
    """The questions of some examples. A game is long, so it is asked of only one variant."""
    for about, example in examples:
        cases = list(notation.cases(about, example))
        if cases[0]["ask"] == "game":
            cases = [cases[int(harness.digest(example), 16) % len(cases)]]
        yield from (_question(about, case) for case in cases)


@cache
def questions(name):
    if name == "examples":
        return list(_written((rule.id, each) for rule in prose.rules() for each in rule.examples))
    if name == "probes":
        return list(_written((probe.about, probe.example) for probe in probes.read()))
    return items(name)


def answered(question):
    port = LibraryPort(question["rules"])
    return question | {"results": list(harness.results(port, question["ask"], question["args"]))}


@cache
def _variants():
    return {name: rules_data(sh.preset(name)) for name in prose.VARIANTS}


def key_of(rules):
    return rules["name"] if rules in _variants().values() else harness.digest(rules)


def _compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def items_text(items):
    lines = (_compact(item | {"rules": key_of(item["rules"])}) for item in items)
    return "[\n" + ",\n".join(lines) + "\n]\n"


def rules_text(items):
    table = {key_of(item["rules"]): item["rules"] for item in items}
    return "{\n" + ",\n".join(f'"{key}":{_compact(table[key])}' for key in sorted(table)) + "\n}\n"


def write(drawn):
    """Put these items in the place of those in `drawn.json`."""
    written = [question for name in WRITTEN for question in questions(name)]
    (FOLDER / "drawn.json").write_text(items_text(drawn), encoding="utf-8")
    (FOLDER / "rules.json").write_text(rules_text(written + drawn), encoding="utf-8")


FILES = {
    **{
        f"spec/vectors/v2/{name}.json": lambda name=name: items_text(map(answered, questions(name)))
        for name in NAMES
    },
    "spec/vectors/v2/rules.json": lambda: rules_text(
        question for name in NAMES for question in questions(name)
    ),
}
