"""Every file that is drawn from the spec. `make generated` writes them; a test finds stale ones."""

import json

import shanghai_rules as sh

from . import notation, prose, running, typescript
from .schema import schema

ROOT = prose.SPEC.parent
PACKAGE = "src/shanghai_rules"


def rulebook_text():
    chapters = []
    for name in prose.CHAPTERS:
        title, rules = prose.page(name)
        told = [{"title": r.title, "when": r.when, "text": r.text} for r in rules if r.text]
        chapters += [{"title": title, "rules": told}] * bool(told)
    return {"note": "Made from spec/ by `make generated`. Edit the spec.", "chapters": chapters}


def example_cases():
    return [
        case
        for rule in prose.rules()
        for example in rule.examples
        for case in notation.cases(rule.id, example)
    ]


def example_vectors():
    return [
        {key: value for key, value in case.items() if key != "expect"}
        | {"result": running.answer(running.Library, case)}
        for case in example_cases()
    ]


def games():
    """The games are kept and only their digests are made anew, so a better bot changes nothing."""
    return json.loads((ROOT / "spec/vectors/games.json").read_text(encoding="utf-8"))


def game_vectors():
    return [game | {"digests": list(running.trace(running.Library, game))} for game in games()]


def _a_line_each(items):
    return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in items) + "\n]\n"


def _indented(data):
    return json.dumps(data, indent=1) + "\n"


FILES = {
    f"{PACKAGE}/_formats/rulebook.json": lambda: _indented(rulebook_text()),
    f"{PACKAGE}/schema.json": lambda: _indented(schema()),
    "spec/vectors/variants.json": lambda: _indented(
        {name: running.rules_data(sh.preset(name)) for name in prose.VARIANTS}
    ),
    "spec/vectors/examples.json": lambda: _a_line_each(example_vectors()),
    "spec/vectors/games.json": lambda: _a_line_each(game_vectors()),
    **typescript.FILES,
}

if __name__ == "__main__":
    for path, make in FILES.items():
        text = make()
        (ROOT / path).write_text(text, encoding="utf-8")
