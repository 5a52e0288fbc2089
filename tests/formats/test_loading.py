"""Loading trusts nothing."""

import copy
import json
import random
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.play import after, steps, whole_game
from tests.support.seeded import position

TABLE = [(0, sh.Meld("set", "9C 9D 9H")), (1, sh.Meld("run", "5H JK 7H 8H"))]
PLAY = position(sh.MAY_I, ["9S KH", "2C 5D", "3C"], phase="play", table=TABLE, discards="4D")
CALL = after(PLAY, sh.Discard(0, "9S"))
OVER = after(PLAY, sh.LayOff(0, "9S", 0), sh.Discard(0, "KH"))
BUY = after(PLAY, sh.Discard(0, "KH"), sh.DrawStock(1))
RECORD = sh.Record(sh.MAY_I, 3, 7, [sh.DrawDiscard(1), sh.LayOff(1, "9S", 0)])
GONE = object()


def changed(value, path, new):
    data = place = sh.to_data(value)
    *steps, last = [int(step) if step.isdigit() else step for step in path.split("/")]
    for step in steps:
        place = place[step]
    if new is GONE:
        del place[last]
    else:
        place[last] = new
    return data


@pytest.mark.parametrize(
    ("value", "path", "new", "where", "cause"),
    [
        (PLAY, "stock/0", GONE, "stock", "nowhere in the game"),
        (PLAY, "hands/2", ["9S", "9S"], "hands[2][1]", "one more 9S"),
        (PLAY, "hands/2/0", "1H", "hands[2][0]", "a card such as"),
        (PLAY, "hands/0", ["9S", "KH"], "hands[0]", "sorted"),
        (PLAY, "hands/2", GONE, "hands", "a list of 3"),
        (PLAY, "stock", ["2C"] * 401, "stock", "400 items"),
        (PLAY, "table/1/meld/cards/0", "4H", "table[1].meld", "run.sequence"),
        (PLAY, "table/0/meld/cards", ["9H", "9C", "9D"], "table[0].meld.cards", "sorted"),
        (PLAY, "table/0/owner", 3, "table[0].owner", "from 0 to 2"),
        (PLAY, "table/0/played_by", [0], "table[0].played_by", "a list of 3"),
        (PLAY, "down/2", True, "down[2]", "own a meld"),
        (PLAY, "turn", -1, "turn", "from 0 to 2"),
        (PLAY, "turn", True, "turn", "found true"),
        (PLAY, "round", "1", "round", "a whole number"),
        (PLAY, "round", 8, "round", "from 1 to 7"),
        (PLAY, "players", 9, "players", "3 to 5 players"),
        (PLAY, "to_act", 1, "to_act", "seat 0 is to act"),
        (PLAY, "phase", "buy", "phase", "no discard on offer"),
        (PLAY, "phase", "later", "phase", '"draw", "buy"'),
        (PLAY, "offer", "4D", "offer", "nothing is on offer"),
        (PLAY, "buys_left/0", 3, "buys_left[0]", "from 0 to 2"),
        (PLAY, "turns_played", 500, "turns_played", "turn limit"),
        (PLAY, "perfect_cut", True, "perfect_cut", "no cut"),
        (PLAY, "totals/0", 5, "totals", r"\[0, 0, 0\]"),
        (PLAY, "is_over", 0, "is_over", "false"),
        (PLAY, "seed", 7, "seed", "text"),
        (PLAY, "seed", "\ud800", "seed", "Unicode"),
        (PLAY, "seed", GONE, "seed", "missing"),
        (PLAY, "luck", 1, "luck", "unknown"),
        (PLAY, "format", 2, "format", "upgrade"),
        (PLAY, "format", GONE, "format", "missing"),
        (PLAY, "rules/melds/ace", "top", "rules.melds.ace", '"high"'),
        (PLAY, "rules/melds/wild_twos", 0, "rules.melds.wild_twos", "false"),
        (PLAY, "rules/buying/limit", "2", "rules.buying.limit", "written as 2"),
        (PLAY, "rules/scoring/values/A", GONE, "rules.scoring.values", "written as"),
        (PLAY, "rules/deal/decks", 1, "rules.deal.decks", "to deal 11"),
        (CALL, "to_act", 2, "to_act", "can't be asked"),
        (CALL, "called/1", True, "offer", "live top discard"),
        (CALL, "turn", 2, "turn", "discarder's turn"),
        (BUY, "phase", "shanghai", "phase", "can't be called"),
        (BUY, "to_act", 0, "to_act", "can't be asked"),
        (BUY, "down_this_turn", True, "down_this_turn", "just laid down"),
        (BUY, "called/0", "no", "called[0]", "true or false"),
        (OVER, "results/0/scores/1", 0, "results[0].scores", "aren't the scores"),
        (OVER, "results/0/ending", "blocked", "results[0].went_out", "blocked"),
        (OVER, "results", [], "results", "one result for each"),
        (OVER, "round", 7, "phase", "last round"),
        (sh.view(PLAY, 0), "hand", ["KH"], "hand", "holds 2"),
        (sh.view(PLAY, 0), "stock_size", 3, "stock_size", "add up"),
        (sh.view(OVER, 0), "hands", None, "hands", "when a round is over"),
        (RECORD, "actions/1/end", "top", "actions[1].end", '"low"'),
        (RECORD, "actions/0/type", "cheat", "actions[0].type", '"draw-discard"'),
        (RECORD, "dealer", 3, "dealer", "from 0 to 2"),
        (sh.Buy(1), "player", 1.5, "player", "a whole number"),
        (sh.Buy(1), "type", "pass", "type", '"buy"'),
        (sh.validate_meld("", sh.MAY_I), "ok", True, "ok", "with readings"),
    ],
    ids=lambda each: each if isinstance(each, str) and each.isascii() else "",
)
def test_what_is_wrong_is_named_with_its_path(value, path, new, where, cause):
    with pytest.raises(sh.FormatError, match=cause) as caught:
        sh.from_json(json.dumps(changed(value, path, new)), type(value))
    assert caught.value.path == f"$.{where}"


