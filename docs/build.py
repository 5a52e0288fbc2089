"""Build the site: the pages with Sphinx, then the Python that the meld checker runs on."""

import argparse
import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "build/cache"
RUNTIME = "_static/checker/runtime"

# To move to another release: `npm view pyodide@VERSION dist.integrity`.
PYODIDE = "314.0.8"
INTEGRITY = (
    "sha512-"
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def build_pages(site: Path) -> int:
    options = ["-W", "--keep-going", "-n", "-b", "html", "-c", "docs", ".", str(site)]
    return subprocess.run([sys.executable, "-m", "sphinx", *options], cwd=ROOT).returncode


def add_runtime(site: Path) -> None:
    """Put Pyodide and the wheels in the site, with a manifest that tells the page what is there."""
    runtime = site / RUNTIME
    shutil.rmtree(runtime, ignore_errors=True)
    runtime.mkdir(parents=True)
    if npm := shutil.which("npm"):
        unpack_pyodide(fetch_pyodide(npm), runtime)
        wheels = [build_wheel(runtime), Path(shutil.copy(fetch_attrs(), runtime))]
        manifest = {
            "wheels": [wheel.name for wheel in wheels],
            "sizes": {path.name: path.stat().st_size for path in sorted(runtime.iterdir())},
            "pages": rule_pages(),
        }
    else:
        manifest = {}
        print("Left out the meld checker: it needs Pyodide from npm, and Node isn't installed.")
    (runtime / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def fetch_pyodide(npm: str) -> Path:
    archive = CACHE / f"pyodide-{PYODIDE}.tgz"
    if not is_pinned(archive):
        CACHE.mkdir(parents=True, exist_ok=True)
        run("fetch Pyodide", npm, "pack", f"pyodide@{PYODIDE}", "--pack-destination", CACHE)
        if not is_pinned(archive):
            sys.exit(f"{archive} doesn't have the checksum that docs/build.py pins.")
    return archive


def is_pinned(archive: Path) -> bool:
    if not archive.exists():
        return False
    digest = hashlib.sha512(archive.read_bytes()).digest()
    return f"sha512-{base64.b64encode(digest).decode()}" == INTEGRITY


def unpack_pyodide(archive: Path, runtime: Path) -> None:
    with tarfile.open(archive) as package:
        for name in PYODIDE_FILES:
            (runtime / name).write_bytes(package.extractfile(f"package/{name}").read())


def build_wheel(runtime: Path) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        run("build the wheel", sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
        (wheel,) = Path(folder).glob("*.whl")
        return Path(shutil.copy(wheel, runtime))


def fetch_attrs() -> Path:
    """The wheel of the attrs that is installed here, so the page runs what the tests ran."""
    wheel = CACHE / f"attrs-{version('attrs')}-py3-none-any.whl"
    if not wheel.exists():
        download = ("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest", CACHE)
        run("fetch attrs", sys.executable, *download, f"attrs=={version('attrs')}")
    return wheel


def rule_pages() -> dict[str, str]:
    """The page of the spec that states each rule."""
    from spec.tools import prose

    return {rule.id: name for name in prose.CHAPTERS for rule in prose.page(name)[1]}


def run(purpose: str, *command: str | Path) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}Couldn't {purpose} for the meld checker.")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "site", nargs="?", type=Path, default=ROOT / "build/docs", help="build/docs by default"
    )
    site = parser.parse_args(arguments).site.resolve()
    # A warning fails the build, but the site is still finished, so that it can be looked at.
    status = build_pages(site)
    add_runtime(site)
    if status:
        print("Sphinx failed: see its warnings above.", file=sys.stderr)
    else:
        print(f"To read the site: python -m http.server --bind 127.0.0.1 --directory {site}")
    return status


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))  # for spec.tools
    sys.exit(main())
