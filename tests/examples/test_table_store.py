"""The database: who can read it, who can hold it up, and what an older table left in it."""

import contextlib
import dataclasses
import json
import sqlite3
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import shanghai_rules as sh
from examples.table.store import LOCK_WAIT_MS, Store

from .table_server import Seat, Server, buy_window

RELEASE = Path(__file__).with_name("table_release.sql")


def opened(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.glob("games.sqlite3*")}


def test_a_damaged_game_is_reported(server):
    [token] = server.tokens(buy_window(), ["Damaged"])
    with contextlib.closing(sqlite3.connect(server.db)) as db, db:
        db.execute("UPDATE games SET state = '{}' WHERE id = (SELECT max(id) FROM games)")
    with pytest.raises(ConnectionClosed, match="damaged"):
        Seat(server, token)


def test_a_reader_holds_up_neither_a_new_game_nor_a_move(tmp_path):
    with Server(tmp_path) as server, opened(server.db) as reader:
        _, bo, _, _ = server.seats(buy_window())
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert server.post().status_code == 200
        assert bo.act(sh.Buy(1)) is None


def test_a_writer_is_not_waited_for_and_the_player_is_told(tmp_path):
    with Server(tmp_path) as server, opened(server.db) as writer:
        _, bo, _, _ = server.seats(buy_window())
        writer.execute("BEGIN IMMEDIATE")
        response = server.post()
        assert (response.status_code, response.json()) == (
            503,
            {"detail": "The game couldn't be saved. Try again."},
        )
        assert "couldn't be saved" in bo.act(sh.Buy(1))
        writer.execute("ROLLBACK")
        assert bo.act(sh.Buy(1)) is None
    with contextlib.closing(Store(server.db).db) as db:
        assert db.execute("PRAGMA busy_timeout").fetchone()[0] == LOCK_WAIT_MS <= 100


PRIVATE = {f"games.sqlite3{suffix}": 0o600 for suffix in ("", "-wal", "-shm")}


def test_a_new_database_is_private(tmp_path):
    with Server(tmp_path) as server:
        server.post()
        assert modes(tmp_path) == PRIVATE


def test_files_that_were_there_already_are_made_private(tmp_path):
    with Server(tmp_path) as server:
        server.post()
    for name in PRIVATE:
        (tmp_path / name).chmod(0o644)
    with server:
        assert modes(tmp_path) == PRIVATE


def test_a_folder_given_as_the_database_keeps_its_mode(tmp_path):
    tmp_path.chmod(0o755)
    with pytest.raises(sqlite3.Error):
        Store(tmp_path)
    assert tmp_path.stat().st_mode & 0o777 == 0o755


def test_a_database_in_memory_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Store(Path(":memory:")).db.close()
    assert list(tmp_path.iterdir()) == []


def test_a_database_of_the_first_release_opens_whole(tmp_path):
    server = Server(tmp_path)
    with opened(server.db) as db:
        db.executescript(RELEASE.read_text(encoding="utf-8"))
        states = {
            game: json.loads(state) for game, state in db.execute("SELECT id, state FROM games")
        }
        rows = db.execute("SELECT * FROM seats").fetchall()
        log = db.execute("SELECT game, seat, line FROM log ORDER BY id DESC").fetchall()

    with server:
        seats = {(game, seat): Seat(server, token) for game, seat, _, token in rows if token}
        for (game, seat), page in seats.items():
            assert page.view == sh.view(sh.from_data(states[game], sh.State), seat)
            assert page.screen["names"] == [name for each, _, name, _ in rows if each == game]
            assert page.screen["log"] == [line for *whose, line in log if whose == [game, seat]]
        assert modes(tmp_path) == PRIVATE

        zoe, ann, cy = seats[1, 0], seats[2, 0], seats[2, 2]
        assert zoe.act(sh.Discard(0, "4H")) is None
        assert zoe.screen["log"][-9:-7] == [
            "You discard the 4♥.",
            "Zoë draws the 4♥ from the stock.",
        ]
        assert cy.screen["reply"] == sh.to_data(sh.Buy(2))
        assert ann.act(sh.Pass(0)) is None
        assert cy.reach(2).buys_left == (3, 3, 2)


def test_a_game_of_the_last_release_with_wild_twos_goes_on(tmp_path):
    server = Server(tmp_path)
    with opened(server.db) as db:
        db.executescript(RELEASE.with_name("table_wild_twos.sql").read_text(encoding="utf-8"))
        [(state,)] = db.execute("SELECT state FROM games")

    with server:
        ann = Seat(server, "ann")
        assert [meld["wilds"] for meld in ann.screen["melds"]] == [[2], [2], [1]]
        assert ann.screen["wilds"] == ["2C", "2D", "2H", "2S", "JK"]
        with opened(server.db) as db:
            assert db.execute("SELECT state FROM games").fetchall() == [(state,)]
        assert ann.act(sh.LayOff(0, "6H", 1)) is None


def test_a_server_that_is_behind_never_wins(tmp_path):
    store = Store(tmp_path / "games.sqlite3")
    store.create(sh.History.from_state(buy_window()), ["Ann", "Bo", "Cy", "Di"], [])
    start = store.load(1)
    bought, passed = (
        dataclasses.replace(start, history=start.history.play(1, kind(1)))
        for kind in (sh.Buy, sh.Pass)
    )
    assert (store.save(start, bought, []), store.save(start, passed, [])) == (True, False)
    assert store.load(1) == bought
    store.db.close()
