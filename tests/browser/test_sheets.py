"""The score sheets, as they come out of a printer."""

import re

import pytest

from spec.tools.prose import VARIANTS

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("variant", VARIANTS)]

MM = 96 / 25.4
# A4 is the narrower paper, and the page's margins are 12 mm.
PRINTED = {"width": round((210 - 24) * MM), "height": 1000}


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_sheet_takes_one_page(fresh, site, variant, paper):
    fresh.goto(f"{site}/docs/players/sheet-{variant}.html")
    assert len(re.findall(rb"/Type /Page\b", fresh.pdf(format=paper))) == 1


def test_there_is_room_to_write_a_name_and_a_score(fresh, site, variant):
    fresh.goto(f"{site}/docs/players/sheet-{variant}.html")
    fresh.emulate_media(media="print")
    fresh.set_viewport_size(PRINTED)
    name = fresh.locator(".score-grid :is(th, td):not(:has(p:not(:empty)))").first.bounding_box()
    boxes = [cell.bounding_box() for cell in fresh.locator(".score-grid td").all()]
    assert name["width"] > 22 * MM
    assert min(box["width"] for box in boxes) > 18 * MM
    assert min(box["height"] for box in boxes) > 7.5 * MM


def test_a_sheet_does_not_widen_a_phones_page(fresh, site, variant):
    fresh.goto(f"{site}/docs/players/sheet-{variant}.html")
    assert fresh.evaluate("document.documentElement.scrollWidth <= innerWidth")
