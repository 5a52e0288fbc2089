"""The table in Chromium, where the player says which contract they build, or what a meld is."""

import pytest

import shanghai_rules as sh
from tests.examples.table_server import ALL_WILD, CHOICE, NINES
from tests.support.seeded import position

from . import table_pages
from .table_pages import PHONE, cards_of, fill_tray, in_sight, perform, pick, settle

pytestmark = pytest.mark.browser
server, visit = table_pages.server, table_pages.visit


@pytest.fixture
def holding(server, visit):
    def open_page(rules, cards, **more):
        state = position(rules, [cards, "4C", "5C"], phase="play", **more)
        page = visit(server.tokens(state)[0], PHONE)
        settle(page)
        return page

    return open_page


def trays(page):
    return page.locator(".tray strong").all_text_contents()


def test_there_are_no_trays_until_a_choice_is_made(holding):
    page = holding(CHOICE, "3S 4S 5S 6S 7S KC")
    assert (trays(page), page.inner_text("#prompt")[:6]) == ([], "Choose")
    page.click("#choice-0")
    fill_tray(page, 0, "KC")
    page.get_by_role("button", name="1 run of 5").click()
    page.reload()
    fill_tray(page, 0, "3S 4S 5S 6S 7S")
    assert (trays(page), cards_of(page, "#hand .card")) == (["run of 5"], ["KC"])
    page.click("#lay-down")
    settle(page, 1)
    assert page.locator("#choices button").count() == 0


def test_a_tray_that_both_choices_have_keeps_its_cards(holding):
    page = holding(CHOICE.replace({"contracts": ["1 set, 1 run or 2 runs"]}), "3S 4S 7H KC")
    page.click("#choice-0")
    fill_tray(page, 0, "7H")
    fill_tray(page, 1, "3S 4S")
    page.click("#choice-1")
    settle(page)
    assert cards_of(page, ".tray .card") == ["3S", "4S"]


def test_arranging_picks_the_nearest_choice_for_one_round(holding):
    page = holding(CHOICE, "3S 4S 5S 6S 7S KC")
    page.click("#arrange")
    page.wait_for_selector('#choice-1[aria-pressed="true"]')
    page.click("#lay-down")
    settle(page, 1)
    perform(page, sh.Discard(0, "KC"))
    page.click("#deal")
    settle(page, 3)
    assert (trays(page), page.locator("#choices button").count()) == ([], 2)


def test_a_pure_tray_says_so_and_why_a_joker_spoils_it(holding):
    page = holding(CHOICE, "7C 7D JK KC")
    page.click("#choice-0")
    fill_tray(page, 1, "7C 7D JK")
    assert trays(page) == ["book of 3", "pure book of 3"]
    assert "A pure meld has no joker" in page.inner_text(".tray.bad")
    assert in_sight(page.locator("#hand .card"))


def test_wild_cards_alone_are_laid_as_what_the_player_says(holding):
    page = holding(ALL_WILD, "7C 7D 7S 2H 3H JK JK KC 9H", round=2)
    fill_tray(page, 0, "7C 7D 7S")
    fill_tray(page, 1, "2H 3H JK JK")
    assert page.locator("#lay-down").count() == 0
    page.get_by_role("button", name="Say what it is").click()
    labels = page.locator("#answers button").all_inner_texts()
    assert len(set(labels)) == len(labels) == 44
    assert in_sight(page.locator("#answers button").last)
    page.get_by_role("button", name="9♠–Q♠").click()
    page.click("#order-1")
    page.get_by_role("button", name="Joker 3♥ 2♥ Joker").click()
    page.click("#lay-down")
    page.locator("#melds").get_by_label("3♥ as 10♠").wait_for()
    assert page.inner_text("#meld-1 small") == "Ann · 9♠–Q♠"


def test_a_new_meld_of_jokers_takes_only_what_was_said(holding):
    page = holding(ALL_WILD, "JK JK JK KC QC 6H", table=[(0, NINES[1])])
    pick(page, "JK JK JK")
    assert page.locator("#lay-meld").count() == 0
    page.click("#reading-new")
    page.get_by_role("button", name="Kings").click()
    page.click("#lay-meld")
    settle(page, 1)
    assert page.inner_text("#meld-1 small") == "Ann · Kings"
    assert cards_of(page, "#hand .fits") == ["KC"]


def test_other_cards_in_a_tray_must_be_named_afresh(holding):
    page = holding(ALL_WILD, "JK JK JK 2C 9H")
    fill_tray(page, 0, "JK JK JK")
    page.click("#reading-0")
    page.get_by_role("button", name="Kings").click()
    page.wait_for_selector(".tray.good")
    page.click('.tray [id="JK/2"]')
    fill_tray(page, 0, "2C")
    assert page.inner_text("#reading-0") == "Say what it is"


def test_two_kinds_of_wild_card_give_each_reading_once_and_light_one(holding):
    rules = sh.MAY_I.replace({"melds.wild_twos": True, "melds.wild_limit": "any"})
    page = holding(rules, "5H 6H 2C JK KC", round=3)
    fill_tray(page, 0, "5H 6H 2C JK")
    labels = page.locator('[id^="reading-0"]').all_inner_texts()
    assert sorted(labels) == ["3♥–6♥", "4♥–7♥", "5♥–8♥"]
    for label in labels:
        page.get_by_role("button", name=label).click()
        settle(page)
        assert page.locator('.tray [aria-pressed="true"]').all_inner_texts() == [label]
    page.click("#order-0")
    assert page.locator('#answers [aria-pressed="true"]').count() == 1
