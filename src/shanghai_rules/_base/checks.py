"""Checks on the arguments of public functions."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from functools import partial
from itertools import islice
from typing import Any, TypeVar, get_args

from . import sentences as say
from .errors import ShanghaiError
from .limits import MAX_CARDS, MAX_NUMBER
from .wording import counted, listed, quoted

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(say.MUST_BE.format(name=name, wanted=wanted, found=type(value).__name__))


def instance(name: str, value: object, wanted: type[T]) -> T:
    if not isinstance(value, wanted):
        raise wrong_type(name, f"a {wanted.__name__}", value)
    return value


def native(value: Any) -> object:
    """A number, bool or array of another library, such as NumPy, as an int, a bool or a list."""
    if isinstance(value, bool | str | type | None):
        return value
    if getattr(value, "ndim", 0) or getattr(value, "dtype", None) == "bool":
        return value.tolist()
    try:
        return operator.index(value)
    except TypeError:
        return value


def whole(name: str, value: object) -> int:
    """The value as an `int`. It refuses a `bool`, and a number too long to show in a message."""
    number = value if type(value) is int else native(value)
    if isinstance(number, bool) or not isinstance(number, int):
        raise wrong_type(name, "an int", value)
    if abs(number) > MAX_NUMBER:
        raise ShanghaiError(say.FAR_TOO_LARGE.format(name=name))
    return int(number)


def flag(name: str, value: object) -> bool:
    truth = native(value)
    if not isinstance(truth, bool):
        raise wrong_type(name, "a bool", value)
    return truth


def within(name: str, value: object, low: int, high: int) -> int:
    number = whole(name, value)
    if not low <= number <= high:
        raise ShanghaiError(
            say.OUT_OF_RANGE.format(name=name, low=f"{low:,}", high=f"{high:,}", number=number)
        )
    return number


def member(name: str, value: object, enum: type[E]) -> E:
    if not isinstance(value, str):
        raise wrong_type(name, "text", value)
    try:
        return enum(value)
    except ValueError:
        allowed = listed([f'"{choice}"' for choice in enum], "or")
        message = say.MUST_BE.format(name=name, wanted=allowed, found=quoted(value))
        raise ShanghaiError(message) from None


def checked_by_type(owner: type, fields: list[Any]) -> list[Any]:
    """A field transformer for attrs: a field with no converter gets the check for its type."""
    return [each if each.converter else each.evolve(converter=_check_for(each)) for each in fields]


def _check_for(field: Any) -> Callable[[object], object]:
    kind, *or_none = get_args(field.type) or [field.type]
    check = {int: whole, bool: flag}.get(kind) or partial(instance, wanted=kind)

    def checked(value: object) -> object:
        return None if or_none and value is None else check(field.name, value)

    checked.__annotations__["value"] = field.type  # attrs shows it in the constructor's signature
    return checked


def each_item(name: str, values: Iterable[T]) -> Iterator[T]:
    """The items of a collection. Iterating a mapping would drop its counts without a word."""
    if isinstance(values, Counter):
        return values.elements()
    if isinstance(values, Mapping) and any(
        isinstance(native(count), int) and count != 1 for count in values.values()
    ):
        raise TypeError(f"{name} must be a list, or a Counter if this mapping's values are counts.")
    return iter(values)


def several(name: str, values: Iterable[T], most: int) -> tuple[T, ...]:
    """The items of an iterable that isn't text. It refuses more than `most`, so it can't hang."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list", values)
    items = tuple(islice(each_item(name, values), most + 1))
    if len(items) > most:
        raise ShanghaiError(say.TOO_MANY_ITEMS.format(name=name, most=f"{most:,}"))
    return items


def for_each_seat(name: str, values: Iterable[T] | Mapping[int, T], players: int) -> tuple[T, ...]:
    given = in_sequence(name, values, MAX_CARDS)
    if len(given) != players:
        raise ShanghaiError(f"{name} has {counted(len(given), 'value')} for {players} players.")
    return given


def in_sequence(name: str, values: Iterable[T] | Mapping[int, T], most: int) -> tuple[T, ...]:
    """Items whose order matters, such as a total for each seat. A mapping's keys are indexes."""
    if isinstance(values, set | frozenset):
        raise TypeError(f"{name} must be a list, since a set has no order.")
    if not isinstance(values, Mapping):
        return several(name, values, most)
    if set(values) != set(range(len(values))):
        raise TypeError(f"{name} must be a list in order, or a mapping with the keys 0, 1, 2...")
    return several(name, [values[place] for place in range(len(values))], most)
