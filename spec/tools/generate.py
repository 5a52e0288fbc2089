"""Every file that is drawn from the spec. `make generated` writes them; a test finds stale ones."""

import json

from . import notation, prose, typescript
from .schema import schema
from .vectors import files as vectors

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


def _indented(data):
    return json.dumps(data, indent=1) + "\n"


FILES = {
    f"{PACKAGE}/_formats/rulebook.json": lambda: _indented(rulebook_text()),
    f"{PACKAGE}/schema.json": lambda: _indented(schema()),
    **vectors.FILES,
    **typescript.FILES,
}

if __name__ == "__main__":
    for path, make in FILES.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
