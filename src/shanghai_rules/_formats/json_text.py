"""From JSON text to plain data, in memory that follows the size of the text."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from .._base.checks import wrong_type
from .._base.limits import MAX_JSON_BYTES, MAX_JSON_DEPTH, MAX_LONG_JSON_BYTES
from .node import FormatError, Node, Repeated

_MB = 1_000_000
_DECODER = json.JSONDecoder()
_COMMA = re.compile(r"\s*,?\s*")
_NOT_MARKS = bytes(byte for byte in range(256) if byte not in b'"[]{}')
# Characters in one item of a long list: enough for nearly all, and enough for any.
_ITEM_SIZES = 200, 200_000


class LongList(NamedTuple):
    """The one list by which a value may pass the usual limit, and the reader of its items."""

    key: str
    read: Callable[[Node], object]

    def start_in(self, text: str) -> int:
        if found := re.compile(rf'"{self.key}"\s*:\s*\[\s*').search(text, 0, MAX_JSON_BYTES):
            return found.end()
        raise _too_long(MAX_JSON_BYTES)

    def check(self, text: str) -> None:
        """Read the items one by one, since parsed junk takes up to 25 times its own size."""
        start = at = self.start_in(text)
        index = 0
        while at < len(text) and text[at] != "]":
            at = self._end_of_item(text, at, index)
            at, index = _COMMA.match(text, at).end(), index + 1  # type: ignore[union-attr]
        if len(text) - (at - start) > MAX_JSON_BYTES:
            raise _too_long(MAX_JSON_BYTES)

    def _end_of_item(self, text: str, at: int, index: int) -> int:
        items = Node(None, Node(None), self.key)
        for size in _ITEM_SIZES:
            try:
                item, length = _DECODER.raw_decode(text[at : at + size])
            except (ValueError, RecursionError):
                continue
            self.read(Node(item, items, index))
            return at + length
        raise Node(None, items, index).error("this isn't JSON, or is far too long")

    def read_file(self, file: BinaryIO) -> bytes:
        """In pieces, since `read(limit)` reserves the whole limit. Junk is refused on the way."""
        pieces: list[bytes] = []
        while len(pieces) * _MB <= MAX_LONG_JSON_BYTES and (piece := file.read(_MB)):
            if len(pieces) * _MB == MAX_JSON_BYTES:
                head = b"".join(pieces)
                self.start_in(head.decode(json.detect_encoding(head), "replace"))
            pieces.append(piece)
        return b"".join(pieces)


def parse(
    text: str | bytes,
    long: LongList | None = None,
    parse_constant: Callable[[str], object] | None = None,
) -> object:
    if not isinstance(text, str | bytes):
        raise wrong_type("text", "a str or bytes", text)
    limit = MAX_LONG_JSON_BYTES if long else MAX_JSON_BYTES
    head = text[: limit + 1]
    size = len(head if isinstance(head, bytes) or head.isascii() else head.encode(errors="replace"))
    if size > limit:
        raise _too_long(limit)
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        if long and size > MAX_JSON_BYTES:
            long.check(text)
        _check_depth(text)
        text = text.lstrip("\ufeff")
        return json.loads(text, object_pairs_hook=_object, parse_constant=parse_constant)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise FormatError("$", f"this isn't JSON: {error.msg.lower()} ({where})") from None
    except UnicodeDecodeError:
        raise FormatError("$", "this isn't text in UTF-8, UTF-16 or UTF-32") from None
    except FormatError:
        raise
    except ValueError:
        raise FormatError("$", "a number has too many digits") from None


def _too_long(limit: int) -> FormatError:
    return FormatError("$", f"the JSON is over {limit // _MB:,} MB, the limit")


def _check_depth(text: str) -> None:
    """Call this before parsing, which recurses."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _NOT_MARKS).replace(b'""', b"")
    depth = 0
    for bracket in re.sub(rb'"[^"]*"?', b"", marks):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_JSON_DEPTH:
            raise FormatError("$", f"the JSON is nested over {MAX_JSON_DEPTH} deep, the limit")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(entries := dict(pairs)) == len(pairs):
        return entries
    repeated = Repeated()
    repeated.key = Counter([key for key, _ in pairs]).most_common(1)[0][0]
    return repeated
