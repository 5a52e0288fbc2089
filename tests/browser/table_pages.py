"""Opening the table's page, and playing on it only by clicking."""

import pytest

import shanghai_rules as sh
from tests.examples.table_server import PATIENCE, Server

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
SHORT_PHONE = {"width": 375, "height": 630}  # what a browser's own bars leave
MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    contexts, errors = [], []

    def open_page(token="", viewport=DESKTOP, at=server):
        contexts.append(browser.new_context(viewport=viewport))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{at.url}/#{token}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def settle(page, step=None):
    """Wait until the page shows this step, and has had its advice."""
    at = "" if step is None else f'[data-step="{step}"]'
    page.wait_for_selector(f'#game{at} #dock[aria-busy="false"]')


def pick(page, cards):
    for card in cards.split() if isinstance(cards, str) else cards:
        # Cards overlap, so only a strip down the left of each can be hit.
        unpicked = page.locator(f'#hand [data-card="{card}"]:not(.picked)')
        unpicked.first.click(position={"x": 10, "y": 30})
    settle(page)


def hand(page):
    return page.evaluate("[...document.querySelectorAll('#dock .card')].map(c => c.dataset.card)")


def perform(page, action):
    match action:
        case sh.LayDown(melds=melds):
            for tray, meld in enumerate(melds):
                fill_tray(page, tray, meld.cards)
            page.click("#lay-down")
        case sh.LayOff(card=card, target=target):
            pick(page, [card])
            page.locator("#melds .meld").nth(target).locator(".slot").click()
        case sh.CallShanghai(target=target):
            page.locator("#melds .meld").nth(target).locator(".slot").click()
        case sh.Discard(card=card, shanghai=call):
            pick(page, [card])
            page.click("#discard-call" if call else "#discard")
        case _:
            page.click(f"#{sh.to_data(action)['type']}")


def cards_of(page, selector):
    return page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card)")


def fill_tray(page, tray, cards):
    pick(page, cards)
    page.click(f"#tray-{tray}")
    settle(page)


def in_sight(locator):
    """Whether a finger at its middle would land on it, with no scrolling."""
    return locator.evaluate("""node => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
