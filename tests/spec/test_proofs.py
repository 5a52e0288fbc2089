"""CrossHair exits 0 on "Not confirmed" too, so each lemma must get the confirmation in words."""

import ast
import subprocess
import sys

import pytest

from spec.tools import prose

SOURCE = (prose.SPEC / "proofs.py").read_text(encoding="utf-8")
LEMMAS = [node.name for node in ast.parse(SOURCE).body if isinstance(node, ast.FunctionDef)]


@pytest.mark.parametrize("lemma", LEMMAS)
def test_confirmed_over_all_paths(lemma):
    options = ["--report_all", "--per_condition_timeout=600", "--per_path_timeout=120"]
    command = [sys.executable, "-m", "crosshair", "check", *options, f"spec.proofs.{lemma}"]
    run = subprocess.run(command, cwd=prose.SPEC.parent, capture_output=True, text=True)
    reports = [line.partition(": info: ")[2] for line in run.stdout.splitlines()]
    assert reports == ["Confirmed over all paths."], run.stdout + run.stderr


def test_the_page_on_checking_lists_every_lemma():
    page = (prose.SPEC / "checking.md").read_text(encoding="utf-8")
    assert len(LEMMAS) == 9
    assert [lemma for lemma in LEMMAS if f"`{lemma}`" not in page] == []
