"""Reading a rules file, as people really type and save one."""

import json
import os
import re
import tomllib
from typing import Any

from .._base.checks import instance, wrong_type
from .._base.limits import MAX_RULES_BYTES
from .._base.wording import printable, quoted
from .._options.declarations import ABSENT, MELDED_ONLY, OPTIONS
from .._options.problems import Problem, RulesError, described
from .._options.value_types import THOUSANDS
from .changes import changed, flatten, read_all
from .presets import NO_BASE, PRESET_NAMES, find_preset
from .rules import Rules, assemble, playable, values_of

# The keys that even a file with no base may leave out.
_NEEDLESS = {"name", *MELDED_ONLY, *ABSENT}
_CURLY = "\u2018\u2019\u201c\u201d\u201e"


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """Read a rules file. It raises `RulesError` for bad rules, and `OSError` as `open` does.

    The file must be in UTF-8, UTF-16 or UTF-32.

    >>> sh.load_rules("examples/house-rules/three-buys-a-round.toml").buying.per == "round"
    True
    """
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "text or a path", path)
    with open(path, "rb") as file:
        data = file.read(MAX_RULES_BYTES + 1)
    if len(data) > MAX_RULES_BYTES:
        raise _too_long()
    return parse_rules(decode(data))


def parse_rules(toml_text: str) -> Rules:
    """Read the text of a rules file: a `base` variant, and what differs from it.

    >>> rules = sh.parse_rules('''
    ... name = "Friday table"
    ... base = "may-i"
    ... [buying]
    ... limit = 3
    ... ''')
    >>> rules.name, rules.buying.limit, rules.buying.penalty
    ('Friday table', 3, 2)
    """
    text = instance("toml_text", toml_text, str)
    if len(text[: MAX_RULES_BYTES + 1].encode(errors="replace")) > MAX_RULES_BYTES:
        raise _too_long()
    given, problems = flatten(_parse_toml(text))
    named = given.pop("base", None)
    base = find_preset(named) if isinstance(named, str) else None
    if named is None and given.keys() >= OPTIONS.keys() - _NEEDLESS:
        base = NO_BASE
    if base is None:
        found = "none" if named is None else described(named)
        problems.append(Problem("base", found, f"the variant to start from: {PRESET_NAMES}"))
        read_all(values_of(NO_BASE), given, problems)
        raise RulesError(problems)
    rules = playable(assemble(changed(values_of(base), given, problems)))
    return rules if "name" in given or rules == base else rules.replace({"name": "House rules"})


def decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        problem = Problem("", "a file that isn't Unicode text", "plain text: save it as UTF-8")
        raise RulesError([problem]) from None


def _too_long() -> RulesError:
    return RulesError([Problem("", "a longer file", f"{MAX_RULES_BYTES // 1000} kB at most")])


def _parse_toml(text: str) -> dict[str, Any]:
    lines = re.split(r"\r\n?|\n", text.lstrip("\ufeff").rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        # tomllib takes quadratic time over a key with thousands of parts.
        if line.count(".") > 200 and not line.lstrip().startswith("#"):
            raise _syntax(number, line, "no more than 200 dots in a line")
    try:
        try:
            return tomllib.loads("\n".join(lines), parse_float=_decimal)
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_mend, lines)), parse_float=_decimal)
    except tomllib.TOMLDecodeError as error:
        where = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", str(error))
        number = int(where[1]) if where and where[1] else len("\n".join(lines).rstrip().split("\n"))
        line = lines[number - 1]
        if any(quote in re.sub(r'"[^"]*"|#.*', "", line) for quote in _CURLY) or (
            line.count('"') % 2 and any(quote in line for quote in _CURLY)
        ):
            allowed = 'straight quotes ("), not the curly quotes that a word processor puts in'
        elif re.search(r"\{[^}]*$|,\s*\}", re.sub(r'"[^"]*"|#.*', "", line)):
            allowed = "TOML 1.0: keep { ... } on one line, with no comma before the }"
        else:
            allowed = f"TOML ({printable(str(error)[: where.start() if where else None][:100])})"
        raise _syntax(number, line, allowed) from None
    except (RecursionError, ValueError):
        found = "a value that is nested too deep, or a number that is too long"
        raise RulesError([Problem("", found, "the values of a rules file")]) from None


def _decimal(text: str) -> float | str:
    """A number such as 1.000 stays text, for its option to refuse with the reason."""
    return text if THOUSANDS.fullmatch(text.lstrip("+")) else float(text)


def _syntax(number: int, line: str, allowed: str) -> RulesError:
    return RulesError([Problem("", f"{quoted(line.strip())} on line {number}", allowed)])


def _mend(line: str) -> str:
    """Put right what TOML refuses but has only one meaning: spaced keys, bare words, fences."""
    line = re.sub(r"[^\S\t]", " ", line).replace("\u200b", "")
    if line.lstrip().startswith("```"):  # copied from a page or a chat, fence and all
        return ""
    if heading := re.fullmatch(r"\s*+\[([\w .-]++)\]\s*+(#.*)?", line):
        return f"[{_key(heading[1])}]"
    entry = re.fullmatch(r"\s*+([\w .\t-]++)=(.*)", line)
    if entry is None:
        return line
    bare = re.fullmatch(r"\s*+([A-Za-z][\w ?!\t-]*+)(#.*)?", entry[2])
    value = f'"{bare[1].strip()}"' if bare else entry[2]
    return f"{_key(entry[1])} = {value}"


def _key(text: str) -> str:
    return ".".join(f'"{" ".join(part.split())}"' for part in text.split("."))
