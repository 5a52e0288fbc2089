"""The library and the model both conform to the vectors."""

import json

import pytest

from spec.tools import generate, running

EXAMPLES = json.loads((generate.ROOT / "spec/vectors/examples.json").read_text(encoding="utf-8"))
GAMES = pytest.mark.parametrize("game", generate.games(), ids=lambda game: game["variant"])


def check_examples(implementation):
    assert len(EXAMPLES) > 350
    for vector in EXAMPLES:
        assert running.answer(implementation, vector) == vector["result"], vector["example"]


def test_the_library_gives_each_examples_result():
    check_examples(running.Library)


def test_the_model_gives_each_examples_result():
    check_examples(running.Model)


@GAMES
def test_the_library_gives_each_games_digests(game):
    assert list(running.trace(running.Library, game)) == game["digests"]


@GAMES
def test_the_model_gives_each_games_digests(game):
    assert list(running.trace(running.Model, game)) == game["digests"]
