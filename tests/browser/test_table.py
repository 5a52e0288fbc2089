"""The table in Chromium: whole rounds, and moves on the felt."""

import random

import pytest

import shanghai_rules as sh
from tests.support.seeded import position

from . import table_pages
from .table_pages import MARKUP, PHONE, SHORT_PHONE, hand, in_sight, perform, pick, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit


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
        assert page.locator("#scores td.total").all_inner_texts() == list(map(str, state.totals))
        assert MARKUP in page.inner_text("#players")
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    pages[1].get_by_text("Deal the next round").click()
    pages[0].get_by_text("round 2 of 7").wait_for()


def test_feedback_a_choice_of_reading_and_highlighted_targets(server, visit):
    cards = "4C 4D 4S 5H 6H 7H JK 8H KS QS"
    state = position(sh.MAY_I, [cards, "2C", "3C"], round=2, phase="play")
    page = visit(server.tokens(state)[0], PHONE)
    pick(page, "5H 6H")
    assert page.inner_text("#note") == "It needs 2 more cards."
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
    state = position(rules, ["6H 9H KS", "2C 2D", "3C"], table=table, discards="QD")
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


@pytest.mark.parametrize(
    ("cards", "owner", "rule"),
    [
        ("JK KS", 0, "A meld may hold only one joker."),
        ("9H KS", 1, "You must lay down before laying off"),
        ("9H", 0, "Keep a card to discard"),
        ("KS QS", 0, "The K♠ doesn't fit that meld. It takes the 4♥ or the 9♥."),
    ],
)
def test_a_refused_lay_off_gives_the_rule(server, visit, cards, owner, rule):
    state = position(sh.MAY_I, [cards, "2C", "3C"], phase="play", table=[(owner, "5H JK 7H 8H")])
    page = visit(server.tokens(state)[0], PHONE)
    pick(page, cards.split()[:1])
    page.click("#melds .meld")
    assert rule in page.locator("#alert:visible").inner_text()
    page.click("#alert")
    page.get_by_label("Try ").press("Enter")
    assert rule in page.locator("#alert:visible").inner_text()


def test_a_last_card_that_must_be_melded_says_so_and_is_kept(server, visit):
    state = position(
        sh.MAY_I, ["KS", "2C", "3C"], round=7, phase="play", table=[(0, "5H 6H 7H 8H")]
    )
    page = visit(server.tokens(state)[0], PHONE)
    settle(page)
    assert page.inner_text("#prompt") == (
        "In this round the last card must be melded, not discarded. You may pass."
    )
    page.get_by_role("button", name="Pass and keep K♠").click()
    page.get_by_text("It is Bo’s turn.").wait_for()


def test_a_hint_is_shown_until_play_moves_on(server, visit):
    state = position(sh.MAY_I, ["4C 4D 9C 9D 9H 3S KH", "2C", "3C"], phase="play")
    page = visit(server.tokens(state)[0], SHORT_PHONE)
    page.get_by_role("button", name="Hint").click()
    hint = page.locator("#hint:visible")
    assert hint.inner_text().startswith("Discard K♥. Your contract doesn't need it.")
    pick(page, "KH")
    assert in_sight(hint)
    page.click("#discard")
    settle(page, 1)
    assert hint.count() == 0


def test_a_pile_gives_the_rule_too_and_play_goes_on(server, visit):
    page = visit(server.tokens(position(sh.MAY_I, ["5H KS", "2C", "3C"], phase="play"))[0])
    page.click("#stock")
    assert page.locator("#alert:visible").inner_text() == "You have drawn: now meld or discard."
    perform(page, sh.Discard(0, "KS"))
    settle(page, 1)


@pytest.mark.parametrize(("tapped", "place"), [("5H", "4♥"), ("8H", "9♥")])
def test_all_of_a_meld_takes_a_tap_for_its_nearer_end(server, visit, tapped, place):
    state = position(sh.MAY_I, ["JK KS", "2C", "3C"], phase="play", table=[(0, "5H 6H 7H 8H")])
    page = visit(server.tokens(state)[0], PHONE)
    pick(page, "JK")
    page.click(f"#melds [data-card='{tapped}']", position={"x": 10, "y": 30})
    settle(page, 1)
    assert page.locator("#melds").get_by_label(f"Joker as {place}").count() == 1


