"""The checker at a table with its own wild cards, and with contracts that are choices."""

import pytest

from tests.browser.checker_pages import PHONE, answer, follow, labels, ringed, tap, texts

pytestmark = pytest.mark.browser

ANY = 'base = "may-i"\nmelds.wild_limit = "any"'
RED_ACES = 'base = "may-i"\nmelds.wild_cards = "red aces"'
CHOICES = """base = "may-i"
contracts = ["2 sets or 1 run of 5", "1 set, 1 pure set", "1 run or 2 sets"]"""


def tinted(page, selector):
    found = page.locator(f"{selector} .ck-wild")
    return found.evaluate_all("all => all.map((x) => x.dataset.card)")


def choices(page):
    return page.locator(".ck-choice").all_text_contents()


def test_a_meld_of_wild_cards_is_drawn_once_as_whatever_its_player_picks(page):
    assert follow(page, rules=ANY, cards="JK JK JK JK") == "Legal, with 53 readings"
    menu = page.get_by_label("What the meld stands for")
    assert menu.locator("option").count() == 53
    menu.select_option("Book: K K K K")
    assert labels(page, ".ck-reading") == ["joker as king"] * 4
    menu.select_option("Run: 5♥\ufe0e to 8♥\ufe0e")
    assert labels(page, ".ck-reading") == [f"joker as {rank} of hearts" for rank in "5678"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_menu_has_the_sets_and_then_the_runs_of_each_suit_from_low_to_high(page):
    def options(cards):
        follow(page, rules=f'{ANY}\nmelds.wild_cards = "red aces"', cards=cards)
        return page.locator(".ck-reading option").all_text_contents()

    names = options("JK AH AD JK")
    assert names == options("JK JK JK JK")
    assert [names[0], names[12]] == ["Book: 2 2 2 2", "Book: A A A A"]
    assert names[14].replace("\ufe0e", "") == "Run: 3♣ to 6♣"


def test_the_menus_of_a_lay_down_only_ever_show_a_legal_reading(page):
    follow(page, rules=f"{ANY}\nmelds.wild_twos = true", round=1, cards=["JK JK JK", "2C 2D 2H"])
    first, second = (page.get_by_label(f"What meld {number} stands for") for number in (1, 2))
    first.select_option("Book: K K K")
    second.select_option("Book: 9 9 9")
    assert first.input_value() == "Book: K K K"
    second.select_option("Book: K K K")
    assert first.input_value() != second.input_value() == "Book: K K K"


def test_a_lay_off_on_wild_cards_shows_what_they_must_have_been_laid_as(page):
    said = follow(page, rules=ANY, cards="JK JK JK", **{"lay-off": "KS"})
    assert said == "Legal only if the meld lies as shown below"
    assert labels(page, ".ck-reading") == ["king of spades", *["joker as king"] * 3]


def test_a_tables_wild_cards_are_named_and_tinted_until_the_rules_change(page):
    follow(page, rules=RED_ACES, cards="9S 9D AH")
    assert page.inner_text("#ck-wilds").replace("\ufe0e", "") == "Wild, like jokers: A♦ A♥"
    tap(page, "diamonds")
    assert [tinted(page, each) for each in ("#ck-boxes", "#ck-keypad")] == [["AH"], ["AD"]]
    assert "ace of hearts as 9" in labels(page, ".ck-reading")
    follow(page, variant="may-i", cards="9S 9D AH")
    assert tinted(page, "#checker") == []
    assert page.is_hidden("#ck-wilds")


@pytest.mark.parametrize(("natural", "wild"), [("in-place", []), ("in-sets", ["AH"])])
def test_a_card_in_its_own_place_is_drawn_as_wild_only_if_it_is(page, natural, wild):
    follow(page, rules=f'{RED_ACES}\nmelds.natural_twos = "{natural}"', cards="JH QH KH AH")
    assert tinted(page, '.ck-reading:has([data-card="AH"]:last-child)') == wild


@pytest.mark.parametrize(
    ("cards", "met"),
    [(["9S 9D 9H", "4S 4D 4H"], "2 books of 3"), (["", "3-4-5-6-7S"], "1 run of 5")],
)
def test_a_lay_down_may_meet_any_choice_and_is_told_which(page, cards, met):
    assert follow(page, rules=CHOICES, round=1, cards=cards) == "Legal"
    assert choices(page) == [f"For {met}: complete"]


def test_there_are_boxes_for_the_choice_with_the_most_melds(page):
    follow(page, rules=CHOICES, round=3)
    assert texts(page) == ["", ""]


def test_unfinished_cards_are_helped_towards_a_later_choice(page):
    assert follow(page, rules=CHOICES, round=1, cards="3-4-5-7S").startswith("Not legal yet")
    assert choices(page) == ["For 1 run of 5: 1 card short"]
    page.click('.ck-need [data-card="6S"]')
    assert answer(page) == "Legal"


def test_every_choice_that_is_still_open_is_shown_with_the_nearest_first(page):
    follow(page, rules=CHOICES, round=1, cards="9S")
    assert choices(page) == ["For 1 run of 5: 4 cards short", "For 2 books of 3: 5 cards short"]


def test_cards_that_suit_no_choice_are_told_which_they_were_held_against(page):
    assert follow(page, rules=CHOICES, round=1, cards="QS KS AS 2S").startswith("Not legalMeld")
    assert choices(page) == ["The nearest choice is 1 run of 5"]


def test_a_pure_meld_may_be_in_any_box_and_is_offered_no_joker(page):
    follow(page, rules=CHOICES, round=2, cards=["9S 9D", "4S 4D JK"])
    assert "Meld 1: Pure book of 3, 1 card short" in page.text_content("#ck-details")
    assert labels(page, ".ck-need") == ["Add 9 of clubs", "Add 9 of hearts"]
    assert ringed(page) == []
