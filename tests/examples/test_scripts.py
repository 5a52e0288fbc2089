import os
import random
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import shanghai_rules as sh

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(script, capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", [script])
    runpy.run_path(str(EXAMPLES / script))
    return capsys.readouterr().out


def test_checking_melds(capsys, monkeypatch):
    output = output_of("check_melds.py", capsys, monkeypatch)
    for said in (
        "or JK 5♥ 6♥ 7♥",
        "Aces are high only",
        "It needs the Q♣, the Q♦, the Q♥, the Q♠ or a joker.",
        "AH for the ace",
    ):
        assert said in output


def test_playing_a_game(capsys, monkeypatch):
    new_game = sh.new_game
    monkeypatch.setattr(sh, "new_game", lambda rules, players: new_game(rules, players, seed=1))
    monkeypatch.setattr(random, "Random", lambda make=random.Random: make(1))
    output = output_of("play_a_game.py", capsys, monkeypatch)
    assert output.count("goes out") == 7
    assert "wins the game" in output


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
def test_playing_from_node():
    path = {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    command = ["node", EXAMPLES / "play_from_node.mjs", "1"]
    output = subprocess.check_output(command, env=os.environ | path, encoding="utf-8")
    state = sh.new_game(sh.MAY_I, 4, seed=1)
    while not state.is_over:
        state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), random.Random("1")))
    assert "wins the game" in output
    assert tuple(int(line.split()[1]) for line in output.splitlines()[-4:]) == state.totals


@pytest.mark.parametrize(
    ("script", "said"), [("check_melds.py", "JK 5H 6H 7H"), ("play_a_game.py", "goes out")]
)
def test_on_a_terminal_without_suit_signs(script, said):
    command, ascii = [sys.executable, EXAMPLES / script], {"PYTHONIOENCODING": "ascii"}
    assert said in subprocess.check_output(command, env=os.environ | ascii, text=True)
