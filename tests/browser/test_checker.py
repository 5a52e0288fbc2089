"""The checker's answers under the built-in variants."""

import pytest

import shanghai_rules as sh
from tests.browser.checker_pages import MARKUP, answer, follow, labels, ringed, tap, texts

pytestmark = pytest.mark.browser


def test_typed_cards_show_each_reading_and_what_the_joker_stands_for(page):
    follow(page, variant="may-i")
    page.get_by_role("textbox", name="Cards").fill("5-6-7♥ joker")
    assert answer(page) == "Legal, with 2 readings"
    jokers = [label for label in labels(page, ".ck-reading") if "joker" in label]
    assert jokers == ["joker as 8 of hearts", "joker as 4 of hearts"]


def test_pasted_lines_are_separate_cards(page):
    follow(page, variant="may-i")
    page.evaluate("navigator.clipboard.writeText('9S\\r\\n9D\\n9H')")
    page.press("#ck-group-0", "ControlOrMeta+V")
    assert (answer(page), page.input_value("#ck-group-0")) == ("Legal", "9S 9D 9H")


def test_a_half_built_meld_is_finished_and_undone_by_tapping(page):
    follow(page, variant="may-i")
    assert "Not legal" in tap(page, "hearts", *[f"Add {n} of hearts" for n in (5, 6, 8)])
    assert labels(page, ".ck-need") == ["Add 7 of hearts", "Add joker"]
    page.click('.ck-need [data-card="7H"]')
    assert answer(page) == "Legal"
    assert "Not legal" in tap(page, "Remove 6 of hearts")
    assert page.input_value("#ck-group-0") == "5H 8H 7H"


def test_a_fault_is_laid_on_its_own_box_though_an_earlier_one_is_empty(page):
    assert "Meld 3: " in follow(page, round=7, cards=["", "3-4-5-6S", "9H 10H QH"])
    assert "Meld 3: Run of 4, 1 card short" in page.text_content("#ck-details")


@pytest.mark.parametrize(
    ("round", "cards", "offered"),
    [
        (3, ["3-4-5-6S", "7-8-9S"], ["6 of spades", "joker"]),
        (2, ["8H 8H 8S", "5-6-7H"], ["4 of hearts", "joker"]),
        (2, ["5-6-7H", "8H 8H 8S"], ["4 of hearts", "joker"]),
        (3, ["3-4-5-7H", "9-10-J-QS"], ["6 of hearts", "joker"]),
    ],
)
def test_no_card_is_offered_that_is_then_refused(page, round, cards, offered):
    for card in offered:
        follow(page, variant="may-i", round=round, cards=cards)
        assert labels(page, ".ck-need") == [f"Add {each}" for each in offered]
        page.locator(".ck-need").get_by_role("button", name=f"Add {card}").click()
        assert answer(page).startswith("Legal")


def test_too_few_cards_get_the_rule_that_is_in_their_way(page):
    assert "Aces are high only" in follow(page, variant="may-i", round=3, cards=["AS 2S 3S"])
    assert labels(page, ".ck-need") == []


def test_a_gap_marks_only_the_stray_card(page):
    follow(page, variant="may-i", cards="5H 6H 7H 8H KH")
    assert ringed(page) == ["KH"]


def test_a_hyphen_that_may_be_a_range_is_refused(page):
    assert "every rank of a run" in follow(page, cards="3H-6H")


@pytest.mark.parametrize("cards", [["9S 9D 9H"], ["", "5H 6H 7H 8H"], ["9S 9D 9H", "5H 6H"]])
def test_good_cards_are_not_ringed_because_others_are_still_to_come(page, cards):
    assert follow(page, variant="may-i", round=2, cards=cards).startswith("Not legal yet")
    assert ringed(page) == []


def test_a_fault_is_told_though_a_box_is_still_empty(page):
    said = follow(page, variant="may-i", round=4, cards=["9S 9D 9H", "9S 9D 9C"])
    assert said.startswith("Not legalMeld 2: ")
    assert page.get_attribute("#ck-summary a", "href").endswith("#contract-same-rank")


def test_a_meld_that_is_only_short_is_not_blamed_for_anothers_fault(page):
    said = follow(page, variant="may-i", round=7, cards=["3-4-5-6S", "7-8-9-10S", "5C"])
    assert said.startswith("Not legalMeld 2: ")
    assert "5C" not in ringed(page)


def test_an_empty_lay_down_shows_its_contract(page):
    assert follow(page, variant="may-i", round=2).endswith("Round 2: 1 book of 3, 1 run of 4")


