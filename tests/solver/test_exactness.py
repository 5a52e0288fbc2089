"""The searches against brute force, under the variants and under drawn house rules."""

from collections import Counter

import pytest
from hypothesis import given

import shanghai_rules as sh
from shanghai_rules._melds.search.lay_downs import lay_downs_of
from shanghai_rules._rules.rules import referee_for
from tests.support import brute_force
from tests.support.compiled import closest, fewest_cards
from tests.support.effort import effort
from tests.support.play import after
from tests.support.seeded import position
from tests.support.strategies import any_rules, busy_position, close_cards, rngs


def small_round(rules, rng, most=9):
    rounds = [n for n in range(1, rules.rounds + 1) if fewest_cards(rules, n) <= most]
    return rng.choice(rounds or [1])


@effort(120)
@given(any_rules, rngs)
def test_the_search_finds_every_lay_down_once(rules, rng):
    check_lay_downs(rules, rng)


def check_lay_downs(rules, rng):
    round = small_round(rules, rng)
    hand = tuple(sorted(close_cards(rules, rng, min(fewest_cards(rules, round) + 2, 9))))
    expected = brute_force.lay_downs(hand, rules, round)
    goals = referee_for(rules, round).goals
    listed = [sh.LayDown(0, melds) for melds in lay_downs_of(goals, hand, range(99))]
    assert Counter(listed) == Counter(expected)
    found = sh.find_contract(hand, rules, round)
    assert sh.LayDown(0, found) in expected if expected else found is None


@effort(150)
@given(any_rules, rngs)
def test_cards_needed_is_the_fewest(rules, rng):
    check_cards_needed(rules, rng)


def check_cards_needed(rules, rng):
    round = rng.randint(1, rules.rounds)
    hand = close_cards(rules, rng, fewest_cards(rules, round) + rng.randint(-2, 4))
    needed = sh.cards_needed(hand, rules, round)
    assert brute_force.cards_needed(hand, rules, round, 2) == (needed if needed <= 2 else None)


@effort(100)
@given(any_rules, rngs)
def test_cards_needed_at_any_distance(rules, rng):
    check_distance(rules, rng)


def check_distance(rules, rng):
    """Its cards do make a lay-down, and no one card saves two: with the above, it is exact."""
    round, pack = rng.randint(1, rules.rounds), rules.pack(rules.deal.max_players)
    size = rng.randint(0, 14)
    hand = tuple(rng.choice([rng.sample(pack, size), close_cards(rules, rng, size)]))
    missing = closest(rules, round, hand).missing
    assert sh.find_contract(hand + missing, rules, round)
    left = Counter(pack) - Counter(hand)
    assert not Counter(missing) - left
    with_one_more = {card: sh.cards_needed((*hand, card), rules, round) for card in left}
    assert set(with_one_more.values()) <= {len(missing), len(missing) - 1}
    helpful = [card for card, needed in with_one_more.items() if needed < len(missing)]
    assert list(sh.arrange(hand, rules, round).helps) == helpful


def check_best_play(state):
    actions = sh.best_play(state)
    end = after(state, *actions)
    assert end.phase != "play"
    assert brute_force.outcome(state, end) == brute_force.best_outcome(state)
    assert actions == sh.best_play(sh.view(state, state.turn))


@effort(400)
@given(any_rules, rngs)
def test_best_play_is_the_best(rules, rng):
    round = small_round(rules, rng, 8)
    state = busy_position(rules, rng, rng.randint(1, 5), round=round)
    if not state.down[0]:
        size = min(fewest_cards(rules, round) + rng.randint(0, 3), 9)
        state = busy_position(rules, rng, size, round=round)
    if len(state.hands[0]) <= 6 or not state.down[0]:
        check_best_play(state)


SWAPS = sh.MAY_I.replace(
    {"play.joker_swap": "runs", "melds.wild_twos": True, "contracts": ["1 run"]}
)
AROUND = sh.FAMILY.replace({"melds.ace": "around"})


@pytest.mark.parametrize(
    ("rules", "round", "hand", "table"),
    [
        pytest.param(sh.MAY_I, 2, "3S 4S 5S 6S 7S 7H 7D KC", [], id="not the longest run"),
        pytest.param(sh.MAY_I, 2, "4C 4D 4S 5H 6H 7H JK 3H KC", [], id="a joker's place"),
        pytest.param(sh.MAY_I, 3, "3S 4S 5S 6S 7S 8S 9S 10S JS KH", [], id="joining two runs"),
        pytest.param(
            sh.TEN_ROUND, 1, "JK JK 8H KC QD", [(0, "5H JK 7H")], id="the order of lay-offs"
        ),
        pytest.param(sh.FAMILY, 1, "AH 9C", [(0, "2H 3H 4H 5H"), (1, "AC AD AS")], id="a high ace"),
        pytest.param(AROUND, 1, "KH 9C 9D", [(0, "AH 2H 3H 4H")], id="an ace stops being low"),
        pytest.param(SWAPS, 1, "JK 3S 4S 5S 7H 9S KC", [(1, "5H 6H 2S 8H")], id="a swap"),
        pytest.param(SWAPS, 1, "JK 3S 4S 5S 7H 7S KC", [(1, "5H 6H 2S 8H")], id="a chain of swaps"),
    ],
)
def test_best_play_weighs(rules, round, hand, table):
    table = [(owner, sh.validate_meld(cards, rules).readings[0]) for owner, cards in table]
    check_best_play(position(rules, [hand, "QC", "QS"], round=round, phase="play", table=table))
