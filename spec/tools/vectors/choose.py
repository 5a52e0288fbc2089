"""Add to the questions of `drawn.json`: `python -m spec.tools.vectors.choose`.

Run it when a new option, action or event leaves the games short of what they must reach. It draws
many games and questions, and adds a few that reach something new. Those in the file stay in place.
"""

import random

import shanghai_rules as sh

from ..implementations import rules_data
from . import drawing, files, harness, reach
from .ports import LibraryPort

SEED = 1
LONGEST_QUESTION = 900  # bytes, with its answer
# The options that a question about cards turns on.
_OF_CARDS = ("contracts", "melds.", "lay_down.")


def _item(about, rules, ask, args):
    return files.answered({"about": about, "rules": rules_data(rules), "ask": ask, "args": args})


def _size(item):
    return len(harness.text([item["args"], item["results"]]))


def games(rng, count):
    while count:
        rules = drawing.rules(rng)
        if args := drawing.game(rng, rules):
            count -= 1
            yield _item("a drawn game", rules, "game", args)


def questions(rng, tables):
    for rules in tables * 12:
        for ask, args in drawing.card_questions(rng, rules):
            yield _item("drawn cards", rules, ask, args)
    for rules in tables * 2:
        for ask, args in drawing.rules_questions(rng, rules):
            yield _item("drawn rules", rules, ask, args)


def covering(items, reached, left):
    """A few of the items, as short as a greedy choice finds, that reach all they can of `left`."""
    offers = [(reached(item), 1000 + _size(item), item) for item in items]
    while offers := [(new & left, cost, item) for new, cost, item in offers if new & left]:
        new, _, best = max(offers, key=lambda offer: len(offer[0]) / offer[1])
        left = left - new
        yield best


def _outcomes(item):
    """Its kind of answer, and its first code with each kind of value that it may turn on."""
    ask, (result,) = item["ask"], item["results"]
    progress = result["value"] if ask.endswith("progress") else [result]
    violations = [each for part in progress for each in part.get("violations", [])]
    words = ("problem", "kind", "ace")
    told = [[each["code"], *map(each["params"].get, words)] for each in violations[:2]]
    found = {harness.text([ask, told, min(len(result.get("readings", [])), 3)])}
    if ask == "change":
        return found | {(key, result["playable"]) for key in item["args"]["options"]}
    code = violations[0]["code"] if violations else None
    kinds = reach.kinds_of_value(item["rules"])
    return found | {(ask, code, key, kind) for key, kind in kinds if key.startswith(_OF_CARDS)}


def more_games(kept):
    left = reach.wanted().difference(*map(reach.reached, kept))
    added = list(covering(games(random.Random(SEED), 100), reach.reached, left)) if left else []
    if left := left.difference(*map(reach.reached, added)):
        raise ValueError(f"no drawn game reaches {left}")
    return added


def more_questions(kept, tables):
    rng = random.Random(SEED)
    tables = [*tables, *(drawing.rules(rng) for _ in range(10))]
    drawn = [item for item in questions(rng, tables) if _size(item) <= LONGEST_QUESTION]
    left = set().union(*map(_outcomes, drawn)).difference(*map(_outcomes, kept))
    return list(covering(drawn, _outcomes, left))


def choose():
    chosen = files.items("drawn")
    chosen += more_games([item for item in chosen if item["ask"] == "game"])
    tables = [LibraryPort(item["rules"]).rules for item in chosen if item["ask"] == "game"]
    chosen += more_questions([item for item in chosen if item["ask"] != "game"], tables)
    # These would be probes, if they weren't so long to write.
    for rounds in (50, 51):
        options = {"contracts": ["2 sets of 3"] * rounds}
        item = _item("the most rounds", sh.MAY_I, "change", {"options": options})
        chosen += [item] * (item not in chosen)
    return chosen


if __name__ == "__main__":
    files.write(choose())