def test_a_round_that_the_new_rules_lack_is_named_in_the_menu_and_the_verdict(page):
    follow(page, variant="ten-round", round=9, cards=["9S 9D 9H"])
    page.select_option("#ck-variant", "may-i")
    with pytest.raises(sh.ShanghaiError) as error:
        sh.MAY_I.round(9)
    assert answer(page) == f"Can't check this{error.value}"
    assert page.text_content("#ck-round :checked") == "Round 9: not in these rules"
    page.select_option("#ck-round", "1")
    assert answer(page).startswith("Not legal yet")
    assert "Round 9" not in page.text_content("#ck-round")


def test_a_lay_off_is_checked_and_a_tapped_card_replaces_the_last(page):
    follow(page, variant="may-i", cards="5H 6H 7H JK")
    page.select_option("#ck-round", label="A lay-off")
    page.get_by_role("radio", name="Your card").check()
    assert tap(page, "hearts", "Add 8 of hearts").startswith("Not legal")
    assert tap(page, "Add 9 of hearts") == "Legal"
    assert texts(page) == ["5H 6H 7H JK", "9H"]
    assert labels(page, ".ck-reading")[-2:] == ["joker as 8 of hearts", "9 of hearts"]


@pytest.mark.parametrize(
    ("meld", "card", "said"),
    [
        ("6H 5H 7H JK", "9H", "Legal only if the meld lies as shown below"),
        ("7H JK JK JK", "7S", "Legal only if the meld lies as shown below"),
        ("7H JK JK JK", "3H", "Not legal"),
    ],
)
def test_a_meld_that_could_lie_in_several_ways_is_tried_in_each(page, meld, card, said):
    assert follow(page, variant="family", cards=meld, **{"lay-off": card}).startswith(said)


def test_a_refused_lay_off_rings_the_card_and_not_its_twin_on_the_table(page):
    follow(page, **{"cards": "5H 6H 7H 8H", "lay-off": "8H"})
    assert ringed(page) == ["8H"]
    assert page.locator(".ck-box:last-child .ck-fault").count() == 1


@pytest.mark.parametrize(
    ("params", "call"),
    [
        ({"cards": "7H 1H"}, lambda: sh.parse_cards("7H 1H")),
        ({"cards": MARKUP}, lambda: sh.parse_cards(MARKUP)),
        ({"cards": "JK " * 401}, lambda: sh.parse_cards("JK " * 401)),
        ({"round": 8}, lambda: sh.MAY_I.round(8)),
        ({"round": 0}, lambda: sh.MAY_I.round(0)),
        ({"cards": "9S 9D 9H", "lay-off": "9C 9S"}, lambda: sh.parse_card("9C 9S")),
    ],
)
def test_bad_input_gets_the_librarys_message_as_text(page, params, call):
    with pytest.raises(sh.ShanghaiError) as error:
        call()
    assert follow(page, **params) == f"Can't check this{error.value}"
    assert page.locator("#checker img").count() == 0


def test_an_unknown_variant_is_named_as_text(page):
    assert 'There is no variant "<img' in follow(page, variant=MARKUP)
    assert page.locator("#checker img").count() == 0


def test_a_lay_down_that_needs_its_joker_moved_is_not_plainly_legal(page):
    said = follow(page, variant="may-i", round=3, cards=["7S 8S 9S 10S", "3S 4S 5S JK"])
    assert said.startswith("Legal only with a wild card movedMeld 2: ")
    assert page.get_attribute("#ck-summary", "data-outcome") != "legal"
    assert follow(page, variant="may-i", round=3, cards=["7S 8S 9S 10S", "JK 3S 4S 5S"]) == "Legal"


def test_a_refused_run_is_not_called_short(page):
    follow(page, variant="may-i", cards="3H 4H 5H 7H")
    assert page.text_content(".ck-need p") == "Run: adding any of these would make it legal:"


def test_ranks_with_no_suit_are_told_what_they_lack(page):
    assert "give each card a suit, as in AH" in follow(page, variant="may-i", cards="A-2-3-4")


def test_a_lay_off_does_not_take_a_meld_for_its_card(page):
    follow(page, variant="may-i", round=2, cards=["9S 9D 9H", "5H 6H 7H 8H"])
    page.select_option("#ck-round", "lay-off")
    assert page.input_value("#ck-group-1") == ""
    page.select_option("#ck-round", "2")
    assert page.input_value("#ck-group-1") == "5H 6H 7H 8H"
