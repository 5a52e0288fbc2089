"""The root of the errors, and the limits on input."""

MAX_TEXT = 10_000
MAX_CARDS = 400
MAX_READINGS = 20_000
MAX_RULES_BYTES = 100_000
MAX_JSON_BYTES = 10_000_000
MAX_JSON_DEPTH = 32
MAX_ROUNDS = 50
MAX_CONTRACT_MELDS = 6
MAX_SEARCH_STEPS = 4_000_000


class ShanghaiError(ValueError):
    """A bad value. Every error of this library is one, except `TypeError` for a wrong type.

    >>> sh.new_game(sh.MAY_I, players=9)
    Traceback (most recent call last):
    shanghai_rules.ShanghaiError: may-i is for 3 to 5 players, not 9.
    """

    __module__ = "shanghai_rules"


class SearchLimitError(ShanghaiError):
    """A search gave up, so that a freak hand can't hang the caller."""


class Effort:
    """Counts the steps of one search against the limit."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: int | None = None) -> None:
        self.limit, self.spent = limit or MAX_SEARCH_STEPS, 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise SearchLimitError(
                f"These cards need a search of more than {self.limit:,} steps, the limit."
            )
