"""The standard streams, which may be closed, full, or unable to show a suit sign."""

import codecs
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from .._base.errors import ShanghaiError
from .._base.wording import in_letters


def prepare() -> None:
    codecs.register_error(__name__, _in_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected rules file in an encoding that lacks the suits.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=__name__)


def _in_letters(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_letters(error.object[error.start : error.end]), error.end


def require_input() -> None:
    if sys.stdin is None:
        raise ShanghaiError("Can't read the standard input: it is closed.")


def finish() -> None:
    """Raise `OSError` now if the output went nowhere."""
    if sys.stdout is None:
        raise OSError("it is closed")
    sys.stdout.flush()


def tell(message: object) -> None:
    """Print a message on standard error."""
    last_word(sys.stderr, f"shanghai-rules: {message}\n")


def last_word(stream: TextIO | None, text: str = "") -> None:
    """Write the text and flush. If the stream is broken, keep Python from flushing it at exit."""
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
