"""Every state of the small games, and that the search would find a fault."""

from itertools import islice
from pathlib import Path

import pytest

import shanghai_rules as sh
from spec.tools import notation
from tests.support.invariants import INVARIANTS, cards_in

from . import reach
from .candidates import UNHELD, candidates
from .checks import every_check
from .search import Check, Counterexample, Node, search, walk
from .situations import Situations
from .small_games import GAMES
from .writing import as_data, in_notation
from .wrong_libraries import WRONG

QUICK = [name for name, game in GAMES.items() if game.states < 500]
LONGEST_FIRST = sorted(GAMES, key=lambda name: -GAMES[name].states)
LEAK = "the_card_taken_after_a_call_is_shown_to_all"


def search_in_full(game):
    situations, reached = Situations(), set()
    noting = Check("noting what is reached", step=lambda step: reached.update(reach.tags_of(step)))
    size = search(game, [*every_check(game, situations), noting])
    assert size == (game.states, game.steps)
    for verdicts in situations.values():
        reached.update(*[reach.tags_of_refusal(first) for _, (first, *_) in verdicts.refused])
    options = reach.options_of(game)
    for tag in game.reaches.split():
        assert reach.matters(game, options[tag]) if tag in options else tag in reached, tag


def first_states(game, count):
    return islice((found.state for found in walk(game) if isinstance(found, Node)), count)


@pytest.mark.prove
@pytest.mark.parametrize("name", LONGEST_FIRST)
def test_every_state(name):
    search_in_full(GAMES[name])


@pytest.mark.parametrize("name", QUICK)
def test_every_state_of_the_smallest(name):
    search_in_full(GAMES[name])


def test_the_games_reach_all_of_the_specification():
    assert {tag for game in GAMES.values() for tag in game.reaches.split()} == reach.everything()


def test_an_option_that_changes_nothing_is_not_reached():
    assert not reach.matters(GAMES["one-call"], "melds.ace")


def test_the_games_are_as_many_and_as_small_as_stated():
    starts = [game.start for game in GAMES.values()]
    states, steps = map(sum, zip(*[(g.states, g.steps) for g in GAMES.values()], strict=True))
    stated = f"{len(GAMES)} small games, with {states:,} states and {steps:,} steps"
    assert stated in (Path(__file__).parents[2] / "spec/checking.md").read_text(encoding="utf-8")
    assert {start.players for start in starts} == {2, 3}
    assert max(start.rules.ending.turn_limit for start in starts) == 6
    assert {len(cards_in(start)) for start in starts} == {11, 12, 13}
    assert UNHELD.rank not in {card.rank for start in starts for card in cards_in(start)}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_library_is_refuted(name, monkeypatch):
    wrong = WRONG[name]
    game = GAMES[wrong.game]
    [check] = [each for each in every_check(game, Situations()) if each.name == wrong.check]
    wrong.install(monkeypatch)
    with pytest.raises(Counterexample) as failure:
        search(game, [check])
    assert failure.value.name == wrong.check
    assert isinstance(failure.value.__cause__, AssertionError), "a crash is no refutation"


def test_every_check_has_a_wrong_library():
    names = {check.name for check in every_check(GAMES["one-call"], Situations())}
    assert {wrong.check for wrong in WRONG.values()} == names >= set(INVARIANTS)


def test_the_quick_slice_gives_the_shortest_way_to_a_leak(monkeypatch):
    game = GAMES["one-call"]
    assert game.name in QUICK
    WRONG[LEAK].install(monkeypatch)
    with pytest.raises(Counterexample, match="seat 2 is told") as failure:
        search_in_full(game)
    assert failure.value.example == f"{game.example}; 0 discard 9S; 1 call-shanghai 0"


@pytest.mark.parametrize("name", ["one-call", "two-runs", "new-melds", "swaps-slid", "all-wild"])
def test_a_failure_can_be_read_back_as_an_example(name):
    game = GAMES[name]
    actions = [each for state in first_states(game, 3) for each in candidates(state)]
    # The notation has no negative seat, and no end for a swap but after `onto`.
    actions = [
        each
        for each in actions
        if each.player >= 0 and not (type(each) is sh.SwapJoker and each.onto is None and each.end)
    ]
    example = "; ".join([game.example, *map(in_notation, actions)])
    [case] = notation.cases(name, f"{example} => ok")
    assert [sh.from_data(each, sh.Action) for each in case["actions"]] == actions


def test_remembered_data_is_what_the_library_writes():
    for state in first_states(GAMES["next-deal"], 100):
        for game in (state, sh.view(state, 0), sh.view(state, None)):
            assert as_data(game) == sh.to_data(game)
