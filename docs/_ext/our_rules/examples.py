"""Which of the spec's examples show a rule at a table that has changed its variant."""

import re
from functools import cache

import shanghai_rules as sh
from shanghai_rules._rules.rules import written_values
from spec.tools.notation import cases, rules_of

from .. import cards
from .made_examples import made_for

# The keys of a case that hold its cards.
_SHOWN = ("group", "groups", "card", "meld")


def examples_for(rule, base, rules):
    """The spec's examples that suit this table, and then any that are made for it."""
    found = {}
    for case in [*_from_the_spec(rule, base, rules), *made_for(rule.id, rules)]:
        if _is_to_the_point(case, rules):
            found.setdefault(repr([case.get(key) for key in _SHOWN]), case)
    return list(found.values())


def _from_the_spec(rule, base, rules):
    """The base variant's examples, and the examples written for options that this table has."""
    values = written_values(rules).items()
    for case in _drawable(rule):
        suits = case["changes"].items() <= values if case["changes"] else case["variant"] == base
        if suits and not _has_other_wilds(case, rules) and (moved := _in_our_round(case, rules)):
            yield moved


def _has_other_wilds(case, rules):
    """Whether a card that the example means as a plain one is among the table's own wild cards."""
    shown = re.findall(r"\w+", repr([case.get(key) for key in _SHOWN]))
    return any(str(card) in shown for card in rules.melds.wild_cards)


@cache
def _drawable(rule):
    every = [case for example in rule.examples for case in cases(rule.id, example)]
    return [case for case in every if cards.can_be_drawn(case)]


def _in_our_round(case, rules):
    """The case, with a lay-down moved to this table's round for its contract, or else `None`."""
    if "round" not in case:
        return case
    contract = rules_of(case).round(case["round"]).contract
    rounds = [number for number, ours in enumerate(rules.contracts, 1) if contract in ours.choices]
    return case | {"round": rounds[0]} if rounds else None


def _is_to_the_point(case, rules):
    """Cards that another rule refuses would teach nothing about the case's own rule."""
    if "meld" in case and not _could_lie_on_the_table(sh.from_data(case["meld"], sh.Meld), rules):
        return False
    verdict, *_ = cards.QUESTIONS[case["ask"]](case, rules)
    return verdict.ok or verdict.violations[0].code in (case["rule"], case["expect"].get("refused"))


def _could_lie_on_the_table(meld, rules):
    codes = {violation.code for violation in sh.validate_meld(meld, rules).violations}
    return codes <= (set() if rules.melds.limits_on_lay_offs else {"meld.jokers", "run.wild-gap"})
