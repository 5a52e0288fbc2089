"""Claims, events, and what they must not give away."""

import random
from itertools import combinations, islice

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.play import after, made_up, steps, whole_game
from tests.support.samples import STATE
from tests.support.seeded import position
from tests.support.strategies import VARIANTS, any_rules, busy_position, rngs, table_size


def asked_one_by_one(state, claims):
    """Close the window as the rules do, asking each seat in turn."""
    actions, window = [], (state.phase, state.turns_played, len(state.discards))
    while (state.phase, state.turns_played, len(state.discards)) == window:
        own = [claim for claim in sh.legal_actions(state) if claim in claims]
        actions.append(own[0] if own else sh.Pass(state.to_act))
        state = sh.apply(state, actions[-1])
    return tuple(actions)


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_settling_claims_is_asking_in_turn(rules):
    rng, seen = random.Random(0), set()
    windows = [state for state, _, _ in whole_game(rules) if state.phase in ("buy", "shanghai")]
    for state in [*windows[:40], *[each for each in windows if each.phase == "shanghai"]]:
        offered = [claim for seat in range(4) for claim in sh.claims(sh.view(state, seat), seat)]
        assert [c for c in offered if c.player == state.to_act] == list(
            sh.legal_actions(state)[:-1]
        )
        noise = [sh.Buy(state.turn), sh.Buy(7), sh.Pass(state.to_act), sh.CallShanghai(1, 99)]
        for sent in [each for count in range(3) for each in combinations(offered, count)]:
            shouted = rng.sample([*sent, *sent, *noise], 2 * len(sent) + 4)
            settled = sh.settle_claims(state, shouted)
            assert settled == asked_one_by_one(state, sent)
            assert not sent or settled[-1] in sent
        seen.add(state.phase)
    assert seen == {"buy", "shanghai"} if rules.play.shanghai_calls else seen == {"buy"}


def test_a_seat_that_passed_has_no_claim():
    state = position(sh.FAMILY, ["5H", "2C", "3C", "4C"], discards="9D", buys_left=[3, 3, 0, 3])
    assert (sh.claims(state, 1), sh.settle_claims(state, [sh.Buy(1)])) == ((), ())
    window = after(state, sh.DrawStock(0), sh.Pass(1))
    assert [sh.claims(window, seat) for seat in range(4)] == [(), (), (), (sh.Buy(3),)]
    assert sh.settle_claims(window, [sh.Buy(1), sh.Buy(2)]) == (sh.Pass(3),)


def test_a_claim_may_leave_out_the_only_end():
    table = [(0, sh.Meld("run", "5H 6H 7H 8H"))]
    state = position(sh.MAY_I, ["9H KS", "2C 2D", "3C 3D"], phase="play", table=table)
    settled = sh.settle_claims(sh.apply(state, sh.Discard(0, "9H")), [sh.CallShanghai(2, 0)])
    assert settled == (sh.Pass(1), sh.CallShanghai(2, 0, end="high"))


def test_an_illegal_action_has_no_events():
    with pytest.raises(sh.IllegalAction):
        sh.events(sh.new_game(sh.MAY_I, 3, seed=1), sh.Pass(1), None)


def follow(hand, sizes, seat, event):
    """What a UI can keep track of from events alone."""
    match event:
        case sh.DrewDiscard() | sh.DrewStock() | sh.Bought():
            moves = [(event.player, event.card, 1)]
        case sh.Discarded() | sh.LaidOff():
            moves = [(event.player, event.card, -1)]
        case sh.LaidDown() | sh.LaidMeld():
            melds = event.melds if isinstance(event, sh.LaidDown) else [event.meld]
            moves = [(event.player, card, -1) for meld in melds for card in meld.cards]
        case sh.SwappedJoker():
            moves = [(event.player, event.card, -1), (event.player, event.wild, 1)]
        case sh.TookCard():
            moves = [(event.giver, event.card, -1), (event.player, event.card, 1)]
        case sh.Dealt():
            hand[:], sizes[:], moves = event.hand, [len(event.hand)] * len(sizes), []
        case _:
            moves = []
    for player, card, change in moves:
        sizes[player] += change
        if player == seat:
            (hand.append if change > 0 else hand.remove)(card)


