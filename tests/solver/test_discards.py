"""What the bots keep, and what they won't give away."""

import random

import pytest

import shanghai_rules as sh
from shanghai_rules.bots._danger import Danger, danger
from tests.support.play import after
from tests.support.seeded import position
from tests.support.strategies import VARIANTS
from tests.support.unchecked import altered

ACES, PAIRS = sh.Meld("set", "AC AD AS"), "3C 3D 5C 5D 7C 7D 9C 9D JC JD"
SWAPS = {"play.joker_swap": "runs"}


def choice(bot, state, seed=0):
    return bot(sh.view(state, state.to_act), random.Random(seed))


def turn(rules, hand, theirs="KS", meld=ACES, owner=1):
    return position(rules, [hand, theirs, "QS"], phase="play", table=[(owner, meld)])


@pytest.mark.parametrize(
    ("changes", "hand", "discards"),
    [
        ({}, "4C 4D 4S 9C 9D JK 2H 3S", "2H 3S"),
        ({}, "KC KD AC AD 3S 8H", "8H"),
        ({}, "4C 4D 4S 9C 9D 9H JK", "4C 4D 4S 9C 9D 9H"),
        ({}, "4C 4D 4S 9C 9D JK JK JK", "4C 4D 4S 9C 9D JK"),
        ({"melds.wild_twos": True}, "4C 4D 4S KC KD 2H 3S", "3S"),
        ({"contracts": ["2 runs"]}, "J-Q-K-AH 8-9-10S 3C", "3C"),
        ({"ending.last_card": "all-at-once"}, "KC KD KH KS AC AD AH AS 3S", "3S"),
    ],
)
def test_passive_discards_a_spare_card(changes, hand, discards):
    state = position(sh.MAY_I.replace(changes), [hand, "5C", "6C"], phase="play")
    assert choice(sh.bots.passive, state).card in sh.parse_cards(discards)


@pytest.mark.parametrize("rules", VARIANTS, ids=lambda rules: rules.name)
def test_passive_never_takes_a_hand_further_from_the_contract(rules):
    rng = random.Random(0)
    for round in list(range(1, rules.rounds + 1)) * 10:
        hand = rng.sample(rules.pack(3), rng.randint(12, 18) + 2)
        state = position(rules, [hand[2:], hand[:1], hand[1:2]], round=round, phase="play")
        needed = sh.cards_needed(hand[2:], rules, round)
        if len(hand[2:]) + needed > rules.round(round).contract.cards + 2:
            after = sh.apply(state, choice(sh.bots.passive, state))
            assert sh.cards_needed(after.hands[0], rules, round) == needed


def test_passive_keeps_what_it_could_lay_off():
    assert choice(sh.bots.passive, turn(sh.FAMILY, "AH 3S", owner=0)) == sh.Discard(0, "3S")


@pytest.mark.parametrize("rules", [sh.TEN_ROUND, sh.FAMILY], ids=lambda rules: rules.name)
@pytest.mark.parametrize("hand", [f"AH {PAIRS}", "AH 3C 3D 5C 5D"])
def test_greedy_does_not_hand_over_the_round(rules, hand):
    assert choice(sh.bots.greedy, turn(rules, hand)).card != sh.Card("A", "H")
    assert choice(sh.bots.greedy, turn(rules, hand, "KS KH QH")) == sh.Discard(0, "AH")


def test_nor_when_it_lets_a_card_go_at_random():
    state = altered(turn(sh.FAMILY, "AH AH AC 3C"), turns_played=99)
    assert {str(choice(sh.bots.greedy, state, seed)) for seed in range(200)} == {"discard 3♣"}


def test_greedy_discards_even_if_nothing_is_safe():
    assert isinstance(choice(sh.bots.greedy, turn(sh.FAMILY, "AH AC")), sh.Discard)


def test_a_call_makes_a_discard_safe():
    assert choice(sh.bots.greedy, turn(sh.MAY_I, f"AH {PAIRS}")) == sh.Discard(
        0, "AH", shanghai=True
    )


def test_a_mere_risk_is_avoided_with_a_spare_card_but_not_with_the_contract():
    rules = sh.FAMILY.replace({"ending.last_card": "meld"})
    assert choice(sh.bots.greedy, turn(rules, f"AH {PAIRS}")).card != sh.Card("A", "H")
    assert choice(sh.bots.greedy, turn(rules, "AH 3C 3D 5C 5D")) == sh.Discard(0, "AH")


@pytest.mark.parametrize("last_card", ["either", "discard", "meld"])
@pytest.mark.parametrize(
    ("rules", "meld", "card", "owner"),
    [
        (sh.FAMILY, ACES, "AH", 1),
        (sh.FAMILY, ACES, "AH", 2),
        (sh.FAMILY, ACES, "JK", 1),
        (sh.FAMILY, ACES, "3H", 1),
        (sh.MAY_I, ACES, "AH", 1),
        (sh.FAMILY, sh.Meld("run", "5H JK 7H 8H"), "6H", 1),
        (sh.FAMILY.replace(SWAPS), sh.Meld("run", "5H JK 7H 8H"), "6H", 1),
        (sh.MAY_I.replace(SWAPS), sh.Meld("run", "5H JK 7H 8H"), "6H", 1),
        (sh.TEN_ROUND.replace(SWAPS), sh.Meld("run", "5H JK 7H 8H 9H 10H JH"), "6H", 1),
    ],
)
def test_a_danger_is_certain_just_when_a_useless_card_goes_out(rules, meld, card, owner, last_card):
    state = turn(rules.replace({"ending.last_card": last_card}), f"{card} 3C", "KS", meld, owner)
    judged = danger(sh.view(state, 0), *sh.parse_cards(card))
    called = sh.Discard(0, card, shanghai=True)
    state = sh.apply(state, called if called in sh.legal_actions(state) else sh.Discard(0, card))
    if state.offer:
        state = sh.apply(state, sh.DrawDiscard(1))
        state = after(state, *sh.best_play(state))
    assert (judged is Danger.CERTAIN) == (not state.hands[1])
