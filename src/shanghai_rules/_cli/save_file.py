"""The file that `play` keeps a game in. Nothing but that same game is ever written over."""

import os
import tempfile
from itertools import count
from pathlib import Path

from .._base.errors import ShanghaiError
from .._base.limits import MAX_LONG_JSON_BYTES
from .._base.wording import printable
from .._formats.data import from_json, to_json
from .._formats.record import Record


class SaveFile:
    def __init__(self, path: str) -> None:
        self.name = printable(path)
        self._path = Path(os.path.realpath(os.path.expanduser(path)))  # through a link, not over it
        # What the file held when it last had this game.
        self._ours: bytes | None = None
        if os.path.exists(self._path) and not self._path.is_file():
            raise ShanghaiError(f"{self.name} isn't a file, so a game can't be saved there.")

    def read(self) -> Record | None:
        self._ours = self._held()
        return None if self._ours is None else from_json(self._ours, Record)

    def disown(self) -> None:
        """From now on, what was read is another game."""
        self._ours = None

    def write(self, record: Record) -> None:
        """Anything else that is there, even a game from another terminal, is moved aside."""
        saved = f"{to_json(record)}\n".encode()
        try:
            held = self._held()
            if held != saved:
                if held not in (None, self._ours):
                    self._move_aside()
                self._replace(saved)
        except OSError as error:
            raise ShanghaiError(
                f"Can't save the game in {self.name}: {error.strerror or error}."
            ) from None
        self._ours = saved

    def _held(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                return file.read(min(self._path.stat().st_size, MAX_LONG_JSON_BYTES) + 1)
        except FileNotFoundError:
            return None

    def _move_aside(self) -> None:
        path = self._path
        places = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
        aside = path.rename(next(place for place in places if not os.path.lexists(place)))
        print(f"To make room, the earlier {self.name} has been renamed {printable(aside.name)}.")

    def _replace(self, saved: bytes) -> None:
        """In one step, so that an interruption leaves the old game or the new."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self._path.parent, prefix=".saving-") as folder:
            with open(Path(folder, "draft"), "wb") as draft:
                draft.write(saved)
                draft.flush()
                os.fsync(draft.fileno())
            os.replace(draft.name, self._path)
