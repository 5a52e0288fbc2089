""" "Our rules" on a phone, from a copy of the site under a sub-path."""

import json
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

import shanghai_rules as sh
from shanghai_rules._options.declarations import OPTIONS
from tests.browser.checker_pages import MARKUP, PHONE, ROOT, SITE, visit
from tests.browser.servers import plain_server
from tests.docs.house_rules import CHANGES, WILD_TABLE

pytestmark = pytest.mark.browser

# People keep their links. This one must always open as these rules.
LINK = (
    "#changes=%7B%22name%22%3A%22Friday+table%22%2C%22melds.ace%22%3A%22either%22%2C%22contracts"
    "%22%3A%5B%222+sets+of+3%22%2C%22a+book+and+a+run+of+7%22%5D%2C%22deal.cards%22%3A%5B11%2C12"
    "%5D%2C%22deal.decks%22%3A%7B%224%22%3A2%2C%2212%22%3A3%7D%2C%22buying.limit%22%3A%22unlimited"
    "%22%2C%22scoring.values%22%3A%7B%22joker%22%3A25%7D%2C%22melds.wild_twos%22%3Atrue%2C%22"
    "words.run%22%3A%22straight%22%7D&base=may-i"
)
FRIDAY = sh.MAY_I.replace(
    {
        "name": "Friday table",
        "melds.ace": "either",
        "contracts": ["2 sets", "1 set, 1 run of 7"],
        "deal.cards": [11, 12],
        "deal.decks": {4: 2, 12: 3},
        "buying.limit": "unlimited",
        "scoring.values": {"joker": 25},
        "melds.wild_twos": True,
        "words.run": "straight",
    }
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("server")
    (root / "games").symlink_to(SITE)
    with plain_server(root) as url:
        yield f"{url}/games"


@pytest.fixture(scope="module")
def opened(browser, site):
    """One page for most tests, since Python takes seconds to start."""
    with visit(browser, site) as page:
        page.goto(f"{site}/docs/our-rules.html")
        yield page


@pytest.fixture
def page(opened):
    follow(opened, address({}))
    show(opened, "Questions")
    return opened


def address(changes, base="may-i"):
    return f"#{urlencode({'changes': json.dumps(changes), 'base': base})}"


def follow(page, fragment):
    go = """(hash) => new Promise((done) => {
        history.replaceState(null, "", "#");
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
    })"""
    page.evaluate(go, fragment)
    return status(page)


def status(page):
    return page.text_content('#or-page[aria-busy="false"] #or-said')


def show(page, tab):
    page.locator("#or-tabs").get_by_text(tab).click()
    status(page)
    return page.inner_text("#or-paper")


def question(page, key):
    return page.locator(f'fieldset[data-key="{key}"]')


def rules(page):
    show(page, "File")
    return sh.parse_rules(page.text_content("#or-paper pre"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_table_makes_and_shares_its_rulebook(page, browser, site):
    question(page, "name").get_by_role("textbox").fill("Friday table")
    page.get_by_label("High or low").check()
    for _ in range(5):
        page.get_by_label("Remove round 3").click()
    question(page, "contracts").get_by_label("Round 2", exact=True).fill("a book and a run of 7")
    question(page, "deal.cards").get_by_label("It depends on the round").check()
    question(page, "deal.cards").get_by_label("Round 2").select_option("12")
    question(page, "deal.decks").get_by_label("It depends on how many play").check()
    question(page, "deal.decks").get_by_label("For up to 12 players").select_option("3")
    question(page, "buying.limit").get_by_role("textbox").fill("")
    question(page, "scoring.values").get_by_label("Joker").fill("25")
    question(page, "melds.wild_twos").get_by_label("Yes").check()
    page.get_by_text("Your table's words").click()
    question(page, "words.run").get_by_role("textbox").fill("straight")
    assert status(page) == "These rules can be played."
    assert fits(page)
    assert page.locator("#or-tabs").bounding_box()["y"] > 0  # it has stayed in sight

    book = show(page, "Rulebook")
    assert "1 book of 3, 1 straight of 7" in book
    assert "2 of spades" in page.text_content("#run-ace .legal")
    assert fits(page)
    page.get_by_text("Copy link to share").click()
    page.get_by_text("Copied").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site}/docs/our-rules.html{LINK}"

    with visit(browser, site) as friend:
        friend.goto(link)
        friend.get_by_role("progressbar").wait_for()
        status(friend)
        assert friend.inner_text("#or-paper") == book
        with friend.expect_download() as saved:
            friend.get_by_text("Save the rules file").click()
        assert saved.value.suggested_filename == "friday-table.toml"
        assert sh.load_rules(saved.value.path()) == FRIDAY
        friend.get_by_text("Check a meld").click()
        friend.locator("#ck-form").wait_for()
        assert friend.input_value("#ck-variant") == "house"
        assert sh.parse_rules(friend.input_value("#ck-rules")) == FRIDAY
        assert friend.text_content("#ck-variant :checked") == "Friday table"


def test_a_table_with_its_own_wild_cards_and_contracts_answers_and_shares(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    question(page, "name").get_by_role("textbox").fill("Wild table")
    for _ in range(4):
        page.get_by_label("Remove round 4").click()
    for at, contract in enumerate(CHANGES["contracts"]):
        question(page, "contracts").get_by_role("textbox").nth(at).fill(contract)
    question(page, "melds.wild_cards").get_by_role("textbox").fill("threes, AH, AD")
    page.get_by_label("It differs for books and runs").check()
    page.get_by_label("In a book", exact=True).select_option(label="Any number, even all")
    page.get_by_label("In a run", exact=True).select_option(label="Up to half its cards")
    page.get_by_text("Give one card its own value").click()
    page.get_by_label("Single card 1").select_option(label="Queen of spades")
    page.get_by_label("Points for Queen of spades").fill("40")
    page.get_by_label("Whoever went out").check()
    question(page, "melds.max_run").get_by_role("combobox").select_option("9")
    question(page, "melds.wild_gap").get_by_role("combobox").select_option("1")
    question(page, "play.discard_wilds").get_by_label("No").check()
    question(page, "buying.free_discard").get_by_label("No").check()
    assert status(page) == "These rules can be played."
    assert fits(page)
    assert rules(page) == WILD_TABLE

    link = page.input_value("#or-link")
    follow(page, address({}))
    follow(page, link[link.index("#") :])
    assert rules(page) == WILD_TABLE
    for tab in ("Rulebook", "Sheet"):
        assert "every three" in show(page, tab)
        assert fits(page)


def test_the_sheet_of_a_table_with_many_house_rules_takes_one_page(page):
    follow(page, address(CHANGES | {"contracts": [*CHANGES["contracts"] * 2, "3 runs"]}))
    show(page, "Sheet")
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) == 1


def test_wild_cards_limits_by_kind_and_single_cards_can_be_taken_back(page):
    keys = ("melds.wild_cards", "melds.wild_limit", "scoring.values")
    follow(page, address({key: CHANGES[key] for key in keys}))
    show(page, "Questions")
    question(page, "melds.wild_cards").get_by_role("textbox").fill("")
    page.get_by_label("It differs for books and runs").uncheck()
    page.get_by_label("Just one").check()
    page.get_by_label("Remove Queen of spades").click()
    assert rules(page) == sh.MAY_I.replace({"name": "Our rules"})
    assert page.url.endswith(address({}))


@pytest.mark.parametrize("limit", ["minority", "half", "one-natural"])
def test_a_link_of_release_0_2_0_opens_as_it_did(page, limit):
    changes = {"melds.wild_twos": True, "melds.natural_twos": "in-sets", "play.swap_twos": False}
    changes |= {"melds.wild_limit": limit, "scoring.values": {"2": 20, "A": 15}}
    follow(page, address(changes))
    assert rules(page) == sh.MAY_I.replace({"name": "Our rules"} | changes)
    assert json.loads(parse_qs(urlsplit(page.url).fragment)["changes"][0]) == changes


@pytest.mark.parametrize(("tab", "pages"), [("Sheet", range(1, 2)), ("Rulebook", range(3, 16))])
def test_only_the_paper_is_printed(page, tab, pages):
    follow(page, LINK)
    paper = show(page, tab)
    assert fits(page)
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    page.get_by_role("button", name="Print").click()
    assert page.title() == "printed"
    for size in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) in pages
    page.emulate_media(media="print")
    printed, alone = page.inner_text("body"), page.inner_text("#or-paper")
    page.emulate_media(media="null")
    assert printed.strip() == alone.strip()
    assert paper.startswith("Friday table")


@pytest.mark.parametrize("base", ["ten-round", "may-i", "family"])
def test_a_variants_sheet_is_the_sites_own_and_takes_one_page(page, fresh, site, base):
    follow(page, address({}, base))
    show(page, "Sheet")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    fresh.goto(f"{site}/docs/players/sheet-{base}.html")
    ours, theirs = (re.findall(r"\w+", each.inner_text(".sheet")) for each in (page, fresh))
    assert ours == theirs


def test_every_option_is_asked_and_the_rare_ones_are_folded_away(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = false; })")
    assert [question(page, key).count() for key in OPTIONS] == [1] * len(OPTIONS)
    assert question(page, "melds.ace").is_visible()
    assert question(page, "ending.turn_limit").is_hidden()


