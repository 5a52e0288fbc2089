"""The base class of the library's errors, and the error for a search that gives up."""

from .values import public


@public
class ShanghaiError(ValueError):
    """A bad value. It is the base of all this library's errors, but a wrong type is a `TypeError`.

    >>> sh.new_game(sh.MAY_I, players=9)
    Traceback (most recent call last):
    shanghai_rules.ShanghaiError: may-i is for 3 to 5 players, not 9.
    """


@public
class SearchLimitError(ShanghaiError):
    """The library gave up on cards that may well be legal, so that a freak hand can't hang you.

    It is raised at the limits on search steps and on readings.

    >>> rules = sh.FAMILY.replace({"melds.wild_twos": True})
    >>> sh.validate_meld("7H 2C 2C 2D 2D 2S 2S JK JK JK JK", rules)
    Traceback (most recent call last):
    shanghai_rules.SearchLimitError: These cards have more than 20,000 readings, the limit. Give a Meld to fix one.
    """  # noqa: E501
