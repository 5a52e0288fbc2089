"""The things that can happen in a step, for a UI to animate or to put in words."""

import attrs

from .._base.values import NEWER
from .._cards.card import Card, Cards
from .._melds.meld import Meld
from .event import ByPlayer, Event, OntoMeld, WithCard
from .state import Ending, RoundResult


@attrs.frozen
class Dealt(Event):
    """A round was dealt. `hand` is this seat's, and `card` the one turned face up.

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

    def _sentence(self) -> str:
        if self.perfect_cut and self.cutter is not None:
            return "{dealer} deals after a perfect cut by {cutter}, and turns up {card}."
        return (
            "{dealer} " + "makes a perfect cut, " * self.perfect_cut + "deals, and turns up {card}."
        )


class TurnBegan(ByPlayer):
    """The turn passed to a player.

    >>> print(sh.TurnBegan(2))
    It is seat 2's turn.
    """

    __slots__ = ()
    _says = "It is {player}'s turn."


class Declined(WithCard):
    """The player whose turn it is chose the stock over this discard.

    >>> print(sh.Declined(0, sh.parse_card("9D")))
    Seat 0 declines the 9♦.
    """

    __slots__ = ()
    _says = "{player} declines {card}."


class DrewDiscard(WithCard):
    """The player whose turn it is took the discard.

    >>> print(sh.DrewDiscard(0, sh.parse_card("9D")))
    Seat 0 takes the 9♦.
    """

    __slots__ = ()
    _says = "{player} takes {card}."


@attrs.frozen
class DrewStock(Event):
    """A player got a stock card, for their turn or as a `penalty`. Others see `card` as `None`.

    >>> print(sh.DrewStock(0, None, penalty=True))
    Seat 0 draws a card from the stock, as a penalty.
    """

    player: int
    card: Card | None
    penalty: bool

    def _sentence(self) -> str:
        return "{player} draws {card} from the stock" + ", as a penalty" * self.penalty + "."


class Passed(ByPlayer):
    """A player didn't buy, didn't call, or kept their last card.

    >>> print(sh.Passed(1))
    Seat 1 passes.
    """

    __slots__ = ()
    _says = "{player} passes."


class Bought(WithCard):
    """A player bought the discard. The penalty cards follow as `DrewStock`.

    >>> print(sh.Bought(1, sh.parse_card("9D")))
    Seat 1 buys the 9♦.
    """

    __slots__ = ()
    _says = "{player} buys {card}."


@attrs.frozen
class Uncovered(Event):
    """A buy, or under some rules a draw, put the card beneath on offer.

    >>> print(sh.Uncovered(sh.parse_card("4D")))
    Now the 4♦ is on offer.
    """

    card: Card
    _says = "Now {card} is on offer."


@attrs.frozen
class Reshuffled(Event):
    """The discard pile, less its top card, became the stock.

    >>> print(sh.Reshuffled(40))
    The discards are shuffled into a new stock of 40.
    """

    stock_size: int
    _says = "The discards are shuffled into a new stock of {stock_size}."


@attrs.frozen
class LaidDown(Event):
    """A player laid the contract. The melds went on the end of the table in this order.

    >>> print(sh.LaidDown(0, (sh.Meld("set", "4C 4D 4S"), sh.Meld("set", "9C 9D 9H"))))
    Seat 0 lays down 4♣ 4♦ 4♠ and 9♣ 9♦ 9♥.
    """

    player: int
    melds: tuple[Meld, ...]
    _says = "{player} lays down {melds}."


@attrs.frozen
class LaidMeld(Event):
    """A player who was down laid a new meld.

    >>> print(sh.LaidMeld(0, sh.Meld("run", "5H 6H 7H")))
    Seat 0 lays 5♥ 6♥ 7♥.
    """

    player: int
    meld: Meld
    _says = "{player} lays {meld}."


class LaidOff(OntoMeld):
    """A player added a card to `table[target]`.

    >>> print(sh.LaidOff(0, sh.parse_card("9H"), 1, sh.End.HIGH))
    Seat 0 adds the 9♥ to the high end of meld 2.
    """

    __slots__ = ()
    _says = "{player} adds {card} to {end}meld {target}."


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
    _says = "{player} swaps {card} for {wild} in meld {target}."


@attrs.frozen
class Discarded(Event):
    """A player discarded, and with `shanghai` called on the card.

    >>> print(sh.Discarded(0, sh.parse_card("KH"), shanghai=False))
    Seat 0 discards the K♥.
    """

    player: int
    card: Card
    shanghai: bool

    def _sentence(self) -> str:
        return "{player} discards {card}" + (' and calls "Shanghai!"' if self.shanghai else ".")


class CalledShanghai(OntoMeld):
    """A player called on another's discard and added it to `table[target]`.

    >>> print(sh.CalledShanghai(2, sh.parse_card("9S"), 0, None))
    Seat 2 calls "Shanghai!" and adds the 9♠ to meld 1.
    """

    __slots__ = ()
    _says = '{player} calls "Shanghai!" and adds {card} to {end}meld {target}.'


@attrs.frozen
class TookCard(Event):
    """After a call, the discarder took a card from the caller. Others see `card` as `None`.

    >>> print(sh.TookCard(0, 2, None))
    Seat 0 takes a card from seat 2.
    """

    player: int
    giver: int
    card: Card | None
    _says = "{player} takes {card} from {giver}."


@attrs.frozen
class RoundEnded(Event):
    """A round ended, with this result.

    >>> print(sh.RoundEnded(1, sh.RoundResult((0, 5, 20), 0, sh.Ending.OUT)))
    Seat 0 goes out.
    """

    round: int
    result: RoundResult

    def _sentence(self) -> str:
        return {
            Ending.OUT: "{result} goes out.",
            Ending.BLOCKED: "Play is blocked, and nobody goes out.",
            Ending.VOID: "Nobody can make the contract, so this deal is void.",
        }[self.result.ending]


@attrs.frozen
class GameEnded(Event):
    """The game ended.

    >>> print(sh.GameEnded((120, 85, 85), (1, 2)))
    The game is over, and won by seat 1 and seat 2.
    """

    totals: tuple[int, ...]
    winners: tuple[int, ...]
    _says = "The game is over, and won by {winners}."


# Where a step puts its events, with every card showing, or None if they aren't wanted.
Log = list[Event] | None
