"""An iterator that can be asked whether it is empty."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


class Lookahead(Iterator[T]):
    """An iterator that is true while it has items left. To tell, it computes one item ahead."""

    def __init__(self, items: Iterator[T]) -> None:
        self._items = items
        self._next: list[T] = []

    def __bool__(self) -> bool:
        self._next = self._next or list(islice(self._items, 1))
        return bool(self._next)

    def __next__(self) -> T:
        return self._next.pop() if self._next else next(self._items)
