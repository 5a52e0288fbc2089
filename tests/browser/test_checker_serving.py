"""What the checker downloads, and from which servers it works."""

import gzip
import re
from urllib.parse import urlsplit

import pytest

from docs.build import LEFT_OUT
from tests.browser.checker_pages import SITE, address, answer, visit
from tests.browser.servers import nginx

pytestmark = pytest.mark.browser

MOST_BYTES = 100_000
# Lighthouse's phone: 1.6 Mbit/s, with 150 ms for a round trip.
SLOW_4G = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
AROUND = {"rules": 'base = "may-i"\nmelds.ace = "around"', "cards": "KS AS 2S 3S"}


def test_the_whole_page_is_a_small_download_on_a_slow_phone(fresh, site):
    """Run with -s for the figures."""
    tools, received = fresh.context.new_cdp_session(fresh), []
    tools.on("Network.loadingFinished", lambda event: received.append(event["encodedDataLength"]))
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    fresh.goto(address(site, variant="may-i", round=2, cards=["9S 9D 9H", "5H 6H 7H 8H"]))
    assert answer(fresh) == "Legal"
    ready = fresh.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
    fresh.wait_for_load_state("networkidle")

    files = [(SITE / urlsplit(url).path[1:]).read_bytes() for url in fresh.asked]
    raw, gzipped = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    print(f"{len(files)} files, {raw} bytes, {sum(received)} with headers, {gzipped} if gzipped")
    print(f"The verdict came after {ready:.0f} ms")
    assert raw <= sum(received) < MOST_BYTES


def test_it_works_behind_stock_nginx_with_house_rules(browser, tmp_path):
    with nginx(SITE, tmp_path) as site, visit(browser, site) as page:
        assert page.goto(address(site, **AROUND)).headers["server"].startswith("nginx")
        assert answer(page) == "Legal"


def test_it_works_on_a_server_that_has_no_type_for_wasm(fresh, site):
    file = SITE / "_static/checker/runtime/pyodide.asm.wasm"
    untyped = {"path": file, "content_type": "application/octet-stream"}
    fresh.context.route("**/*.wasm", lambda route: route.fulfill(**untyped))
    fresh.goto(address(site, **AROUND))
    assert answer(fresh) == "Legal"


def test_the_variants_need_no_server_at_all(browser):
    with visit(browser, SITE.as_uri()) as page:
        page.goto(address(SITE.as_uri(), cards="9S 9D 9H"))
        assert answer(page) == "Legal"


def test_a_site_built_without_node_says_that_the_checker_was_left_out(fresh, site):
    stub = {"body": LEFT_OUT, "content_type": "text/javascript"}
    fresh.route("**/checker.js", lambda route: route.fulfill(**stub))
    fresh.goto(address(site))
    assert "left out of this copy" in fresh.inner_text("#checker")
    assert fresh.is_hidden("#ck-form")


def test_the_site_has_no_mjs_file():
    assert list(SITE.rglob("*.mjs")) == []


def test_no_other_page_loads_the_checker():
    loads = re.compile(r'(src|href)="[^"]*_static/checker/')
    found = [path for path in SITE.rglob("*.html") if loads.search(path.read_text("utf-8"))]
    assert found == [SITE / "docs/checker.html"]
