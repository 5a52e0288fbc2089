"""The checker under a thumb, a keyboard and a screen reader."""

import pytest

from tests.browser.checker_pages import DESKTOP, PHONE, address, follow, tap, texts, visit

pytestmark = pytest.mark.browser

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def in_sight(page, selector):
    """Whether all of it is on the screen, with nothing over it."""
    whole = """(shown) => {
        const { left, right, top, bottom } = shown.getBoundingClientRect();
        const seen = (y) => shown.contains(document.elementFromPoint((left + right) / 2, y));
        return seen(top + 2) && seen(bottom - 2) && shown.scrollHeight <= shown.offsetHeight;
    }"""
    return page.eval_on_selector(selector, whole)


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize(("round", "box"), [("", 0), (7, 0), (7, 2)])
def test_the_keys_stay_put_and_the_verdict_and_the_cards_stay_in_sight(
    browser, site, viewport, round, box
):
    with visit(browser, site, viewport) as page:
        page.goto(address(site, variant="may-i", round=round))
        page.click(f"#ck-group-{box}")
        keys = [page.locator(f'#ck-keypad [data-card="{rank}C"]').bounding_box() for rank in RANKS]
        # A thumb goes to where each key was at the start.
        for key in keys:
            page.mouse.click(key["x"] + key["width"] / 2, key["y"] + 3)
            assert in_sight(page, "#ck-summary")
            assert in_sight(page, ".ck-box:has(:checked) .ck-card:last-child")
        assert texts(page)[box] == " ".join(f"{rank}C" for rank in RANKS)
        assert page.locator('#ck-keypad [data-card="KC"]').bounding_box() == keys[-1]


def test_the_verdict_of_a_shared_link_is_in_sight_under_house_rules(page):
    follow(page, rules='base = "may-i"', round=7, cards=["AS 2S 3S 4S"])
    assert in_sight(page, "#ck-summary")


def test_tabbing_to_the_keypad_keeps_the_meld_that_it_types_into(page):
    follow(page, variant="may-i", round=7, cards=["", "5H 6H"])
    page.type("#ck-group-0", "3C")
    while page.evaluate("document.activeElement.ariaLabel") != "Add 2 of clubs":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert texts(page) == ["3C 2C", "5H 6H", ""]


def test_the_arrow_keys_choose_the_meld_and_the_keypad_says_which(page):
    follow(page, variant="may-i", round=7)
    page.get_by_role("radio", name="Keypad adds to Meld 1").press("ArrowDown")
    keypad = page.get_by_role("group", name="Keypad for Meld 2")
    keypad.get_by_role("button", name="Add joker").press("Enter")
    assert texts(page) == ["", "JK", ""]


@pytest.mark.parametrize("button", [".ck-box .ck-card", ".ck-need .ck-card"])
def test_the_focus_stays_in_the_form_when_its_card_goes(page, button):
    follow(page, variant="may-i", cards="5H 6H 8H")
    page.press(button, "Enter")
    assert page.locator("#ck-form :focus").count() == 1


def test_a_verdict_is_announced_only_when_it_changes(page):
    follow(page, variant="may-i", cards="9C 9D 9H")
    said = page.get_by_role("status").locator("strong").element_handle()
    assert tap(page, "Add joker") == "Legal"
    assert said.evaluate("(node) => node.isConnected")


def test_every_control_has_a_name(page):
    follow(page, variant="may-i", round=2, cards=["9C 9D", "5H 6H 8H"])
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    controls = {"button", "textbox", "combobox", "radio", "link"}
    names = [node["name"]["value"] for node in nodes if node["role"]["value"] in controls]
    assert len(names) > 30
    assert all(names)


@pytest.mark.parametrize(
    ("system", "chosen", "dark"),
    [("dark", "auto", True), ("dark", "light", False), ("light", "dark", True)],
)
def test_the_page_is_light_or_dark_as_the_rest_of_the_site(fresh, site, system, chosen, dark):
    fresh.emulate_media(color_scheme=system)
    fresh.add_init_script(f"localStorage.setItem('theme', '{chosen}')")
    colours = []
    for name in ("index", "checker"):
        fresh.goto(f"{site}/docs/{name}.html")
        colours.append(fresh.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert colours[0] == colours[1]
    assert (colours[1] != "rgb(255, 255, 255)") == dark
