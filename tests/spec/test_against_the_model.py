"""The library and the reference model agree."""

import random
from itertools import islice

import pytest
from hypothesis import given, seed

import shanghai_rules as sh
from spec.tools import prose
from spec.tools.implementations import Library, Model
from spec.tools.running import in_any_order
from tests.support.counting import check_beginning
from tests.support.effort import effort
from tests.support.invariants import totals_add_up
from tests.support.play import steps
from tests.support.strategies import (
    VARIANTS,
    any_rules,
    busy_position,
    close_cards,
    house_rules,
    laxer,
    rngs,
    some_meld,
    some_wild,
    table_size,
)

from .agreement import agree_on_deal, agree_on_state


class Both:
    def __init__(self, rules):
        self.pair = Library(rules), Model(rules)

    def agree_on(self, question, *arguments):
        answers = []
        for each in self.pair:
            try:
                answers.append(getattr(each, question)(*arguments))
            except each.Refused as refusal:
                answers.append(each.violations(refusal))
        ours, theirs = answers
        if ours != theirs:
            assert isinstance(ours, list) == isinstance(theirs, list) is True, (arguments, answers)
            assert in_any_order(ours) == in_any_order(theirs), arguments


@effort(150)
@given(any_rules, rngs)
def test_melds_lay_downs_and_lay_offs(rules, rng):
    both, pack = Both(rules), rules.pack(rules.deal.max_players)
    melds = [sh.to_data(meld) for _ in range(4) if (meld := some_meld(rules, rng, pack))]
    for _ in range(10):
        cards = [str(card) for card in close_cards(rules, rng, rng.randint(2, 7))]
        both.agree_on("meld", cards)
        both.agree_on("meld", {"kind": rng.choice(["set", "run"]), "cards": cards})
    wild = [str(some_wild(rules, rng)) for _ in range(rng.randint(3, 4))]
    both.agree_on("meld", wild)
    for kind, first in [("set", "K"), ("set", "2"), ("run", "5H"), ("run", "AH"), ("run", "QD")]:
        both.agree_on("meld", {"kind": kind, "cards": wild})
        both.agree_on("meld", {"kind": kind, "cards": rng.choice([wild, cards]), "first": first})
    for meld in melds:
        both.agree_on("meld", meld["cards"])
        for card in sh.CARDS:
            both.agree_on("lay_off", str(card), meld)
    for round in range(1, rules.rounds + 1):
        found = sh.find_contract(close_cards(rules, rng, 16), laxer(rules), round) or ()
        for groups in (melds[:2], [sh.to_data(meld) for meld in found]):
            both.agree_on("lay_down", round, groups)
            both.agree_on("lay_down", round, [meld["cards"] for meld in groups])


def overgrown(rules, rng, meld):
    """The meld with cards added or made wild, whether or not lay-offs could have done it."""
    wilds = [str(some_wild(rules, rng)) for _ in range(4)]
    extra = wilds + meld["cards"] * (meld["kind"] == "set")
    cards = [rng.choice(wilds) if rng.random() < 0.15 else card for card in meld["cards"]]
    return meld | {"cards": cards + rng.choices(extra, k=rng.randint(0, 3))}


@effort(60)
@given(house_rules(), rngs)
def test_lay_offs_on_melds_beyond_the_limits(rules, rng):
    rules = rules.replace({"melds.limits_on_lay_offs": False})
    both, pack = Both(rules), rules.pack(rules.deal.max_players)
    for meld in filter(None, (some_meld(rules, rng, pack) for _ in range(8))):
        grown = overgrown(rules, rng, sh.to_data(meld))
        for card in ["JK", "2H", grown["cards"][0], str(rng.choice(sh.CARDS))]:
            both.agree_on("lay_off", card, grown)


def agree_on_game(rules, players, rng):
    for before, action, _ in steps(agree_on_deal(rules, players, "model"), rng, 0.1):
        agree_on_state(before, rng, [action])


@pytest.mark.parametrize("rules", VARIANTS, ids=prose.VARIANTS)
def test_a_whole_game(rules):
    agree_on_game(rules, 4, random.Random(2))


@effort(25)
@given(house_rules(), rngs)
def test_whole_games_under_house_rules(rules, rng):
    agree_on_game(rules, table_size(rules, rng), rng)


def later_start(rules, players, rng):
    """A round, and perhaps a dealer, totals and buys left. Few buys are likely, for void rounds."""
    round = rng.randint(1, rules.rounds)
    unspent = Model(rules).new(players, "model", round=round)["buys_left"]
    thrift = rng.choice([0, 0.5, 1])
    optional = {
        "dealer": rng.randrange(players),
        "totals": [rng.choice([0, 0, -5, 40, 300]) for _ in range(players)],
        "buys_left": [most and sum(rng.random() < thrift for _ in range(most)) for most in unspent],
    }
    return {"round": round} | {key: value for key, value in optional.items() if rng.random() < 0.7}


def agree_on_later_start(rules, players, start, rng):
    rules = rules.replace({"ending.turn_limit": min(rules.ending.turn_limit, 5)})
    state = agree_on_deal(rules, players, "model", **start)
    check_beginning(state)
    for before, action, after in steps(state, rng, 0.1):
        agree_on_state(before, rng, [action])
        totals_add_up(before, action, after)
        if isinstance(action, sh.Deal):
            break


@seed(1)
@effort(30)
@given(any_rules, rngs)
def test_later_starts(rules, rng):
    players = table_size(rules, rng)
    agree_on_later_start(rules, players, later_start(rules, players, rng), rng)


@pytest.mark.parametrize("per", ["round", "game", "carried"])
@pytest.mark.parametrize("round", [7, 8, 10])
def test_later_starts_with_no_buys_left(per, round):
    """Rounds 8 and 10 are void, and 10 ends the game."""
    start = {"round": round, "totals": [40, 0, -5], "buys_left": [0, 0, 0]}
    agree_on_later_start(sh.TEN_ROUND.replace({"buying.per": per}), 3, start, random.Random(1))


@effort(200)
@given(any_rules, rngs)
def test_busy_positions(rules, rng):
    for before, action, _ in islice(steps(busy_position(rules, rng, rng.randint(1, 12)), rng), 4):
        agree_on_state(before, rng, [action])
