"""The root of the errors."""

from .values import public


@public
class ShanghaiError(ValueError):
    """A bad value. Every error of this library is one, except `TypeError` for a wrong type.

    >>> sh.new_game(sh.MAY_I, players=9)
    Traceback (most recent call last):
    shanghai_rules.ShanghaiError: may-i is for 3 to 5 players, not 9.
    """


class SearchLimitError(ShanghaiError):
    """A search gave up, so that a freak hand can't hang the caller."""
