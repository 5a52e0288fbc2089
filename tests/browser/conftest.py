"""One Chromium for all the browser tests, and the site for those of the checker."""

import os
import shutil

import pytest

from tests.browser.checker_pages import SITE, visit
from tests.browser.servers import plain_server

NAMES = ("chromium", "chromium-browser", "google-chrome")
# The pages under test are all local, so Chromium has no reason to call home.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def chromium_path() -> str | None:
    """The Chromium named by $CHROMIUM or found on PATH; None means Playwright's own."""
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named) or named
    return next(filter(None, map(shutil.which, NAMES)), None)


@pytest.fixture(scope="session")
def browser():
    # Imported here because `make test` collects this folder without Playwright.
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site():
    assert (SITE / "docs/checker.html").exists(), "run `make docs` first"
    with plain_server(SITE) as url:
        yield url


@pytest.fixture
def fresh(browser, site):
    with visit(browser, site) as page:
        yield page


@pytest.fixture(scope="module")
def page(browser, site):
    """One open checker for a module's tests, since house rules take seconds to load Python."""
    with visit(browser, site) as page:
        page.goto(f"{site}/docs/checker.html")
        yield page
