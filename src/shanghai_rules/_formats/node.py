"""Reading untrusted data, keeping track of where in it we are."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, cast

from .._base.checks import native
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS, MAX_NUMBER
from .._base.values import public
from .._base.wording import listed, printable
from .._cards.card import BY_TEXT, Card, Cards
from .._options.problems import described

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

LARGEST_FLOAT = 2**53 - 1  # beyond it, a float may not be the number that was written


@public
class FormatError(ShanghaiError):
    """Data that isn't the value asked for. `path` says where, as in `$.hands[2][0]`.

    >>> sh.from_data({"kind": "set", "cards": ["7H", "7X"]}, sh.Meld)
    Traceback (most recent call last):
    shanghai_rules.FormatError: $.cards[1]: expected a card such as "10H" or "JK", but found "7X"
    """

    def __init__(self, path: str, reason: str) -> None:
        self.path = path
        super().__init__(path, reason)

    def __str__(self) -> str:
        return f"{self.path}: {self.args[1]}"


class Repeated(dict[str, object]):
    """A JSON object that had a key twice. The parser doesn't know the path, so `entries` tells."""

    key = ""


class Node:
    __slots__ = ("_entries", "_key", "_parent", "value")

    def __init__(self, value: object, parent: "Node | None" = None, key: str | int = "") -> None:
        self.value, self._parent, self._key = value, parent, key
        self._entries: dict[str, object] | None = None

    @property
    def path(self) -> str:
        if self._parent is None:
            return "$"
        step = f"[{self._key}]" if isinstance(self._key, int) else f".{printable(self._key[:40])}"
        return self._parent.path + step

    def error(self, reason: str) -> FormatError:
        return FormatError(self.path, reason)

    def expected(self, what: str) -> FormatError:
        found = "an object" if isinstance(self.value, dict) else described(self.value)
        return self.error(f"expected {what}, but found {found}")

    def entries(self) -> dict[str, object]:
        if self._entries is not None:
            return self._entries
        if isinstance(self.value, Repeated):
            raise Node(None, self, self.value.key).error("this key is given twice")
        if not isinstance(self.value, dict) or not {*map(type, self.value)} <= {str}:
            raise self.expected("an object")
        self._entries = self.value
        return self.value

    def __getitem__(self, key: str) -> "Node":
        try:
            return Node((self._entries or self.entries())[key], self, key)
        except KeyError:
            raise Node(None, self, key).error("this key is missing") from None

    def at(self, *path: str | int) -> "Node":
        node = self
        for key in path:
            node = node.items()[key] if isinstance(key, int) else node[key]
        return node

    def children(self) -> dict[str, "Node"]:
        return {key: Node(value, self, key) for key, value in self.entries().items()}

    def only(self, keys: Collection[str]) -> None:
        for key in self.entries():
            if key not in keys:
                raise self[key].error("this key is unknown")

    def items(self, *, exactly: int | None = None) -> list["Node"]:
        return [Node(item, self, at) for at, item in enumerate(self._list(MAX_CARDS, exactly))]

    def one_by_one(self, most: int) -> Iterator["Node"]:
        """The items of a list that may be long, so that a bad one is met early."""
        return (Node(item, self, at) for at, item in enumerate(self._list(most, None)))

    def _list(self, most: int, exactly: int | None) -> Sequence[Any]:
        if not isinstance(self.value, (list, tuple)):
            raise self.expected("a list")
        if exactly not in (None, len(self.value)):
            raise self.expected(f"a list of {exactly}")
        if len(self.value) > most:
            raise self.error(f"there are more than {most:,} items, the limit")
        return self.value

    def each(self, read: Callable[["Node"], T], *, exactly: int | None = None) -> tuple[T, ...]:
        return tuple(map(read, self.items(exactly=exactly)))

    def optional(self, read: Callable[["Node"], T]) -> T | None:
        return None if self.value is None else read(self)

    def whole(self, low: int = -MAX_NUMBER, high: int = MAX_NUMBER) -> int:
        if type(self.value) is int and low <= self.value <= high:
            return self.value
        number = native(self.value)
        # JSON has one kind of number, and some writers give 3 as 3.0.
        if isinstance(number, float) and number.is_integer() and abs(number) <= LARGEST_FLOAT:
            number = int(number)
        if type(number) is not int or not low <= number <= high:
            if type(number) is int and abs(number) > MAX_NUMBER:
                raise self.error("this number is far too large")
            span = f" from {low} to {high}" if high < MAX_NUMBER else f" of {low} or more"
            raise self.expected("a whole number" + (span if low > -MAX_NUMBER else ""))
        return number

    def flag(self) -> bool:
        if not isinstance(truth := native(self.value), bool):
            raise self.expected("true or false")
        return truth

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.expected("text")
        return self.value

    def choice(self, names: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in names:
            raise self.expected(listed([f'"{name}"' for name in names], "or"))
        return self.value

    def member(self, enum: type[E]) -> E:
        members = _by_value(enum)
        return cast(E, members[self.choice(members)])

    def card(self) -> Card:
        if not isinstance(self.value, str) or self.value not in BY_TEXT:
            raise self.expected('a card such as "10H" or "JK"')
        return BY_TEXT[self.value]

    # Each of these three reads a sound list whole. Only a faulty list needs a node for each item.

    def cards(self) -> Cards:
        try:
            return tuple([BY_TEXT[text] for text in self._list(MAX_CARDS, None)])
        except (KeyError, TypeError):
            return self.each(Node.card)

    def flags(self, *, exactly: int) -> tuple[bool, ...]:
        items = self._list(MAX_CARDS, exactly)
        return tuple(items) if {*map(type, items)} <= {bool} else self.each(Node.flag)

    def wholes(
        self, low: int = -MAX_NUMBER, high: int = MAX_NUMBER, *, exactly: int | None = None
    ) -> tuple[int, ...]:
        items = self._list(MAX_CARDS, exactly)
        if {*map(type, items)} == {int} and low <= min(items) and max(items) <= high:
            return tuple(items)
        return self.each(lambda item: item.whole(low, high))

    def repeats(self, derived: object) -> None:
        """Check a value that is written for readers' sake, and follows from the others."""
        if not same(self.value, derived):
            raise self.error(f"the other fields make this {as_json(derived)}")

    def checked(self, make: Callable[[], T]) -> T:
        """Whatever the library itself refuses here is this node's fault."""
        try:
            return make()
        except FormatError:
            raise
        except ShanghaiError as error:
            raise self.error(str(error)) from None


@cache
def _by_value(enum: type[StrEnum]) -> dict[str, StrEnum]:
    return {each.value: each for each in enum}


def same(given: object, clean: object) -> bool:
    if isinstance(given, dict) and isinstance(clean, dict):
        return given.keys() == clean.keys() and all(same(given[key], clean[key]) for key in clean)
    if isinstance(given, list | tuple) and isinstance(clean, list | tuple):
        return len(given) == len(clean) and all(map(same, given, clean))
    return given == clean and isinstance(given, bool) == isinstance(clean, bool)


def as_json(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return repr(list(value) if isinstance(value, tuple) else value)[:200]
