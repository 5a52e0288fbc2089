"""The answer of a validator."""

from collections.abc import Mapping
from typing import Any, Generic, Self, TypeVar

import attrs

from .._base.frozen_map import FrozenMap
from .._base.hooks import Drawn
from .._base.values import NEWER, Facts, Value
from .._base.wording import in_letters
from .._cards.card import Cards

T_co = TypeVar("T_co", covariant=True)


def _repr_in_letters(value: object) -> str:
    return in_letters(repr(value))


@attrs.frozen(weakref_slot=False)
class Violation(Value):
    """A broken rule.

    `code` is the rule's ID in the spec, `message` a sentence for a player, `cards` the cards to
    highlight, and `params` the message's facts by name, for apps that write their own.

    >>> violation = sh.validate_meld("9S 9D JK JK", sh.MAY_I).violations[0]
    >>> violation.code, violation.cards, violation.params
    ('meld.jokers', (<JK>, <JK>), {'jokers': 2, 'limit': 1})
    """

    code: str
    message: str = attrs.field(repr=_repr_in_letters)
    cards: Cards
    params: Mapping[str, Any] = attrs.field(repr=_repr_in_letters)

    def __str__(self) -> str:
        return self.message

    def _facts(self) -> Facts:
        return super()._facts() | {"params": dict(self.params)}

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        return super()._from_facts(facts | {"params": FrozenMap(dict(facts["params"]))})


@attrs.frozen(weakref_slot=False)
class Verdict(Value, Drawn, Generic[T_co]):
    """Every legal reading of what was asked, or why there is none. It is true when `ok`.

    If a lay-down is legal only with a wild card moved from where it was written, `moved` has the
    indexes of the groups that the first reading changes so.

    >>> verdict = sh.validate_meld("5H 6H 7H JK", sh.MAY_I)
    >>> verdict.ok, verdict.readings, verdict.violations
    (True, (Meld('run', '5H 6H 7H JK'), Meld('run', 'JK 5H 6H 7H')), ())
    >>> sh.validate_contract(["3S 4S 5S JK", "7S 8S 9S 10S"], sh.MAY_I, 3).moved
    (0,)
    """

    readings: tuple[T_co, ...]
    violations: tuple[Violation, ...]
    moved: tuple[int, ...] = attrs.field(default=(), kw_only=True, repr=False, metadata=NEWER)
    # The groups of cards that a validator refused, for a picture to show the faults among them.
    _refused: tuple[Cards, ...] = attrs.field(default=(), eq=False, repr=False)

    @property
    def ok(self) -> bool:
        return not self.violations

    def __bool__(self) -> bool:
        return not self.violations