def test_unplayable_rules_are_explained_beside_the_question_and_can_be_undone(page):
    decks = question(page, "deal.decks")
    decks.get_by_role("combobox").select_option("1")
    assert status(page) == "These rules can't be played."
    assert "Dealing 11 cards each to 5 players takes 57 cards" in decks.inner_text()
    assert show(page, "Rulebook").startswith("Dealing 11 cards")
    assert page.is_hidden("#or-tools")
    page.get_by_text("Show me why").click()
    assert page.evaluate("document.activeElement.id") == "deal.decks"
    decks.get_by_text("Undo my change").click()
    assert status(page) == "These rules can be played."
    assert "57" not in decks.inner_text()


def test_rounds_are_added_and_removed_by_keyboard_with_their_own_answers(page):
    follow(page, address({"contracts": ["2 sets", "2 runs"], "deal.cards": [9, 12]}))
    show(page, "Questions")
    page.get_by_text("Add a round").press("Enter")
    page.keyboard.press("Control+A")
    page.keyboard.type("3 sets")
    page.get_by_label("Remove round 1").press("Enter")
    assert page.evaluate("document.activeElement.ariaLabel") == "Remove round 1"
    expected = {"name": "Our rules", "contracts": ["2 runs", "3 sets"], "deal.cards": 12}
    assert rules(page) == sh.MAY_I.replace(expected)


