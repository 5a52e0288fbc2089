"""What the built site holds besides its pages: nothing of the builder's, and others' notices."""

import re
import sys
import tempfile
import zipfile
import zlib
from fnmatch import fnmatch
from pathlib import Path

import pytest

from tests.browser.checker_pages import ROOT, SITE

pytestmark = pytest.mark.browser

NOTICES = (ROOT / "docs/licences.md").read_text(encoding="utf-8")
# What the build makes from our own sources. The files of docs/_static are ours too.
OURS = (
    *("*.html", "_downloads/*", ".buildinfo*", ".nojekyll", "objects.inv", "searchindex.js"),
    *("_static/search-entries.js", "_static/checker/checker.js", "_static/our-rules/*.js"),
    *(
        "*/runtime/LICENCES.txt",
        "*/runtime/manifest.json",
        "*/runtime/worker.js",
        "*/runtime/shanghai_rules-*.whl",
    ),
)


def shipped():
    files = [path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()]
    assert files, "run `make docs` first"
    return files


def contents(path):
    """A file's bytes, unpacked if they are compressed."""
    if path.suffix in (".whl", ".zip"):
        with zipfile.ZipFile(path) as archive:
            return b"\n".join(name.encode() + archive.read(name) for name in archive.namelist())
    if path.name == "objects.inv":
        return zlib.decompress(path.read_bytes().split(b"\n", 4)[4])
    return path.read_bytes()


def credited():
    """The patterns in the first column of the notices' tables, each under its table's folder."""
    for folder, rows in re.findall(r"^\| Files in `(.+?)`.*\n((?:\|.*\n)+)", NOTICES, flags=re.M):
        yield from (folder + name for name in re.findall(r"`(.+?)`", rows))


def test_no_file_holds_a_path_of_the_builder():
    folders = (ROOT, SITE, Path(sys.prefix), Path(sys.base_prefix, "lib"), Path.home())
    paths = [f"{folder}/" for folder in folders] + [f"{tempfile.gettempdir()}/tmp"]
    # Pyodide is pinned by its checksum, and has paths of its own makers and of its file system.
    built_here = [name for name in shipped() if not re.search("/pyodide|/python_stdlib", name)]
    for name in built_here:
        data = contents(SITE / name)
        assert [path for path in paths if path.encode() in data] == [], name


def test_every_file_is_ours_or_has_a_notice():
    known = [*OURS, *credited()]
    unknown = [name for name in shipped() if not any(fnmatch(name, each) for each in known)]
    assert [name for name in unknown if not (ROOT / "docs" / name).exists()] == []


def test_every_package_that_is_bundled_has_a_notice():
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/_scripts/**/*.js"))
    packages = set(re.findall(r'from "([^."][^"]*)";', scripts)) - {"shanghai-rules"}
    installed = [name for name in packages if (ROOT / "js/node_modules" / name).exists()]
    assert installed
    assert [name for name in installed if f"(licences/{name}.txt)" not in NOTICES] == []


def test_a_reader_can_get_every_licence(fresh, site):
    fresh.goto(f"{site}/docs/checker.html")
    fresh.get_by_text("Menu", exact=True).click()
    fresh.get_by_role("link", name="Licences").click()
    fresh.wait_for_load_state()
    links = fresh.eval_on_selector_all("article a.download", "all => all.map((x) => x.href)")
    served = {fresh.request.get(url).body() for url in links}
    texts = [ROOT / "LICENSE", *ROOT.glob("docs/licences/*")]
    assert [path.name for path in texts if path.read_bytes() not in served] == []


def test_the_runtime_folder_has_its_own_licences():
    held = (SITE / "_static/checker/runtime/LICENCES.txt").read_text(encoding="utf-8")
    assert "hiwire" in held
    for name in ("../LICENSE", "licences/mpl-2.0.txt", "licences/python.txt", "licences/attrs.txt"):
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") in held


def test_it_can_be_published_under_any_path():
    assert (SITE / ".nojekyll").exists()
    rooted = re.compile(r'(?:href|src|action)="/')
    assert [
        path.name for path in SITE.rglob("*.html") if rooted.search(path.read_text("utf-8"))
    ] == []
