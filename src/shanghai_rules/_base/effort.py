"""How a search knows when to give up."""

from . import sentences as say
from .errors import SearchLimitError
from .limits import MAX_SEARCH_STEPS


class Effort:
    """Counts the steps of one search against the limit."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: int | None = None) -> None:
        self.limit, self.spent = limit or MAX_SEARCH_STEPS, 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise SearchLimitError(say.TOO_MANY_STEPS.format(most=f"{self.limit:,}"))
