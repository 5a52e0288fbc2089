"""Choose the questions of `drawn.json` afresh: `python -m spec.tools.vectors.choose`.

Nothing else runs this. It draws many questions, and keeps the games that reach all that they must,
a question for each outcome, and then one for each mutant of the model that those leave alive.
"""

import random

from ..implementations import rules_data
from ..mutation import survivors
from ..mutation.operators import mutants
from ..mutation.trial import Trial
from . import drawing, files, harness, reach
from .ports import LibraryPort

SEED = 1
LONGEST_GAME = 70
SLOWEST = 0.03


def _item(about, rules, ask, args):
    return files.answered({"about": about, "rules": rules_data(rules), "ask": ask, "args": args})


def games(rng, count):
    while count:
        rules = drawing.rules(rng)
        args = drawing.game(rng, rules)
        if len(args["actions"]) <= LONGEST_GAME:
            count -= 1
            yield _item("a drawn game", rules, "game", args)


def questions(rng, tables, rounds):
    for rules in tables * rounds:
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


def killers(chosen, pool):
    """Items of the pool that kill the mutants that the chosen ones don't."""
    listed, first, second = survivors.reasons(), Trial(chosen), Trial(pool, most_seconds=SLOWEST)
    found = set()
    for mutant in mutants():
        if mutant.name not in listed and first.verdict(mutant)[0] == "survives":
            found.add(second.verdict(mutant, first=found)[1])
    return [pool[index] for index in sorted(found - {None})]


def choose():
    rng = random.Random(SEED)
    drawn = list(games(rng, 400))
    chosen = list(covering(drawn))
    tables = [LibraryPort(game["rules"]).rules for game in drawn[:100]]
    asked = list(questions(rng, tables, 4))
    chosen += {_outcome(item): item for item in asked}.values()
    written = [files.answered(each) for name in files.WRITTEN for each in files.questions(name)]
    return chosen + killers(written + chosen, asked + drawn[:40])


if __name__ == "__main__":
    files.write(choose())
