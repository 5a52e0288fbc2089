"""How an immutable value is copied and pickled.

A pickle names only what is public: the type's name in the package, and the value's *facts*, which
are its constructor's arguments by name. So a class may move or gain a field, and what was stored
still opens.
"""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn, Self, SupportsIndex, TypeVar, cast

import attrs

from . import released_pickles
from .hooks import PydanticField

T = TypeVar("T")
Facts = dict[str, Any]

_PACKAGE = "shanghai_rules"
# Marks a field that 0.1.0 lacked. JSON leaves such a field out while it has its default.
NEWER = {"newer": True}


def _itself(value: T, memo: object = None) -> T:
    return value


def _formatted(value: object, spec: str) -> str:
    return format(str(value), spec)


class Value(PydanticField):
    """The base of our immutable classes. An app's subclass is copied and pickled as usual."""

    __slots__ = ()
    __format__ = _formatted

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        ours = _is_ours(cls)
        for hook in ("__copy__", "__deepcopy__"):
            if hook not in vars(cls):
                setattr(cls, hook, _itself if ours else None)
        if ours:  # replaces the `__setstate__` that attrs writes for each class
            cls.__setstate__ = released_pickles.reopen  # type: ignore[attr-defined]

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        kind = type(self)
        if not _is_ours(kind):
            return super().__reduce_ex__(protocol)
        is_public = getattr(sys.modules[_PACKAGE], kind.__name__, None) is kind
        return _restore, (kind.__name__ if is_public else kind, self._facts())

    def _facts(self) -> Facts:
        kind: type = type(self)
        return {argument: getattr(self, name) for argument, name in arguments(kind).items()}

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        """The value with these facts. A field that an older pickle lacks gets its default."""
        return cls(**facts)


def made_only_by_us(advice: str) -> Callable[[type[T]], type[T]]:
    """Make a class's unchecked constructor raise, and so `attrs.evolve` and `copy.replace` too."""

    def refuse(*fields: object, **named: object) -> NoReturn:
        raise TypeError(advice)

    def close(kind: Any) -> Any:
        kind.__attrs_init__, kind.__init__ = kind.__init__, refuse
        return kind

    return close


def built(kind: type[T], *fields: object, **named: object) -> T:
    """An instance with these fields, made without the class's own `__init__` and its checks."""
    value: Any = object.__new__(kind)
    value.__attrs_init__(*fields, **named)
    return cast(T, value)


def _is_ours(kind: type) -> bool:
    return kind.__module__.partition(".")[0] == _PACKAGE


@cache
def arguments(kind: type) -> dict[str, str]:
    """Each argument of an attrs class, with the field that it goes in."""
    return {field.alias: field.name for field in attrs.fields(kind) if field.init}


def public(thing: T) -> T:
    """Have pickles and tracebacks name an enum, an error or a tuple as the package's own."""
    thing.__module__ = _PACKAGE
    if isinstance(thing, type) and issubclass(thing, tuple):
        thing.__copy__ = thing.__deepcopy__ = _itself  # type: ignore[attr-defined]
        thing.__format__ = _formatted  # type: ignore[method-assign]
        hook = "__get_pydantic_core_schema__"  # a NamedTuple can't inherit it
        setattr(thing, hook, vars(PydanticField)[hook])
    return thing


@public
def _restore(kind: "str | type[Value]", facts: Facts) -> Value:
    """Every pickle calls this, so its name and its arguments can never change."""
    found: type[Value] = getattr(sys.modules[_PACKAGE], kind) if isinstance(kind, str) else kind
    return found._from_facts(facts)
