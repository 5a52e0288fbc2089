"""The trays in Chromium."""

import pytest

import shanghai_rules as sh
from tests.support.seeded import position

from . import table_pages
from .table_pages import PHONE, cards_of, fill_tray, perform, pick, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit


@pytest.fixture
def holding(server, visit):
    def open_page(cards, round=3):
        state = position(sh.MAY_I, [cards, "2C", "3C"], round=round, phase="play")
        page = visit(server.tokens(state)[0], PHONE)
        settle(page)
        return page

    return open_page


@pytest.mark.parametrize(
    ("cards", "note", "blamed"),
    [
        ("AS 2S 3S 4S", "Aces are high only", "AS"),
        ("4H 5H 6S", "A run must be all one suit.", "6S"),
        ("4H JK JK", "A meld may hold only one joker.", "JK JK"),
        ("3H 4H 5H 7H", "It needs the 6♥ or a joker.", "7H"),
    ],
)
def test_a_tray_gives_the_rule_and_marks_the_cards(holding, cards, note, blamed):
    page = holding(f"{cards} KC")
    fill_tray(page, 0, cards)
    assert note in page.inner_text(".tray small")
    assert cards_of(page, ".tray .blamed") == blamed.split()


def test_trays_are_judged_beside_each_other(holding):
    page = holding("3S 4S 5S 6S 7S 8S 9S 10S JK KC")
    fill_tray(page, 0, "3S 4S 5S 6S")
    fill_tray(page, 1, "7S 8S 9S")
    assert cards_of(page, "#hand .fits") == ["JK"]
    pick(page, "10S")
    assert page.locator(".tray.target").count() == 0
    page.click("#hand .picked", position={"x": 10, "y": 30})
    fill_tray(page, 1, "JK")
    assert page.locator(".reading").count() == 0
    page.click("#lay-down")
    page.locator("#melds").get_by_label("Joker as 6♠").wait_for()


def test_a_button_sorts_the_hand_into_the_trays(holding):
    page = holding("3S 4S 5S 6S 7H 7D 7C KC", round=2)
    fill_tray(page, 0, "KC")
    page.get_by_role("button", name="Arrange").click()
    page.wait_for_selector("#lay-down")
    assert cards_of(page, ".tray .card") == ["7C", "7D", "7H", "3S", "4S", "5S", "6S"]
    assert cards_of(page, "#hand .card") == ["KC"]


def test_the_hand_is_sorted_by_rank_or_by_suit(holding):
    page = holding("JK 10H 2S AC 2C")
    assert cards_of(page, "#hand .card") == ["2C", "2S", "10H", "AC", "JK"]
    page.click("#sort")
    assert cards_of(page, "#hand .card") == ["2C", "AC", "10H", "2S", "JK"]


@pytest.mark.parametrize("twin", [0, 1])
def test_discarding_a_loose_card_leaves_its_twin_in_the_tray(holding, twin):
    page = holding("7H 7H 7D 7C KC", round=1)
    page.click(f'[id="7H/{twin}"]', position={"x": 10, "y": 30})
    fill_tray(page, 0, "7D 7C")
    perform(page, sh.Discard(0, "7H"))
    settle(page, 1)
    assert cards_of(page, ".tray.good .card") == ["7C", "7D", "7H"]
    assert cards_of(page, "#hand .card") == ["KC"]


@pytest.mark.parametrize("part", ["small", ".card"])
def test_all_of_a_tray_takes_a_tap(holding, part):
    page = holding("7H 7D KC", round=1)
    fill_tray(page, 0, "7H")
    pick(page, "7D")
    page.locator(f".tray {part}").first.dblclick()
    settle(page)
    assert cards_of(page, ".tray .card") == ["7D", "7H"]
