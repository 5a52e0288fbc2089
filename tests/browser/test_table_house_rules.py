"""The table in Chromium, under house rules that change what a player can tap."""

import pytest

import shanghai_rules as sh
from tests.examples.table_server import NINES, no_free_discard
from tests.support.seeded import position

from . import table_pages
from .table_pages import PHONE, cards_of, hand, perform, pick, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit


def swapping(server, visit, changes, table):
    rules = sh.MAY_I.replace({"play.joker_swap": "runs", **changes})
    state = position(rules, ["6H KS QS", "2C", "3C"], phase="play", table=table)
    page = visit(server.tokens(state)[0], PHONE)
    pick(page, "6H")
    return page


def test_a_joker_slides_to_the_end_that_is_tapped(server, visit):
    page = swapping(server, visit, {"play.swapped_joker": "slides"}, [(0, "5H JK 7H 8H")])
    page.get_by_role("button", name="Swap 6♥, and put the Joker low").click()
    settle(page, 1)
    assert cards_of(page, "#meld-0 .card") == ["JK", "5H", "6H", "7H", "8H"]


def test_a_joker_is_relaid_on_the_meld_that_is_tapped(server, visit):
    table = [(0, "5H JK 7H 8H"), (0, "9C 9D 9H"), (1, "4C 4D 4S")]
    page = swapping(server, visit, {"play.swapped_joker": "relaid"}, table)
    page.click("#meld-0")
    page.get_by_text("could go to more than one place").wait_for()
    page.click("#meld-2")
    settle(page, 1)
    assert (cards_of(page, "#meld-2 .card")[-1], sorted(hand(page))) == ("JK", ["KS", "QS"])


def test_a_player_who_is_not_down_wins_a_joker(server, visit):
    page = swapping(server, visit, {"play.swap_who": "anyone"}, [(1, "5H JK 7H 8H")])
    page.click("#meld-0")
    settle(page, 1)
    assert "JK" in hand(page)


def test_a_swap_that_is_barred_gives_its_rule(server, visit):
    page = swapping(server, visit, {"play.joker_swap": "run-ends"}, [(0, "5H JK 7H 8H")])
    page.click("#meld-0")
    assert "only from an end of a run" in page.wait_for_selector("#alert").inner_text()


def test_after_the_draw_the_player_sees_their_card_while_another_buys(server, visit):
    rules = sh.MAY_I.replace({"buying.window": "after-draw"})
    state = position(rules, ["5H", "2C", "3C"], discards="9D", stock="KS")
    ann, bo = map(visit, server.tokens(state, ["Ann", "Bo"]))
    ann.click("#draw-stock")
    settle(ann, 1)
    assert "KS" in hand(ann)
    bo.click("#buy")
    ann.get_by_text("Pick cards for a meld").wait_for()


def test_a_card_looks_wild_except_in_its_own_place(server, visit):
    rules = sh.MAY_I.replace({"melds.wild_cards": "AH AD", "melds.wild_twos": True})
    table = [(1, "JH QH KH AH"), (1, "9C 9D AD")]
    state = position(rules, ["2S AS AH JK", "4C", "5C"], table=table, discards="AD")
    page = visit(server.tokens(state)[0], PHONE)
    settle(page)
    wild = [cards_of(page, f"#{part} .wild") for part in ("hand", "melds", "piles")]
    assert wild == [["2S", "AH", "JK"], ["AD"], ["AD"]]
    assert page.locator("#hand").get_by_label("A♥, wild").count() == 1


def test_a_swap_in_a_set_says_which_wild_card_it_wins(server, visit):
    house = {
        "play.joker_swap": "runs-and-sets",
        "melds.wild_cards": "AD",
        "melds.wild_limit": "any",
    }
    page = swapping(server, visit, house, [(0, "6C AD JK")])
    page.get_by_role("button", name="Swap 6♥ for the A♦").click()
    settle(page, 1)
    assert "AD" in hand(page)


@pytest.mark.parametrize("control", ["#try-discard", "#discards"])
def test_a_wild_card_that_cannot_be_discarded_says_why(server, visit, control):
    rules = sh.MAY_I.replace({"play.discard_wilds": False, "melds.wild_cards": "AH"})
    page = visit(server.tokens(position(rules, ["5H AH", "2C", "3C"], phase="play"))[0], PHONE)
    pick(page, "AH")
    page.click(control)
    assert "can't discard the A♥, which is wild" in page.wait_for_selector("#alert").inner_text()


def test_with_no_free_discard_the_turns_player_is_asked_first(server, visit):
    state = no_free_discard({"buying.uncovered": False, "buying.own_discard": False})
    page = visit(server.tokens(state, ["Ann", "Bo"])[1], PHONE)
    page.click("#discards")
    assert "The discard isn't free" in page.wait_for_selector("#alert").inner_text()
    page.click("#draw-stock")
    page.get_by_text("You are asked first. Do you want Ann’s 9♦ too?").wait_for()
    page.click("#buy")
    page.get_by_text("Pick cards for a meld").wait_for()
    assert ("9D" in hand(page), len(hand(page))) == (True, 5)


def test_whoever_went_out_deals(server, visit):
    rules = sh.MAY_I.replace({"deal.next_dealer": "went-out"})
    state = position(rules, ["5H 6H", "9S", "3C"], phase="play", table=[NINES])
    for action in (
        sh.Discard(0, "5H"),
        sh.DrawDiscard(1),
        sh.LayOff(1, "9S", 0),
        sh.Discard(1, "5H"),
    ):
        state = sh.apply(state, action)
    page = visit(server.tokens(state)[0], PHONE)
    page.get_by_text("Bo deals next.").wait_for()
    page.click("#deal")
    settle(page, 5)
    assert page.inner_text('#players li:has-text("dealer") strong') == "Bo"


def test_a_bonus_is_named_beside_the_score(server, visit):
    rules = sh.MAY_I.replace({"scoring.one_turn_bonus": 25})
    state = position(rules, ["9C 9D 9H 4C 4D 4S KH", "2C", "3C"], phase="play")
    page = visit(server.tokens(state)[0], PHONE)
    perform(page, sh.LayDown(0, [sh.Meld("set", "9C 9D 9H"), sh.Meld("set", "4C 4D 4S")]))
    settle(page, 1)
    perform(page, sh.Discard(0, "KH"))
    settle(page, 2)
    assert page.locator("#showdown small").all_inner_texts() == [
        "Ann scores -25",
        "Bonus for going out in one turn: -25",
        "Bo scores 5",
        "Cy scores 5",
    ]
