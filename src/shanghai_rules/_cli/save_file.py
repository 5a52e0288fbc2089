"""The file that `play` keeps a game in. One terminal never overwrites another's newer moves."""

import os
import tempfile
from itertools import count
from pathlib import Path

from .._base.errors import ShanghaiError
from .._base.wording import printable
from .._formats.data import LONG, from_json, to_json
from .._history.record import Record


class BehindError(ShanghaiError):
    """Another terminal has saved since this one last did."""


class SaveFile:
    def __init__(self, path: str) -> None:
        self.name = printable(path)
        self._path = Path(os.path.realpath(os.path.expanduser(path)))  # so a symlink is followed
        # What the file held when this terminal last read or wrote it.
        self._known: bytes | None = None
        if os.path.exists(self._path) and not self._path.is_file():
            raise ShanghaiError(f"{self.name} isn't a file, so a game can't be saved there.")

    def read(self) -> Record | None:
        self._known = self._held()
        return None if self._known is None else from_json(self._known, Record)

    def move_aside(self) -> None:
        """Make room for a new game."""
        path, self._known = self._path, None
        if path.exists():
            places = (path.with_stem(f"{path.stem}-{number}") for number in count(1))
            aside = path.rename(next(place for place in places if not os.path.lexists(place)))
            print(f"The earlier {self.name} has been renamed {printable(aside.name)}.")

    def write(self, record: Record) -> None:
        saved = f"{to_json(record)}\n".encode()
        if saved == self._known:
            return
        try:
            self._replace(saved)
        except OSError as error:
            raise ShanghaiError(
                f"Can't save the game in {self.name}: {error.strerror or error}."
            ) from None
        self._known = saved

    def _held(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                return LONG[Record].read_file(file)
        except FileNotFoundError:
            return None

    def _replace(self, saved: bytes) -> None:
        """Replace the file in one step, so that an interruption leaves the old game or the new.

        Each writer deletes all other drafts before it checks the file. That removes the drafts of
        killed writers. It also settles a race: a writer whose check is out of date has lost its
        draft, and so can't replace the file.
        """
        folder, prefix = self._path.parent, f".saving-{self._path.name}-"
        folder.mkdir(0o700, parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(prefix=prefix, dir=folder)
        draft = Path(name)
        try:
            with open(handle, "wb") as file:
                file.write(saved)
                file.flush()
                os.fsync(handle)
            for other in folder.iterdir():
                if other.name.startswith(prefix) and other != draft:
                    other.unlink(missing_ok=True)
            if (held := self._held()) not in (None, self._known, saved):
                raise BehindError(
                    f"Another terminal has saved a newer game in {self.name}, so the last move "
                    "here is dropped. Run the command again to go on with that game."
                )
            # The seed gives away every card, so the old permissions are kept only if they give no
            # access beyond the owner and the group.
            if held is not None and not (mode := self._path.stat().st_mode) & 0o007:
                draft.chmod(mode)
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
