"""The site's search, asked as players and programmers ask it."""

from urllib.parse import urlencode, urlsplit

import pytest

from docs._ext.markup import anchor
from spec.tools import prose
from tests.browser.checker_pages import MARKUP, PHONE, SITE

pytestmark = pytest.mark.browser

# Each question, and the end of its right answer's address.
QUESTIONS = {
    "A-2-3-4": "melds.html#run-ace",
    "two people want the discard": "buying.html#buy-priority",
    "validate a meld from a web page": "guide/javascript.html",
    "can a run go Q♠ K♠ A♠ 2♠?": "melds.html#run-ace",
    "how many decks for six players": "cards.html#pack-cards",
    "who goes first": "deal.html#deal-cards",
    "can I use two jokers in a run": "melds.html#meld-jokers",
    "are deuces wild": "melds.html#meld-wild-twos",
    "can threes be wild": "melds.html#meld-wild-cards",
    "two jokers next to each other": "melds.html#run-wild-gap",
    "a set of only jokers": "melds.html#meld-stated",
    "can I throw away a joker": "turn.html#discard-wild",
    "what is a clean run": "lay-down.html#contract-pure",
    "is the discard free on my turn": "buying.html#buy-not-free",
    "does the winner deal": "deal.html#deal-dealer",
    "stealing jokers": "laying-off.html#swap-allowed",
    "how many times can you buy": "buying.html#buy-limit",
    "can I buy after I've gone down": "buying.html#buy-down",
    "we ran out of cards in the draw pile": "endings.html#end-reshuffle",
    "do you need a discard to go out": "endings.html#out-discard",
    "what is a joker worth": "scoring.html#score-values",
    "what if there's a tie": "scoring.html#score-winner",
    "play on someone else's meld": "laying-off.html#turn-down",
    "when do you yell shanghai": "shanghai.html#shanghai-priority",
    "print a score sheet": "players/sheets.html",
    "save a game": "guide/server.html#saving",
    "reshufle": "endings.html#end-reshuffle",
}


def search(page, site, question):
    page.goto(f"{site}/search.html?{urlencode({'q': question})}")
    return results(page)


def results(page):
    page.wait_for_selector("#search-status:not(:empty)")
    return page.eval_on_selector_all("#search-found li > a", "all => all.map((x) => x.href)")


@pytest.mark.parametrize(("question", "answer"), QUESTIONS.items())
def test_a_right_answer_is_among_the_first_three(page, site, question, answer):
    best = search(page, site, question)[:3]
    assert any(url.endswith(answer) for url in best), best


@pytest.mark.parametrize("name", [*prose.CHAPTERS, "invariants"])
def test_every_id_and_so_every_code_leads_first_to_its_rule(page, site, name):
    for rule in prose.page(name)[1]:
        assert search(page, site, rule.id)[0] == f"{site}/spec/{name}.html#{anchor(rule.id)}"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("why do I get 'Lay-Off.Fit'?", "laying-off.html#lay-off-fit"),
        ("melds.ace", "options.html#option-melds-ace"),
        ("validate_meld", "melds.html#shanghai_rules.validate_meld"),
        ("sh.validate_meld()", "melds.html#shanghai_rules.validate_meld"),
    ],
)
def test_a_name_comes_first(page, site, question, answer):
    assert search(page, site, question)[0].endswith(answer)


def test_a_player_gets_from_the_front_page_to_the_rule_in_their_rulebook(fresh, site):
    fresh.goto(f"{site}/docs/index.html")
    fresh.click(".mobile-header .nav-overlay-icon")
    fresh.get_by_placeholder("Search").fill("A-2-3-4")
    fresh.keyboard.press("Enter")
    results(fresh)
    assert fresh.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    fresh.locator("#search-found").get_by_role("link", name="May I?").first.click()
    assert "high only" in fresh.text_content(":target")


def test_every_entry_leads_to_a_place_that_exists(page, site):
    search(page, site, "ace")
    links = "searchEntries.flatMap((x) => [x.url, ...Object.values(x.rulebooks ?? {})])"
    for url in map(urlsplit, page.evaluate(links)):
        text = (SITE / url.path).read_text(encoding="utf-8")
        assert not url.fragment or f'id="{url.fragment}"' in text, url


@pytest.mark.parametrize(
    "question", [MARKUP, f'">{MARKUP}', "(*[\\", "__proto__ constructor", "2 " * 2000 + "2x"]
)
def test_a_question_stays_text(fresh, site, question):
    search(fresh, site, question)
    assert fresh.input_value("#search-form input") == question
    assert fresh.locator("img").count() == 0


def test_it_says_when_nothing_is_found(page, site):
    assert search(page, site, "xylophone") == []
    assert "Nothing was found" in page.text_content("#search-status")


def previews(page, site, question, rule):
    search(page, site, question)
    return page.locator(f'#search-found li:has(> a[href$="#{rule}"]) p').all_text_contents()


def test_a_preview_is_of_the_variant_that_is_named(page, site):
    (preview,) = previews(page, site, "how many buys in May I?", "buy-limit")
    assert preview.startswith("May I?: ")
    assert "each player has 2 " in preview


@pytest.mark.parametrize("question", ["A-2-3-4", "may I put an ace below the two"])
def test_a_preview_has_each_variant_where_they_differ(page, site, question):
    either, high = previews(page, site, question, "run-ace")
    assert either.startswith("Ten-round and Family: In a run the ace is high or low")
    assert high.startswith("May I?: In a run the ace is high only")


def test_the_front_page_has_a_search_box_on_a_phone(fresh, site):
    fresh.goto(f"{site}/docs/index.html")
    box = fresh.get_by_label("A question about the rules")
    assert box.bounding_box()["y"] < PHONE["height"]
    box.fill("A-2-3-4")
    box.press("Enter")
    assert results(fresh)[0].endswith("run-ace")


def test_a_rulebook_leads_to_the_checker(fresh, site):
    fresh.goto(f"{site}/spec/variants/family.html")
    fresh.get_by_role("link", name="Check a meld").click()
    assert fresh.input_value("#ck-form:not([hidden]) #ck-variant") == "family"
