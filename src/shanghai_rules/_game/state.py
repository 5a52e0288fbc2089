"""A game at one moment: all of it, and the part that one seat may know."""

from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple, Self

import attrs

from .._base.checks import instance, within, wrong_type
from .._base.hooks import Drawn
from .._base.values import Facts, Value, arguments, built, made_only_by_us, public
from .._cards.card import Card, Cards
from .._referee.points import added_up
from .._referee.referee import Referee
from .._referee.verdict import Violation
from .._rules.rules import Rules, meld_rules
from .openings import Openings
from .table import TableMeld


@public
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


@public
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

# Each card of the discard pile has a byte for its mark, since tuples would double a state's memory:
# the seat that discarded it or _NOBODY, plus _CALLED if that seat called "Shanghai!" on it.
_NOBODY, _CALLED = 15, 16


def mark(seat: int | None, called: bool) -> int:
    return _NOBODY if seat is None else seat + _CALLED * called


def _marked_seat(mark: int) -> int | None:
    return None if mark == _NOBODY else mark % _CALLED


@public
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
class Public(Value, Drawn):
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
    opening_totals: tuple[int, ...] = attrs.field(default=(), kw_only=True)
    _referee: Referee = attrs.field(init=False, eq=False, repr=False)
    # Kept by `openings`, and handed on from each state to the next.
    _openings: Openings | None = attrs.field(default=None, init=False, eq=False, repr=False)

    @_referee.default
    def _this_rounds(self) -> Referee:
        return self.rules._referees[self.round - 1]

    @property
    def discarder(self) -> int | None:
        """Who discarded the top card of the pile, if anyone did."""
        return _marked_seat(self._marks[-1]) if self._marks else None

    @property
    def discarded_by(self) -> tuple[int | None, ...]:
        """For each card of `discards`, the seat that discarded it, if any did."""
        return tuple(map(_marked_seat, self._marks))

    @property
    def called(self) -> tuple[bool, ...]:
        """For each card of `discards`, whether its discarder called "Shanghai!" on it."""
        return tuple([mark >= _CALLED for mark in self._marks])

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score so far."""
        opening = self.opening_totals or (0,) * self.players
        return added_up([opening, *[result.scores for result in self.results]])

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. It is empty until the game is over."""
        return self._referee.points.best_seats(self.totals) if self.phase is GAME_OVER else ()

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is GAME_OVER

    def _facts(self) -> Facts:
        facts = super()._facts() | {"discarded_by": self.discarded_by, "called": self.called}
        del facts["marks"]
        return facts

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        facts = dict(facts)
        marks = bytes(map(mark, facts.pop("discarded_by"), facts.pop("called")))
        read = meld_rules(facts["rules"]).wilds.read
        facts["table"] = tuple(
            [TableMeld(read(m.meld), m.owner, m.played_by) for m in facts["table"]]
        )
        return built(cls, **facts, marks=marks)


def top_is_live(game: Public) -> bool:
    """Whether the pile has a top card that nobody called on."""
    return bool(game._marks) and game._marks[-1] < _CALLED


def openings(game: Public) -> Openings:
    """What the game's table would take. It is worked out again only when the table has changed."""
    known = game._openings
    if known is None or known.table is not game.table:
        known = Openings(game._referee.melds, game.table, known)
        object.__setattr__(game, "_openings", known)
    return known


_closed = made_only_by_us(
    "To replace a field of a game, edit its to_data and load that with from_data, which checks it. "
    "To set a game up, use position."
)


@_closed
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


@_closed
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


Game = State | View

_SHARED = arguments(Public)
_get_shared = attrgetter(*_SHARED.values())


def shared_fields(game: Public) -> dict[str, Any]:
    """The arguments that the constructors of a state and a view have in common."""
    return dict(zip(_SHARED, _get_shared(game), strict=True))


def view(state: State, seat: int | None) -> View:
    """All that a seat may know of a state. With `None`, it is a spectator's.

    >>> sh.view(sh.new_game(sh.MAY_I, players=3, seed=7), None).hand
    ()
    """
    instance("state", state, State)
    seat = None if seat is None else as_seat(state, seat)
    hand, sizes = () if seat is None else state.hands[seat], tuple(map(len, state.hands))
    shown = state.hands if state.phase in (ROUND_OVER, GAME_OVER) else None
    *shared, opening = _get_shared(state)  # passing them by name takes twice as long
    return built(View, *shared, seat, hand, sizes, len(state.stock), shown, opening_totals=opening)


def as_seat(game: Public, seat: object) -> int:
    return within("seat", seat, 0, game.players - 1)


def as_game(game: object) -> Game:
    if not isinstance(game, State | View):
        raise wrong_type("The game", "a State or a View", game)
    return game


def hand_of(game: Game, seat: int) -> Cards:
    """The hand of the seat that acts. In a view, that is the view's own."""
    return game.hands[seat] if isinstance(game, State) else game.hand


def against_a_call(game: Game, card: Card, cards_left: int) -> Violation | None:
    """The rule against any call on this discard. `cards_left` is the discarder's hand size."""
    turn = game._referee.turn
    return turn.against_a_call(card, cards_left, turn.has_calls and card in openings(game))


def hand_size(game: Game, seat: int) -> int:
    return len(game.hands[seat]) if isinstance(game, State) else game.hand_sizes[seat]
