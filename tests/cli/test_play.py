"""`shanghai-rules play`, through a pipe. `test_play_terminal.py` has it in a terminal."""

import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import shanghai_rules as sh
from shanghai_rules._cli import keyboard
from shanghai_rules._cli.main import main
from shanghai_rules._cli.save_file import SaveFile
from shanghai_rules._typed.writing import as_typed

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED = FIXTURES / "saved-game-0.2.0.json"
FINISHED = FIXTURES / "format-1/may-i/record.json"


@pytest.fixture
def save(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / ".shanghai-rules").mkdir()
    return tmp_path / ".shanghai-rules/game.json"


@pytest.fixture
def play(save, capsys, monkeypatch):
    def play(*flags, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        return main(["play", *map(str, flags)]), "".join(capsys.readouterr())

    return play


def last_state(save):
    return [*sh.replay(sh.from_json(save.read_bytes(), sh.Record))][-1]


def files(save):
    return {path.name: path.read_bytes() for path in save.parent.iterdir()}


def test_it_needs_no_arguments_and_saves_when_the_input_ends(play, save):
    save.parent.rmdir()
    status, said = play()
    assert (status, said.splitlines()[-1]) == (
        0,
        "The game is saved. To go on: shanghai-rules play",
    )
    assert (last_state(save).rules, last_state(save).to_act) == (sh.FAMILY, 0)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (b"help", "add 5h to 2"),
        (b"?", "add 5h to 2"),
        (b"Hint!", "Try: "),
        (b"rules", "### Hidden cards"),
        (b"rules jokers", "### How many jokers"),
        (b"rules zebra", 'No rule has "zebra"'),
        (b"scores", "Total"),
        (b"table", "Stock: "),
        (b"", "Type: draw | take"),
        (b"discard 3c", "You must draw first."),
        (b"\xff\x1b[2J", r"\x1b[2J"),
        (b"x" * 20_000, "the limit"),
    ],
    ids=lambda each: repr(each[:12]),
)
def test_a_request_or_a_mistake_is_answered_and_costs_no_move(play, save, typed, answer):
    status, said = play("--rules", "ten-round", "--seed", 5, typed=typed + b"\nquit\ndraw\n")
    assert (status, last_state(save).step) == (0, 0)
    assert answer in said.split(">> ")[1]
    assert "\x1b" not in said


def test_a_whole_game_shows_no_secret_and_is_the_same_however_often_it_is_left(
    play, save, tmp_path, capsys, monkeypatch
):
    rules = tmp_path / "short.toml"
    rules.write_text('base = "may-i"\ncontracts = ["1 set", "2 sets"]\nending.last_card = "either"')
    games = []
    for moves_in_a_sitting in (1000, 7):
        moves = []

        def ask(moves=moves, most=moves_in_a_sitting):
            state = last_state(save)  # so it has been saved before each question
            seen, said = sh.view(state, 0), capsys.readouterr().out
            assert not re.search(r"(Ann|Bo) draws the|Seat \d", said)
            assert state.phase == "round-over" or (state.to_act == 0 and "left with" not in said)
            moves.append(state.step)
            if len(moves) % most == 0:
                return "quit"
            if state.phase == "round-over":
                return ""
            return as_typed(sh.bots.greedy(seen, random.Random(0)), seen)

        monkeypatch.setattr(keyboard, "ask", ask)
        while "Winner: " not in (said := play("--rules", rules, "--players", 3, "--seed", 1)[1]):
            assert "The game is saved." in said
        games.append(save.read_bytes())
    assert games[0] == games[1]
    assert main(["replay", str(save)]) == 0


def test_the_questions_about_buys_can_be_stopped_and_brought_back(play):
    def questions(*typed):
        return play("--new", "--seed", 3, typed="\n".join(typed).encode())[1].count("Type: buy")

    passes, turn = ["pass"] * 4, ["draw", "draw", "discard ac"]
    assert 0 < questions(*passes, *turn) < questions("ask", *passes, *turn)
    assert questions("pass all", *turn) == 1
    assert questions("pass all", "ask", *turn) == 2


def test_what_0_2_0_saved_goes_on(play, save):
    shutil.copy(SAVED, save)
    status, said = play("--rules", "may-i", "--players", 3, "--seed", 3)
    assert (status, "Round 2 of 7" in said) == (0, True)
    # It was saved at a plain pass, which is no longer asked about.
    old, new = (json.loads(each.read_bytes()) for each in (SAVED, save))
    assert old == new | {"actions": new["actions"][: len(old["actions"])]}


@pytest.mark.parametrize("flags", [("--rules", "family"), ("--players", 4), ("--seed", 4)])
def test_flags_that_disagree_with_the_saved_game_change_nothing(play, save, flags):
    shutil.copy(SAVED, save)
    status, said = play(*flags)
    assert (status, f"Leave out {flags[0]}" in said) == (2, True)
    assert play("--new", "--players", 99)[0] == 2
    assert files(save) == {"game.json": SAVED.read_bytes()}


