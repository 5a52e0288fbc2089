"""Games in SQLite. Each change is one transaction, so a kill leaves all of it or none."""

import secrets
import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import shanghai_rules as sh

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, state TEXT, replies TEXT);
CREATE TABLE IF NOT EXISTS seats (game INTEGER, seat INTEGER, name TEXT, token TEXT UNIQUE);
CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, game INTEGER, seat INTEGER, line TEXT);
CREATE INDEX IF NOT EXISTS log_by_seat ON log (game, seat);
"""
LOG_LINES = 60
LOCK_WAIT_MS = 50  # waiting for a lock holds up every game on the server, so give up soon

Line = tuple[int, str]  # a seat, and a sentence for its log


@dataclass(frozen=True)
class Game:
    id: int
    names: tuple[str, ...]
    people: tuple[int, ...]  # bots have the other seats
    history: sh.History
    replies: tuple[sh.Action, ...]  # the claims and passes sent so far in the open window

    @property
    def state(self) -> sh.State:
        return self.history.state

    @property
    def progress(self) -> tuple[int, int]:
        return self.history.version, len(self.replies)

    def reply_of(self, seat: int) -> sh.Action | None:
        return next((reply for reply in self.replies if reply.player == seat), None)


class Store:
    def __init__(self, path: Path) -> None:
        if path != Path(":memory:"):
            keep_private(path.resolve())
        self.db = sqlite3.connect(path)
        self.db.execute("PRAGMA journal_mode = WAL")  # so that a reader holds up no write
        self.db.executescript(SCHEMA)
        self.db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")

    def create(
        self,
        history: sh.History,
        people: Sequence[str],
        bots: Sequence[str],
        lines: Iterable[Line] = (),
    ) -> list[str]:
        """Keep a new game, and return the secret of each person's seat."""
        tokens = [secrets.token_urlsafe(16) for _ in people]
        seats = [*zip(people, tokens, strict=True), *((name, None) for name in bots)]
        with self.db:
            added = self.db.execute(
                "INSERT INTO games VALUES (NULL, ?, '[]')", [sh.to_json(history)]
            )
            self.db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?)",
                [(added.lastrowid, seat, *who) for seat, who in enumerate(seats)],
            )
            self.add_to_log(added.lastrowid, lines)
        return tokens

    def find_seat(self, token: str) -> tuple[int, int] | None:
        """The game and the seat that this secret token belongs to."""
        found = self.db.execute("SELECT game, seat FROM seats WHERE token = ?", [token])
        return next(found, None)

    def load(self, game: int) -> Game:
        [(state, replies)] = self.db.execute(
            "SELECT state, replies FROM games WHERE id = ?", [game]
        )
        seats = self.db.execute(
            "SELECT seat, name, token FROM seats WHERE game = ? ORDER BY seat", [game]
        ).fetchall()
        return Game(
            id=game,
            names=tuple(name for _, name, _ in seats),
            people=tuple(seat for seat, _, token in seats if token),
            history=opened(state),
            replies=tuple(sh.from_json(replies, list[sh.Action])),
        )

    def save(self, before: Game, game: Game, lines: Iterable[Line]) -> bool:
        """Keep the game and each seat's new lines, unless another server has moved it on."""
        with self.db:
            changed = self.db.execute(
                "UPDATE games SET state = ?, replies = ? WHERE id = ?"
                " AND coalesce(json_extract(state, '$.version'), 1) = ?"
                " AND json_array_length(replies) = ?",
                [sh.to_json(game.history), sh.to_json(game.replies), game.id, *before.progress],
            ).rowcount
            self.add_to_log(game.id, lines if changed else ())
        return bool(changed)

    def add_to_log(self, game: int | None, lines: Iterable[Line]) -> None:
        self.db.executemany(
            "INSERT INTO log VALUES (NULL, ?, ?, ?)", [(game, *line) for line in lines]
        )

    def log(self, game: int, seat: int) -> list[str]:
        """What this seat last saw happen, newest first."""
        rows = self.db.execute(
            "SELECT line FROM log WHERE game = ? AND seat = ? ORDER BY id DESC LIMIT ?",
            [game, seat, LOG_LINES],
        )
        return [line for (line,) in rows]


def opened(text: str) -> sh.History:
    """The column `state` holds a history, or a bare state if release 0.2.0 or earlier wrote it."""
    if '"moves":' in text:
        return sh.from_json(text, sh.History)
    return sh.History.from_state(sh.from_json(text, sh.State))


def keep_private(path: Path) -> None:
    """Let only its owner read the database. SQLite gives a new side file the same mode."""
    if not path.exists():
        path.touch(0o600)
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (file := Path(f"{path}{suffix}")).is_file():
            file.chmod(0o600)