def test_another_variant_keeps_the_players_own_answers(page):
    follow(page, address({"melds.ace": "low", "deal.cards": [10] + [12] * 6}))
    show(page, "Questions")
    page.get_by_role("radio", name="Ten-round").check()
    expected = {"name": "Our rules", "melds.ace": "low", "deal.cards": [10] + [12] * 9}
    assert rules(page) == sh.TEN_ROUND.replace(expected)


def test_markup_stays_text(page):
    words = [key for key in OPTIONS if key.startswith("words.")]
    follow(page, address(dict.fromkeys(words, MARKUP)))
    show(page, "Questions")
    question(page, "name").get_by_role("textbox").fill(f"</h2>{MARKUP}")
    for tab in ("Rulebook", "Sheet", "File"):
        assert f"</h2>{MARKUP}" in show(page, tab)
        assert page.locator("article img").count() == 0
    for fragment in (address({"contracts": [MARKUP]}), address({MARKUP: 1}), address({}, MARKUP)):
        follow(page, fragment)
        assert MARKUP in page.inner_text("#or-page")
        assert page.locator("article img").count() == 0


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        (LINK[:60], "Part of it is missing"),
        (LINK.removesuffix("&base=may-i"), "Part of it is missing"),
        (address(None), "Part of it is missing"),
        (address({}, "gin"), "There is no variant “gin”"),
        (address({"__proto__": 1}), "There is no question about “__proto__”"),
        (address({"melds.ace": "top"}), "“Where can an ace go in a run?” can't be read"),
        (address({"deal.cards": [10, 11]}), "dealt?” can't be read"),
        (address({"contracts": []}), "each round?” can't be read"),
        (address({"deal.decks": {"many": 2}}), "use?” can't be read"),
        (address({"melds.wild_limit": {"set": "none"}}), "run have?” can't be read"),
        (address({"melds.wild_cards": 3}), "cards wild?” can't be read"),
        (address({"scoring.values": {"QX": 5}}), "worth?” can't be read"),
    ],
)
def test_a_broken_link_says_so_and_stays_in_the_address_bar(page, fragment, reason):
    follow(page, fragment)
    assert reason in page.inner_text("#or-broken")
    assert page.is_visible("#or-form")
    assert page.url.endswith(fragment)


def test_a_link_within_the_rulebook_keeps_the_answers_in_the_address(page):
    follow(page, LINK)
    page.locator(".chips a").last.click()
    page.wait_for_url(f"**/our-rules.html{LINK}")
    assert page.is_hidden("#or-form")


