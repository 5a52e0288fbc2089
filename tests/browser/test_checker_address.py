"""The address holds the question, whatever else is clicked."""

import re

import pytest

from tests.browser.checker_pages import address, answer, copied_link, follow, texts

pytestmark = pytest.mark.browser

# As release 0.1.0 wrote them. People have shared these, so never change one.
RELEASED = [
    ("#variant=family", "Tap or type some cards", [""]),
    ("#variant=ten-round&cards=5%E2%99%A5+6%E2%99%A5+7%E2%99%A5", "Legal", ["5♥ 6♥ 7♥"]),
    ("#variant=may-i&round=2&cards=4-5-6-7D&cards=9S+9D+JK", "Legal", ["4-5-6-7D", "9S 9D JK"]),
    ("#variant=may-i&round=1&cards=&cards=9S+8D+2C", "Not legalMeld 2: ", ["", "9S 8D 2C"]),
    (
        "#rules=base+%3D+%22may-i%22%0A%0A%5Bmelds%5D%0Aace+%3D+%22around%22&cards=KS+AS+2S+3S",
        "Legal",
        ["KS AS 2S 3S"],
    ),
]


@pytest.mark.parametrize(("fragment", "said", "cards"), RELEASED)
def test_a_released_address_is_read_and_written_as_it_was(fresh, site, fragment, said, cards):
    link = f"{site}/docs/checker.html{fragment}"
    fresh.goto(link)
    assert answer(fresh).startswith(said)
    assert texts(fresh) == cards
    assert re.sub("&checked=[^&]+", "", copied_link(fresh)) == link


@pytest.mark.parametrize(("name", "said"), [("May I?", "Not legal"), (" Ten_Round", "Legal")])
def test_a_variant_may_be_named_as_the_library_takes_it(page, name, said):
    assert follow(page, variant=name, cards="AS 2S 3S 4S").startswith(said)


def test_a_lay_off_is_shared(page, fresh):
    follow(page, variant="family")
    page.select_option("#ck-round", label="A lay-off")
    page.get_by_role("textbox", name="On the table").fill("5H 6H 7H 8H")
    page.get_by_role("textbox", name="Your card").fill("joker")
    fresh.goto(copied_link(page))
    assert answer(fresh) == "Legal, with 2 readings"
    assert texts(fresh) == ["5H 6H 7H 8H", "joker"]
    assert fresh.text_content("#ck-round :checked") == "A lay-off"


@pytest.mark.parametrize("link", ["footer a", "nav a.current", ".headerlink"])
def test_a_link_within_the_page_keeps_the_question(fresh, site, link):
    question = address(site, variant="family", round=1, cards="9S 9D 9H")
    fresh.goto(question)
    fresh.click("header summary")
    fresh.evaluate("addEventListener('hashchange', () => (window.followed = true))")
    fresh.press(link, "Enter")
    fresh.wait_for_function("window.followed")
    assert fresh.evaluate("location.href") == question


def test_back_from_the_rule_returns_to_the_latest_cards(fresh, site):
    fresh.clock.install()
    fresh.goto(address(site, variant="may-i"))
    fresh.clock.pause_at("2100-01-01")  # so the address isn't written in its own time
    fresh.fill("#ck-group-0", "AS 2S 3S 4S")
    fresh.get_by_role("link", name="Read the rule").click()
    fresh.wait_for_url("**/spec/variants/may-i.html#run-ace")
    fresh.go_back()
    assert texts(fresh) == ["AS 2S 3S 4S"]
