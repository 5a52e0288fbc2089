"""A history plays what a seat may play, and tells a seat nothing hidden."""

import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.play import made_up, steered, whole_game
from tests.support.seeded import position
from tests.support.strategies import any_rules, busy_position, rngs

TENS = [(0, "10H JH QH KH")]


def begun(hands, **how):
    return sh.History.from_state(position(sh.MAY_I, hands, **how))


def code(call, *arguments, **named):
    with pytest.raises(sh.IllegalAction) as refusal:
        call(*arguments, **named)
    return refusal.value.violations[0].code


def test_a_move_is_played_whole_or_not_at_all():
    history = begun(["7H 8H 9H 2C", "3C", "4C"], table=TENS, phase="play")
    lay_offs = [sh.LayOff(0, card, 0) for card in ("9H", "8H", "7H")]
    assert code(history.play, 0, *lay_offs[::2]) == "lay-off.fit"
    after = history.play(0, *lay_offs, version=1)
    assert (after.version, after.state.hands[0]) == (4, sh.parse_cards("2C"))
    assert after.undo(0).state == history.state
    assert history.play(0) is history


def test_a_seat_moves_only_for_itself_and_learns_nothing_by_trying():
    history = begun(["KH 2C", "3C", "4C"], phase="play")
    assert {code(history.play, 1, sh.Discard(0, card)) for card in ("KH", "KS")} == {"turn.player"}


def test_a_refusal_cannot_name_the_top_of_the_stock():
    history = begun(["5H", "3C", "4C"], stock="KD")
    tries = [(sh.DrawStock(0), sh.Discard(0, card)) for card in ("KD", "KS")]
    assert {code(history.play, 0, *actions) for actions in tries} == {"history.unseen"}


def test_a_late_message_is_stale():
    window = begun(["5H", "2C", "3C", "4C"], discards="9D").play(0, sh.DrawStock(0))
    assert code(window.play, 1, sh.Buy(1), version=1) == "history.stale"
    assert code(window.settle, [], version=1) == code(window.undo, 0, 1) == "history.stale"
    settled = window.settle([sh.Buy(3), sh.Buy(2)], version=2)
    assert settled.state == sh.apply(sh.apply(window.state, sh.Pass(1)), sh.Buy(2))
    assert code(settled.undo, 2) == "history.no-move"


def test_what_can_be_taken_back():
    start = begun(["9H KS 2C", "3C", "4C"], table=TENS, discards="9D")
    played = start.play(0, sh.DrawDiscard(0)).play(0, sh.LayOff(0, "9H", 0))
    back = played.undo(0).undo(0)
    assert (back.state, back.version) == (start.state, 5)
    assert code(back.undo, 0) == code(played.undo, 1) == "history.no-move"
    assert back.known_cards(1) == {0: sh.parse_cards("9H"), 2: ()}
    answered = played.play(0, sh.Discard(0, "KS")).play(1, sh.DrawDiscard(1))
    assert code(answered.undo, 0) == code(answered.undo(1).undo, 0) == "history.no-move"


def test_a_pass_that_showed_another_seat_a_card_stands():
    history = begun(["5H", "2C", "3C"], discards="9D").play(0, sh.DrawStock(0))
    assert code(history.play(1, sh.Pass(1)).undo, 1) == "history.seen"


def test_a_call_makes_a_known_card_uncertain():
    history = begun(["9H 2C 3D", "3C 4C 5S", "4C"], table=TENS, discards="9D", turn=1)
    history = history.play(1, sh.DrawDiscard(1), sh.Discard(1, "5S")).play(2, sh.DrawDiscard(2))
    history = history.play(2, sh.Discard(2, "4C")).play(0, sh.DrawDiscard(0), sh.Discard(0, "9H"))
    assert history.known_cards(2)[1] == sh.parse_cards("9D")
    called = history.play(1, sh.CallShanghai(1, 0))
    assert called.known_cards(2) == {0: sh.parse_cards("4C"), 1: ()}
    assert len(called.known_cards(1)[0]) == 2


def test_the_record_has_the_start_and_not_what_was_taken_back():
    history = sh.History(sh.MAY_I, 3, seed=1, dealer=2, round=4, totals=iter([5, 0, 9]))
    history = history.play(0, sh.DrawDiscard(0)).undo(0).play(0, sh.DrawStock(0))
    assert [*sh.replay(history.record)][-1] == history.state
    assert sh.History.from_record(history.record).state == history.state
    assert history.record.actions == (sh.DrawStock(0),)
    with pytest.raises(sh.ShanghaiError, match="no record"):
        _ = sh.History.from_state(history.state).record


