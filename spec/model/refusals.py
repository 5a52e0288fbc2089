"""How a check refuses, and the ways of asking one. A *violation* is a `code` with its `params`."""


class Refused(Exception):
    """Some rules were broken. `code` is the ID of the first."""

    def __init__(self, *violations):
        super().__init__(*violations)
        self.violations = list(violations)
        self.code = violations[0]["code"]


def refuse(code, **params):
    raise Refused({"code": code, "params": params})


def need(condition, code, **params):
    if not condition:
        refuse(code, **params)


def in_group(violation, group):
    """The violation, as one about that group of a lay-down."""
    return violation | {"params": violation["params"] | {"group": group}}


def keep(rules, options, allowed, code, **params):
    """The options that a rule allows. If it allows none, that rule is the refusal."""
    kept = [option for option in options if allowed(rules, option)]
    need(kept, code, **params)
    return kept


def try_each(attempt, options):
    """By option, the result of each that isn't refused, and the violation of each that is."""
    results, violations = {}, {}
    for option in options:
        try:
            results[option] = attempt(option)
        except Refused as refusal:
            violations[option] = refusal.violations[0]
    return results, violations


def violation_of(check, *arguments):
    try:
        check(*arguments)
    except Refused as refusal:
        return refusal.violations[0]
    return None


def passes(check, *arguments):
    return violation_of(check, *arguments) is None
