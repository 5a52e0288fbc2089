"""How a search knows when to give up."""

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
            raise SearchLimitError(
                f"These cards need a search of more than {self.limit:,} steps, the limit."
            )