def with_an_illegal_move():
    record = json.loads(SAVED.read_bytes())
    return json.dumps(record | {"actions": record["actions"][1:]}).encode()


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (SAVED.read_bytes()[:900], "isn't JSON"),
        (b"", "isn't JSON"),
        (sh.to_json(sh.MAY_I).encode(), "a table's rules"),
        (b'{"format": 2}', "upgrade"),
        (with_an_illegal_move(), "illegal move"),
    ],
    ids=["cut short", "empty", "foreign", "newer", "illegal"],
)
def test_a_file_that_cannot_be_resumed_is_kept(play, save, held, cause):
    save.write_bytes(held)
    status, said = play()
    assert (status, cause in said, files(save)) == (2, True, {"game.json": held})
    assert "renamed game-1.json" in play("--new")[1]
    assert files(save)["game-1.json"] == held


def test_earlier_games_are_kept(play, save):
    shutil.copy(FINISHED, save)
    play()
    second = save.read_bytes()
    play("--new")
    assert (files(save)["game-1.json"], files(save)["game-2.json"]) == (
        FINISHED.read_bytes(),
        second,
    )


@pytest.mark.parametrize(("typed", "status"), [("quit", 0), ("take", 2)])
def test_a_terminal_that_is_behind_never_wins(play, save, monkeypatch, typed, status):
    monkeypatch.setattr(keyboard, "ask", lambda: shutil.copy(SAVED, save) and typed)
    found, said = play("--rules", "ten-round", "--seed", 5)
    assert (found, "Another terminal" in said) == (status, bool(status))
    assert files(save) == {"game.json": SAVED.read_bytes()}


def test_of_two_writers_at_once_only_one_succeeds(save, monkeypatch):
    early, late = SaveFile(str(save)), SaveFile(str(save))

    def look_and_be_overtaken():
        late.write(sh.Record(sh.MAY_I, 3, "late", []))

    monkeypatch.setattr(early, "_held", look_and_be_overtaken)
    with pytest.raises(sh.ShanghaiError):
        early.write(sh.Record(sh.MAY_I, 3, "early", []))
    assert (last_state(save).seed, list(files(save))) == ("late", ["game.json"])


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o400, 0o400), (0o640, 0o640)])
def test_a_save_is_private_and_keeps_a_private_mode(play, save, before, after):
    play("--rules", "ten-round", "--seed", 5)
    assert save.stat().st_mode & 0o777 == 0o600
    save.chmod(before)
    play(typed=b"take\n")
    assert (last_state(save).step, save.stat().st_mode & 0o777) == (1, after)


def test_what_a_kill_left_goes_with_the_next_save(play, save):
    killed = "import os; os.fsync = lambda _: os._exit(9); import shanghai_rules.__main__ as m"
    killed += "; m.main()"
    assert subprocess.run([sys.executable, "-c", killed, "play"], input=b"").returncode == 9
    assert [name[:8] for name in files(save)] == [".saving-"]
    play()
    assert list(files(save)) == ["game.json"]


@pytest.mark.parametrize(
    ("trouble", "times", "status"), [(KeyboardInterrupt(), 1, 130), (OSError(28, "Full"), 9, 2)]
)
def test_trouble_in_the_middle_of_saving(play, save, monkeypatch, trouble, times, status):
    play("--rules", "ten-round", "--seed", 5)
    troubles = [trouble] * times

    def fsync(_):
        if troubles:
            raise troubles.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    found, said = play(typed=b"take\n")
    assert (found, list(files(save))) == (status, ["game.json"])
    assert (last_state(save).step, "Can't save" in said) == ((0, True) if troubles else (1, False))


def test_a_folder_is_no_place_to_save(play, tmp_path):
    assert play("--new", "--save", tmp_path) == (
        2,
        f"shanghai-rules: {tmp_path} isn't a file, so a game can't be saved there.\n",
    )


def test_a_name_stays_text_and_no_bot_has_it(play):
    assert "\x1b" not in play("--name", "\x1b[2J{0}", typed=b"scores\n")[1]
    said = play("--name", "ann", "--bot", "greedy", typed=b"scores\n")[1]
    assert re.search(r"Ann +Bo +Cy +Dee", said)
    assert said.endswith("shanghai-rules play --bot=greedy --name=ann\n")


def test_undo_takes_back_a_move_that_showed_no_card(play, save):
    start = "--rules", "may-i", "--seed", "7", "--players", "3", "--bot", "greedy"
    play(*start, typed=b"")
    while last_state(save).phase != "draw":
        play(typed=b"pass\n")
    before = last_state(save)
    _, said = play(typed=b"take\nundo\nundo\n")
    assert "You take that move back." in said
    assert "You can take back only your own move" in said
    assert last_state(save) == before
