"""Lines from a person at a terminal, or from a pipe."""

import io
import sys
from contextlib import suppress

from . import output


def prepare() -> None:
    output.require_input()
    output.finish()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  (it gives `input` the arrow keys)


def ask() -> str:
    """The next line. The end of input, like Ctrl-C, leaves the cursor on a line of its own."""
    try:
        line = input(">> ")
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        print()
    return line
