"""The bots under the house rules that change what is wise."""

import pytest

import shanghai_rules as sh
from shanghai_rules.bots._danger import Danger, danger
from tests.solver.test_bots import choice, offered
from tests.solver.test_options import ANYONE, NOT_DOWN, OPTIONS, RELAID, RUNS, SLIDES
from tests.support.seeded import position

STOCK_ONLY = {"play.take_discard_when_down": False}
HEARTS = "5H JK 7H 8H"


def test_greedy_draws_from_the_stock_when_it_must():
    for changes, kind in (({}, sh.DrawDiscard), (STOCK_ONLY, sh.DrawStock)):
        rules = sh.FAMILY.replace(changes)
        state = position(rules, ["KS QD", "2C"], table=[(0, HEARTS)], discards="9H")
        assert choice(sh.bots.greedy, state) == kind(0)


@pytest.mark.parametrize(
    ("changes", "owner", "wanted"),
    [
        (RUNS, 1, False),
        (RUNS, 0, True),
        (NOT_DOWN, 1, True),
        (NOT_DOWN, 0, False),
        (SLIDES, 0, True),
        (RELAID | RUNS, 0, False),
    ],
)
def test_greedy_takes_a_discard_that_wins_a_wild_card(changes, owner, wanted):
    rules, hands = sh.FAMILY.replace(changes), ["4C 4D 9C 9D KS QD", "2C"]
    state = position(rules, hands, table=[(owner, HEARTS)], discards="6H")
    assert choice(sh.bots.greedy, state) == (sh.DrawDiscard if wanted else sh.DrawStock)(0)


@pytest.mark.parametrize(
    ("hand", "swaps"), [("6H 4C 4D 9C KS QD 2S", True), ("6H 6C 9C JK JK KS 2S", False)]
)
def test_greedy_swaps_before_it_is_down_unless_that_sets_it_back(hand, swaps):
    rules = sh.MAY_I.replace(ANYONE)
    state = position(rules, [hand, "2C", "3C"], phase="play", table=[(1, HEARTS)])
    assert isinstance(choice(sh.bots.greedy, state), sh.SwapJoker) is swaps


@pytest.mark.parametrize(
    ("later", "buys"),
    [([1] * 9, True), ([0] * 9, False), ([0] * 8 + [3], False)],
    ids=["enough to come", "none to come", "too late"],
)
def test_greedy_saves_the_buys_that_later_rounds_will_not_grant(later, buys):
    rules = sh.TEN_ROUND.replace({"buying.per": "carried", "buying.limit": [3, *later]})
    assert offered(rules, "4S", 2) == (sh.Buy if buys else sh.Pass)(1)


@pytest.mark.parametrize(
    ("changes", "card", "expected"),
    [
        ({}, "9H", Danger.CERTAIN),
        (STOCK_ONLY, "9H", Danger.NONE),
        (RUNS, "6H", Danger.CERTAIN),
        (NOT_DOWN, "6H", Danger.NONE),
        (SLIDES, "6H", Danger.CERTAIN),
        (RELAID | RUNS, "6H", Danger.NONE),
    ],
)
def test_danger_is_what_the_next_player_may_do(changes, card, expected):
    rules = sh.FAMILY.replace(changes)
    state = position(rules, [f"{card} KS", "2C"], phase="play", table=[(1, HEARTS)])
    assert danger(sh.view(state, 0), sh.parse_card(card)) is expected


@pytest.mark.parametrize("bot", [sh.bots.greedy, sh.bots.casual, sh.bots.passive])
def test_a_bot_keeps_a_wild_card_that_it_may_not_discard(bot):
    rules = sh.FAMILY.replace({"play.discard_wilds": False, "melds.wild_limit": "none"})
    state = position(rules, ["4C 4D 9C 9D JK", "2C"], phase="play")
    assert not choice(bot, state).card.is_joker


@pytest.mark.parametrize(
    ("hand", "spare"), [("3-4-5-6-7H KC KD", "KC KD"), ("3H 4H 9C 9D KC KD KS", "3H 4H")]
)
def test_greedy_collects_the_nearest_choice(hand, spare):
    rules = sh.FAMILY.replace({"contracts": ["2 sets or 1 run of 6"]})
    discard = choice(sh.bots.greedy, position(rules, [hand, "2C"], phase="play"))
    assert discard.card in sh.parse_cards(spare)


TABLES = OPTIONS | {
    "a gap": {"lay_down.run_gap": 1},
    "stock only": STOCK_ONLY,
    "carried": {"buying.per": "carried", "buying.limit": 1},
    "after the draw": {"buying.window": "after-draw"},
    "wild aces": {"melds.wild_cards": "AH AD"},
    "no wild cards": {"melds.wild_limit": "none", "play.discard_wilds": False},
    "wild cards alone": {"melds.wild_limit": "any"},
    "wild cards apart": {"melds.wild_gap": 1},
    "choices": {"contracts": ["2 pure sets or 1 run of 7", "3 runs or 4 sets"]},
    "no free discard": {"buying.free_discard": False, "deal.next_dealer": "went-out"},
}


@pytest.mark.parametrize("option", TABLES)
def test_greedy_bots_finish_their_rounds(option):
    base = {"contracts": ["1 set, 1 run", "2 runs"], "melds.wild_twos": True} | RUNS
    found = sh.simulate(sh.FAMILY.replace(base | TABLES[option]), 4, 3)
    assert [share.value for share in (*found.blocked, *found.void)] == [0] * 4
