"""What the page asks of Python. Its rules are a `base` variant, and `changes` for `replace`."""

import json
import re

import shanghai_rules as sh
from shanghai_rules._base.wording import a, capital, listed, noun, plural
from shanghai_rules._rules.feasibility import beyond_the_pack
from shanghai_rules._rules.files import decode
from shanghai_rules._rules.presets import PRESETS
from shanghai_rules._rules.rules import values_of
from shanghai_rules._rules.seating import seat_players
from shanghai_rules._rules.variants import nearest_variant

from . import papers
from .explaining import explained, in_curly_quotes

UNNAMED = "Our rules"


def rules_of(base, changes):
    return sh.preset(base).replace({"name": UNNAMED} | changes)


def judge(base, changes):
    """The rules, their file, the table's words, and notes.

    A note has `text`, and the `keys` of the questions that it is about.
    """
    words = words_of(base, changes)
    if problems := _problems(base, changes):
        return {"notes": _notes(base, changes, problems, words), "file": None, "words": words}
    rules = rules_of(base, changes)
    notes, file = list(_tables_that_cannot_play(rules, words)), papers.rules_file(base, rules)
    return {"notes": notes, "file": file, "rules": sh.to_data(rules), "words": words}


def words_of(base, changes):
    """What fills each blank of a question, even if the other answers can't be played."""
    own = {key: word for key, word in changes.items() if key.startswith("words.")}
    chosen = rules_of(base, {} if _problems(base, own) else own).words
    words = {}
    for name in ("set", "run", "buy", "round"):
        word = getattr(chosen, name)
        words |= {name: noun(word), f"{name}s": plural(word), f"a {name}": a(word)}
    return words | {capital(blank): capital(word) for blank, word in words.items()}


def answers_in(file):
    """The answers that give a rules file, or its `faults`. The file is text, or a list of bytes."""
    try:
        text = file if isinstance(file, str) else decode(bytes(file))
        rules = sh.parse_rules(text)
    except sh.RulesError as error:
        return {"faults": list(map(str, error.problems))}
    named = re.search(r'(?m)^base = "(.+)"', text)
    base = named[1] if named and named[1] in PRESETS else nearest_variant(values_of(rules))
    changes = {"name": rules.name} | papers.differences(base, rules)
    if "melds.wild_cards" in changes:
        changes["melds.wild_cards"] = " ".join(changes["melds.wild_cards"])
    return {"answers": {"base": base, "changes": changes}}


def _problems(base, changes):
    try:
        rules_of(base, changes)
    except sh.RulesError as error:
        return error.problems
    return ()


def _notes(base, changes, problems, words):
    """A problem goes beside its own question, and beside any answer whose undoing removes it."""
    blamed = {problem: {problem.key: None} for problem in problems}
    for key in changes:
        left = set(_problems(base, {each: changes[each] for each in changes if each != key}))
        if left < set(problems):
            for problem in set(problems) - left:
                blamed[problem][key] = None
    return [
        {"text": explained(problem, words), "keys": list(keys)} for problem, keys in blamed.items()
    ]


def _tables_that_cannot_play(rules, words):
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
            "Two players can't play these rules. {A round} needs {a buy}, and with two the only "
            "discard to buy is your own."
        ).format_map(words)
        yield {"text": text, "keys": ["deal.min_players", "buying.own_discard"]}


_METHODS = {
    "judge": judge,
    "open": answers_in,
    "rulebook": lambda base, changes: papers.rulebook(base, rules_of(base, changes)),
    "sheet": lambda base, changes: papers.sheet(rules_of(base, changes)),
}


def json_rpc(text):
    request = json.loads(text)
    return json.dumps({"result": _METHODS[request["method"]](**request["params"])})
