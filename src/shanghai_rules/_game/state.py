"""A game at one moment: all of it, and the part that one seat may know."""

from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

import attrs

from .._base.checks import instance, within, wrong_type
from .._cards.card import Card, Cards
from .._rules.rules import Rules
from .table import TableMeld


class Phase(StrEnum):
    """What the game is waiting for.

    >>> [str(phase) for phase in sh.Phase]
    ['draw', 'buy', 'play', 'shanghai', 'round-over', 'game-over']
    """

    DRAW = "draw"
    BUY = "buy"
    PLAY = "play"
    SHANGHAI = "shanghai"
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"


class Ending(StrEnum):
    """How a round ended.

    >>> [str(ending) for ending in sh.Ending]
    ['out', 'blocked', 'void']
    """

    OUT = "out"
    BLOCKED = "blocked"
    VOID = "void"


# Looking up an enum's member is slow in Python 3.11.
DRAW, BUY, PLAY, SHANGHAI, ROUND_OVER, GAME_OVER = Phase

# Each card of the discard pile has a mark: the seat that discarded it or NOBODY, plus CALLED if
# that seat called "Shanghai!" on it.
NOBODY, CALLED = 15, 16


def marked_seat(mark: int) -> int | None:
    return None if mark == NOBODY else mark % CALLED


class RoundResult(NamedTuple):
    """A finished round: each seat's `scores`, who `went_out` (or `None`), and its `ending`.

    >>> state = sh.position(sh.MAY_I, ["KH", "2C", "AS"], phase="play")
    >>> sh.apply(state, sh.Discard(0, "KH")).results
    (RoundResult(scores=(0, 5, 20), went_out=0, ending=<Ending.OUT: 'out'>),)
    """

    scores: tuple[int, ...]
    went_out: int | None
    ending: Ending


@attrs.frozen(weakref_slot=False, init=False, eq=False, repr=False)
class Public:
    """What everyone at the table knows."""

    rules: Rules
    players: int
    round: int
    dealer: int
    turn: int
    to_act: int | None
    phase: Phase
    discards: Cards
    _marks: bytes = attrs.field(repr=False)
    offer: Card | None
    table: tuple[TableMeld, ...]
    down: tuple[bool, ...]
    down_this_turn: bool
    buys_left: tuple[int | None, ...]
    perfect_cut: bool
    turns_played: int
    reshuffles: int
    step: int
    results: tuple[RoundResult, ...]

    @property
    def discarder(self) -> int | None:
        """Who discarded the top card of the pile, if anyone did."""
        return marked_seat(self._marks[-1]) if self._marks else None

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score so far."""
        return tuple(
            sum(result.scores[seat] for result in self.results) for seat in range(self.players)
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. It is empty until the game is over."""
        return best_seats(self.rules, self.totals) if self.phase is GAME_OVER else ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is GAME_OVER


def best_seats(rules: Rules, totals: tuple[int, ...]) -> tuple[int, ...]:
    best = min(totals) if rules.scoring.lowest_wins else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


@attrs.frozen(weakref_slot=False)
class State(Public):
    """The whole game, secrets included. Keep it on the server, and send each seat its `view`.

    It has a view's shared fields, and `hands` (each sorted), `stock` (top last) and `seed`. Its
    `repr` shows none of those three. Get one from `new_game`, `position` or `from_json`.

    >>> state = sh.new_game(sh.MAY_I, players=3, seed=7)
    >>> state.round, state.to_act, str(state.phase), len(state.hands[1]), len(state.stock)
    (1, 1, 'draw', 11, 74)
    """

    hands: tuple[Cards, ...] = attrs.field(repr=False)
    stock: Cards = attrs.field(repr=False)
    seed: str = attrs.field(repr=False)


@attrs.frozen(weakref_slot=False)
class View(Public):
    """All that one seat may know, which is all that legality needs. Get one from `view`.

    Besides the shared fields it has `seat` (`None` for a spectator), that seat's `hand`,
    `hand_sizes`, `stock_size`, and `hands`, which is `None` until the round is over.

    >>> seen = sh.view(sh.new_game(sh.MAY_I, players=3, seed=7), 1)
    >>> len(seen.hand), seen.hand_sizes, seen.stock_size, seen.hands
    (11, (11, 11, 11), 74, None)
    """

    seat: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    hands: tuple[Cards, ...] | None


SHARED = tuple(field.name for field in attrs.fields(Public))
# The first arguments of both constructors.
shared_fields = attrgetter(*SHARED)


def view(state: State, seat: int | None) -> View:
    """All that a seat may know of a state. With `None`, it is a spectator's.

    >>> sh.view(sh.new_game(sh.MAY_I, players=3, seed=7), None).hand
    ()
    """
    instance("state", state, State)
    return View(  # type: ignore[misc]
        *shared_fields(state),
        seat=None if seat is None else as_seat(state, seat),
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        hands=state.hands if state.phase in (ROUND_OVER, GAME_OVER) else None,
    )


def as_seat(game: Public, seat: object) -> int:
    return within("seat", seat, 0, game.players - 1)


def as_game(game: object) -> State | View:
    if not isinstance(game, State | View):
        raise wrong_type("The game", "a State or a View", game)
    return game


def hand_of(game: State | View, seat: int) -> Cards:
    """The hand of the seat that acts. In a view, that is the view's own."""
    return game.hands[seat] if isinstance(game, State) else game.hand


def hand_size(game: State | View, seat: int) -> int:
    return len(game.hands[seat]) if isinstance(game, State) else game.hand_sizes[seat]
