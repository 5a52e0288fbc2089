"""A short run of the checker in Firefox and in WebKit."""

import pytest

from tests.browser import drivers
from tests.browser.checker_pages import ANSWERED, address
from tests.browser.servers import until

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield driver


def open_checker(driver, site, **params):
    driver.goto("about:blank")
    driver.goto(address(site, **params))
    return answer(driver)


def answer(driver):
    return text_of(driver, ANSWERED)


def text_of(driver, selector):
    return until(lambda: driver.evaluate(f"document.querySelector('{selector}')?.textContent"))


def test_a_lay_down_is_typed_and_tapped_and_kept_in_the_address(driver, site):
    open_checker(driver, site, variant="may-i", round=2)
    driver.type("#ck-group-0", "9S 9D 9H")
    assert answer(driver).startswith("Not legal yet")
    driver.click("#ck-group-1")
    driver.click('#ck-keypad [aria-label="hearts"]')
    for card in ("5H", "6H", "8H"):
        driver.click(f'#ck-keypad [data-card="{card}"]')
    driver.click('.ck-need [data-card="JK"]')
    assert answer(driver) == "Legal"
    driver.click("footer a")
    kept = address(site, variant="may-i", round=2, cards=["9S 9D 9H", "5H 6H 8H JK"])
    until(lambda: driver.evaluate("location.href") == kept, seconds=10)


def test_a_lay_off_is_read_from_the_address(driver, site):
    params = {"cards": "5♥ 6♥ 7♥ 8♥", "lay-off": "JK"}
    assert open_checker(driver, site, **params) == "Legal, with 2 readings"


def test_a_link_with_house_rules_is_shared_and_leads_to_their_rulebook(driver, site):
    rules = 'name = "Friday"\nbase = "may-i"\nmelds.ace = "low"'
    assert open_checker(driver, site, rules=rules, cards="JS QS KS AS").startswith("Not legal")
    until(lambda: "checked=" in driver.evaluate("location.href"))
    link = driver.evaluate("location.href")
    driver.goto("about:blank")
    driver.goto(link)
    assert driver.evaluate("document.getElementById('ck-summary').dataset.outcome") == "illegal"
    assert text_of(driver, "#ck-variant :checked") == "Friday"
    driver.click("#ck-summary a")
    assert "the ace is low only" in text_of(driver, "#or-paper #run-ace")
    link = driver.evaluate("document.getElementById('or-link').value")
    driver.goto("about:blank")
    driver.goto(link)
    assert text_of(driver, "#or-paper h2") == "Friday"
