"""The option `scoring.values`: a table such as { "2-7" = 5, "J Q K" = 10, QS = 40, joker = 50 }."""

from collections.abc import Mapping

from .._base.checks import native
from .._base.frozen_map import FrozenMap
from .._base.wording import quoted
from .._cards.card import CARDS
from .card_names import RANK_NAMES, names_in
from .value_types import UnreadableError, ValueType, Whole


class CardValues(ValueType):
    """Points by rank, by range of ranks or by card. It reads just those that are given."""

    allowed = 'points by rank, range or card, such as { "2-7" = 5, A = 20, QS = 40, joker = 50 }'
    each = Whole(0, 1000)

    def read(self, raw: object) -> dict[str, int]:
        if not isinstance(raw, Mapping) or len(raw) > 100:
            raise self.refuse(raw)
        points: dict[str, int] = {}
        wrong: list[object] = []
        for key, value in raw.items():
            try:
                points |= self._read_one(str(key), value, points)
            except UnreadableError as error:
                wrong += error.args
        if wrong:
            raise UnreadableError(*wrong)
        return points

    def _read_one(self, key: str, value: object, known: dict[str, int]) -> dict[str, int]:
        names = names_in(key)
        if twice := [name for name in names if name in known]:
            raise UnreadableError(
                (key, f"each rank or card once, but {twice[0]} has a value already")
            )
        try:
            return dict.fromkeys(names, self.each.read(native(value)))
        except UnreadableError as error:
            raise UnreadableError((value, f"{error.args[0][1]} for {quoted(key)}")) from None

    def write(self, value: Mapping[str, int]) -> dict[str, int]:
        return dict(value)


def in_standard_form(points: Mapping[str, int]) -> Mapping[str, int]:
    """Every rank in order, and then each card whose value isn't its rank's."""
    cards = [str(c) for c in CARDS if c.rank and points.get(str(c)) not in (None, points[c.rank])]
    return FrozenMap({name: points[name] for name in (*RANK_NAMES, *cards)})
