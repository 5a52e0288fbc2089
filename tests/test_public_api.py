"""Every public name is documented with an example that runs, and is typed for its callers."""

import doctest
import inspect
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import shanghai_rules as sh

ROOT = Path(__file__).parents[1]
DOCUMENTED = {
    name: value
    for module in (sh, sh.bots)
    for name in module.__all__
    if inspect.isclass(value := getattr(module, name)) or inspect.isfunction(value)
}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_its_docstring_has_an_example_that_runs(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(DOCUMENTED[name], name, False, {"sh": sh}):
        runner.run(test)
    assert (runner.failures, runner.tries > 0) == (0, True)


def test_nothing_else_is_public():
    assert {name for name in dir(sh) if not name.startswith("_")} == set(sh.__all__)
    assert not hasattr(sh, "no_such_name")


def test_values_are_immutable():
    state = sh.new_game(sh.MAY_I, 3)
    after = sh.apply(state, sh.DrawDiscard(1))
    fields = [(after, "turn"), (after, "hands"), (sh.view(after, 0), "hand"), (sh.Buy(0), "player")]
    fields += [(sh.MAY_I, "name"), (sh.MAY_I.buying, "limit"), (sh.Meld("set", ""), "cards")]
    for value, name in fields:
        with pytest.raises(AttributeError):
            setattr(value, name, None)
    with pytest.raises(TypeError):
        sh.MAY_I.scoring.values["A"] = 0


def test_importing_needs_only_attrs_and_leaves_the_rest_for_later():
    code = "import sys, attrs; had = {*sys.modules}\n"
    code += "import shanghai_rules; print(*{*sys.modules} - had)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"shanghai_rules"}
    assert not {"json", "tomllib", "hashlib", "shanghai_rules._solver"} & set(loaded)


def test_a_callers_code_passes_mypy_strict(tmp_path):
    scripts = ["tests/typed_usage.py", "examples/check_melds.py", "examples/play_a_game.py"]
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={tmp_path}", *scripts]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_both_packages_have_one_version_and_one_licence():
    python = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    javascript = json.loads((ROOT / "js/package.json").read_text("utf-8"))
    assert (javascript["version"], javascript["license"]) == (sh.__version__, python["license"])
    assert (ROOT / "js/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()
    assert (
        (ROOT / "CHANGELOG.md")
        .read_text("utf-8")
        .startswith(f"# Changelog\n\n## {sh.__version__}\n")
    )
