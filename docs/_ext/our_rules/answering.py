"""What the page asks of Python. Its rules are a `base` variant, and `changes` for `replace`."""

import json

import shanghai_rules as sh
from shanghai_rules._base.wording import listed
from shanghai_rules._rules.feasibility import beyond_the_pack
from shanghai_rules._rules.seating import seat_players

from . import papers
from .explaining import explained, in_curly_quotes

UNNAMED = "Our rules"


def rules_of(base, changes):
    return sh.preset(base).replace({"name": UNNAMED} | changes)


def judge(base, changes):
    """The rules file, and notes. A note has `text`, and the `keys` of the questions it is about."""
    if problems := _problems(base, changes):
        return {"notes": _notes(base, changes, problems), "file": None}
    rules = rules_of(base, changes)
    return {"notes": list(_tables_that_cannot_play(rules)), "file": papers.rules_file(base, rules)}


def _problems(base, changes):
    try:
        rules_of(base, changes)
    except sh.RulesError as error:
        return error.problems
    return ()


def _notes(base, changes, problems):
    """A problem goes beside its own question, and beside any answer whose undoing removes it."""
    blamed = {problem: {problem.key: None} for problem in problems}
    for key in changes:
        left = set(_problems(base, {each: changes[each] for each in changes if each != key}))
        if left < set(problems):
            for problem in set(problems) - left:
                blamed[problem][key] = None
    return [{"text": explained(problem), "keys": list(keys)} for problem, keys in blamed.items()]


def _tables_that_cannot_play(rules):
    """Rules that load may still be unplayable for some numbers of players."""
    sizes = {}
    for size in range(rules.deal.min_players, rules.deal.max_players):
        for contract in beyond_the_pack(rules._referees, size):
            sizes.setdefault(contract, []).append(size)
    for contract in sizes:
        text = (
            f"With {listed(sizes[contract], 'or')} players, even the whole pack can't make "
            f"{in_curly_quotes(contract)}. Add a deck, or ask for less."
        )
        yield {"text": text, "keys": ["contracts"]}
    try:
        seat_players(rules, rules.deal.min_players)
    except sh.ShanghaiError:
        text = (
            "Two players can't play these rules. A round needs a buy, and with two the only "
            "discard to buy is your own."
        )
        yield {"text": text, "keys": ["deal.min_players", "buying.own_discard"]}


_METHODS = {
    "judge": judge,
    "rulebook": lambda base, changes: papers.rulebook(base, rules_of(base, changes)),
    "sheet": lambda base, changes: papers.sheet(rules_of(base, changes)),
}


def json_rpc(text):
    request = json.loads(text)
    return json.dumps({"result": _METHODS[request["method"]](**request["params"])})
