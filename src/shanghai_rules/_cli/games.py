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
from .._formats.record import Record
from .._formats.record import replay as replay_record
from .._game.events import Dealt, Event, RoundEnded, TurnBegan
from .._game.state import GAME_OVER, ROUND_OVER, State
from .._game.transition import opening_events, transition
from .._referee.refusing import IllegalAction
from .._rules.presets import PRESETS
from .._rules.rules import Rules
from ..bots import casual, greedy
from . import output

BOTS = {"casual": casual, "greedy": greedy}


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

    def percent(share: _simulate.Estimate) -> str:
        return f"{share.value:.1%} ± {share.margin * 100:4.1f}"

    print(f"{rules.name}: {counted(games, 'game')} among {players} {bot} bots.")
    print("Each ± is a margin of error at 95% confidence.\n")
    _grid([("Seat", "Wins"), *[(str(seat), percent(wins)) for seat, wins in enumerate(found.wins)]])
    print()
    rows = [(capital(noun(rules.words.round)), "Contract", "Turns", "Blocked", "Void")]
    for at, turns in enumerate(found.turns):
        cells = f"{turns.value:.1f} ± {turns.margin:4.1f}", percent(found.blocked[at])
        rows.append((str(at + 1), str(rules.contracts[at]), *cells, percent(found.void[at])))
    _grid(rows, text=1)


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
    _grid([*rows, ("", "Total", *map(str, state.totals), "")], text=1)
    if state.winners:
        print(f"Winner: {listed([names[seat] for seat in state.winners])}")


def _grid(rows: Sequence[Sequence[str]], text: int | None = None) -> None:
    """Print rows in columns, aligned right, except that the column `text` is aligned left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = [
            cell.ljust(width) if at == text else cell.rjust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ]
        print("  ".join(cells).rstrip())