TEXT = sh.to_json(PLAY)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "isn't JSON"),
        (TEXT[:-20], "isn't JSON"),
        ("[]", "expected an object"),
        (TEXT.replace('"owner":1', '"owner":1,"owner":1'), r"table\[1\]\.owner: .* twice"),
        (TEXT.replace('"step":0', '"step":NaN'), r"\$\.step"),
        (TEXT.replace('"step":0', '"step":' + "1" * 5000), "too many digits"),
        (TEXT + " " * 10_000_000, "10 MB"),
        ("[" * 33 + "]" * 33, "32 deep"),
        ("[" * 1_000_000, "32 deep"),
        ('"\\' * 1_000_000, "isn't JSON"),
        (b'{"\xff": 1}', "UTF-8"),
    ],
    ids=lambda each: str(each[:20]),
)
def test_bad_text(text, cause):
    with pytest.raises(sh.FormatError, match=cause):
        sh.from_json(text, sh.State)


def test_how_it_was_saved_changes_nothing():
    pretty = json.dumps(sh.to_data(PLAY), indent=2, sort_keys=True).replace("\n", "\r\n")
    saved = [pretty.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le")]
    for text in (pretty, "\ufeff" + pretty, TEXT.replace('"round":1', '"round":1.0'), *saved):
        assert sh.from_json(text, sh.State) == PLAY


def test_a_name_may_be_saved_with_its_accents_apart():
    rules = sh.MAY_I.replace({"name": "Café"})
    assert sh.from_data(sh.to_data(rules) | {"name": "Cafe\u0301"}, sh.Rules) == rules


def test_brackets_in_text_are_not_nesting():
    state = sh.new_game(sh.MAY_I, 3, seed='\\"' + "[" * 40)
    assert sh.from_json(sh.to_json(state), sh.State) == state


def test_wrong_arguments_are_type_errors():
    for call in (
        lambda: sh.to_json(object()),
        lambda: sh.from_json("1", int),
        lambda: sh.from_json({}, sh.State),
    ):
        with pytest.raises(TypeError):
            call()


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list) and key != "stock":
            yield from places(value)


junk = st.sampled_from(
    [None, True, False, 0, 1, 2, 3, 499, "buy", "shanghai", "draw", "JK", [], {}]
)


@effort(500)
@given(st.data())
def test_fuzzed_data_is_refused_or_can_be_played_on(data):
    game = whole_game(sh.MAY_I)
    state = data.draw(st.sampled_from([PLAY, CALL, OVER, BUY, game[150][0], game[-1][2]]))
    value = data.draw(st.sampled_from([state, state, sh.view(state, 1), RECORD]))
    fuzzed = sh.to_data(value)
    for _ in range(data.draw(st.integers(1, 2))):
        holder, key = data.draw(st.sampled_from(list(places(fuzzed))))
        holder[key] = copy.copy(data.draw(junk | st.integers() | st.text(max_size=3) | st.floats()))
    try:
        loaded = sh.from_data(fuzzed, type(value))
    except sh.FormatError as error:
        path = error.path
    else:
        path = "$."
        if isinstance(loaded, sh.View):
            loaded = sh.sample_state(loaded, 0)
        if isinstance(loaded, sh.State):
            *_, last = (
                loaded,
                *[state for _, _, state in islice(steps(loaded, random.Random(0)), 8)],
            )
            assert last.is_over or last.step == loaded.step + 8
    assert path.startswith("$.")


@given(st.text() | st.binary() | st.from_regex(r'[\[\]{}",:0-9a-z\\]*', fullmatch=True))
def test_fuzzed_text_is_a_format_error(text):
    with pytest.raises(sh.FormatError):
        sh.from_json(text, sh.State)