def test_a_failed_download_is_told_and_keeps_the_answers(fresh, site):
    fresh.context.route("**/python.zip", lambda route: route.fulfill(status=404))
    fresh.goto(f"{site}/docs/our-rules.html{LINK}")
    assert "gave status 404" in status(fresh)
    assert fresh.is_visible("#or-again")
    assert question(fresh, "name").locator("input").input_value() == "Friday table"


def back(page):
    page.evaluate("new Promise((done) => { addEventListener('popstate', done); history.back(); })")
    status(page)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "examples/house-rules").glob("*.toml")), ids=lambda path: path.stem
)
def test_a_saved_file_opens_and_can_be_shared_again(page, path):
    page.set_input_files("#or-chosen", path)
    named = """(name) => document.querySelector('[data-key="name"] input').value === name"""
    page.wait_for_function(named, arg=sh.load_rules(path).name)
    assert rules(page) == sh.load_rules(path)
    follow(page, urlsplit(page.input_value("#or-link")).fragment)
    assert rules(page) == sh.load_rules(path)


def test_a_bad_file_is_explained_and_loses_no_answer(page):
    page.get_by_label("High or low").check()
    page.evaluate("document.getElementById('or-open').open = true")
    page.get_by_label("Or paste the file").fill(f'base = "may-i"\nmelds.ace = "{MARKUP}"')
    page.get_by_text("Open what is pasted").click()
    page.locator("#or-faults").get_by_text(MARKUP).wait_for()
    assert rules(page).melds.ace == "either"


def test_the_last_answers_are_kept_and_a_friends_link_does_not_replace_them(page, site):
    page.get_by_label("Low only").check()
    follow(page, LINK)
    later = page.context.new_page()
    later.goto(f"{site}/docs/our-rules.html")
    assert later.get_by_label("Low only").is_checked()
    later.close()


def test_back_from_the_rulebook_is_the_questions_with_their_answers(page):
    page.get_by_label("High or low").check()
    page.get_by_text("See our rulebook").click()
    assert status(page)
    assert "high or low" in page.inner_text("#or-paper")
    back(page)
    assert page.get_by_label("High or low").is_visible()
    assert page.get_by_label("High or low").is_checked()


def test_moving_about_never_changes_an_answer(page):
    show(page, "Rulebook")
    page.locator(".chips a").last.click()
    page.wait_for_url("**base=may-i")
    show(page, "Questions")
    page.get_by_label("Low only").check()
    for _ in range(3):
        back(page)
        assert page.get_by_label("Low only").is_checked()
        assert "low" in page.url


def test_answers_by_round_come_back(page):
    cards = [10, 11, 12, 11, 11, 11, 11, 12, 13, 14]
    follow(page, address({"deal.cards": cards}, "ten-round"))
    show(page, "Questions")
    for base in ("Family", "May I?", "Ten-round"):
        page.get_by_role("radio", name=base).check()
    tick = question(page, "deal.cards").get_by_label("It depends on the round")
    tick.uncheck()
    tick.check()
    assert list(rules(page).deal.cards) == cards


@pytest.mark.parametrize("base", ["ten-round", "may-i", "family"])
def test_the_sheet_for_a_crowd_takes_one_page(page, base):
    for players in range(7, 13):
        follow(page, address({"deal.max_players": players, "deal.decks": 4}, base))
        show(page, "Sheet")
        pages = [
            len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) for size in ("A4", "Letter")
        ]
        assert pages == [1, 1], players


def test_nothing_covers_the_tabs_on_the_way_back_up(page):
    for y in (3000, 2900):
        page.evaluate(
            """(y) => new Promise((done) => {
                scrollTo({ top: y, behavior: "instant" });
                setTimeout(done, 100);
            })""",
            y,
        )
    assert "show-back-to-top" in page.get_attribute("html", "class")
    assert page.is_hidden(".back-to-top")


def test_questions_and_errors_are_in_the_tables_words(page):
    follow(
        page, address({"words.run": "escalera", "words.round": "mano", "contracts": ["1 run of 3"]})
    )
    show(page, "Questions")
    said = page.inner_text("#or-form")
    for text in ("an ace go in an escalera?", "an escalera needs at least 4", "Add a mano"):
        assert text in said
    assert "{" not in page.text_content("#or-form")
