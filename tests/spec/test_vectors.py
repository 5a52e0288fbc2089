"""The library and the model both conform to the vectors."""

import json

import pytest

from spec.tools import generate, running
from spec.tools.notation import rules_of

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


def test_both_list_the_same_actions_in_every_state_of_the_examples():
    positions = {vector["example"]: vector for vector in EXAMPLES if "state" in vector}
    assert len(positions) > 100
    for vector in positions.values():
        ours, theirs = running.Library(rules_of(vector)), running.Model(rules_of(vector))
        states = [ours.load(vector["state"])]
        for action in vector["actions"][: vector["result"].get("action")]:
            states.append(ours.apply(states[-1], action))
        for state in states:
            expected = running.in_any_order(theirs.legal(theirs.load(ours.data(state))))
            assert running.in_any_order(ours.legal(state)) == expected, vector["example"]
