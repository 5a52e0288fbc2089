"""A game and its past, with the checks that a server needs."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

import attrs

from .._base.checks import instance, whole, within
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS
from .._base.values import Facts, Value, built
from .._cards.card import Cards
from .._game.actions import Action
from .._game.chance import given_or_fresh
from .._game.claims import settle_claims
from .._game.events import Event, TookBack, seen_from
from .._game.judging.legality import as_action, check
from .._game.state import State, as_seat, view
from .._game.stepping.step import step
from .._game.transition import as_seen, opening_events
from .._referee.buying import GivenBuys
from .._referee.refusing import IllegalAction
from .._rules.rules import Rules
from .._rules.seating import check_contracts
from .known_cards import known_cards
from .moves import Entry, Move, Step, in_play, last_own, latest_first, shows_a_card
from .record import Record, naming_the_action, replay
from .statistics import RoundStatistics, statistics


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class History(Value):
    """A game and its past. It takes the arguments of `new_game`, and holds every secret.

    `play`, `settle` and `undo` return the next history, or raise an `IllegalAction` that is safe to
    send to the seat. Each takes the `version` that the player was looking at, and refuses any other
    than the present one with the code `history.stale`.

    >>> history = sh.History(sh.MAY_I, 4, seed=7).play(1, sh.DrawDiscard(1), version=1)
    >>> history
    <History of may-i for 4 players, in round 1 at version 2>
    >>> history.play(1, sh.Discard(1, "5D"), version=1)
    Traceback (most recent call last):
    shanghai_rules.IllegalAction: Play has moved on since then. (history.stale)
    """

    _start: Record | State  # a record with no actions, or the state that was taken over
    _last: Move

    def __init__(
        self,
        rules: Rules,
        players: int,
        *,
        seed: int | str | None = None,
        dealer: int | None = None,
        round: int = 1,
        totals: Iterable[int] | Mapping[int, int] | None = None,
        buys_left: GivenBuys | None = None,
    ) -> None:
        later: dict[str, Any] = {"round": round, "totals": totals, "buys_left": buys_left}
        start = Record(rules, players, given_or_fresh(seed), (), dealer=dealer, **later)
        check_contracts(start.rules, start.players)
        self.__attrs_init__(start, _first_move(start))

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """The history of a record, with each action as a move of its own."""
        history = cls._begun(attrs.evolve(instance("record", record, Record), actions=()))
        for index, action in enumerate(record.actions):
            with naming_the_action(index, action):
                history = history._after(action.player, (action,))
        return history

    @classmethod
    def from_state(cls, state: State) -> Self:
        """A history that begins at this state. It knows nothing earlier, and so has no `record`."""
        return cls._begun(instance("state", state, State))

    @property
    def state(self) -> State:
        """The game as it stands."""
        return self._last.state

    @property
    def version(self) -> int:
        """It starts at 1, and rises by one for each action and each undo."""
        return self._last.version

    @property
    def record(self) -> Record:
        """The game's start, and the actions that haven't been taken back."""
        if isinstance(self._start, State):
            raise ShanghaiError("This history began from a state, so it has no record.")
        return attrs.evolve(self._start, actions=[a for m in self._in_play() for a in m.actions])

    def play(self, seat: int, *actions: Action, version: int | None = None) -> Self:
        """Play all of a seat's actions, as one move, or none of them.

        An action that shows a hidden card, such as a draw from the stock, must be the last. Else a
        refusal could tell the seat what that card is. The code is `history.unseen`.
        """
        seat = as_seat(self._last.state, seat)
        self._check(version)
        if len(actions) > MAX_CARDS:
            raise ShanghaiError(f"A move has more than {MAX_CARDS} actions, the limit.")
        return self._after(seat, actions)

    def settle(self, claims: Iterable[Action], version: int | None = None) -> Self:
        """Close the window for buys or calls, as `settle_claims` decides."""
        self._check(version)
        return self._after(None, settle_claims(self.state, claims))

    def undo(self, seat: int, version: int | None = None) -> Self:
        """Take back the seat's last move.

        It is refused if anyone else has acted since (`history.no-move`), or if the move showed
        anyone a hidden card (`history.seen`).
        """
        seat = as_seat(self.state, seat)
        self._check(version)
        move = last_own(self._last, seat)
        if move is None:
            raise self._refusal("history.no-move")
        if any(map(shows_a_card, move.steps)):
            raise self._refusal("history.seen")
        back = Step(self.state, (TookBack(seat),), move.steps[0].before)
        return self._with(Move(self._last, self.version + 1, back.after, seat, (), (back,), move))

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What a seat (`None` for a spectator) saw after the version `since`. 0 is before the deal.

        A move that was taken back is there, and then `TookBack`. Each event keeps the view in which
        it was seen, so `describe` needs no `game` for it.
        """
        seat = None if seat is None else as_seat(self.state, seat)
        since, latest = within("since", since, 0, self.version), list[Step]()
        for move in latest_first(self._last):
            if move.version <= since:
                break
            latest += move.steps[::-1][: move.version - since]
        return tuple(event for done in reversed(latest) for event in _as_seen(done, seat))

    def known_cards(self, seat: int | None) -> dict[int, Cards]:
        """For each other seat, the cards that this seat knows it to hold.

        It is the `known` that `sample_state` takes.
        """
        return known_cards(self._last, seat)

    def statistics(self) -> tuple[RoundStatistics, ...]:
        """The buys, lay-downs and scores of each round that has ended."""
        steps = (done for move in self._in_play() for done in move.steps)
        return tuple(statistics(steps, self.state.players))

    def __eq__(self, other: object) -> bool:
        return self._facts() == other._facts() if isinstance(other, History) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.state, self.version))

    def __repr__(self) -> str:
        game, name = self.state, ascii(self.state.rules.name)[1:-1]
        return (
            f"<History of {name} for {game.players} players, "
            f"in round {game.round} at version {self.version}>"
        )

    def _check(self, version: int | None) -> None:
        if version is not None and whole("version", version) != self._last.version:
            raise self._refusal("history.stale")

    def _refusal(self, code: str) -> IllegalAction:
        return IllegalAction([self.state._referee.refuse[code]])

    def _after(self, seat: int | None, actions: tuple[Action, ...]) -> Self:
        last, steps = self._last, list[Step]()
        state = last.state
        for action in actions:
            if steps and seat is not None and shows_a_card(steps[-1]):
                raise self._refusal("history.unseen")
            # A state judges a seat's own action as that seat's view does, and is quicker to ask.
            if seat is not None and as_action(action).player != seat:
                check(view(state, seat), action)
            log: list[Event] = []
            before, state = state, step(state, action, log)
            steps.append(Step(before, tuple(log), state))
        move = Move(last, last.version + len(steps), state, seat, actions, tuple(steps))
        return self._with(move) if steps else self

    def _in_play(self) -> list[Move]:
        return [*in_play(self._last)][::-1]

    def _with(self, last: Move) -> Self:
        return built(type(self), self._start, last)

    def _again(self, entry: Entry) -> Self:
        """The history after a move that was stored."""
        seat, actions = entry
        if seat is None:
            return self.settle(actions)
        return self.play(seat, *actions) if actions else self.undo(seat)

    def _facts(self) -> Facts:
        moves = [(move.seat, move.actions) for move in latest_first(self._last) if move.previous]
        return {"start": self._start, "moves": moves[::-1]}

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        history = cls._begun(facts["start"])
        for entry in facts["moves"]:
            history = history._again(entry)
        return history

    @classmethod
    def _begun(cls, start: Record | State) -> Self:
        return built(cls, start, _first_move(start))


def _first_move(start: Record | State) -> Move:
    if isinstance(start, State):
        return Move(None, 1, start, None, (), ())
    state = next(replay(start))
    return Move(None, 1, state, None, (), (Step(state, opening_events(state, None), state),))


def _as_seen(done: Step, seat: int | None) -> Iterator[Event]:
    seen = view(done.before, seat)
    return (seen_from(seen, as_seen(event, done.after, seat)) for event in done.events)
