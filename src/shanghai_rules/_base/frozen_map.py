"""A mapping that can be part of an immutable, hashable value."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from .values import Facts, Value

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Value, Mapping[K, V]):
    __slots__ = ("_items",)

    def __init__(self, items: dict[K, V]) -> None:
        self._items = items

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)

    def _facts(self) -> Facts:
        return {"items": self._items}
