"""What must be in sight at the table, on screens of several sizes."""

import pytest

import shanghai_rules as sh
from tests.support.seeded import position

from . import table_pages
from .table_pages import DESKTOP, SHORT_PHONE, fill_tray, in_sight, perform, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit
NAMES = ["Alexandra", "Bartholomew", "Christopher", "Dominique", "Evangeline"]


def cut_off(page, selector):
    """The text of each of these that is too wide for its box."""
    return page.locator(selector).evaluate_all(
        "all => all.filter(node => node.scrollWidth > node.clientWidth).map(node => node.innerText)"
    )


@pytest.mark.parametrize("seats", [4, 5])
def test_the_score_sheet_shows_every_player_without_scrolling(server, visit, seats):
    state = sh.new_game(sh.MAY_I, seats, seed=1, round=7, totals=[1025] * seats)
    page = visit(server.tokens(state, NAMES[:seats])[0])
    settle(page)
    for width in (DESKTOP["width"], 900, 375, 320):
        page.set_viewport_size(DESKTOP | {"width": width})
        assert cut_off(page, "aside .scrolls, #scores td") == [], width


@pytest.mark.parametrize("width", [375, 320])
def test_the_header_fits_a_phone(server, visit, width):
    state = position(sh.TEN_ROUND, ["5H KS", "2C", "3C"], round=9)
    page = visit(server.tokens(state)[0], SHORT_PHONE | {"width": width})
    settle(page)
    assert [in_sight(button) for button in page.locator("header button").all()] == [True] * 5
    assert cut_off(page, "html, header, header h1") == []
    assert page.locator("header").bounding_box()["height"] <= 70


@pytest.mark.parametrize(("card", "answer"), [("KD", "#buy"), ("7D", "#call-shanghai")])
def test_full_trays_leave_a_timed_question_in_sight(server, visit, card, answer):
    runs = ["3S 4S 5S JK", "8H 9H 10H JK", "5C 6C 7C JK"]
    hands = [f"{' '.join(runs)} 2D QS AH", f"{card} KC", "8S", "9S"]
    table = [(1, "3D 4D 5D 6D"), (1, "9C 10C JC QC"), (1, "2H 3H 4H 5H")]
    state = position(sh.MAY_I, hands, round=7, turn=1, phase="play", table=table)
    ann, bo, cy = (visit(token, SHORT_PHONE) for token in server.tokens(state)[:3])
    for tray, cards in enumerate(runs):
        fill_tray(ann, tray, cards)
    perform(bo, sh.Discard(1, card))
    if answer == "#buy":
        cy.click("#draw-stock")
    ann.wait_for_selector(answer)
    settle(ann)
    wanted = f"#prompt, {answer}, #pass, #discards, #melds .cards, .tray .cards, #hand"
    for each in ann.locator(wanted).all():
        assert in_sight(each), each.evaluate("node => node.outerHTML")
    box = ann.locator("#hand").bounding_box()
    assert box["y"] + box["height"] <= SHORT_PHONE["height"]
