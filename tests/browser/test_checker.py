"""The meld checker in Chromium, on the site that `make docs` built or the one in $SITE."""

import json
import os
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

import shanghai_rules as sh
from spec.tools import notation, running

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("SITE", ROOT / "build/docs"))
ANSWERED = '#ck-result[aria-busy="false"]'
MARKUP = "<img src=x onerror=alert(1)>"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site():
    assert (SITE / "docs/checker.html").exists(), "run `make docs` first"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def phone(browser, site):
    """A page that fails the test if it throws, or asks for anything but the site."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        context.set_default_timeout(90_000)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page, faults = context.new_page(), []
        page.asked = []
        context.on("request", lambda request: page.asked.append(request.url))
        context.route(lambda url: not url.startswith(f"{site}/"), lambda route: route.abort())
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        assert [url for url in page.asked if not url.startswith(f"{site}/")] == []
        assert faults == []


@pytest.fixture
def fresh(browser, site):
    with phone(browser, site) as page:
        yield page


@pytest.fixture(scope="module")
def page(browser, site):
    """One started checker for most tests, since Python takes seconds to load."""
    with phone(browser, site) as page:
        page.goto(f"{site}/docs/checker.html")
        page.wait_for_selector(ANSWERED)
        yield page


def answer(page):
    page.wait_for_selector(ANSWERED)
    return page.text_content("#ck-summary")


def follow(page, **params):
    go = """(hash) => new Promise((done) => {
        history.replaceState(null, "", "#");
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
    })"""
    page.evaluate(go, urlencode(params, doseq=True))
    return answer(page)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()
    return answer(page)


def labels(page, selector):
    return page.eval_on_selector_all(f"{selector} .ck-card", "all => all.map((x) => x.ariaLabel)")


def vectors(name):
    return json.loads((ROOT / f"spec/vectors/{name}.json").read_text(encoding="utf-8"))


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
    assert page.eval_on_selector_all(".ck-fault", "all => all.map((x) => x.dataset.card)") == ["KH"]


def test_a_hyphen_is_told_as_it_was_read(page):
    assert "For the run, write 3-4-5-6H" in follow(page, cards="3H-6H")


def test_a_copied_link_restores_the_rules_the_round_and_the_cards(page, fresh):
    rules = 'base = "family"\ncontracts = ["2 runs"] # 100% & more\nmelds.wild_twos = true'
    follow(page, variant="may-i")
    page.select_option("#ck-variant", "house")
    page.fill("#ck-rules", rules)
    answer(page)
    page.select_option("#ck-round", label="Hand 1: 2 runs of 4")
    page.fill("#ck-group-0", "5♥ 2♣ 7♥ 8♥")
    page.fill("#ck-group-1", "9S 10S JS QS")
    tap(page, "Copy link")
    page.get_by_text("Copied").wait_for()
    fresh.goto(page.evaluate("navigator.clipboard.readText()"))
    assert answer(fresh) == "Legal"
    values = [fresh.input_value(f"#ck-{name}") for name in ("variant", "rules", "round", "group-0")]
    assert values == ["house", rules, "1", "5♥ 2♣ 7♥ 8♥"]
    assert "2 of clubs as 6 of hearts" in labels(fresh, ".ck-reading")
    assert any(url.endswith(".wasm") for url in fresh.asked)  # so the worker is watched too


@pytest.mark.parametrize(
    ("params", "call"),
    [
        ({"cards": "7H 1H"}, lambda: sh.parse_cards("7H 1H")),
        ({"cards": MARKUP}, lambda: sh.parse_cards(MARKUP)),
        ({"cards": "JK " * 401}, lambda: sh.parse_cards("JK " * 401)),
        ({"variant": MARKUP}, lambda: sh.preset(MARKUP)),
        ({"round": 8}, lambda: sh.MAY_I.round(8)),
        ({"rules": MARKUP}, lambda: sh.parse_rules(MARKUP)),
        ({"rules": "base = \"\"\"'''"}, lambda: sh.parse_rules("base = \"\"\"'''")),
    ],
)
def test_bad_input_gets_the_librarys_message_as_text(page, params, call):
    with pytest.raises(sh.ShanghaiError) as error:
        call()
    assert follow(page, **params) == f"Can't check this{error.value}"
    assert page.locator("#checker img").count() == 0


@pytest.mark.parametrize("cards", ["5H 6H", "5H 6H 7H 8H"])
def test_the_words_of_a_rules_file_stay_text(page, cards):
    follow(
        page, rules=f'base = "may-i"\nwords.run = "{MARKUP}"', round=3, cards=[cards, "2-3-4-5S"]
    )
    assert MARKUP in page.text_content("#ck-details")
    assert page.locator("#checker img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_form_gives_the_vectors_results_with_links_that_lead_to_the_rule(page):
    links = set()
    for case in vectors("examples"):
        groups = case.get("groups") or [case.get("group")]
        if case["ask"] not in ("meld", "lay-down") or dict in map(type, groups):
            continue  # the form has no way to fix a reading
        params = {"variant": case["variant"], "round": case.get("round", "")}
        if case["changes"]:
            lines = {"base": case["variant"], **case["changes"]}.items()
            params["rules"] = "\n".join(f"{key} = {json.dumps(value)}" for key, value in lines)
        follow(page, **params, cards=[" ".join(group) for group in groups])
        found = page.eval_on_selector_all("#ck-summary a", "all => all.map((a) => a.href)")
        refused = case["result"].get("refused", "").replace(".", "-")
        assert (urlsplit(found[0]).fragment if found else "") == refused, case["example"]
        assert page.locator(".ck-reading").count() == len(case["result"].get("readings", []))
        links.update(found)
    assert len(links) >= 25
    for link in map(urlsplit, links):
        assert f'id="{link.fragment}"' in (SITE / link.path[1:]).read_text(encoding="utf-8"), link


def in_pyodide(page, expression, given):
    """Run the spec's own runner in the page's Python, on the wheel that the page loaded."""
    sources = [*ROOT.glob("spec/__init__.py"), *ROOT.glob("spec/*/*.py")]
    files = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in sources}
    code = f"""
