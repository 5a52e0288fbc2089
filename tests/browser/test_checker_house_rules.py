"""Rules files in the checker, and the Python that is loaded to read them."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

import shanghai_rules as sh
from tests.browser.checker_pages import MARKUP, ROOT, address, answer, copied_link, follow, labels

pytestmark = pytest.mark.browser

AROUND = 'base = "may-i"\nmelds.ace = "around"'


def test_a_copied_link_restores_the_rules_the_round_and_the_cards(page, fresh):
    rules = 'base = "family"\ncontracts = ["2 runs"] # 100% & more\nmelds.wild_twos = true'
    follow(page, variant="may-i")
    page.select_option("#ck-variant", "house")
    page.fill("#ck-rules", rules)
    answer(page)
    page.select_option("#ck-round", label="Hand 1: 2 runs of 4")
    page.fill("#ck-group-0", "5♥ 2♣ 7♥ 8♥")
    page.fill("#ck-group-1", "9S 10S JS QS")
    fresh.goto(copied_link(page))
    assert answer(fresh) == "Legal"
    values = [fresh.input_value(f"#ck-{name}") for name in ("variant", "rules", "round", "group-0")]
    assert values == ["house", rules, "1", "5♥ 2♣ 7♥ 8♥"]
    assert "2 of clubs as 6 of hearts" in labels(fresh, ".ck-reading")
    assert not any("runtime" in url for url in fresh.asked)


def test_a_link_has_the_tables_name_and_is_read_again_if_its_file_is_edited(page, fresh):
    follow(page, rules=f'name = "Friday"\n{AROUND}', cards="KS AS 2S 3S")
    link = copied_link(page)
    fresh.goto(link)
    assert (answer(fresh), fresh.text_content("#ck-variant :checked")) == ("Legal", "Friday")
    for edited in (
        link.replace("around", "high", 1),
        link.replace("around", "high", 1).replace("%7B", "", 1),
    ):
        assert follow(page, **parse_qs(urlsplit(edited).fragment)).startswith("Not legal")


@pytest.mark.parametrize("rules", [MARKUP, "base = \"\"\"'''", AROUND + "\nfoo = 1\nbar = 2"])
def test_a_bad_file_is_shown_with_each_of_the_librarys_messages_as_text(page, rules):
    with pytest.raises(sh.RulesError) as error:
        sh.parse_rules(rules)
    follow(page, rules=rules)
    assert page.locator("#ck-summary p").all_text_contents() == [*map(str, error.value.problems)]
    assert page.is_visible('#ck-rules[aria-invalid="true"]')
    assert page.locator("#checker img").count() == 0


@pytest.mark.parametrize("cards", ["5H 6H", "5H 6H 7H 8H"])
def test_the_words_of_a_rules_file_stay_text(page, cards):
    follow(
        page, rules=f'base = "may-i"\nwords.run = "{MARKUP}"', round=3, cards=[cards, "2-3-4-5S"]
    )
    assert MARKUP in page.text_content("#ck-details")
    assert page.locator("#checker img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_read_the_rule_leads_to_the_tables_own_rulebook(page, fresh):
    follow(page, rules='name = "Friday"\nbase = "may-i"\nmelds.ace = "low"', cards="JS QS KS AS")
    fresh.goto(page.get_by_role("link", name="Read the rule").get_attribute("href"))
    assert "the ace is low only" in fresh.text_content("#run-ace")
    assert fresh.text_content("#or-paper h2") == "Friday"
    assert 0 < fresh.locator("#run-ace").bounding_box()["y"] < 300


def test_loading_shows_progress_and_keeps_what_is_typed_meanwhile(fresh, site):
    held = []
    fresh.context.route("**/*.wasm", lambda route: held.append(route))
    fresh.goto(address(site, rules=AROUND))
    fresh.wait_for_function("document.getElementById('ck-bar')?.value > 0.1")
    assert re.search(r"a download of [\d.]+ MB", fresh.inner_text("#ck-summary"))
    fresh.fill("#ck-group-0", "KS AS 2S 3S")
    held[0].continue_()
    assert answer(fresh) == "Legal"


def test_a_file_that_is_read_late_does_not_replace_the_variant_chosen_since(page):
    follow(page, rules=AROUND, cards="KS AS 2S 3S")
    page.evaluate("""() => {
        document.getElementById("ck-rules").dispatchEvent(new Event("input"));
        const menu = document.getElementById("ck-variant");
        menu.value = "may-i";
        menu.dispatchEvent(new Event("change"));
    }""")
    page.wait_for_url("**/*variant=may-i*")
    page.wait_for_timeout(1000)
    assert answer(page).startswith("Not legal")


@pytest.mark.parametrize("file", ["worker.js", "manifest.json", "pyodide.js", "pyodide.asm.wasm"])
def test_python_that_cannot_start_says_so_and_the_variants_still_work(fresh, site, file):
    fresh.context.route(f"**/runtime/{file}", lambda route: route.fulfill(status=404))
    fresh.goto(address(site, rules=AROUND, cards="9S 9D 9H"))
    assert "Python couldn't start" in answer(fresh)
    fresh.select_option("#ck-variant", "family")
    assert answer(fresh) == "Legal"


def test_python_is_tried_again_after_a_failure(fresh, site):
    fresh.context.route("**/manifest.json", lambda route: route.abort(), times=1)
    fresh.goto(address(site, rules=AROUND, cards="9S 9D 9H"))
    assert "Python couldn't start" in answer(fresh)
    assert follow(fresh, rules=AROUND, cards="9S 9D 9H") == "Legal"


def test_the_guides_script_prints_what_it_says(fresh, site):
    guide = (ROOT / "docs/guide/javascript.md").read_text(encoding="utf-8")
    scripts = re.findall(r"^```js\n(.*?)^```", guide, flags=re.M | re.S)
    (script,) = [each for each in scripts if "loadPyodide" in each]
    url, body = f"{site}/_static/checker/mine.html", f'<script type="module">{script}</script>'
    fresh.route(url, lambda route: route.fulfill(body=body, content_type="text/html"))
    with fresh.expect_console_message(lambda message: message.type == "log") as printed:
        fresh.goto(url)
    assert script.endswith(f"// {printed.value.text}\n")
