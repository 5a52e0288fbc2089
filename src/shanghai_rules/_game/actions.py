"""What a player can do. Making an action checks its types; only `apply` knows if it is legal."""

from collections.abc import Iterable

import attrs

from .._base.checks import flag, instance, member, several, whole
from .._base.limits import MAX_CARDS
from .._base.values import NEWER, Value
from .._base.wording import listed
from .._cards.card import Card
from .._cards.reading import CardLike, as_card, too_many
from .._melds.meld import End, Meld, table_order


def _player(value: int) -> int:
    return whole("player", value)


def _target(value: int) -> int:
    return whole("target", value)


def _card(value: CardLike) -> Card:
    return as_card(value)


def _end(value: End | str | None) -> End | None:
    return None if value is None else member("end", value, End)


def _at(value: int | None) -> int | None:
    return None if value is None else whole("at", value)


def _onto(value: int | None) -> int | None:
    return None if value is None else whole("onto", value)


def _shanghai(value: bool) -> bool:
    return flag("shanghai", value)


def _meld(value: Meld) -> Meld:
    return instance("meld", value, Meld)


def _melds(values: Iterable[Meld]) -> tuple[Meld, ...]:
    melds = [_meld(value) for value in several("melds", values, MAX_CARDS)]
    if sum(len(meld.cards) for meld in melds) > MAX_CARDS:
        raise too_many()
    return tuple(sorted(melds, key=table_order))


def _on(target: int, end: End | None) -> str:
    return f"on the {end} end of meld {target + 1}" if end else f"on meld {target + 1}"


@attrs.frozen(weakref_slot=False)
class _ByPlayer(Value):
    # Two actions are equal only if their classes are, so the simple ones need nothing more.
    player: int = attrs.field(converter=_player)


class DrawDiscard(_ByPlayer):
    """Take the discard that is on offer, for your turn.

    >>> print(sh.DrawDiscard(0))
    take the discard
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "take the discard"


class DrawStock(_ByPlayer):
    """Choose the stock. Others may then buy the discard; your card comes by itself afterwards.

    >>> print(sh.DrawStock(0))
    draw from the stock
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "draw from the stock"


class Buy(_ByPlayer):
    """Take the declined discard out of turn, with the penalty cards.

    >>> print(sh.Buy(2))
    buy the discard
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "buy the discard"


class Pass(_ByPlayer):
    """Decline to buy or to call, or end your turn on a last card that can't be discarded.

    >>> print(sh.Pass(2))
    pass
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "pass"


class Deal(_ByPlayer):
    """Deal the next round.

    >>> print(sh.Deal(1))
    deal
    """

    __slots__ = ()

    def __str__(self) -> str:
        return "deal"


@attrs.frozen(weakref_slot=False)
class LayDown(_ByPlayer):
    """Lay the round's whole contract. The melds are kept sorted, so their order doesn't matter.

    >>> print(sh.LayDown(0, [sh.Meld("run", "3S 4S 5S 6S"), sh.Meld("set", "7H 7D 7S")]))
    lay down 7♦ 7♥ 7♠ and 3♠ 4♠ 5♠ 6♠
    """

    melds: tuple[Meld, ...] = attrs.field(converter=_melds)

    def __str__(self) -> str:
        return f"lay down {listed(self.melds or ['nothing'])}"


def sorted_lay_down(player: int, melds: tuple[Meld, ...]) -> LayDown:
    """Without the checks, for the search's melds, which are in table order already."""
    action = object.__new__(LayDown)
    object.__setattr__(action, "player", player)
    object.__setattr__(action, "melds", melds)
    return action


@attrs.frozen(weakref_slot=False)
class LayMeld(_ByPlayer):
    """Lay a new meld once you are down, where the rules allow it.

    >>> print(sh.LayMeld(0, sh.Meld("run", "5H 6H 7H")))
    lay 5♥ 6♥ 7♥
    """

    meld: Meld = attrs.field(converter=_meld)

    def __str__(self) -> str:
        return f"lay {self.meld}"


@attrs.frozen(weakref_slot=False)
class LayOff(_ByPlayer):
    """Add a card to `table[target]`. On a run, `end` may be left out when just one end fits.

    >>> print(sh.LayOff(0, "9H", 1, end="high"))
    lay off 9♥ on the high end of meld 2
    """

    card: Card = attrs.field(converter=_card)
    target: int = attrs.field(converter=_target)
    end: End | None = attrs.field(converter=_end, default=None, kw_only=True)

    def __str__(self) -> str:
        return f"lay off {self.card.symbol} {_on(self.target, self.end)}"


@attrs.frozen(weakref_slot=False)
class SwapJoker(_ByPlayer):
    """Give a natural card for a wild card of `table[target]`, where a house rule allows it.

    `at` is the wild card's index in the meld, and may be left out when there is no real choice.
    Where the rules don't let the player keep the wild card, it goes on the `end` of `table[onto]`.
    Those may be left out too when it has just one place to go.

    >>> print(sh.SwapJoker(0, "6H", 1))
    swap 6♥ into meld 2
    """

    card: Card = attrs.field(converter=_card)
    target: int = attrs.field(converter=_target)
    at: int | None = attrs.field(converter=_at, default=None, kw_only=True)
    onto: int | None = attrs.field(converter=_onto, default=None, kw_only=True, metadata=NEWER)
    end: End | None = attrs.field(converter=_end, default=None, kw_only=True, metadata=NEWER)

    def __str__(self) -> str:
        place = "" if self.at is None else f" at place {self.at + 1}"
        onward = "" if self.onto is None else f", and lay the wild card {_on(self.onto, self.end)}"
        return f"swap {self.card.symbol} into meld {self.target + 1}{place}{onward}"


@attrs.frozen(weakref_slot=False)
class Discard(_ByPlayer):
    """End your turn with a discard. With `shanghai`, call on it so that nobody may take it.

    >>> print(sh.Discard(0, "KH"))
    discard K♥
    """

    card: Card = attrs.field(converter=_card)
    shanghai: bool = attrs.field(converter=_shanghai, default=False, kw_only=True)

    def __str__(self) -> str:
        return f"discard {self.card.symbol}" + ' and call "Shanghai!"' * self.shanghai


@attrs.frozen(weakref_slot=False)
class CallShanghai(_ByPlayer):
    """Call on another player's playable discard, and lay it off on `table[target]`.

    >>> print(sh.CallShanghai(2, 0))
    call "Shanghai!" and lay the discard on meld 1
    """

    target: int = attrs.field(converter=_target)
    end: End | None = attrs.field(converter=_end, default=None, kw_only=True)

    def __str__(self) -> str:
        return f'call "Shanghai!" and lay the discard {_on(self.target, self.end)}'


Action = (
    DrawDiscard
    | DrawStock
    | Buy
    | Pass
    | LayDown
    | LayMeld
    | LayOff
    | SwapJoker
    | Discard
    | CallShanghai
    | Deal
)
