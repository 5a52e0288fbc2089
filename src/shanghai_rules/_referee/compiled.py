"""The base of the compiled values, which are immutable, and the cache that each carries."""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any, Self, TypeVar, TypeVarTuple

from attrs.exceptions import FrozenInstanceError

T = TypeVar("T")
Owner = TypeVar("Owner", bound="Compiled")
Key = TypeVarTuple("Key")

_MOST_KEPT = 4096  # answers of one function, for one value


class Compiled:
    """Each attribute can be set just once."""

    def __new__(cls, *arguments: object, **named: object) -> Self:
        value = super().__new__(cls)
        value._kept = defaultdict(dict)
        return value

    _kept: defaultdict[object, dict[object, Any]]

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):  # `vars(self)` would slow every later look-up
            raise FrozenInstanceError
        super().__setattr__(name, value)


def kept(work: Callable[[Owner, *Key], T]) -> Callable[[Owner, *Key], T]:
    """Cache a function's answers on the compiled value that is its first argument."""

    @wraps(work)
    def recall(owner: Owner, *key: *Key) -> T:
        answers = owner._kept[work]
        try:
            answer: T = answers[key]
        except KeyError:
            if len(answers) >= _MOST_KEPT:
                answers.clear()
            answer = answers[key] = work(owner, *key)
        return answer

    return recall
