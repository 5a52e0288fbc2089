"""The command `serve`."""

import codecs
import sys
from collections.abc import Iterator
from typing import BinaryIO

from .._base.limits import MAX_JSON_BYTES
from .._rpc.handler import json_rpc
from . import output


def serve() -> None:
    output.require_input()
    for line in _lines(sys.stdin.buffer):
        if answer := json_rpc(line):
            print(answer)
            output.finish()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """The lines that aren't blank. An overlong line is cut to just enough to be refused."""
    while line := stream.readline(MAX_JSON_BYTES + 1):
        if len(line) > MAX_JSON_BYTES and not line.endswith(b"\n"):
            while (rest := stream.readline(MAX_JSON_BYTES)) and not rest.endswith(b"\n"):
                pass
            yield line
        elif message := line.removeprefix(codecs.BOM_UTF8).rstrip():
            yield message
