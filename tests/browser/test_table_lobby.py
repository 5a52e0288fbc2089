"""Around the game in Chromium: the lobby, the score sheet and the rules."""

import itertools
import random

import pytest
from markdown_it import MarkdownIt

import shanghai_rules as sh
from tests.examples.table_server import BAD_REGISTRY, Server

from . import table_pages
from .table_pages import DESKTOP, MARKUP, PHONE, hand, in_sight, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit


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


def deal(page, people):
    page.get_by_label("Who is playing?").fill(people)
    page.get_by_role("button", name="Deal").dblclick()


def test_links_outlast_a_reload_and_can_be_copied_or_forgotten(visit):
    page = visit(viewport=PHONE)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    deal(page, "Ann\n👩\u200d🚀")
    page.wait_for_selector("#invitations:focus")
    deal(page, "Cy")
    page.get_by_label("Copy Cy’s link").wait_for()
    links = page.locator("#links a").all_inner_texts()
    assert len(links) == 3

    page.reload()
    page.get_by_label("Copy Ann’s link").click()
    page.get_by_text("Copied").wait_for()
    assert page.locator("#links a").all_inner_texts() == links
    assert page.evaluate("navigator.clipboard.readText()") == links[1]

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_text("Forget").first.click()
    assert page.locator("#links a").all_inner_texts() == links[1:]


def test_enter_twice_deals_one_game(visit):
    page = visit()
    page.get_by_label("Who is playing?").fill("Ann")
    # A slow server: no request goes out until `answer` is called.
    page.evaluate("""() => {
        const [post, slow] = [fetch, new Promise(resolve => window.answer = resolve)];
        window.posts = 0;
        window.fetch = (...request) => (window.posts++, slow.then(() => post(...request)));
    }""")
    for _ in range(2):
        page.get_by_role("button", name="Deal").press("Enter")
    page.evaluate("answer()")
    page.get_by_label("Copy Ann’s link").first.wait_for()
    page.keyboard.press("Enter")
    assert page.evaluate("posts") == 1


def test_other_rules_keep_the_seats_as_nearly_as_they_allow(visit):
    page = visit()
    page.select_option("[name=variant]", label="family")
    page.select_option("[name=seats]", "6")
    for rules, seats in (("may-i", "5"), ("ten-round", "4"), ("family", "6")):
        page.select_option("[name=variant]", label=rules)
        assert page.input_value("[name=seats]") == seats


@pytest.mark.parametrize(
    ("people", "told"),
    [
        ("A" * 25, "Player 1’s name is longer than 24 characters."),
        ("Ann\nann", "Two players are called ann. Give each a name of their own."),
        (" ", "Name at least 1 player."),
    ],
)
def test_the_lobby_says_what_is_wrong_with_a_name(visit, people, told):
    page = visit()
    deal(page, people)
    assert page.locator("#alert:visible").inner_text() == told


def test_the_page_opens_where_the_system_has_the_wrong_types(visit, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("windows"), launch=BAD_REGISTRY) as server:
        visit(at=server).get_by_role("button", name="Deal").wait_for()


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_ten_seats_scores_stand_apart(server, visit, viewport):
    state, rng = sh.new_game(sh.FAMILY, 10, seed=1), random.Random(0)
    while len(state.results) < 3:
        state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
    page = visit(server.tokens(state, [f"Player number {n}" for n in range(10)])[0], viewport)
    settle(page)
    page.locator("#scores").scroll_into_view_if_needed()
    totals = page.locator("#scores td.total")
    assert totals.all_inner_texts() == list(map(str, state.totals))
    assert all(in_sight(total) for total in totals.all())
    for row in page.locator("#scores tr").all():
        edges = row.locator("td:not(:empty)").evaluate_all("""cells => cells.map(cell => {
            const range = new Range();
            range.selectNodeContents(cell);
            const { left, right } = range.getBoundingClientRect();
            return [left, right];
        })""")
        assert all(right + 6 <= left for (_, right), (left, _) in itertools.pairwise(edges))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


AWKWARD = sh.MAY_I.replace(
    {"name": "<b>Jo's</b> #1 **a_b** \\", "words.set": "a|b*", "words.round": "go\\"}
)


@pytest.mark.parametrize(
    "rules", [sh.TEN_ROUND, sh.FAMILY, AWKWARD], ids=["ten-round", "family", "awkward"]
)
def test_the_rules_read_as_a_markdown_parser_has_them(server, visit, rules):
    page = visit(server.tokens(sh.new_game(rules, 3, seed=1))[0], PHONE)
    settle(page)
    page.click("#open-rules")
    parts = """root => [...root.querySelectorAll("h1, h2, h3, p, th, td, strong, code, b, pre")]
        .map(node => [node.tagName, node.textContent])"""
    html = MarkdownIt().enable("table").render(sh.rulebook(rules))
    expected = page.evaluate_handle(
        "html => new DOMParser().parseFromString(html, 'text/html')", html
    )
    assert page.locator("#rulebook").evaluate(parts) == expected.evaluate(parts)
