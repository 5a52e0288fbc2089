"""String enums whose members have an order of their own."""

import operator
from collections.abc import Callable
from enum import StrEnum
from typing import Any


def _by_place(compare: Callable[[int, int], bool]) -> Callable[["Ordered", Any], bool]:
    def method(one: "Ordered", other: Any) -> bool:
        members = list(type(one))
        # NotImplemented would have Python compare the two as text.
        if other not in members:
            raise TypeError(f"A {type(one).__name__} can't be compared with {other!r}.")
        return compare(members.index(one), members.index(other))

    return method


class Ordered(StrEnum):
    """An enum whose members compare in the order of their declaration, not by their spelling."""

    __lt__ = _by_place(operator.lt)
    __le__ = _by_place(operator.le)
    __gt__ = _by_place(operator.gt)
    __ge__ = _by_place(operator.ge)
