"""The archive that lets Pyodide import `answering`: our sources, the spec and a Markdown reader."""

from importlib.metadata import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

_ROOT = Path(__file__).parents[3]
_OURS = ("docs/_ext/**/*.py", "spec/*.md", "spec/__init__.py", "spec/tools/*.py")
_THEIRS = ("markdown-it-py", "mdurl")


def pack(target):
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(path for pattern in _OURS for path in _ROOT.glob(pattern)):
            archive.write(path, path.relative_to(_ROOT))
        for file in (file for name in _THEIRS for file in files(name)):
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                archive.write(file.locate(), file)
