"""Nothing stored is lost, and what is written fits the schema."""

import json
import os
import pickle
import random
import subprocess
import sys
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given

import shanghai_rules as sh
from spec.tools import prose
from tests.support.effort import effort
from tests.support.play import made_up, steps, whole_game
from tests.support.refusals import violations
from tests.support.samples import one_of_each
from tests.support.strategies import VARIANTS, any_rules, busy_position, rngs, table_size

SCHEMA = json.loads(files("shanghai_rules").joinpath("schema.json").read_text(encoding="utf-8"))


@cache
def validator(name):
    return jsonschema.Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def round_trip(value, name):
    data = json.loads(sh.to_json(value))
    assert data == sh.to_data(value)
    validator(name).validate(data)
    for again in (sh.from_data(data, getattr(sh, name)), pickle.loads(pickle.dumps(value))):
        assert again == value
        assert hash(again) == hash(value)


def test_the_schema_is_one_and_refuses_what_it_should():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    state = sh.to_data(sh.new_game(sh.MAY_I, 3))
    assert jsonschema.Draft202012Validator(SCHEMA).is_valid(state)
    for change in ({"phase": "x"}, {"stock": ["1H"]}, {"extra": 1}, {"format": 2}):
        assert not validator("State").is_valid(state | change)


def test_the_prose_shows_real_rules_and_names_every_key():
    page = (prose.SPEC / "formats.md").read_text(encoding="utf-8")
    assert json.loads(page.split("```json")[1].split("```")[0]) == sh.to_data(sh.MAY_I)
    shapes = [SCHEMA["$defs"][name] for name in ("State", "View")]
    tagged = SCHEMA["$defs"]["Action"]["anyOf"] + SCHEMA["$defs"]["Event"]["anyOf"]
    shapes += [SCHEMA["$defs"][each["$ref"].rpartition("/")[2]] for each in tagged]
    names = {key for shape in shapes for key in shape["properties"]}
    names |= {shape["properties"]["type"]["const"] for shape in shapes[2:]}
    assert [name for name in names if f"`{name}`" not in page] == []


@effort(25)
@given(any_rules, rngs)
def test_every_public_value(rules, rng):
    round_trip(rules, "Rules")
    start = sh.new_game(rules, table_size(rules, rng), seed="é", dealer=0)
    played = list(islice(steps(start, rng), 150))
    record = sh.Record(rules, start.players, "é", [action for _, action, _ in played], dealer=0)
    round_trip(sh.Record(rules, start.players, 7, record.actions[:9]), "Record")
    assert list(sh.replay(sh.from_json(sh.to_json(record), sh.Record))) == [start] + [
        s[2] for s in played
    ]
    for before, action, state in [
        *played[-2:],
        *islice(steps(busy_position(rules, rng, 9), rng), 4),
    ]:
        seat = rng.choice([None, action.player])
        round_trip(state, "State")
        round_trip(sh.view(state, seat), "View")
        for tried in (action, made_up(before, rng)):
            round_trip(tried, "Action")
            round_trip(sh.validate_action(before, tried), "Verdict")
        for event in sh.events(before, action, seat):
            round_trip(event, "Event")


def test_melds_and_verdicts():
    verdict = sh.validate_meld("7H JK JK JK", sh.FAMILY)
    round_trip(verdict, "Verdict")
    round_trip(verdict.readings[2], "Meld")
    round_trip(sh.validate_contract(["7H 7D 7S", "JK 4S 5S 6S"], sh.MAY_I, 2), "Verdict")
    for violation in {violation.code: violation for _, violation in violations()}.values():
        round_trip(sh.Verdict((), (violation,)), "Verdict")
    assert sh.from_json(sh.to_json(verdict), sh.Verdict[sh.Meld]) == verdict


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_every_kind_of_state_of_a_whole_game_loads(rules):
    for index, (before, action, state) in enumerate(whole_game(rules)):
        if index % 10 == 0 or state.phase in ("shanghai", "round-over", "game-over"):
            assert sh.from_json(sh.to_json(state), sh.State) == state
            seen = sh.view(state, index % 4)
            assert sh.from_json(sh.to_json(seen), sh.View) == seen
        if state.phase in ("round-over", "game-over") or before.phase == "round-over":
            for event in sh.events(before, action, 0):
                round_trip(event, "Event")


def play_on(state):
    """The rest of the round at random, which takes it through reshuffles."""
    rng, end = random.Random(0), state.round
    while state.round == end and not state.is_over:
        legal = sh.legal_actions(state)
        state = sh.apply(state, rng.choice(list(legal.of(sh.Discard)) or legal))
        yield state


ELSEWHERE = """
import pickle, sys
import shanghai_rules as sh
from tests.formats.test_round_trips import play_on
for pickled, text in pickle.load(sys.stdin.buffer):
    state = sh.from_json(text, sh.State)
    assert {pickled} == {state}
    print(*[sh.to_json(list(play_on(each))[-1]) for each in (pickled, state)])
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_stored_state_plays_on_the_same_in_another_process(hash_seed):
    states = [whole_game(rules)[200][0] for rules in VARIANTS]
    played = [list(play_on(state)) for state in states]
    assert all(any(state.reshuffles for state in each) for each in played)
    output = subprocess.check_output(
        [sys.executable, "-c", ELSEWHERE],
        input=pickle.dumps([(state, sh.to_json(state)) for state in states if hash(state)]),
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
    )
    assert output.decode().splitlines() == [" ".join([sh.to_json(each[-1])] * 2) for each in played]


def test_errors_pickle():
    state = sh.new_game(sh.MAY_I, 3)
    for call in (
        lambda: sh.apply(state, sh.Pass(0)),
        lambda: sh.parse_card("1H"),
        lambda: sh.from_json("[]", sh.State),
        lambda: sh.parse_rules(""),
        lambda: sh.preset(""),
    ):
        with pytest.raises(sh.ShanghaiError) as caught:
            call()
        error, again = caught.value, pickle.loads(pickle.dumps(caught.value))
        assert (type(again), str(again), vars(again)) == (type(error), str(error), vars(error))


def test_replay_stops_at_the_first_illegal_action():
    states = sh.replay(sh.Record(sh.MAY_I, 3, 7, [sh.DrawDiscard(1), sh.DrawStock(1)]))
    assert [state.step for state in islice(states, 2)] == [0, 1]
    with pytest.raises(sh.IllegalAction, match=r"actions\[1\]"):
        next(states)


SAMPLES = {name: each for name, each in one_of_each().items() if not isinstance(each, Exception)}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_result_is_written_and_each_with_a_shape_is_read(name):
    json.loads(sh.to_json([SAMPLES[name]]), parse_constant=pytest.fail)
    if name in SCHEMA["$defs"]:
        round_trip(SAMPLES[name], name)


def test_lists_and_dicts_of_results():
    history = sh.History(sh.MAY_I, 3, seed=7).play(1, sh.DrawDiscard(1))
    assert sh.from_json(sh.to_json(history.events(0)), list[sh.Event]) == list(history.events(0))
    assert sh.to_data(history.known_cards(0)) == {"1": [str(history.events(0)[0].card)], "2": []}
    assert sh.to_data(sh.Estimate(1.0, float("inf"))) == {"value": 1.0, "margin": None}
