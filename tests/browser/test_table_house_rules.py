"""The table in Chromium, under house rules that change what a player can tap."""

import pytest

import shanghai_rules as sh
from tests.support.seeded import position

from . import table_pages
from .table_pages import PHONE, cards_of, hand, pick, settle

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
