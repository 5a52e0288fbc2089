"""`make test-release`: build the wheel and the sdist, and use each as a stranger would."""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command, cwd, status=0):
    print("$", *command, flush=True)
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode != status:
        sys.exit(f"{done.stdout}\nThat ended with status {done.returncode}, not {status}.")
    return done.stdout


def expect(words, output, times=1):
    if output.count(words) != times:
        sys.exit(f"{output}\nThat should have said {words!r} {times} times.")


def use_installed(source, folder):
    run(sys.executable, "-m", "venv", folder, cwd=folder.parent)
    run(folder / "bin/python", "-m", "pip", "install", "--quiet", source, cwd=folder)
    command = folder / "bin/shanghai-rules"
    verdict = run(command, "check", "A♠ 2♠ 3♠ 4♠", "--rules", "may-i", cwd=folder, status=1)
    expect("Aces are high only", verdict)
    expect("Winner: seat", run(command, "demo", cwd=folder), times=3)
    expect("# family", run(command, "rules", "family", cwd=folder))
    for name in ("py.typed", "schema.json", "licenses/LICENSE"):
        if not list(folder.glob(f"lib/*/site-packages/shanghai_rules*/{name}")):
            sys.exit(f"{name} wasn't installed.")


def use_frozen(folder):
    """PyInstaller, with no flags, must find the package's files."""
    folder.mkdir()
    (folder / "app.py").write_text(
        "import shanghai_rules as sh\n"
        "print(sh.describe(sh.Pass(1), sh.MAY_I, language='es'), sh.rulebook(sh.MAY_I)[:7])\n"
    )
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", "app.py", cwd=folder)
    expect("pasa. # may-i", run(folder / "dist/app/app", cwd=folder))


with tempfile.TemporaryDirectory() as name:
    scratch = Path(name)
    run(sys.executable, "-m", "build", "--outdir", scratch, ROOT, cwd=scratch)
    (wheel,), (sdist,) = scratch.glob("*.whl"), scratch.glob("*.tar.gz")
    print(run(sys.executable, "-m", "twine", "check", "--strict", wheel, sdist, cwd=scratch))
    use_installed(wheel, scratch / "from-wheel")
    use_frozen(scratch / "frozen")
    if (ROOT / ".git").exists():
        use_installed(f"git+{ROOT.as_uri()}", scratch / "from-git")

    with tarfile.open(sdist) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(scratch / "sdist")
    (unpacked,) = (scratch / "sdist").iterdir()
    sys.exit(subprocess.call(["make", "test", f"PYTHON={sys.executable}"], cwd=unpacked))