import json, pathlib, sys
files, given = json.loads(text)
for name, source in files.items():
    pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
    pathlib.Path(name).write_text(source)
from spec.tools import running
assert sys.platform == "emscripten"
json.dumps({expression})
"""
    run = "([code, text]) => pyodide.runPython(code, { globals: pyodide.toPy({ text }) })"
    return json.loads(page.workers[0].evaluate(run, [code, json.dumps([files, given])]))


def test_every_example_has_the_same_result_as_on_cpython(page):
    cases = vectors("examples")
    assert sum(case["ask"] in ("meld", "lay-down", "lay-off") for case in cases) >= 100
    there = in_pyodide(page, "[running.answer(running.Library, case) for case in given]", cases)
    assert there == [running.answer(running.Library, case) for case in cases]
    assert there == [case["result"] for case in cases]


def test_a_seeded_game_goes_as_on_cpython(page):
    game = next(game for game in vectors("games") if notation.rules_of(game) == sh.MAY_I)
    there = in_pyodide(page, "list(running.trace(running.Library, given))", game)
    assert there == list(running.trace(running.Library, game)) == game["digests"]


def test_loading_shows_progress_and_keeps_what_is_typed_meanwhile(fresh, site):
    held = []
    fresh.context.route("**/*.wasm", lambda route: held.append(route))
    fresh.goto(f"{site}/docs/checker.html")
    fresh.wait_for_function("document.getElementById('ck-bar').value > 0.1")
    assert re.fullmatch(r"Loading the rules \([\d.]+ MB\)…", fresh.inner_text("#ck-status"))
    fresh.fill("#ck-group-0", "9S 9D 9H")
    held[0].continue_()
    assert answer(fresh) == "Legal"
    assert fresh.is_hidden("#ck-loading")


@pytest.mark.parametrize(
    ("file", "response", "said"),
    [
        ("manifest.json", {"json": {}}, "left out of this copy"),
        ("pyodide.asm.wasm", {"status": 404}, "couldn't start"),
    ],
)
def test_a_checker_that_cannot_start_says_why(fresh, site, file, response, said):
    fresh.context.route(f"**/runtime/{file}", lambda route: route.fulfill(**response))
    fresh.goto(f"{site}/docs/checker.html")
    fresh.locator("#ck-status", has_text=said).wait_for()
    assert fresh.is_hidden("#ck-form")


def test_no_other_page_loads_the_checker():
    loads = re.compile(r'(src|href)="[^"]*_static/checker/')
    found = [path for path in SITE.rglob("*.html") if loads.search(path.read_text("utf-8"))]
    assert found == [SITE / "docs/checker.html"]


def test_the_guides_script_prints_what_it_says(fresh, site):
    guide = (ROOT / "docs/guide/melds.md").read_text(encoding="utf-8")
    (script,) = re.findall(r"^```js\n(.*?)^```", guide, flags=re.M | re.S)
    url, body = f"{site}/_static/checker/mine.html", f'<script type="module">{script}</script>'
    fresh.route(url, lambda route: route.fulfill(body=body, content_type="text/html"))
    with fresh.expect_console_message(lambda message: message.type == "log") as printed:
        fresh.goto(url)
    assert script.endswith(f"// {printed.value.text}\n")
