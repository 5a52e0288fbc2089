"""Making a violation in a table's words, and raising it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TypeVar

import attrs

from .._base.errors import ShanghaiError
from .._base.frozen_map import FrozenMap
from .._base.values import public
from .._cards.card import Cards
from .._words.catalogue import Terms
from .._words.refusals import ABOUT_THE_CARDS, refusal_in_words
from .._words.scene import Scene
from .verdict import Violation

T = TypeVar("T")


@public
class IllegalAction(ShanghaiError):
    """An action that the rules refuse. `violations` says which rules, as a verdict's does.

    >>> sh.apply(sh.new_game(sh.MAY_I, players=3, seed=7), sh.DrawStock(2))
    Traceback (most recent call last):
    shanghai_rules.IllegalAction: It is seat 1 who must act now. (turn.player)
    """

    def __init__(self, violations: Iterable[Violation]) -> None:
        self.violations = tuple(violations)
        super().__init__(self.violations)

    def __str__(self) -> str:
        return " ".join(f"{each.message} ({each.code})" for each in self.violations)


def forbid(violation: Violation | None) -> None:
    """Raise `IllegalAction` if there is a violation."""
    if violation:
        raise IllegalAction([violation])


def unless_refused(answer: T | Violation) -> T:
    if isinstance(answer, Violation):
        raise IllegalAction([answer])
    return answer


class Refuser(dict[str, Violation]):
    """Makes one table's violations. `refuse[code]` is the one that has no cards and no params."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._message = lru_cache(maxsize=512)(self._in_words)

    @cached_property
    def _scene(self) -> Scene:
        return Scene("en", self.terms)

    def _in_words(self, code: str, cards: Cards, /, **params: object) -> str:
        message = refusal_in_words(self._scene, code, cards, params)
        assert message, code
        return message

    def __call__(self, code: str, cards: Cards = (), /, **params: object) -> Violation:
        message = self._message(code, cards if code in ABOUT_THE_CARDS else cards[:1], **params)
        return Violation(code, message, cards, FrozenMap(params))

    def __missing__(self, code: str) -> Violation:
        return self.setdefault(code, self(code))


def in_group(violation: Violation, index: int) -> Violation:
    """The violation, said of one group of a lay-down."""
    return attrs.evolve(violation, params=FrozenMap({**violation.params, "group": index}))
