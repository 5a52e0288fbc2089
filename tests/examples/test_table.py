"""Play at the table: turns, secrets, claims and the log."""

import json
import random
import re

import pytest
from websockets.exceptions import ConnectionClosed

import shanghai_rules as sh
from tests.support.seeded import position

from .table_server import ALL_WILD, NINES, ROOT, Seat, Server, buy_window, no_free_discard


def after(state, *actions):
    for action in actions:
        state = sh.apply(state, action)
    return state


HOUSE = ALL_WILD.replace(
    {
        "name": "house",
        "contracts": ["1 set of 3, 1 pure set of 3 or 1 run of 5"] * 2,
        "melds.wild_gap": 1,
        "melds.max_run": 7,
        "play.discard_wilds": False,
        "buying.free_discard": False,
        "deal.next_dealer": "went-out",
    }
)


@pytest.mark.parametrize(
    "rules", [sh.MAY_I, sh.TEN_ROUND, sh.FAMILY, HOUSE], ids=lambda rules: rules.name
)
def test_a_person_plays_a_round_against_bots_and_deals_the_next(server, rules):
    [ann] = server.seats(sh.new_game(rules, 3, seed=3), ["Ann"])
    rng = random.Random(0)
    while not ann.view.results:
        step = ann.view.step
        if sh.claims(ann.view, 0):
            assert ann.act(sh.Pass(0)) is None
        elif ann.view.to_act == 0:
            assert ann.act(sh.bots.greedy(ann.view, rng)) is None
        ann.reach(step + 1)
    assert ann.view.results[0].ending == "out"
    assert any(ann.view.down[1:])

    deal, left = (
        json.dumps({"type": "deal", "version": ann.screen["version"]}),
        (ann.view.dealer + 1) % 3,
    )
    assert ann.send(deal) is None
    assert ann.view.round == 2
    assert ann.view.dealer == (ann.view.results[0].went_out if rules is HOUSE else left)
    assert ann.send(deal) == "There is nothing to deal now."


def test_a_seat_hears_the_same_whatever_the_others_hold(server):
    def heard_by_bo(hand, stock):
        rules = sh.MAY_I.replace({"buying.limit": 0})
        ann, bo, _ = server.seats(position(rules, [hand, "2C", "3C"], stock=stock))
        assert ann.act(sh.DrawStock(0)) is None
        assert sh.parse_card(stock).symbol in ann.screen["log"][0]
        bo.reach(1)
        assert bo.act(sh.Discard(0, "KH"))
        assert bo.act(sh.Discard(0, "5H"))
        assert ann.act(sh.Discard(0, "5H")) is None
        assert bo.reach(2).discards[-1] == sh.parse_card("5H")
        return bo.heard

    assert heard_by_bo("5H KH", "QD") == heard_by_bo("5H 8S", "AS")


def test_a_link_that_holds_no_seat_is_told_so(server):
    with pytest.raises(ConnectionClosed, match="holds no seat"):
        Seat(server, "guess")


def test_a_message_sent_twice_counts_once_though_it_would_be_legal_again(server):
    state = position(sh.MAY_I, ["2C", "9S 9S KH", "3C"], turn=1, phase="play", table=[NINES])
    _, bo, _ = server.seats(state)
    assert bo.act(sh.LayOff(1, "9S", 0), version=1) is None
    assert bo.act(sh.LayOff(1, "9S", 0), version=1) == "Play has moved on since then."
    assert bo.view.hand == sh.parse_cards("KH 9S")


def test_priority_and_not_speed_decides_between_claims(server):
    state = buy_window()
    ann, bo, cy, di = server.seats(state)
    assert di.act(sh.Buy(3)) is None
    assert cy.act(sh.Buy(2)) is None
    assert cy.act(sh.Pass(2))
    assert ann.act(sh.Buy(0))
    assert bo.act(sh.Buy(3))
    assert bo.act(sh.Pass(1)) is None
    assert cy.reach(state.step + 1) == sh.view(after(state, sh.Pass(1), sh.Buy(2)), 2)
    assert di.act(sh.Buy(3), version=1) == "Play has moved on since then."


def test_a_call_counts_from_a_seat_that_has_not_been_asked_yet(server):
    state = position(sh.MAY_I, ["9S KH", "2C 5D", "3C 6D"], phase="play", table=[NINES])
    state = sh.apply(state, sh.Discard(0, "9S"))
    _, bo, cy = server.seats(state)
    assert [move["type"] for move in cy.screen["moves"]] == ["call-shanghai", "pass"]
    assert cy.act(sh.CallShanghai(2, 0)) is None
    assert bo.act(sh.Pass(1)) is None
    assert 2 in cy.reach(state.step + 1).table[0].played_by


def test_a_bot_claims_behind_a_person_who_passes(server):
    hands = ["5H 6H", "2C 2D", "9C 9H 4S 4D 4H KS", "4C 7D"]
    state = sh.apply(position(sh.MAY_I, hands, discards="9D"), sh.DrawStock(0))
    _, bo = server.seats(state, ["Ann", "Bo"])
    assert bo.act(sh.Pass(1)) is None
    assert bo.reach(state.step + 1).buys_left == (2, 2, 1, 2)


