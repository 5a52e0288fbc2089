"""Build the site: the pages with Sphinx, then the meld checker's script and its Python."""

import argparse
import base64
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / "build/cache"
PACKAGE = ROOT / "js"
SCRIPTS = ROOT / "docs/_scripts"
CHECKER = "_static/checker"
RUNTIME = f"{CHECKER}/runtime"
LEFT_OUT = """document.getElementById("ck-absent").textContent =
  "The checker was left out of this copy of the site. " +
  "To include it, install Node and run 'make docs' again.";
"""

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
    # Sphinx's working files hold the builder's paths, and by default it leaves them in the site.
    shutil.rmtree(site / ".doctrees", ignore_errors=True)
    with tempfile.TemporaryDirectory() as doctrees:
        sphinx = [sys.executable, "-m", "sphinx", "-d", doctrees]
        return subprocess.run([*sphinx, *options], cwd=ROOT).returncode


def add_checker(site: Path) -> None:
    checker, runtime = site / CHECKER, site / RUNTIME
    shutil.rmtree(runtime, ignore_errors=True)
    checker.mkdir(parents=True, exist_ok=True)
    if npm := shutil.which("npm"):
        install_esbuild(npm)
        bundle_page(npm, checker / "checker.js")
        bundle(npm, "search", site / "_static/search.js")
        add_runtime(npm, runtime)
    else:
        (checker / "checker.js").write_text(LEFT_OUT, encoding="utf-8")
        print("Left out the meld checker: it is built with Node, which isn't installed.")


def add_our_rules(folder: Path) -> None:
    """The page "Our rules" shares the checker's Python, and adds an archive of its own."""
    from docs._ext.our_rules import form, packing

    folder.mkdir(parents=True, exist_ok=True)
    if npm := shutil.which("npm"):
        bundle(npm, "our-rules", folder / "our-rules.js", form=form.form())
        packing.pack(folder / "python.zip")
    else:
        notice = LEFT_OUT.replace("ck-absent", "or-absent").replace("The checker", "The form")
        (folder / "our-rules.js").write_text(notice, encoding="utf-8")


def install_esbuild(npm: str) -> None:
    installed, locked = PACKAGE / "node_modules/.package-lock.json", PACKAGE / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        run("install esbuild", npm, "ci", cwd=PACKAGE)


def bundle_page(npm: str, target: Path) -> None:
    from docs._ext.refusals import of_refusals

    bundle(npm, "checker", target, refusals=of_refusals())


def bundle(npm: str, page: str, target: Path, **data: object) -> None:
    """A page's script, which can import the package, MiniSearch, and each of `data` by its name."""
    with tempfile.TemporaryDirectory() as folder:
        aliases = [
            "--alias:shanghai-rules=./src/index.ts",
            "--alias:minisearch=./node_modules/minisearch/dist/es/index.js",
        ]
        for name, value in data.items():
            Path(folder, f"{name}.json").write_text(json.dumps(value), encoding="utf-8")
            aliases.append(f"--alias:{name}={folder}/{name}.json")
        esbuild = (npm, "exec", "--no", "--", "esbuild", "--bundle", "--minify", "--target=es2022")
        files = (SCRIPTS / page / "page.js", f"--outfile={target}")
        run("bundle the script", *esbuild, *aliases, *files, cwd=PACKAGE)


def add_runtime(npm: str, runtime: Path) -> None:
    """Pyodide, the wheels and a worker that runs them, with a manifest of what it must fetch."""
    runtime.mkdir()
    unpack_pyodide(fetch_pyodide(npm), runtime)
    wheels = [build_wheel(runtime), Path(shutil.copy(fetch_attrs(), runtime))]
    manifest = {
        "wheels": [wheel.name for wheel in wheels],
        "sizes": {path.name: path.stat().st_size for path in sorted(runtime.iterdir())},
    }
    (runtime / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    shutil.copy(SCRIPTS / "python/worker.js", runtime)
    (runtime / "LICENCES.txt").write_text(runtime_licences(), encoding="utf-8")


def runtime_licences() -> str:
    """People copy the folder into their own sites, so it has its notices and their texts."""
    page = (ROOT / "docs/licences.md").read_text(encoding="utf-8")
    notices = page.partition("## Python in the browser")[2].strip()
    names = ["../LICENSE", *sorted(set(re.findall(r"\((licences/.+?)\)", notices)))]
    texts = [f"{name}\n\n{(ROOT / 'docs' / name).read_text(encoding='utf-8')}" for name in names]
    ours = "The wheel of shanghai_rules and worker.js are under ../LICENSE, which is below."
    return f"\n\n{'=' * 80}\n".join([f"{ours}\n\n{notices}", *texts])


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
            content = package.extractfile(f"package/{name}").read()
            # Many servers give .mjs no JavaScript type, and a browser then refuses to run it.
            if name.endswith(".mjs"):
                content = content.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
            (runtime / name.replace(".mjs", ".js")).write_bytes(content)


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


def run(purpose: str, *command: str | Path, cwd: Path = ROOT) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}Couldn't {purpose}.")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "site", nargs="?", type=Path, default=ROOT / "build/docs", help="build/docs by default"
    )
    site = parser.parse_args(arguments).site.resolve()
    # A warning fails the build, but the site is still finished, so that it can be looked at.
    status = build_pages(site)
    add_checker(site)
    add_our_rules(site / "_static/our-rules")
    if status:
        print("Sphinx failed: see its warnings above.", file=sys.stderr)
    else:
        print(f"To read the site: python -m http.server --bind 127.0.0.1 --directory {site}")
    return status


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))  # for docs._ext
    sys.exit(main())
