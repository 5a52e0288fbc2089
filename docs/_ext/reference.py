"""The tables of the reference, from the declarations that the library itself runs on."""

import argparse
import json
import re

from shanghai_rules._base import limits as declared_limits
from shanghai_rules._base.wording import capital, listed
from shanghai_rules._cli.main import parser
from shanghai_rules._options.declarations import ABSENT, GROUPS, OPTIONS
from shanghai_rules._rules.rules import written_values
from shanghai_rules._words.catalogue import built_in
from spec.tools import prose
from spec.tools.implementations import Library
from spec.tools.notation import cases
from spec.tools.running import answer

from .comparison import RULES
from .markup import Section, anchor, definitions, fenced, rule_link, table
from .spec_rule import plainly


def options():
    depending = {rule.id: rule.options for rule in prose.rules()}

    def within(group):
        return [_option(key, depending) for key in OPTIONS if key.rpartition(".")[0] == group]

    groups = [Section(f"`[{name}]`", anchor(f"group.{name}"), within(name)) for name in GROUPS]
    return [*within(""), *groups]


def _option(key, depending):
    option, variants = OPTIONS[key], {}
    for rules in RULES:
        variants.setdefault(_written(written_values(rules)[key]), []).append(rules.name)
    values = [
        f"- {listed(names) if len(variants) > 1 else 'every variant'}: {value}"
        for value, names in variants.items()
    ]
    if key in ABSENT:
        values.append(
            f"- where rules have no `base` and leave it out: {_written(option.write(ABSENT[key]))}"
        )
    body = [_quotes_as_code(f"{option.help} It takes {option.allowed}."), "\n".join(values)]
    if used := [rule_link(id) for id, keys in depending.items() if key in keys]:
        body.append(f"{{.rule-facts}}\nRules: {', '.join(used)}")
    return Section(f"`{key}`", anchor(f"option.{key}"), body, target=f"option.{key}")


def _written(value):
    """A value as a rules file has it."""
    if isinstance(value, dict):
        return f"`{{ {', '.join(f'{key} = {each}' for key, each in value.items())} }}`"
    return "not set" if value is None else f"`{json.dumps(value)}`"


def _quotes_as_code(text):
    return re.sub(r'\{.*?\}|".*?"', r"`\g<0>`", text)


class _Explaining(Library):
    """Answers with the whole violation in place of its code."""

    def violations(self, refusal):
        return [{"code": violation} for violation in refusal.violations]


def refusals():
    """Each rule that refuses, with the violation that one of its examples gives."""
    found = {}
    for rule in prose.rules():
        for case in (case for example in rule.examples for case in cases(rule.id, example)):
            if (code := case["expect"].get("refused")) and code not in found:
                found[code] = answer(_Explaining, case)["refused"]
    return [(rule, found[rule.id]) for rule in prose.rules() if rule.params is not None]


def params_of(rule, violation):
    """A refusal's params, with the violation's values. An optional param is only named."""
    return ", ".join(
        f"sometimes `{name[:-1]}`" if name.endswith("?") else f"`{name}={violation.params[name]!r}`"
        for name in rule.params
    )


def codes():
    entries = []
    for rule, violation in sorted(refusals(), key=lambda pair: pair[0].id):
        meaning = f"{violation.message}\\\n  Params: {params_of(rule, violation) or 'none'}."
        entries.append((f"{rule_link(rule.id)} {capital(plainly(rule.title))}", meaning))
    return [definitions(entries)]


def entries():
    english, spanish = built_in("en"), built_in("es")
    told = [(f"`{key}`", f"`{text}`\\\n  `{spanish[key]}`") for key, text in english.items()]
    return [definitions(told)]


def commands():
    (choice,) = [each for each in parser()._actions if each.nargs == argparse.PARSER]
    return [_command(name, command) for name, command in choice.choices.items()]


def _command(name, command):
    # Newer Pythons colour the usage when the build runs in a terminal.
    usage = " ".join(re.sub(r"\x1b\[[\d;]*m", "", command.format_usage()).split()[1:])
    arguments = [
        (f"`{_spelled(each)}`", _quotes_as_code(each.help))
        for each in command._actions
        if each.dest != "help"
    ]
    body = [command.description, fenced("text", usage), definitions(arguments)]
    return Section(f"`{name}`", name, body)


def _spelled(argument):
    value = [] if argument.nargs == 0 else [argument.metavar or argument.dest.upper()]
    return " ".join([*argument.option_strings, *value])


LIMITS = {
    "MAX_TEXT": "Characters of card text, or of a seed",
    "MAX_NUMBER": "The size of a number, other than a seed",
    "MAX_SCORE": "A score on a score pad, above or below 0",
    "MAX_TOTAL": "An opening total, above or below 0",
    "MAX_CARDS": "Cards in a hand, a meld or a lay-down",
    "MAX_RULES_BYTES": "Bytes in a rules file",
    "MAX_PLAYERS": "Players at a table",
    "MAX_ROUNDS": "Rounds in a game",
    "MAX_CONTRACT_MELDS": "Melds in a contract, or in one of its choices",
    "MAX_CHOICES": "Choices in a contract",
    "MAX_WILD_FACES": "Different cards in `melds.wild_cards`",
    "MAX_JSON_BYTES": "Bytes of JSON",
    "MAX_LONG_JSON_BYTES": "Bytes of JSON for a `Record` or a `Verdict`",
    "MAX_JSON_DEPTH": "Levels of nesting in JSON",
    "MAX_READINGS": "Readings of one group or lay-down",
    "MAX_SEARCH_STEPS": "Steps in one search",
    "MAX_CLAIMS": "Claims given to `settle_claims`",
    "MAX_ACTIONS": "Actions in a `Record`",
    "MAX_GAMES": "Games in one `simulate`",
    "MAX_BATCH": "Requests in a JSON-RPC batch",
    "MAX_LISTED": "The `limit` of the JSON-RPC method `legal_actions`",
}


def limits():
    rows = [(what, f"{getattr(declared_limits, name):,}") for name, what in LIMITS.items()]
    return [table([("What", "At most"), *rows])]
