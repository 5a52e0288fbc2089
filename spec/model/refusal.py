"""How the model says no."""


class Refused(Exception):
    """A rule was broken. `code` is its ID."""

    def __init__(self, code):
        super().__init__(code)
        self.code = code


def need(condition, code):
    if not condition:
        raise Refused(code)


def need_some(choices, code):
    """The choices that a rule leaves. If it leaves none, that rule is the refusal."""
    need(choices, code)
    return choices


def passes(check, *arguments):
    try:
        check(*arguments)
    except Refused:
        return False
    return True
