"""The things that can happen in a step, for a UI to animate or to put in words."""

import attrs

from .._base.values import NEWER, Value
from .._cards.card import Card, Cards
from .._cards.meld import End, Meld
from .._words.catalogue import Terms
from .._words.scene import Names, Scene, plain_scene
from .state import Ending, RoundResult, View


class Event(Value):
    """Something that happened. Later releases may add kinds, so skip any kind you don't know.

    `str(event)` is a sentence about "seat 2", and `describe(names)` the same with names.

    >>> sh.Passed(1).describe(["Ann", "Bo", "Cy"])
    'Bo passes.'
    """

    __slots__ = ("_view",)
    _view: View  # only after `seen_from`, and no part of the event's value

    def describe(self, names: Names = ()) -> str:
        """The event in words, with a name for each seat. Melds count from 1."""
        return self._told(Scene("en", Terms(), names, table=None))

    def _told(self, scene: Scene) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self._told(plain_scene())


def seen_from(view: View, event: Event) -> Event:
    """A copy of the event that keeps the view from before it, for `describe`."""
    copy = attrs.evolve(event)  # type: ignore[misc]
    object.__setattr__(copy, "_view", view)
    return copy


# The fields that several events have. Two events are equal only if their classes are.
@attrs.frozen
class _ByPlayer(Event):
    player: int


@attrs.frozen
class _WithCard(_ByPlayer):
    card: Card


@attrs.frozen
class _OntoMeld(_WithCard):
    target: int
    end: End | None


@attrs.frozen
class Dealt(Event):
    """A round was dealt. `hand` is the viewing seat's hand, and `card` is the card turned up.

    `cutter` is the seat that cut, where the rules have someone other than the dealer do it.

    >>> print(sh.Dealt(2, 1, (), sh.parse_card("5C"), perfect_cut=False))
    Seat 1 deals, and turns up the 5♣.
    """

    round: int
    dealer: int
    hand: Cards
    card: Card
    perfect_cut: bool
    cutter: int | None = attrs.field(default=None, metadata=NEWER)

    def _told(self, scene: Scene) -> str:
        card = scene.card(self.card)
        if self.perfect_cut and self.cutter is None:
            return scene.by("play.dealt-cut", self.dealer, card=card)
        dealt = scene.by("play.dealt", self.dealer, card=card)
        if self.perfect_cut and self.cutter is not None:
            return f"{scene.by('play.cut', self.cutter)} {dealt}"
        return dealt


class TurnBegan(_ByPlayer):
    """The turn passed to a player.

    >>> print(sh.TurnBegan(2))
    It is seat 2's turn.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.by("play.turn", self.player)


class Declined(_WithCard):
    """The player whose turn it is chose the stock over this discard.

    >>> print(sh.Declined(0, sh.parse_card("9D")))
    Seat 0 declines the 9♦.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.by("play.decline", self.player, card=scene.card(self.card))


class DrewDiscard(_WithCard):
    """The player whose turn it is took the discard.

    >>> print(sh.DrewDiscard(0, sh.parse_card("9D")))
    Seat 0 takes the 9♦.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.by("play.take", self.player, card=scene.card(self.card))


@attrs.frozen
class DrewStock(Event):
    """A player got a stock card, for their turn or as a `penalty`. Others see `card` as `None`.

    >>> print(sh.DrewStock(0, None, penalty=True))
    Seat 0 draws a card as a penalty.
    """

    player: int
    card: Card | None
    penalty: bool

    def _told(self, scene: Scene) -> str:
        key = "play.penalty" if self.penalty else "play.draw"
        return scene.by(key, self.player, card=scene.card(self.card))


class Passed(_ByPlayer):
    """A player didn't buy, didn't call, or kept their last card.

    >>> print(sh.Passed(1))
    Seat 1 passes.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.by("play.pass", self.player)


