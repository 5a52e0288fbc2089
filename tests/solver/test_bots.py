import random
from collections import Counter

import pytest

import shanghai_rules as sh
from shanghai_rules._base import effort
from tests.support.seeded import position
from tests.support.strategies import VARIANTS

NINES = [(1, sh.Meld("set", "9C 9D 9H"))]


def choice(bot, state):
    return bot(sh.view(state, state.to_act), random.Random(0))


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_passive_never_buys_calls_or_melds(rules):
    state, kinds = sh.new_game(rules.replace({"ending.turn_limit": 20}), 3, seed=1), set()
    while not state.is_over:
        action = choice(sh.bots.passive, state)
        kinds.add(type(action))
        state = sh.apply(state, action)
    assert kinds == {sh.DrawStock, sh.Pass, sh.Discard, sh.Deal}


def test_passive_keeps_its_jokers_and_a_last_card_that_it_must():
    state = position(sh.MAY_I, ["2C KH JK", "2C", "3C"], phase="play")
    assert choice(sh.bots.passive, state) == sh.Discard(0, "KH")
    state = position(sh.MAY_I, ["KH", "2C", "3C"], phase="play", round=7)
    assert choice(sh.bots.passive, state) == sh.Pass(0)


@pytest.mark.parametrize("bot", [sh.bots.passive, sh.bots.casual, sh.bots.greedy])
def test_a_bot_needs_the_view_of_the_seat_to_act(bot):
    state = sh.new_game(sh.MAY_I, 3, seed=1)
    for seat in (None, 0):
        with pytest.raises(sh.ShanghaiError, match="seat that is to act"):
            bot(sh.view(state, seat), random.Random(0))
    with pytest.raises(TypeError):
        bot(state, random.Random(0))


def offered(rules, card, buys):
    hands = ["AS", "4C 4D 7H 7S 2S 9D JC KH QD 5S 10C", "3C"]
    state = position(rules, hands, discards=card, buys_left=[buys] * 3)
    return choice(sh.bots.greedy, sh.apply(state, sh.DrawStock(0)))


def test_greedy_buys_what_helps_and_saves_the_buys_that_later_rounds_need():
    assert offered(sh.MAY_I, "4S", 2) == sh.Buy(1)
    assert offered(sh.MAY_I, "8C", 2) == sh.Pass(1)
    assert offered(sh.TEN_ROUND, "4S", 3) == sh.Pass(1)
    assert offered(sh.TEN_ROUND.replace({"buying.limit": 4}), "4S", 4) == sh.Buy(1)


@pytest.mark.parametrize(("cards", "calls"), [(7, True), (6, False)])
def test_greedy_calls_unless_it_would_be_too_short(cards, calls):
    state = position(sh.MAY_I, ["9S KH", "AS", sh.CARDS[:cards]], phase="play", table=NINES)
    action = choice(sh.bots.greedy, sh.apply(state, sh.Discard(0, "9S")))
    assert action == (sh.CallShanghai(2, 0) if calls else sh.Pass(2))


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_greedy_bots_finish_their_rounds(rules):
    found = sh.simulate(rules, 4, 15)
    assert sum(share.value for share in found.blocked) / rules.rounds < 0.01
    assert sum(share.value for share in found.void) == 0


def test_a_search_over_its_limit_is_refused_and_the_bot_still_moves(monkeypatch):
    state = position(sh.FAMILY, ["3-4-5-6-7-8-9-10♥ JK JK KS", "2C"], round=3, phase="play")
    monkeypatch.setattr(effort, "MAX_SEARCH_STEPS", 1000)
    monkeypatch.setattr("shanghai_rules.bots._greedy._PATIENCE", 1000)
    with pytest.raises(sh.ShanghaiError, match="1,000 steps, the limit"):
        sh.best_play(state)
    assert isinstance(choice(sh.bots.greedy, state), sh.LayDown)


def test_best_play_is_for_the_player_who_has_drawn():
    with pytest.raises(sh.ShanghaiError, match='this is "draw"'):
        sh.best_play(sh.new_game(sh.MAY_I, 3))
    state = position(sh.MAY_I, ["9S 2H", "2C", "3C"], phase="play", table=NINES)
    with pytest.raises(sh.ShanghaiError, match="view of seat 0"):
        sh.best_play(sh.view(state, 1))
    assert sh.best_play(state) == (sh.Discard(0, "9S", shanghai=True),)


def test_sampling_is_uniform_over_the_hidden_cards():
    pack = list(sh.MAY_I.pack(3))
    hidden = [pack.pop(at) for at in (0, 20, 40, 60)]
    state = position(sh.MAY_I, [pack, hidden[:1], hidden[1:2]])
    samples = [sh.sample_state(sh.view(state, 0), seed) for seed in range(2400)]
    counts = Counter((sample.hands, sample.stock) for sample in samples)
    assert len(counts) == 24
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 41.6  # chi-squared, 1%
    assert len({sample.seed for sample in samples} | {state.seed}) == 2401


def test_known_cards_are_placed_or_refused():
    seen = sh.view(position(sh.MAY_I, ["5H 5H", "2C 2D", "3C"]), 0)
    sample = sh.sample_state(seen, 1, known={0: "5H", 1: "JK KS"})
    assert sample.hands[:2] == (seen.hand, sh.parse_cards("KS JK"))
    assert sh.from_json(sh.to_json(sample), sh.State) == sample
    for known, cause in (({1: "5H"}, "no copy"), ({2: "JK JK"}, "no room"), ({3: "JK"}, "seat")):
        with pytest.raises(sh.ShanghaiError, match=cause):
            sh.sample_state(seen, 1, known=known)
