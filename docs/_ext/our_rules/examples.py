"""Which of the spec's examples show a rule at a table that has changed its variant."""

from functools import cache

import shanghai_rules as sh
from shanghai_rules._rules.rules import written_values
from spec.tools.notation import cases, rules_of

from .. import cards


def examples_for(rule, base, rules):
    """The base variant's examples, and the examples written for options that this table has."""
    values, found = written_values(rules).items(), {}
    for case in _drawable(rule):
        if not (case["changes"].items() <= values if case["changes"] else case["variant"] == base):
            continue
        if (moved := _in_our_round(case, rules)) and _is_to_the_point(moved, rules):
            shown = [moved.get(key) for key in ("group", "groups", "card", "meld")]
            found.setdefault(repr(shown), moved)
    return list(found.values())


@cache
def _drawable(rule):
    every = [case for example in rule.examples for case in cases(rule.id, example)]
    return [case for case in every if cards.can_be_drawn(case)]


def _in_our_round(case, rules):
    """The case, with a lay-down moved to this table's round for its contract, or else `None`."""
    if "round" not in case:
        return case
    contract = rules_of(case).round(case["round"]).contract
    if contract not in rules.contracts:
        return None
    return case | {"round": rules.contracts.index(contract) + 1}


def _is_to_the_point(case, rules):
    """Cards that another rule refuses would teach nothing about the case's own rule."""
    if "meld" in case and not _could_lie_on_the_table(sh.from_data(case["meld"], sh.Meld), rules):
        return False
    verdict, *_ = cards.QUESTIONS[case["ask"]](case, rules)
    return verdict.ok or verdict.violations[0].code in (case["rule"], case["expect"].get("refused"))


def _could_lie_on_the_table(meld, rules):
    codes = {violation.code for violation in sh.validate_meld(meld, rules).violations}
    return not codes or (codes == {"meld.jokers"} and not rules.melds.limits_on_lay_offs)
