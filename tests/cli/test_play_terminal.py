"""`shanghai-rules play` in a real pseudo-terminal."""

import os
import re
import select
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.cli.test_play import last_state

pty = pytest.importorskip("pty")

# As a shell does, make the terminal the program's own, so that Ctrl-C there interrupts it.
START = (
    "import os, signal, sys; os.login_tty(0); signal.signal(signal.SIGINT, signal.SIG_DFL);"
    "os.execv(sys.executable, [sys.executable, '-m', 'shanghai_rules', *sys.argv[1:]])"
)


class Terminal:
    def __init__(self, *flags, encoding="utf-8"):
        self.keys, its_end = pty.openpty()
        self.process = subprocess.Popen(
            [sys.executable, "-c", START, "play", *map(str, flags)],
            stdin=its_end,
            env=os.environ | {"PYTHONIOENCODING": encoding, "TERM": "dumb"},
        )
        os.close(its_end)

    def __enter__(self):
        self.type("")
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)

    def type(self, keys):
        """Press the keys, and read up to the next question or the end."""
        os.write(self.keys, keys.encode())
        shown = b""
        with suppress(OSError):  # how Linux says that the program has ended
            while not shown.endswith(b"\n>> "):
                assert select.select([self.keys], [], [], 60)[0], f"It hangs after {shown}"
                if not (more := os.read(self.keys, 65536)):
                    break
                shown += more
        self.screen = shown.decode().replace("\r", "")
        return self.screen

    def interrupt(self):
        """Press Ctrl-C, and read to the end."""
        # Python's readline misses a signal that comes just before it waits for a key.
        os.write(self.keys, b"\x03")
        return self.type("" if select.select([self.keys], [], [], 10)[0] else "\x03")


def test_a_whole_round_by_following_the_hints_with_no_suit_signs(tmp_path):
    save = tmp_path / "game.json"
    with Terminal("--rules", "may-i", "--seed", 3, "--save", save, encoding="ascii") as terminal:
        screens = [terminal.screen]
        while "Press Enter for the next round" not in screens[-1]:
            move = re.search("Try: (.*)", terminal.type("hint\n"))[1]
            screens.append(terminal.type(f"{move}\n"))
            assert "Type: " in screens[-1] or "Press Enter" in screens[-1]
        assert "Round 2 of 7" in terminal.type("\n")
        assert "The game is saved" in terminal.type("\x04")
        assert terminal.process.wait() == 0
    assert "You lay down" in "".join(screens)
    assert "".join(screens).isascii()
    assert last_state(save).results[0].ending == "out"


def test_ctrl_c_saves_and_the_game_goes_on(tmp_path):
    save = tmp_path / "game.json"
    with Terminal("--rules", "ten-round", "--seed", 5, "--save", save) as terminal:
        hand = re.search("Your hand: .*", terminal.type("take\n"))[0]
        last_words = terminal.interrupt()
        assert (terminal.process.wait(), "Traceback" in last_words) == (130, False)
        assert "The game is saved" in last_words
    with Terminal("--save", save) as terminal:
        assert "You take the A♦." in terminal.screen
        assert hand in terminal.screen
        assert "You discard the A♦." in terminal.type("discard ad\n")
