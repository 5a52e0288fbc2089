"""How much searching the bots and the hints do, in steps of effort."""

import random

import pytest

import shanghai_rules as sh
from shanghai_rules._base.effort import Effort
from shanghai_rules.bots import _goals, _greedy
from tests.support.compiled import closest
from tests.support.seeded import position

SCATTERED = "3C 5C 6C 7C 10C QC KC 3D 5D 6D 7D 10D 3H 7H 10H 5S 6S 10S"
LONG = "4 sets of 3, 1 set of 8, 1 run of 13"
WILD = {"melds.wild_twos": True, "play.joker_swap": "runs-and-sets"}


@pytest.fixture
def spent(monkeypatch):
    steps, spend = [], Effort.spend
    monkeypatch.setattr(Effort, "spend", lambda self, n: (steps.append(n), spend(self, n)))
    _goals._likeliest.cache_clear()
    return steps


def rules_for(contract, changes, base=sh.FAMILY):
    return base.replace({"contracts": [contract], "buying.limit": "unlimited", **changes})


def without_faces(rules, *ranks):
    pack = rules.pack(3)
    return {
        card: pack.count(card) * (not card.is_joker and card.rank not in ranks) for card in pack
    }


def test_a_contract_that_is_out_of_reach_is_soon_refused(spent):
    rules = rules_for(LONG, {"melds.wild_limit": "minority"})
    assert (
        closest(rules, 1, sh.parse_cards("7C 8C 9C KC AC 8D JD 3H"), without_faces(rules)) is None
    )
    assert sum(spent) < 10_000


def test_runs_through_cards_that_are_gone_are_not_tried(spent):
    rules = rules_for("1 set, 3 runs", {})
    found = closest(rules, 1, sh.parse_cards(SCATTERED), without_faces(rules, "4", "8"))
    assert len(found.missing) == 7
    assert sum(spent) < 10_000


def test_greedy_waits_for_a_joker_if_nothing_else_will_do():
    rules = rules_for("1 set of 8, 1 run of 13", {})
    state = position(rules, ["7C 8C 9C KC AC QH QS", "2C"], discards="5C")
    assert sh.bots.greedy(sh.view(state, 0), random.Random(0)) == sh.DrawDiscard(0)


@pytest.mark.parametrize("last_card", ["discard", "all-at-once"])
@pytest.mark.parametrize("phase", ["draw", "play"])
@pytest.mark.parametrize("contract", ["3 sets, 3 runs", "2 runs"])
@pytest.mark.parametrize("down", [False, True])
def test_every_search_of_a_bot_has_a_budget(contract, phase, last_card, down, spent, monkeypatch):
    for module, name in ((_goals, "_PATIENCE"), (_greedy, "_PATIENCE"), (_greedy, "_GLANCE")):
        monkeypatch.setattr(module, name, 300)
    rules = rules_for(contract, WILD | {"ending.last_card": last_card, "play.new_melds": True})
    hand = f"{SCATTERED} 2C 2D 2H 2S JK JK JK 8C 8D 9H JS"
    table = [(0, sh.Meld("set", "AC AD AS"))] * down
    state = position(rules, [hand, "KH"], phase=phase, discards="KS", table=table)
    for bot in (sh.bots.casual, sh.bots.greedy, sh.bots.passive):
        spent.clear()
        action = bot(sh.view(state, 0), random.Random(0))
        assert sum(spent) < 4_000
        assert action in sh.legal_actions(state)


def test_greedy_gives_up_on_a_lay_down_that_is_hard_to_rule_out(spent, monkeypatch):
    monkeypatch.setattr(_goals, "_PATIENCE", 300)
    monkeypatch.setattr(_greedy, "_GLANCE", 300)
    rules = rules_for("2 sets, 3 runs", {"ending.last_card": "discard"}, sh.MAY_I)
    hand = "2-3-4-7-9-10-J-K-AC 2-3-4-5-6-JD 4H 6H 4S 5S 7S 10S JK JK JK"
    state = position(rules, [hand, "KH", "QH"], phase="play")
    assert isinstance(sh.bots.greedy(sh.view(state, 0), random.Random(0)), sh.Discard)
    assert sum(spent) < 4_000


def test_the_helpful_cards_take_a_few_searches_and_not_one_each(spent):
    rng = random.Random(0)
    hands = [(round, tuple(rng.sample(sh.MAY_I.pack(4), 12))) for round in list(range(1, 8)) * 5]
    for round, hand in hands:
        closest(sh.MAY_I, round, hand)
    one_search = sum(spent)
    spent.clear()
    for round, hand in hands:
        sh.arrange(hand, sh.MAY_I, round)
    assert sum(spent) < 8 * one_search