@effort(30)
@given(any_rules, rngs)
def test_events_account_for_every_card(rules, rng):
    state = sh.new_game(rules, table_size(rules, rng), seed=rng.random().hex())
    seat = rng.randrange(state.players)
    hand, sizes = list(state.hands[seat]), list(map(len, state.hands))
    for before, action, state in islice(steps(state, rng), 400):  # noqa: B020
        for event in sh.events(before, action, seat):
            follow(hand, sizes, seat, event)
            assert sh.from_json(sh.to_json(event), sh.Event) == event
        assert (tuple(sorted(hand)), sizes) == (state.hands[seat], list(map(len, state.hands)))


def all_that_is_sent(state, seat, tried):
    seen = sh.view(state, seat)
    own = [action for action in tried if action.player == seat]
    sent = [seen, sh.to_json(seen), list(islice(sh.legal_actions(seen), 100))]
    sent += [sh.validate_action(seen, action) for action in tried]
    sent += [sh.validate_action(state, action) for action in own]
    sent += [sh.claims(state, each) for each in range(state.players)]
    return sent, repr([state, *sent, sh.legal_actions(seen)])


@effort(40)
@given(any_rules, rngs)
def test_nothing_hidden_leaks(rules, rng):
    """Two states that differ only in what a seat can't know look the same to it."""
    start = busy_position(rules, rng, 10)
    for state, action, result in islice(steps(start, rng), 25):
        seat = rng.choice([None, *range(state.players)])
        # A card that the action shows becomes known, so the actor's hand is kept.
        known = {action.player: state.hands[action.player]}
        twin = sh.sample_state(sh.view(state, seat), rng.random().hex())
        tried = [action, *[made_up(state, rng) for _ in range(4)]]
        assert all_that_is_sent(state, seat, tried) == all_that_is_sent(twin, seat, tried)

        shows = not isinstance(action, sh.DrawStock | sh.Buy | sh.Pass | sh.CallShanghai | sh.Deal)
        twin = sh.sample_state(sh.view(state, seat), 1, known=known if shows else None)
        twin_result = sh.apply(twin, action)
        # Whatever the seat then sees differently, it has come to know by the rules.
        if sh.view(twin_result, seat) == sh.view(result, seat):
            events = [sh.events(each, action, seat) for each in (state, twin)]
            assert sorted(map(repr, events[0])) == sorted(map(repr, events[1]))
        else:
            told = result.phase in ("round-over", "game-over") or isinstance(action, sh.Deal)
            assert told or result.hands[seat] != state.hands[seat]


def test_a_transition_has_the_next_state_and_keeps_each_seats_secrets():
    state = position(sh.MAY_I, ["5H", "2C", "3C"], stock="KD")
    step = sh.transition(state, sh.DrawStock(0))
    assert step.state == sh.apply(state, sh.DrawStock(0))
    assert [str(step.events(seat)[0].card) for seat in (0, 1, None)] == ["KD", "None", "None"]
    assert "KD" not in repr(step)
    with pytest.raises(sh.ShanghaiError, match="seat must be from 0 to 2"):
        step.events(3)


def test_the_opening_events_tell_of_the_first_deal_alone():
    state = sh.new_game(sh.TEN_ROUND, 3, seed=7)
    dealt = sh.Dealt(1, state.dealer, state.hands[1], state.offer, False)
    assert sh.opening_events(state, 1) == (dealt, sh.TurnBegan(state.turn))
    assert sh.opening_events(state, None)[0].hand == ()
    for other in (
        sh.apply(state, sh.DrawDiscard(state.turn)),
        position(sh.MAY_I, ["5H", "2C", "3C"]),
    ):
        with pytest.raises(sh.ShanghaiError, match="the state that new_game gave"):
            sh.opening_events(other, 0)


def test_who_discarded_and_who_called_are_attributes():
    for game in (STATE, sh.view(STATE, None)):
        assert (game.discarded_by, game.called) == ((2, 0, 1), (False, True, False))
