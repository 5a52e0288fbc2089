"""The site's scripts keep the standards of the package in js/, by its own tools."""

import subprocess

import pytest

from tests.browser.checker_pages import ROOT

pytestmark = pytest.mark.browser

GLOBALS = (
    "DOMException,NodeFilter,Option,Text,Worker,addEventListener,document,history,localStorage,"
    "location,navigator,postMessage,self,sessionStorage"
)


@pytest.mark.parametrize(
    ("tool", "options"),
    [
        ("eslint", ["--config", "js/eslint.config.js", "--global", GLOBALS]),
        ("prettier", ["--config", "js/package.json", "--check"]),
    ],
)
def test_the_scripts_pass(tool, options):
    command = [ROOT / "js/node_modules/.bin" / tool, *options, "docs/_scripts"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0
