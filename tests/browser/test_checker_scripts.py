"""The site's scripts keep the standards of the package in js/, by its own tools."""

import subprocess

import pytest

from tests.browser.checker_pages import ROOT

pytestmark = pytest.mark.browser

GLOBALS = "Option,Worker,addEventListener,document,history,location,navigator,postMessage,self"


@pytest.mark.parametrize(
    ("tool", "options"),
    [
        ("eslint", ["--config", "js/eslint.config.js", "--global", GLOBALS]),
        ("prettier", ["--config", "js/package.json", "--check"]),
    ],
)
def test_the_scripts_pass(tool, options):
    command = [ROOT / "js/node_modules/.bin" / tool, *options, "docs/_scripts", "docs/_static/*.js"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0