@pytest.mark.parametrize("height", [740, 480])
def test_a_call_is_in_sight_on_a_crowded_phone(server, visit, height):
    books = [
        f"{rank}C {rank}D {rank}H"
        for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"]
    ]
    table = [(seat % 3 + 1, book) for seat, book in enumerate(books)]
    hands = ["AS KS KD KH AD 2S 3S 4S 5S 6S 7S", "QS KC", "8S", "9S"]
    state = position(sh.MAY_I, hands, round=4, turn=1, phase="play", table=table)
    ann, bo = (visit(token, PHONE | {"height": height}) for token in server.tokens(state)[:2])
    settle(ann)
    ann.evaluate("scrollTo(0, document.body.scrollHeight)")
    perform(bo, sh.Discard(1, "QS"))
    settle(ann, 1)
    assert ann.inner_text("#prompt") == "Tap a glowing meld to call on Bo’s Q♠."
    for control in ("#melds .target .slot", "#prompt", "#call-shanghai", "#pass"):
        assert in_sight(ann.locator(control)), control
    ann.click("#call-shanghai")
    bo.wait_for_selector("#melds [data-card='QS']")


def test_whoever_loses_a_buy_sees_who_got_it_and_why(server, visit):
    state = position(sh.MAY_I, ["5H 6H", "2C 2D", "3C 3D", "4C"], discards="9D")
    tokens = server.tokens(sh.apply(state, sh.DrawStock(0)), ["Ann", MARKUP, "Cy"])
    bo, cy = visit(tokens[1]), visit(tokens[2], PHONE)
    cy.click("#buy")
    bo.click("#buy")
    settle(cy, 2)
    assert cy.inner_text("#news") == (
        f"{MARKUP} says “May I?” and takes the 9♦. "
        f"Claims on the discard go in turn order, and {MARKUP} comes first."
    )
    assert in_sight(cy.locator("#news"))


def test_a_buy_stays_in_sight_of_the_others_until_they_move(server, visit):
    state = position(sh.MAY_I, ["5H 6H", "2C 2D", "3C 3D"], discards="9D")
    tokens = server.tokens(sh.apply(state, sh.DrawStock(0)))
    ann, bo, cy = (visit(token, SHORT_PHONE) for token in tokens)
    bo.click("#buy")
    for page in (ann, cy):
        settle(page, 2)
        assert in_sight(page.locator("#play").get_by_text("Bo says “May I?” and takes the 9♦."))
    perform(ann, sh.Discard(0, "5H"))
    settle(ann, 3)
    settle(cy, 3)
    assert (ann.is_visible("#news"), cy.is_visible("#news")) == (False, True)


def test_the_focus_stays_in_the_game_through_a_turn_by_keyboard(server, visit):
    cards = "4C 4D 4S 5H 6H 7H JK 8H KS QS"
    state = position(sh.MAY_I.replace({"buying.limit": 0}), [cards, "2C", "3C"], round=2)
    page = visit(server.tokens(state)[0])

    def press(control, step, focus=None):
        page.locator(f'[id="{control}"]').press("Enter")
        settle(page, step)
        assert page.evaluate("document.activeElement.id") == (focus or control)

    press("draw-stock", 1, "prompt")
    for tray, ids in enumerate(["4C/0 4D/0 4S/0", "5H/0 6H/0 7H/0 JK/0"]):
        for control in (*ids.split(), f"tray-{tray}"):
            press(control, 1)
    for control in ("4C/0", "4C/0", "tray-0", "reading-1-1", "sort"):
        press(control, 1)
    press("lay-down", 2, "prompt")
    press("8H/0", 2)
    press("slot-1-0", 3, "prompt")
    press("KS/0", 3)
    press("discards", 4)


def watch_moves(page):
    """Count the moves that the page sends from now on."""
    page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        window.sent = 0;
        WebSocket.prototype.send = function (text) {
            window.sent += JSON.parse(text).type === "act";
            send.call(this, text);
        };
    }""")


@pytest.mark.parametrize("answered_between", [False, True])
def test_a_double_click_is_one_move(server, visit, answered_between):
    state = position(sh.MAY_I.replace({"buying.limit": 0}), ["5H KS", "2C", "3C"])
    page = visit(server.tokens(state)[0])
    settle(page, 0)
    watch_moves(page)
    if answered_between:
        page.click("#stock")
        settle(page, 1)
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
    else:
        page.locator("#stock").evaluate("pile => { pile.click(); pile.click(); }")
    settle(page, 1)
    assert page.evaluate("sent") == 1
    assert page.is_hidden("#alert")
