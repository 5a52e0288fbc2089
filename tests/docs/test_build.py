"""The site's build script, with Sphinx, npm and pip stood in for."""

import base64
import hashlib
import io
import json
import os
import subprocess
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from docs import build


def npm_package():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as package:
        for name in (*build.PYODIDE_FILES, "console.html"):
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(name)
            package.addfile(entry, io.BytesIO(name.encode()))
    return data.getvalue()


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """The programs that the script runs: `ran` names them, and one named `failing` fails."""
    tools = SimpleNamespace(ran=[], failing=None, npm="npm", package=npm_package())

    def run(command, **_):
        name = command[1] if command[0] == "npm" else command[2]
        tools.ran.append(name)
        if name == "sphinx":
            tools.sphinx_options = " ".join(command[5:-1])
        elif name == tools.failing:
            pass
        elif name == "ci":
            (build.PACKAGE / "node_modules").mkdir(exist_ok=True)
            (build.PACKAGE / "node_modules/.package-lock.json").touch()
        elif name == "exec":
            Path(command[-1].removeprefix("--outfile=")).write_text("bundled", encoding="utf-8")
        elif name == "pack":
            (build.CACHE / f"pyodide-{build.PYODIDE}.tgz").write_bytes(tools.package)
        elif name == "pip":
            (build.CACHE / f"{command[-1].replace('==', '-')}-py3-none-any.whl").touch()
        else:
            Path(command[-2], "shanghai_rules-1-py3-none-any.whl").touch()
        return subprocess.CompletedProcess(command, int(name == tools.failing), "", "it broke\n")

    digest = base64.b64encode(hashlib.sha512(tools.package).digest()).decode()
    monkeypatch.setattr(build, "INTEGRITY", f"sha512-{digest}")
    monkeypatch.setattr(build, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(build, "PACKAGE", tmp_path)
    (tmp_path / "package-lock.json").touch()
    monkeypatch.setattr(build.subprocess, "run", run)
    monkeypatch.setattr(build.shutil, "which", lambda _: tools.npm)
    tools.build = lambda: build.main([str(tmp_path / "site")])
    tools.runtime = tmp_path / "site" / build.RUNTIME
    return tools


def manifest(tools):
    return json.loads((tools.runtime / "manifest.json").read_text(encoding="utf-8"))


def test_the_site_gets_pyodide_and_both_wheels(tools):
    assert tools.build() == 0
    assert tools.sphinx_options == "-W --keep-going -n -b html -c docs ."
    wheels = manifest(tools)["wheels"]
    assert [name.split("-")[0] for name in wheels] == ["shanghai_rules", "attrs"]
    files = {path.name for path in tools.runtime.iterdir()}
    pyodide = {name.replace(".mjs", ".js") for name in build.PYODIDE_FILES}
    assert files == {*pyodide, *wheels, "LICENCES.txt", "manifest.json", "worker.js"}
    assert manifest(tools)["sizes"]["pyodide.js"] == len("pyodide.mjs")


def test_pyodides_scripts_name_each_other_by_their_new_names(tools):
    tools.build()
    assert (tools.runtime / "pyodide.asm.js").read_bytes() == b"pyodide.asm.js"


def test_a_second_build_fetches_nothing_but_makes_a_new_wheel(tools):
    tools.build()
    tools.ran.clear()
    tools.build()
    assert tools.ran == ["sphinx", "exec", "exec", "build", "exec"]


def test_a_newer_lock_file_is_installed(tools):
    tools.build()
    os.utime(build.PACKAGE / "node_modules/.package-lock.json", (0, 0))
    tools.build()
    assert tools.ran.count("ci") == 2


def test_a_download_that_was_cut_short_is_fetched_again(tools):
    tools.build()
    (build.CACHE / f"pyodide-{build.PYODIDE}.tgz").write_bytes(tools.package[:50])
    assert tools.build() == 0
    assert tools.ran.count("pack") == 2


def test_a_pyodide_that_is_not_the_pinned_one_is_refused(tools):
    tools.package += b"\0"
    with pytest.raises(SystemExit, match="checksum"):
        tools.build()


def test_without_node_the_rest_is_built_and_no_old_runtime_stays(tools, capsys):
    tools.build()
    tools.npm, tools.ran = None, []
    assert tools.build() == 0
    assert tools.ran == ["sphinx"]
    assert "Left out the meld checker" in capsys.readouterr().out
    assert not tools.runtime.exists()
    assert tools.runtime.with_name("checker.js").read_text(encoding="utf-8") == build.LEFT_OUT
    assert "left out" in (tools.runtime.parents[1] / "our-rules/our-rules.js").read_text("utf-8")


def test_a_warning_fails_the_build(tools):
    tools.failing = "sphinx"
    assert tools.build() == 1


@pytest.mark.parametrize("tool", ["ci", "exec", "pack", "build", "pip"])
def test_a_tool_that_fails_stops_the_build_with_its_own_words(tools, tool):
    tools.failing = tool
    with pytest.raises(SystemExit, match="it broke\nCouldn't"):
        tools.build()
