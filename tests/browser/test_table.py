"""The table in Chromium, played only by clicking."""

import random

import pytest

import shanghai_rules as sh
from tests.examples.test_table import PATIENCE, Server

pytestmark = pytest.mark.browser

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 375, "height": 740}
MARKUP = "<img src=x onerror=a()>"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    contexts, errors = [], []

    def open_page(token="", viewport=DESKTOP):
        contexts.append(browser.new_context(viewport=viewport))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{server.url}/#{token}")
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
                pick(page, meld.cards)
                page.click(f"#tray-{tray}")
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


def greedy(state, seat):
    while state.to_act != seat:
        state = sh.apply(state, sh.Pass(state.to_act))
    return sh.bots.greedy(sh.view(state, seat), random.Random(state.step))


def test_two_people_and_a_bot_play_a_round_through_a_reload_and_a_kill(server, visit):
    state = sh.new_game(sh.MAY_I, 3, seed=4)
    ann, bo = server.tokens(state, ["Ann", MARKUP])
    pages = {0: visit(ann), 1: visit(bo, PHONE)}
    killed = False

    # The same game is played here, so that the pages can be held against it.
    while not state.results:
        claimants = [seat for seat in range(3) if sh.claims(state, seat)]
        actions = [greedy(state, seat) for seat in claimants or [state.to_act]]
        for action in actions:
            if page := pages.get(action.player):
                settle(page, state.step)
                if state.table and not claimants and not killed:
                    killed = True
                    pages[0].reload()
                    settle(pages[0], state.step)
                    server.kill()
                    for waiting in pages.values():
                        waiting.get_by_text("The connection dropped").wait_for()
                    server.start()
                    for waiting in pages.values():
                        waiting.wait_for_selector("#alert", state="hidden")
                assert sorted(map(sh.parse_card, hand(page))) == list(state.hands[action.player])
                perform(page, action)
        for action in sh.settle_claims(state, actions) if claimants else actions:
            state = sh.apply(state, action)

    assert killed
    assert any(state.down[:2])
    for page in pages.values():
        settle(page, state.step)
        assert page.locator("#scores .total td").all_inner_texts() == list(map(str, state.totals))
        assert MARKUP in page.inner_text("#players")
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    pages[1].get_by_text("Deal the next round").click()
    pages[0].get_by_text("round 2 of 7").wait_for()


def test_feedback_a_choice_of_reading_and_highlighted_targets(server, visit):
    cards = "4C 4D 4S 5H 6H 7H JK 8H KS QS"
    state = sh.position(sh.MAY_I, [cards, "2C", "3C"], round=2, phase="play")
    page = visit(server.tokens(state)[0], PHONE)
    pick(page, "5H 6H")
    assert page.inner_text("#note") == "Needs 2 more."
    assert page.locator("#hand .fits[data-card='7H']").count() == 1
    assert page.locator(".tray.target strong").all_text_contents() == ["run of 4"]
    pick(page, "7H JK")
    page.click("#tray-1")
    page.get_by_role("button", name="4♥–7♥").click()
    page.reload()
    pick(page, "4C 4D 4S")
    page.click("#tray-0")
    page.click("#lay-down")
    page.locator("#melds").get_by_label("Joker as 4♥").wait_for()

    pick(page, "8H")
    assert page.locator("#melds .target").count() == 1
    page.get_by_label("Add 8♥ high").click()
    settle(page, 2)
    assert hand(page) == ["QS", "KS"]


def test_a_buy_a_swap_and_a_call(server, visit):
    rules = sh.MAY_I.replace({"play.joker_swap": "runs"})
    table = [(0, sh.Meld("run", "5H JK 7H 8H"))]
    state = sh.position(rules, ["6H 9H KS", "2C 2D", "3C"], table=table, discards="QD")
    ann, bo = map(visit, server.tokens(state, ["Ann", "Bo"]))
    ann.click("#stock")
    bo.get_by_role("button", name="May I?").click()
    settle(bo, 2)
    assert "QD" in hand(bo)
    settle(ann, 2)
    pick(ann, "6H")
    ann.get_by_label("Swap 6♥").click()
    settle(ann, 3)
    assert "JK" in hand(ann)
    perform(ann, sh.Discard(0, "9H"))
    bo.get_by_label("Add 9♥ high").click()
    ann.wait_for_selector("#melds [data-card='9H']")


def test_the_lobby_hands_out_a_link_to_each_seat(visit):
    page = visit()
    page.get_by_label("Who is playing?").fill(f"Ann\n{MARKUP}\n")
    page.select_option("[name=variant]", label="family")
    page.get_by_role("button", name="Deal").click()
    seat = visit(page.locator("#links a").nth(1).get_attribute("href").partition("#")[2])
    settle(seat)
    assert page.locator("#links strong").all_inner_texts() == ["Ann", MARKUP]
    assert seat.locator("#players strong").all_inner_texts() == ["Ann", MARKUP, "Bot 1", "Bot 2"]
    assert len(hand(seat)) == 11
    seat.click("#open-rules")
    assert "perfect cut" in seat.inner_text("#rulebook")
