"""A turn at the table in Firefox and in WebKit."""

import pytest

import shanghai_rules as sh
from tests.examples.table_server import PATIENCE
from tests.support.seeded import position

from . import drivers, table_pages
from .servers import until

pytestmark = pytest.mark.browser
server = table_pages.server


@pytest.fixture(params=[drivers.firefox, drivers.webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield driver


def test_a_turn_is_played_by_clicking(server, driver):
    rules = sh.MAY_I.replace({"buying.limit": 0})
    state = position(rules, ["4C 4D 4S 5H 6H 7H 8H 3S KS", "2C", "3C"], round=2, stock="JK")
    ann, bo, _ = server.seats(state)

    def click(selector, step):
        # The page is redrawn when advice comes, which would leave the driver a stale element.
        ready = f'#game[data-step="{step}"]:has(#dock[aria-busy="false"]) {selector}'
        until(lambda: driver.evaluate(f"document.querySelector({ready!r}) !== null"), PATIENCE)
        driver.click(selector)

    driver.goto(f"{server.url}/#{ann.token}")
    click("#arrange", 0)
    click("#felt:has(~ #dock .good) #stock", 0)  # once the trays are filled
    click("#lay-down", 1)
    click('#hand [data-card="JK"]', 2)
    click('#meld-1 [aria-label="Add Joker high"]', 2)
    click('#hand [data-card="KS"]', 3)
    click("#discard", 3)
    seen = bo.reach(4)
    assert [laid.meld.cards for laid in seen.table] == [
        sh.parse_cards("4C 4D 4S"),
        sh.parse_cards("5H 6H 7H 8H JK"),
    ]
    assert seen.discards[-1] == sh.parse_card("KS")
