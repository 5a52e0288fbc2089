"""The checker as a player meets it, on the site that `make docs` built or the one in $SITE."""

import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("SITE", ROOT / "build/docs")).resolve()
ANSWERED = '#ck-summary[data-outcome]:not([data-outcome="loading"])'
MARKUP = "<img src=x onerror=alert(1)>"
# What a small phone has left for the page, under its browser's bars.
PHONE = {"width": 360, "height": 560}
DESKTOP = {"width": 1280, "height": 720}


@contextmanager
def visit(browser, site, viewport=PHONE):
    """A page that fails the test if it throws, or asks for anything but the site."""
    with browser.new_context(viewport=viewport) as context:
        context.set_default_timeout(90_000)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page, faults = context.new_page(), []
        page.asked = []
        context.on("request", lambda request: page.asked.append(request.url))
        context.route(lambda url: not url.startswith(f"{site}/"), lambda route: route.abort())
        page.on("pageerror", lambda error: faults.append(error.stack))
        yield page
        assert [url for url in page.asked if not url.startswith(f"{site}/")] == []
        assert faults == [], faults


def address(site, **params):
    return f"{site}/docs/checker.html#{urlencode(params, doseq=True)}"


def answer(page):
    return page.text_content(ANSWERED)


def follow(page, **params):
    """Follow a link to another question, in a checker that is open."""
    go = """(hash) => new Promise((done) => {
        history.replaceState(null, "", "#");
        addEventListener("hashchange", done, { once: true });
        location.hash = hash;
        scrollTo(0, 0);
    })"""
    page.evaluate(go, urlencode(params, doseq=True))
    return answer(page)


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()
    return answer(page)


def copied_link(page):
    tap(page, "Copy link")
    page.get_by_text("Copied").wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def labels(page, selector):
    return page.eval_on_selector_all(f"{selector} .ck-card", "all => all.map((x) => x.ariaLabel)")


def ringed(page):
    return page.eval_on_selector_all(".ck-fault", "all => all.map((x) => x.dataset.card)")


def texts(page):
    return page.eval_on_selector_all(".ck-box [type=text]", "all => all.map((x) => x.value)")
