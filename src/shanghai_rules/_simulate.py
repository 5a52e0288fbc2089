"""Many games between bots, to see whether some rules work."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, Protocol

import attrs

from ._base.checks import in_sequence, within, wrong_type
from ._base.errors import ShanghaiError
from ._base.limits import MAX_GAMES
from ._base.values import Value, public
from ._base.wording import capital, counted, noun
from ._game.chance import as_seed
from ._game.state import GAME_OVER, ROUND_OVER, Ending, State, view
from ._game.stepping.rounds import new_game
from ._game.stepping.step import apply
from ._pictures.notebook import table
from ._referee.arithmetic import divided_up
from ._rules.rules import Rules, as_rules
from ._rules.seating import seat_players
from ._telling.tables import Rows
from .bots import Bot, greedy

# A batch that a worker has begun can't be cancelled, so small batches let Ctrl-C stop a run soon.
_LARGEST_BATCH, _BATCHES_AHEAD = 4, 1000
_Z = 1.96  # for 95% confidence


@public
class Estimate(NamedTuple):
    """A measured `value`, and its `margin` of error at 95% confidence.

    >>> print(sh.Estimate(0.25, 0.031))
    0.25 ± 0.031
    """

    value: float
    margin: float

    def __str__(self) -> str:
        return f"{self.value:.3g} ± {self.margin:.2g}"


@attrs.frozen
class Simulation(Value):
    """What `simulate` found.

    `wins` has each seat's share of the games, a tie being split. `turns`, `blocked` and `void` have
    an entry for each round: its mean number of turns, and the share of games in which the round was
    blocked, or void. `totals` has each game's final totals, by seat. With one `seed`, a game has
    the same deals whoever plays it, so two runs can be compared game by game.

    >>> found = sh.simulate(sh.MAY_I, players=3, games=2)
    >>> len(found.wins), len(found.turns), found.void[0].value, len(found.totals)
    (3, 7, 0.0, 2)
    """

    rules: Rules
    players: int
    games: int
    wins: tuple[Estimate, ...]
    turns: tuple[Estimate, ...]
    blocked: tuple[Estimate, ...]
    void: tuple[Estimate, ...]
    totals: tuple[tuple[int, ...], ...] = attrs.field(default=(), repr=False)

    def _tables(self) -> tuple[Rows, Rows]:
        """The figures by seat, and by round."""
        rules = self.rules
        seats = [(str(seat), _percent(wins)) for seat, wins in enumerate(self.wins)]
        rounds = [(capital(noun(rules.words.round)), "Contract", "Turns", "Blocked", "Void")]
        for at, turns in enumerate(self.turns):
            cells = f"{turns.value:.1f} ± {turns.margin:4.1f}", _percent(self.blocked[at])
            rounds.append((str(at + 1), str(rules.contracts[at]), *cells, _percent(self.void[at])))
        return [("Seat", "Wins"), *seats], rounds

    def _repr_html_(self) -> str:
        seats, rounds = self._tables()
        return table(seats, f"{self.rules.name}: {counted(self.games, 'game')}") + table(rounds)


def _percent(share: Estimate) -> str:
    return f"{share.value:.1%} ± {share.margin * 100:4.1f}"


class Executor(Protocol):
    """An executor of `concurrent.futures`, a Dask `Client`, or anything with such futures."""

    def submit(self, function: Any, /, *arguments: Any) -> Any: ...


class _Outcome(NamedTuple):
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    turns: tuple[int, ...]
    endings: tuple[Ending, ...]


def simulate(
    rules: Rules,
    players: int,
    games: int,
    *,
    bots: Bot | Sequence[Bot] = greedy,
    seed: int | str = 0,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Simulation:
    """Have bots play many games. `bots` is one bot for all the seats, or a list by seat.

    Each game has a seed of its own, made from `seed` and its number, so the figures are the same
    however an `executor` splits the work. The executor may come from `concurrent.futures`, or be a
    Dask `Client`. `progress` is called with the number of games done.

    >>> sum(share.value for share in sh.simulate(sh.FAMILY, players=2, games=2).wins)
    1.0
    """
    players = seat_players(as_rules(rules), players)
    games, seed = within("games", games, 1, MAX_GAMES), as_seed(seed)
    seats = (bots,) * players if callable(bots) else in_sequence("bots", bots, 100)
    if len(seats) != players:
        raise ShanghaiError(f"There are {len(seats)} bots for {players} players.")
    for bot in seats:
        if not callable(bot):
            raise wrong_type("A bot", "a function", bot)
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong_type("executor", "an Executor, such as ProcessPoolExecutor()", executor)

    size = 1 if executor is None else min(divided_up(games, 500), _LARGEST_BATCH)
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    work = partial(_play_batch, rules, seats, seed)
    outcomes: list[_Outcome] = []
    with closing(_run(executor, work, batches)) as results:
        for played in results:
            outcomes += played
            if progress:
                progress(len(outcomes))
    return _summed_up(rules, players, outcomes)


def _run(
    executor: Executor | None, work: Callable[[range], list[_Outcome]], batches: Iterator[range]
) -> Generator[list[_Outcome], None, None]:
    if executor is None:
        yield from map(work, batches)
        return
    futures: deque[Any] = deque()
    try:
        for batch in batches:
            futures.append(executor.submit(work, batch))
            if len(futures) > _BATCHES_AHEAD:
                yield futures.popleft().result()
        while futures:
            yield futures.popleft().result()
    finally:
        for future in futures:
            future.cancel()


def play(rules: Rules, bots: Sequence[Bot], seed: str) -> Iterator[State]:
    """Each state of one game between bots."""
    state = new_game(rules, len(bots), seed=seed)
    rngs = [Random(f"{seed}/bot/{seat}") for seat in range(len(bots))]
    yield state
    while (seat := state.to_act) is not None:
        state = apply(state, bots[seat](view(state, seat), rngs[seat]))
        yield state


def _play_batch(rules: Rules, bots: Sequence[Bot], seed: str, batch: range) -> list[_Outcome]:
    outcomes = []
    for number in batch:
        states = play(rules, bots, f"{seed}/{number}")
        ends = [state for state in states if state.phase in (ROUND_OVER, GAME_OVER)]
        turns = tuple(state.turns_played for state in ends)
        endings = tuple(result.ending for result in ends[-1].results)
        outcomes.append(_Outcome(ends[-1].totals, ends[-1].winners, turns, endings))
    return outcomes


def _summed_up(rules: Rules, players: int, outcomes: list[_Outcome]) -> Simulation:
    rounds = range(rules.rounds)
    return Simulation(
        rules,
        players,
        len(outcomes),
        wins=tuple(
            _share([(seat in game.winners) / len(game.winners) for game in outcomes])
            for seat in range(players)
        ),
        turns=tuple(_mean([game.turns[at] for game in outcomes]) for at in rounds),
        blocked=tuple(_share([g.endings[at] is Ending.BLOCKED for g in outcomes]) for at in rounds),
        totals=tuple(game.totals for game in outcomes),
        void=tuple(_share([g.endings[at] is Ending.VOID for g in outcomes]) for at in rounds),
    )


def _mean(values: Sequence[float]) -> Estimate:
    count = len(values)
    if count == 1:
        return Estimate(values[0], float("inf"))
    # Student's t, by the first terms of its series: it matters only for a handful of games.
    free = count - 1
    t = {1: 12.71, 2: 4.30, 3: 3.18}.get(
        free, _Z + 2.372 / free + 2.823 / free**2 + 2.556 / free**3
    )
    return Estimate(fmean(values), t * stdev(values) / sqrt(count))


def _share(values: Sequence[float]) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so it is not 0 for a share of 0."""
    count, share = len(values), fmean(values)
    middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
    half = _Z * sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)
    return Estimate(share, abs(middle - share) + half)