def test_a_kill_loses_neither_the_game_nor_the_claims_of_an_open_window(tmp_path):
    state = position(sh.FAMILY, ["5H 6H", "2C 2D", "3C 3D", "4C 4D"], discards="9D")
    with Server(tmp_path) as server:
        ann, bo, cy, di = server.seats(state)
        assert ann.act(sh.DrawStock(0)) is None
        assert cy.act(sh.Buy(2), version=2) is None
        before = cy.screen

        server.kill()
        server.start()
        ann, bo, cy, di = (Seat(server, seat.token) for seat in (ann, bo, cy, di))
        assert cy.screen | {"clock": None} == before | {"clock": None}
        assert di.act(sh.Buy(3)) is None
        assert bo.act(sh.Pass(1)) is None
        assert cy.reach(2) == sh.view(after(state, sh.DrawStock(0), sh.Pass(1), sh.Buy(2)), 2)
        assert "You buy the 9♦." in cy.screen["log"]

        # Now time runs out on a stored window, with Di's claim in and nothing from Bo or Cy.
        assert ann.act(sh.DrawDiscard(0), version=1)
        _, _, _, di = server.seats(buy_window())
        assert di.act(sh.Buy(3)) is None
        server.window = 0
        server.kill()
        server.start()
        assert Seat(server, cy.token).screen == cy.screen
        assert Seat(server, di.token).reach(2).buys_left == (3, 3, 3, 2)


def test_the_log_speaks_to_its_reader_and_names_melds_by_owner(server):
    state = position(sh.MAY_I, ["2C", "9S KH QH", "3C"], turn=1, phase="play", table=[NINES])
    ann, bo, _ = server.seats(state)
    assert bo.act(sh.LayOff(1, "9S", 0)) is None
    assert bo.act(sh.Discard(1, "KH")) is None
    ann.reach(2)
    assert bo.screen["log"] == ["You discard the K♥.", "You add the 9♠ to your book 9♣ 9♦ 9♥."]
    assert ann.screen["log"] == ["Bo discards the K♥.", "Bo adds the 9♠ to Bo's book 9♣ 9♦ 9♥."]


def test_a_refusal_names_players_and_not_seats(server):
    _, bo, _ = server.seats(position(sh.MAY_I, ["5H", "2C", "3C"]))
    assert bo.act(sh.DrawStock(1)) == "It is Ann who must act now."


def test_whoever_loses_a_buy_is_told_who_got_it_and_why(server):
    ann, bo, cy, di = server.seats(buy_window())
    for seat, reply in [(di, sh.Buy(3)), (cy, sh.Buy(2)), (bo, sh.Pass(1))]:
        assert seat.act(reply) is None
    for seat in (ann, bo, cy, di):
        seat.reach(3)
    why = "Claims on the discard go in turn order, and Cy comes first."
    assert di.screen["news"] == f"Cy buys the 9♦. {why}"
    assert why in di.screen["log"]
    assert [seat.screen["news"] for seat in (ann, bo, cy)] == [*["Cy buys the 9♦."] * 2, ""]


def test_a_second_buy_does_not_hide_the_first(server):
    hands = ["5H 6H", "2C 2D", "3C 3D"]
    ann, bo, cy = server.seats(position(sh.FAMILY, hands, discards="8D 9D", buys_left=[3, 3, 0]))
    for step in (0, 2):
        ann.reach(step)
        assert ann.act(sh.DrawStock(0)) is None
        bo.reach(step + 1)
        assert bo.act(sh.Buy(1)) is None
    cy.reach(4)
    assert cy.screen["news"] == "Bo buys the 9♦. Bo buys the 8♦."


def test_whoever_loses_a_call_is_told_until_they_next_move(server):
    hands = ["9S KH", "2C 5D", "3C 6D"]
    state = position(sh.MAY_I, hands, phase="play", table=[NINES], stock="QD QC")
    _, bo, cy = server.seats(sh.apply(state, sh.Discard(0, "9S")))
    assert cy.act(sh.CallShanghai(2, 0)) is None
    assert bo.act(sh.CallShanghai(1, 0)) is None
    cy.reach(2)
    assert cy.screen["news"].endswith("Calls go in turn order, and Bo comes first.")
    bo.reach(2)
    assert bo.act(sh.DrawStock(1)) is None
    assert bo.act(sh.Discard(1, bo.view.hand[0])) is None
    cy.reach(4)
    assert cy.screen["news"]
    assert cy.act(sh.DrawStock(2)) is None
    assert cy.screen["news"] == ""


@pytest.mark.parametrize("window", ["before-draw", "after-draw"])
@pytest.mark.parametrize(("reply", "left"), [(sh.Buy, (3, 2, 3)), (sh.Pass, (3, 3, 2))])
def test_with_no_free_discard_the_turns_player_has_the_first_claim(server, window, reply, left):
    ann, bo, cy = server.seats(
        no_free_discard({"buying.window": window, "buying.uncovered": False})
    )
    assert "isn't free" in bo.act(sh.DrawDiscard(1))
    assert bo.act(sh.DrawStock(1)) is None
    assert ann.act(sh.Pass(0), version=2) is None
    assert cy.act(sh.Buy(2), version=2) is None
    assert bo.act(reply(1)) is None
    assert (cy.reach(3).buys_left, cy.view.phase, cy.view.to_act) == (left, "play", 1)
    assert ("Bo comes first" in cy.screen["news"]) == (reply is sh.Buy)


def test_the_examples_use_only_public_names():
    for path in [ROOT / "examples/scorepad.py", *(ROOT / "examples/table").glob("*.py")]:
        text = path.read_text(encoding="utf-8")
        assert set(re.findall(r"\bsh\.(\w+)", text)) <= set(sh.__all__)
        assert not re.search(r"\._[a-z]", text)
