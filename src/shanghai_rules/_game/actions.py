"""What a player can do. Making an action checks its types; only `apply` knows if it is legal."""

from collections.abc import Iterable

import attrs

from .._base.checks import checked_by_type, instance, member, several
from .._base.limits import MAX_CARDS
from .._base.values import NEWER, Value
from .._cards.card import Card
from .._cards.meld import End, Meld, in_table_order
from .._cards.reading import as_card, too_many
from .._words.scene import Scene, plain_scene


def _as_end(value: End | str | None) -> End | None:
    return None if value is None else member("end", value, End)


def _melds(values: Iterable[Meld]) -> tuple[Meld, ...]:
    melds = [instance("meld", value, Meld) for value in several("melds", values, MAX_CARDS)]
    if sum(len(meld.cards) for meld in melds) > MAX_CARDS:
        raise too_many()
    return in_table_order(melds)


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class _ByPlayer(Value):
    # attrs compares classes too, so a subclass with no more fields needs no `attrs.frozen`.
    player: int

    def _as_an_order(self, scene: Scene) -> str:
        """The action as a button would have it: "discard K♥"."""
        raise NotImplementedError

    def _told(self, scene: Scene) -> str:
        """The action as a sentence about its player: "Ann discards the K♥."."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self._as_an_order(plain_scene())


class DrawDiscard(_ByPlayer):
    """Take the discard that is on offer, for your turn.

    >>> print(sh.DrawDiscard(0))
    take the discard
    """

    __slots__ = ()

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.take")

    def _told(self, scene: Scene) -> str:
        return scene.by("play.take", self.player, card=scene.discard())


class DrawStock(_ByPlayer):
    """Choose the stock. Others may then buy the discard; your card comes by itself afterwards.

    >>> print(sh.DrawStock(0))
    draw from the stock
    """

    __slots__ = ()

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.draw")

    def _told(self, scene: Scene) -> str:
        return scene.by("play.choose-stock", self.player)


class Buy(_ByPlayer):
    """Take the declined discard out of turn, with the penalty cards.

    >>> print(sh.Buy(2))
    buy the discard
    """

    __slots__ = ()

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.buy")

    def _told(self, scene: Scene) -> str:
        return scene.buying(self.player, scene.discard())


class Pass(_ByPlayer):
    """Decline to buy or to call, or end your turn on a last card that can't be discarded.

    >>> print(sh.Pass(2))
    pass
    """

    __slots__ = ()

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.pass")

    def _told(self, scene: Scene) -> str:
        return scene.by("play.pass", self.player)


class Deal(_ByPlayer):
    """Deal the next round.

    >>> print(sh.Deal(1))
    deal
    """

    __slots__ = ()

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.deal")

    def _told(self, scene: Scene) -> str:
        return scene.by("play.deal", self.player)


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class LayDown(_ByPlayer):
    """Lay the round's whole contract. The melds are kept sorted, so their order doesn't matter.

    >>> print(sh.LayDown(0, [sh.Meld("run", "3S 4S 5S 6S"), sh.Meld("set", "7H 7D 7S")]))
    lay down 7♦ 7♥ 7♠ and 3♠ 4♠ 5♠ 6♠
    """

    melds: tuple[Meld, ...] = attrs.field(converter=_melds)

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.lay-down", cards=scene.all_of(map(str, self.melds)))

    def _told(self, scene: Scene) -> str:
        return scene.laying_down(self.player, self.melds)


def sorted_lay_down(player: int, melds: tuple[Meld, ...]) -> LayDown:
    """A `LayDown` made with no checks and no sorting, for melds that are in table order already."""
    action = object.__new__(LayDown)
    object.__setattr__(action, "player", player)
    object.__setattr__(action, "melds", melds)
    return action


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class LayMeld(_ByPlayer):
    """Lay a new meld once you are down, where the rules allow it.

    >>> print(sh.LayMeld(0, sh.Meld("run", "5H 6H 7H")))
    lay 5♥ 6♥ 7♥
    """

    meld: Meld

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.lay-meld", cards=self.meld)

    def _told(self, scene: Scene) -> str:
        return scene.by("play.lay-meld", self.player, cards=scene.laid(self.meld))


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class LayOff(_ByPlayer):
    """Add a card to `table[target]`. On a run, `end` may be left out when just one end fits.

    >>> print(sh.LayOff(0, "9H", 1, end="high"))
    lay off 9♥ on the high end of meld 2
    """

    card: Card = attrs.field(converter=as_card)
    target: int
    end: End | None = attrs.field(converter=_as_end, default=None, kw_only=True)

    def _as_an_order(self, scene: Scene) -> str:
        target = scene.meld(self.target, self.end)
        return scene.say("action.lay-off", card=self.card.symbol, target=target)

    def _told(self, scene: Scene) -> str:
        target = scene.meld(self.target, self.end)
        return scene.by("play.lay-off", self.player, card=scene.card(self.card), target=target)


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class SwapJoker(_ByPlayer):
    """Give a natural card for a wild card of `table[target]`, where a house rule allows it.

    `at` is the wild card's index in the meld, and may be left out when there is no real choice.
    Where the rules don't let the player keep the wild card, it goes on the `end` of `table[onto]`.
    `onto` and `end` may be left out too when the wild card has just one place to go.

    >>> print(sh.SwapJoker(0, "6H", 1))
    swap 6♥ into meld 2
    """

    card: Card = attrs.field(converter=as_card)
    target: int
    at: int | None = attrs.field(default=None, kw_only=True)
    onto: int | None = attrs.field(default=None, kw_only=True, metadata=NEWER)
    end: End | None = attrs.field(converter=_as_end, default=None, kw_only=True, metadata=NEWER)

    def _as_an_order(self, scene: Scene) -> str:
        swap = scene.say("action.swap", card=self.card.symbol, target=scene.meld(self.target))
        if self.at is not None:
            swap = scene.say("action.swap.at", swap=swap, place=self.at + 1)
        if self.onto is not None:
            swap = scene.say("action.swap.onto", swap=swap, target=scene.meld(self.onto, self.end))
        return swap

    def _told(self, scene: Scene) -> str:
        swap = scene.swapping(self.player, self.card, scene.words["a_wild"], self.target)
        if self.onto is None:
            return swap
        return f"{swap} {scene.say('play.onward', target=scene.meld(self.onto, self.end))}"


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class Discard(_ByPlayer):
    """End your turn with a discard. With `shanghai`, call "Shanghai!" so nobody may take it.

    >>> print(sh.Discard(0, "KH"))
    discard K♥
    """

    card: Card = attrs.field(converter=as_card)
    shanghai: bool = attrs.field(default=False, kw_only=True)

    def _as_an_order(self, scene: Scene) -> str:
        key = "action.discard-call" if self.shanghai else "action.discard"
        return scene.say(key, card=self.card.symbol)

    def _told(self, scene: Scene) -> str:
        return scene.discarding(self.player, self.card, self.shanghai)


@attrs.frozen(weakref_slot=False, field_transformer=checked_by_type)
class CallShanghai(_ByPlayer):
    """Call "Shanghai!" on another player's playable discard, and lay it off on `table[target]`.

    >>> print(sh.CallShanghai(2, 0))
    call "Shanghai!" and lay the discard on meld 1
    """

    target: int
    end: End | None = attrs.field(converter=_as_end, default=None, kw_only=True)

    def _as_an_order(self, scene: Scene) -> str:
        return scene.say("action.call", target=scene.meld(self.target, self.end))

    def _told(self, scene: Scene) -> str:
        target = scene.meld(self.target, self.end)
        return scene.by("play.call", self.player, card=scene.discard(), target=target)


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
