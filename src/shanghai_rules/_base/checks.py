"""Checks on the arguments of public functions."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from .errors import ShanghaiError
from .wording import listed, quoted

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}.")


def instance(name: str, value: object, wanted: type[T]) -> T:
    if not isinstance(value, wanted):
        raise wrong_type(name, f"a {wanted.__name__}", value)
    return value


def whole(name: str, value: object) -> int:
    """An `int`, but not a `bool`, and not one too long to show in a message."""
    if isinstance(value, bool) or not isinstance(value, int):
        raise wrong_type(name, "an int", value)
    if value.bit_length() > 64:
        raise ShanghaiError(f"{name} is far too large.")
    return int(value)


def within(name: str, value: object, low: int, high: int) -> int:
    number = whole(name, value)
    if not low <= number <= high:
        raise ShanghaiError(f"{name} must be from {low:,} to {high:,}, not {number}.")
    return number


def member(name: str, value: object, enum: type[E]) -> E:
    if not isinstance(value, str):
        raise wrong_type(name, "text", value)
    try:
        return enum(value)
    except ValueError:
        allowed = listed([f'"{choice}"' for choice in enum], "or")
        raise ShanghaiError(f"{name} must be {allowed}, not {quoted(value)}.") from None


def several(name: str, values: Iterable[T], most: int) -> tuple[T, ...]:
    """The items of an iterable that isn't text, even if it is an endless one."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type(name, "a list", values)
    items = tuple(item for _, item in zip(range(most + 1), values, strict=False))
    if len(items) > most:
        raise ShanghaiError(f"{name} has more than {most:,} items, the limit.")
    return items
