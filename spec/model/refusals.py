"""How a check refuses, and the ways of asking one."""


class Refused(Exception):
    """A rule was broken. `code` is its ID."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


def need(condition, code):
    if not condition:
        raise Refused(code)


def keep(rules, choices, allowed, code):
    """The choices that a rule allows. If it allows none, that rule is the refusal."""
    kept = [choice for choice in choices if allowed(rules, choice)]
    need(kept, code)
    return kept


def try_each(attempt, choices):
    """The result of each choice that isn't refused, and the codes of those that are."""
    results, codes = {}, []
    for choice in choices:
        try:
            results[choice] = attempt(choice)
        except Refused as refusal:
            codes.append(refusal.code)
    return results, codes


def passes(check, *arguments):
    try:
        check(*arguments)
    except Refused:
        return False
    return True
