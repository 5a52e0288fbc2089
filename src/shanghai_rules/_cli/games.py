"""The commands that play: `replay`, `simulate` and `demo`."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from pathlib import Path

from .. import _simulate
from .._base.checks import within
from .._base.wording import capital, counted, listed, noun
from .._cards.card import shown
from .._formats.data import LONG, from_json
from .._game.events import Dealt, Event, RoundEnded, TurnBegan
from .._game.state import GAME_OVER, ROUND_OVER, State
from .._game.transition import opening_events, transition
from .._history.record import Record
from .._history.record import replay as replay_record
from .._referee.refusing import IllegalAction
from .._rules.presets import PRESETS
from .._rules.rules import Rules
from .._telling.tables import in_columns
from ..bots import casual, expert, greedy
from . import output

BOTS = {"casual": casual, "greedy": greedy, "expert": expert}


def replay(path: str, seat: int | None) -> int:
    if path == "-":
        output.require_input()
    with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
        record = from_json(LONG[Record].read_file(file), Record)
    rules = record.rules
    state = next(replay_record(record))
    opening = opening_events(state, seat)
    print(f"{rules.name}, {record.players} players.")
    _tell(rules, opening)
    for index, action in enumerate(record.actions):
        try:
            done = transition(state, action)
        except IllegalAction as refusal:
            print(f"\nactions[{index}] is illegal: seat {action.player} tries to {action}.")
            print(refusal)
            return 1
        state = done.state
        _tell(rules, done.events(seat))
    if not state.is_over:
        print(f"The record ends here, with seat {state.to_act} to act.")
    if state.results:
        print()
        score_sheet(state)
    return 0


def _tell(rules: Rules, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Dealt):
            contract = rules.round(event.round).contract
            print(f"\n{capital(noun(rules.words.round))} {event.round}: {contract}")
        if not isinstance(event, TurnBegan):
            print(event)
        if isinstance(event, Dealt) and event.hand:
            print(f"Your hand: {shown(event.hand)}")
        if isinstance(event, RoundEnded):
            print(f"Scores: {', '.join(map(str, event.result.scores))}.")


def usual_players(rules: Rules) -> int:
    return min(max(4, rules.deal.min_players), rules.deal.max_players)


def simulate(
    rules: Rules, players: int | None, games: int, seed: str, jobs: int | None, bot: str
) -> None:
    players = usual_players(rules) if players is None else players
    jobs = min(os.cpu_count() or 1, 60) if jobs is None else within("--jobs", jobs, 1, 60)

    def progress(done: int) -> None:
        if sys.stderr and sys.stderr.isatty():
            end = "\r\033[K" if done == games else ""
            print(f"\r{done} of {games} games", end=end, file=sys.stderr, flush=True)

    with _workers(jobs) if jobs > 1 else nullcontext() as pool:
        found = _simulate.simulate(
            rules, players, games, bots=BOTS[bot], seed=seed, executor=pool, progress=progress
        )

    print(f"{rules.name}: {counted(games, 'game')} among {players} {bot} bots.")
    print("Each ± is a margin of error at 95% confidence.\n")
    seats, rounds = found._tables()
    print(in_columns(seats), in_columns(rounds, text=1), sep="\n\n")


@contextmanager
def _workers(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """A pool that stops at once when this process is interrupted, and never outlives it."""
    pool = ProcessPoolExecutor(jobs, initializer=_follow_the_parent)
    try:
        yield pool
    except KeyboardInterrupt:
        # In Python 3.11, the pool's thread raises when a worker dies after work was cancelled.
        threading.excepthook = lambda _: None
        for worker in multiprocessing.active_children():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    def leave_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # or each worker would print a traceback
    threading.Thread(target=leave_with_it, daemon=True).start()


def demo() -> None:
    for rules in PRESETS.values():
        *_, state = _simulate.play(rules, [greedy] * 4, "demo")
        best = "lowest" if rules.scoring.lowest_wins else "highest"
        print(f"{rules.name}: four bots, {state.step:,} actions; the {best} total wins.")
        score_sheet(state)
        print()


def score_sheet(state: State, names: Sequence[str] = ()) -> None:
    rules = state.rules
    names = names or [f"seat {seat}" for seat in range(state.players)]
    rows = [(capital(noun(rules.words.round)), "Contract", *map(capital, names), "Ending")]
    if state.opening_totals:
        rows.append(("", "Brought forward", *map(str, state.opening_totals), ""))
    ended = state.round - (state.phase not in (ROUND_OVER, GAME_OVER))
    for at, (scores, went_out, ending) in enumerate(state.results, ended - len(state.results)):
        how = str(ending) if went_out is None else f"{names[went_out]} out"
        rows.append((str(at + 1), str(rules.contracts[at]), *map(str, scores), how))
    print(in_columns([*rows, ("", "Total", *map(str, state.totals), "")], text=1))
    if state.winners:
        print(f"Winner: {listed([names[seat] for seat in state.winners])}")
