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
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def game_file(tally: Path, names: Sequence[str]) -> Path:
    """Each company of players has its own, so that one game never overwrites another's."""
    company = json.dumps(sorted(map(same, names))).encode()
    return tally.with_name(f"{tally.stem}-game-{hashlib.sha256(company).hexdigest()[:12]}.json")


def read_tally(path: Path) -> dict[str, int]:
    """Each name's wins. Anything else is an error, lest a file of value be overwritten."""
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
    tally = read_tally(path)  # afresh, since it may have changed during the evening
    known = {same(name): name for name in tally}
    for seat, name in enumerate(names):
        key = known.get(same(name), name)
        tally[key] = tally.get(key, 0) + (seat in winners)
    replace_file(path, json.dumps(tally, indent=2, ensure_ascii=False))
    return tally


def replace_file(path: Path, text: str) -> None:
    """In one step, so that a crash leaves the old text or the new."""
    path = path.resolve()  # through a link, not over it
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with open(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    if os.name == "posix":  # the new name is safe only once its folder is on disk too
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
