"""What the score pad keeps from one evening to the next: a tally of wins, and unfinished games."""

import hashlib
import json
import os
import shutil
import tempfile
import unicodedata
from collections.abc import Sequence
from pathlib import Path


def same(name: str) -> str:
    """A key that is equal for two spellings of a name that differ in case, spacing or encoding."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def game_file(tally: Path, names: Sequence[str]) -> Path:
    """The file for these players' game. Each group has its own, so games never overwrite others."""
    company = json.dumps(sorted(map(same, names))).encode()
    return tally.with_name(f"{tally.stem}-game-{hashlib.sha256(company).hexdigest()[:12]}.json")


def read_tally(path: Path) -> dict[str, int]:
    """Each name's wins. Any other content is an error, so that no other file is overwritten."""
    try:
        # As pairs, because a dict would silently drop one of two lines for a name.
        pairs = json.loads(path.read_bytes(), object_pairs_hook=tuple)
    except FileNotFoundError:
        return {}
    except json.JSONDecodeError as error:
        raise ValueError(f"it stops being JSON at line {error.lineno}") from None
    except RecursionError:
        pairs = None
    if not isinstance(pairs, tuple):
        raise ValueError('it should hold names and wins, as in {"Ann": 2, "Bo": 0}')
    for name, wins in pairs:
        if type(wins) is not int or wins < 0:
            raise ValueError(f"{name}'s wins should be a count, such as 2, and not {wins!r}")
    if len({same(name) for name, _ in pairs}) < len(pairs):
        raise ValueError("it has a name twice")
    return dict(pairs)


def add_wins(path: Path, names: Sequence[str], winners: Sequence[int]) -> dict[str, int]:
    # The tally is read again, since it may have changed during the evening.
    file, tally = KeptFile(path), read_tally(path)
    known = {same(name): name for name in tally}
    for seat, name in enumerate(names):
        key = known.get(same(name), name)
        tally[key] = tally.get(key, 0) + (seat in winners)
    file.write(json.dumps(tally, indent=2, ensure_ascii=False))
    return tally


class BehindError(Exception):
    """Another window has changed the file since this one read it."""


class KeptFile:
    """A file that is never overwritten if another process has changed it since it was read."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()  # so a symlink is followed, not replaced
        self.held = self._read()

    def _read(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    def write(self, text: str) -> None:
        """Replace the file in one step, so that a crash leaves the old text or the new.

        Each writer deletes all other drafts before it checks the file. That removes the drafts left
        by a crash. It also settles a race: a writer whose check is out of date has lost its draft,
        and so can't replace the file.
        """
        path, data = self.path, f"{text}\n".encode(errors="backslashreplace")
        prefix = f".{path.name}.draft-"
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=prefix)
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            for other in path.parent.iterdir():
                if other.name.startswith(prefix) and other != Path(draft):
                    other.unlink(missing_ok=True)
            if self._read() != self.held:
                raise BehindError("another window has just changed it")
            if path.exists():
                shutil.copymode(path, draft)
            os.replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
        self.held = data
        if os.name == "posix":  # the new name is safe only once its folder is on disk too
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
