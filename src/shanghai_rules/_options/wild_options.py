"""The options `melds.wild_cards` and `melds.wild_limit`."""

from collections.abc import Mapping
from typing import Any

from .._base.limits import MAX_CARDS, MAX_WILD_FACES
from .._cards.card import Card, Cards
from .._cards.meld import Kind
from .._cards.piles import in_order
from .card_names import cards_named, names_in
from .choices import WildLimit
from .value_types import Choice, UnreadableError, ValueType, plain, read_each

# One limit, or a limit for each kind of meld.
Limits = WildLimit | Mapping[str, WildLimit]


class WildCards(ValueType):
    allowed = f'up to {MAX_WILD_FACES} cards, by rank or by card, such as "3" or "AH AD"; or "none"'

    def read(self, raw: object) -> Cards:
        if isinstance(raw, str) and plain(raw, "-") in ("none", ""):
            return ()
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > MAX_CARDS:
            raise self.refuse(raw)
        names = {name for each in read_each(self._names, items) for name in each}
        cards = in_order({card for name in names for card in cards_named(name)})
        if len(cards) > MAX_WILD_FACES:
            raise self.refuse(raw)
        return cards

    def _names(self, raw: object) -> list[str]:
        if isinstance(raw, str | Card) or (type(raw) is int and 2 <= raw <= 10):
            return names_in(str(raw))
        raise self.refuse(raw)

    def write(self, value: Cards) -> list[str]:
        return list(map(str, value))


class WildLimits(Choice):
    """A word, or a table by kind. It reads just the kinds that are given."""

    def __init__(self) -> None:
        super().__init__(WildLimit)
        self.each = Choice(WildLimit)
        self.allowed += '; or a table by kind, such as { set = "none", run = "half" }'

    def read(self, raw: object) -> Any:
        if not isinstance(raw, Mapping):
            return super().read(raw)
        if not 0 < len(raw) <= len(Kind):
            raise self.refuse(raw)
        kinds = [plain(str(key), "-").removesuffix("s") for key in raw]
        if len({*kinds} & {*Kind}) < len(raw):
            raise UnreadableError((raw, 'the keys "set" and "run", each at most once'))
        return dict(zip(kinds, read_each(self.each.read, raw.values()), strict=True))

    def write(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {kind: str(limit) for kind, limit in value.items()}
        return str(value)


def by_kind(limits: Limits) -> dict[Kind, WildLimit]:
    return {kind: limits[kind] if isinstance(limits, Mapping) else limits for kind in Kind}