def test_a_whole_game():
    game = whole_game(sh.MAY_I)
    history = sh.History.from_record(sh.Record(sh.MAY_I, 4, 1, [action for _, action, _ in game]))
    assert history.state.seed not in repr(history).split()
    assert sh.from_json(sh.to_json(history), sh.History) == history
    assert pickle.loads(pickle.dumps(history)) == history

    told = [(event, game[0][0]) for event in sh.opening_events(game[0][0], 2)]
    told += [
        (event, before) for before, action, _ in game for event in sh.events(before, action, 2)
    ]
    assert list(map(sh.describe, history.events(2))) == [sh.describe(*each, you=2) for each in told]

    assert [(each.went_out, each.scores) for each in history.statistics()] == [
        (each.went_out, each.scores) for each in history.state.results
    ]
    for found in history.statistics():
        for seat in range(4):
            own = [a for before, a, _ in game if (before.round, a.player) == (found.round, seat)]
            kinds = list(map(type, own))
            assert found.buys[seat] == kinds.count(sh.Buy)
            turns = None
            if sh.LayDown in kinds:
                turns = kinds[: kinds.index(sh.LayDown)].count(sh.Discard) + 1
            assert found.down_in_turn[seat] == turns


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"version": 9}, "$.version"),
        ({"moves": [{"seat": 0, "actions": [sh.DrawDiscard(1)]}]}, "$.moves[0]"),
        ({"moves": [{"seat": 1, "actions": []}]}, "$.moves[0]"),
        ({"moves": [{"seat": None, "actions": [sh.DrawStock(1)]}]}, "$.moves[0].actions"),
    ],
)
def test_an_edited_history_is_refused(change, path):
    data = sh.to_data(sh.History(sh.MAY_I, 3, seed=7)) | sh.to_data(change)
    with pytest.raises(sh.FormatError) as error:
        sh.from_data(data, sh.History)
    assert error.value.path == path


def attempt(history, rng):
    """A seat, a method of a history, and its other arguments. Many are refused."""
    state, roll = history.state, rng.random()
    if roll < 0.3:
        return (
            rng.choice(
                [state.to_act, rng.randrange(state.players), (state.turn - 1) % state.players]
            ),
            "undo",
            (),
        )
    actions = [steered(state, rng)]
    if roll < 0.5:
        actions.append(made_up(sh.apply(state, actions[0]), rng))
    return state.to_act, "play", actions


def outcome(history, seat, method, arguments):
    try:
        return getattr(history, method)(seat, *arguments), None
    except sh.IllegalAction as refusal:
        return history, refusal.violations


@effort(40)
@given(any_rules, rngs)
def test_known_cards_are_held_and_events_add_up(rules, rng):
    history = sh.History.from_state(busy_position(rules, rng, 7))
    seat = rng.choice([None, *range(history.state.players)])
    heard = list(history.events(seat))
    for _ in range(60):
        if history.state.is_over:
            break
        since, (history, _) = history.version, outcome(history, *attempt(history, rng))
        heard += history.events(seat, since)
        known = history.known_cards(seat)
        assert all(Counter(cards) <= Counter(history.state.hands[s]) for s, cards in known.items())
    assert heard == list(history.events(seat))
    assert sh.from_json(sh.to_json(history), sh.History) == history
    sh.sample_state(sh.view(history.state, seat), 0, known=history.known_cards(seat))


def test_a_try_that_is_refused_or_taken_back_tells_nobody_anything():
    """The same try is made in two games that differ only in what one seat can't see."""
    tally = Counter()

    @effort(40)
    @given(any_rules, rngs)
    def same_in_both(rules, rng):
        state = busy_position(rules, rng, 7)
        for _ in range(25):
            if state.is_over:
                break
            real = sh.History.from_state(state)
            mover, _, actions = attempt(real, random.Random(rng.random() * 0.7))
            watcher = rng.choice([mover, mover, rng.randrange(state.players)])
            other = sh.History.from_state(
                sh.sample_state(sh.view(state, watcher), rng.random().hex())
            )
            (real, refusal), (other, other_refusal) = (
                outcome(each, mover, "play", actions) for each in (real, other)
            )
            if watcher == mover:
                assert refusal == other_refusal
            (back, kept), (other_back, _) = (
                outcome(each, mover, "undo", ()) for each in (real, other)
            )
            if not (refusal or other_refusal or kept):
                assert back.state == state
                assert back.events(watcher) == other_back.events(watcher)
                assert sh.view(real.state, watcher) == sh.view(other.state, watcher)
            tally[refusal[0].code if refusal else kept[0].code if kept else "taken back"] += 1
            state = real.state

    same_in_both()
    assert min(tally[each] for each in ("taken back", "history.seen", "history.unseen")) > 5