class Bought(_WithCard):
    """A player bought the discard. The penalty cards follow as `DrewStock`.

    >>> print(sh.Bought(1, sh.parse_card("9D")))
    Seat 1 buys the 9♦.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.buying(self.player, scene.card(self.card))


@attrs.frozen
class Uncovered(Event):
    """The top discard was bought (or under some rules drawn), and the card under it is on offer.

    >>> print(sh.Uncovered(sh.parse_card("4D")))
    Now the 4♦ is on offer.
    """

    card: Card

    def _told(self, scene: Scene) -> str:
        return scene.say("play.uncover", card=scene.card(self.card))


@attrs.frozen
class Reshuffled(Event):
    """The discard pile, less its top card, became the stock.

    >>> print(sh.Reshuffled(40))
    The discards are shuffled into a new stock of 40.
    """

    stock_size: int

    def _told(self, scene: Scene) -> str:
        return scene.say("play.reshuffle", size=self.stock_size)


@attrs.frozen
class LaidDown(Event):
    """A player laid the contract. The melds went on the end of the table in this order.

    >>> print(sh.LaidDown(0, (sh.Meld("set", "4C 4D 4S"), sh.Meld("set", "9C 9D 9H"))))
    Seat 0 lays down 4♣ 4♦ 4♠ and 9♣ 9♦ 9♥.
    """

    player: int
    melds: tuple[Meld, ...]

    def _told(self, scene: Scene) -> str:
        return scene.laying_down(self.player, self.melds)


@attrs.frozen
class LaidMeld(Event):
    """A player who was down laid a new meld.

    >>> print(sh.LaidMeld(0, sh.Meld("run", "5H 6H 7H")))
    Seat 0 lays 5♥ 6♥ 7♥.
    """

    player: int
    meld: Meld

    def _told(self, scene: Scene) -> str:
        return scene.by("play.lay-meld", self.player, cards=scene.laid(self.meld))


class LaidOff(_OntoMeld):
    """A player added a card to `table[target]`.

    >>> print(sh.LaidOff(0, sh.parse_card("9H"), 1, sh.End.HIGH))
    Seat 0 adds the 9♥ to the high end of meld 2.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        target = scene.meld(self.target, self.end)
        return scene.by("play.lay-off", self.player, card=scene.card(self.card), target=target)


@attrs.frozen
class SwappedJoker(Event):
    """A player gave `card` for the `wild` card that lay at index `at` of `table[target]`.

    >>> print(sh.SwappedJoker(0, sh.parse_card("6H"), sh.parse_card("JK"), 1, 1))
    Seat 0 swaps the 6♥ for the joker in meld 2.
    """

    player: int
    card: Card
    wild: Card
    target: int
    at: int

    def _told(self, scene: Scene) -> str:
        return scene.swapping(self.player, self.card, scene.card(self.wild), self.target)


@attrs.frozen
class Discarded(Event):
    """A player discarded, and with `shanghai` called on the card.

    >>> print(sh.Discarded(0, sh.parse_card("KH"), shanghai=False))
    Seat 0 discards the K♥.
    """

    player: int
    card: Card
    shanghai: bool

    def _told(self, scene: Scene) -> str:
        return scene.discarding(self.player, self.card, self.shanghai)


class CalledShanghai(_OntoMeld):
    """A player called on another's discard and added it to `table[target]`.

    >>> print(sh.CalledShanghai(2, sh.parse_card("9S"), 0, None))
    Seat 2 calls “Shanghai!” and adds the 9♠ to meld 1.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        target = scene.meld(self.target, self.end)
        return scene.by("play.call", self.player, card=scene.card(self.card), target=target)


@attrs.frozen
class TookCard(Event):
    """After a call, the discarder took a card from the caller. Others see `card` as `None`.

    >>> print(sh.TookCard(0, 2, None))
    Seat 0 takes a card from seat 2.
    """

    player: int
    giver: int
    card: Card | None

    def _told(self, scene: Scene) -> str:
        card = scene.card(self.card)
        if self.giver == scene.you:
            return scene.say("play.take-yours", player=scene.name(self.player), card=card)
        return scene.by("play.take-from", self.player, card=card, giver=scene.name(self.giver))


@attrs.frozen
class RoundEnded(Event):
    """A round ended, with this result.

    >>> print(sh.RoundEnded(1, sh.RoundResult((0, 5, 20), 0, sh.Ending.OUT)))
    Seat 0 goes out.
    """

    round: int
    result: RoundResult

    def _told(self, scene: Scene) -> str:
        if self.result.went_out is not None:
            return scene.by("play.out", self.result.went_out)
        return scene.say("play.void" if self.result.ending == Ending.VOID else "play.blocked")


@attrs.frozen
class GameEnded(Event):
    """The game ended.

    >>> print(sh.GameEnded((120, 85, 85), (1, 2)))
    The game ends in a tie between seat 1 and seat 2.
    """

    totals: tuple[int, ...]
    winners: tuple[int, ...]

    def _told(self, scene: Scene) -> str:
        if len(self.winners) == 1:
            return scene.by("play.win", self.winners[0])
        names = [
            scene.say("you") if seat == scene.you else scene.name(seat) for seat in self.winners
        ]
        return scene.say("play.tie", players=scene.joined(names or [scene.say("nobody")]))


class TookBack(_ByPlayer):
    """A player took back their last move. Only a `History` has this event.

    >>> print(sh.TookBack(1))
    Seat 1 takes that move back.
    """

    __slots__ = ()

    def _told(self, scene: Scene) -> str:
        return scene.by("play.undo", self.player)


# Where a step puts its events, with every card showing, or None if they aren't wanted.
Log = list[Event] | None
