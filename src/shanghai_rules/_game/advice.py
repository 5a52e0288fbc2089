"""A move that is worth considering, and why."""

from collections.abc import Mapping
from typing import Any

import attrs

from .._base.frozen_map import FrozenMap
from .._base.values import Facts, Value
from .actions import Action


def _frozen(params: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenMap(dict(params))


@attrs.frozen
class Reason(Value):
    """A fact about the position: its `code`, and the `params` that it names.

    Later releases may add codes. `describe` puts any of them into words.

    >>> sh.describe(sh.Reason("costs", {"points": 10}), sh.MAY_I)
    'It costs 10 if you are caught with it.'
    """

    code: str
    params: Mapping[str, Any] = attrs.field(converter=_frozen)

    def _facts(self) -> Facts:
        return {"code": self.code, "params": dict(self.params)}


@attrs.frozen
class Advice(Value):
    """An `action`, and the `reasons` for it.

    >>> state = sh.position(sh.MAY_I, ["4C 4D 9C 9D 9H KH", "2C", "3C"], discards="4S")
    >>> sh.advise(sh.view(state, 0))[0]
    Advice(action=DrawDiscard(player=0), reasons=(Reason(code='completes', params={'card': '4S'}),))
    """

    action: Action
    reasons: tuple[Reason, ...]
