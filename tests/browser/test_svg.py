"""A browser and cairosvg draw the same cards, and no text leaves its picture."""

import io

import pytest

import shanghai_rules as sh
from tests.support.samples import HEARTS

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("value", [sh.CARDS, HEARTS], ids=["pack", "meld"])
def test_the_same_picture(browser, value):
    # Imported here because `make test` collects this folder without them.
    import cairosvg
    from PIL import Image, ImageChops, ImageStat

    def pixels(png):
        return Image.open(io.BytesIO(png)).convert("RGB")

    page = browser.new_page()
    page.set_content(f'<body style="margin:0">{sh.svg(value)}')
    ours = pixels(page.locator("svg").screenshot())
    theirs = pixels(cairosvg.svg2png(sh.svg(value).encode(), background_color="white"))
    page.close()
    assert ours.size == theirs.size
    assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < 3


@pytest.mark.parametrize("language", ["en", "es"])
def test_text_stays_inside(browser, language):
    rules = sh.load_rules("examples/house-rules/continental.toml")
    state = sh.new_game(rules, rules.deal.max_players, seed=1)
    page = browser.new_page()
    page.set_content(
        sh.svg(sh.view(state, 1), names=["Maximiliana Wolkenstein"] * 3, language=language)
    )
    ends = "texts => texts.map(text => text.getBBox().x + text.getBBox().width)"
    assert max(page.eval_on_selector_all("text", ends)) < 380
    page.close()
