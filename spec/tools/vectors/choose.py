"""Choose the questions of `drawn.json` afresh: `python -m spec.tools.vectors.choose`.

Run it when a new option, action or event leaves the games short of what they must reach. It draws
many games and questions, and keeps enough games for that, and one question for each outcome.
"""

import random

import shanghai_rules as sh

from ..implementations import rules_data
from . import drawing, files, harness, reach
from .ports import LibraryPort

SEED = 1
LONGEST_GAME = 70


def _item(about, rules, ask, args):
    return files.answered({"about": about, "rules": rules_data(rules), "ask": ask, "args": args})


def games(rng, count):
    while count:
        rules = drawing.rules(rng)
        args = drawing.game(rng, rules)
        if len(args["actions"]) <= LONGEST_GAME:
            count -= 1
            yield _item("a drawn game", rules, "game", args)


def questions(rng, tables):
    for rules in tables:
        for ask, args in drawing.card_questions(rng, rules):
            yield _item("drawn cards", rules, ask, args)
        for ask, args in drawing.rules_questions(rng, rules):
            yield _item("drawn rules", rules, ask, args)


def covering(games):
    """A few of the games, with as few steps as a greedy choice finds, that reach all they must."""
    left, reached = reach.wanted(), [reach.reached(game) for game in games]
    while left:
        gains = [
            len(left & new) / (20 + len(game["results"]))
            for game, new in zip(games, reached, strict=True)
        ]
        best = gains.index(max(gains))
        if not gains[best]:
            raise ValueError(f"no drawn game reaches {left}")
        left -= reached[best]
        yield games[best]


def _outcome(item):
    """What kind of answer it has: the codes, and the params that are words."""
    (result,) = item["results"]
    progress = result["value"] if item["ask"].endswith("progress") else [result]
    violations = [each for part in progress for each in part.get("violations", [])]
    words = ("problem", "kind", "ace")
    told = [[each["code"], *map(each["params"].get, words)] for each in violations[:2]]
    return harness.text([item["ask"], told, min(len(result.get("readings", [])), 3)])


def choose():
    rng = random.Random(SEED)
    chosen = list(covering(list(games(rng, 400))))
    tables = [LibraryPort(game["rules"]).rules for game in chosen]
    chosen += {_outcome(item): item for item in questions(rng, tables * 25)}.values()
    # These would be probes, if they weren't so long to write.
    for rounds in (50, 51):
        options = {"contracts": ["2 sets of 3"] * rounds}
        chosen.append(_item("the most rounds", sh.MAY_I, "change", {"options": options}))
    return chosen


if __name__ == "__main__":
    files.write(choose())
