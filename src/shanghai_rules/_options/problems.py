"""What is wrong with some rules."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .._base.errors import ShanghaiError
from .._base.values import public
from .._base.wording import printable, quoted


@public
class Problem(NamedTuple):
    """One thing wrong with some rules: its `key`, the value `found` and what is `allowed`.

    All three are text. `key` is empty where the file as a whole is at fault.

    >>> try:
    ...     sh.MAY_I.replace({"buying.penalty": 9})
    ... except sh.RulesError as error:
    ...     error.problems
    (Problem(key='buying.penalty', found='9', allowed='a whole number from 0 to 3'),)
    """

    key: str
    found: str
    allowed: str

    def __str__(self) -> str:
        return f"{self.key}{self.key and ': '}found {self.found}; expected {self.allowed}"


@public
class RulesError(ShanghaiError):
    """Rules that can't be read or can't be played. `problems` lists everything wrong.

    >>> sh.parse_rules('base = "may-i"\\nbuying.limt = 3')
    Traceback (most recent call last):
    shanghai_rules.RulesError: buying.limt: found an unknown key; expected a known one, such as buying.limit
    """  # noqa: E501

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return str(self.problems[0])
        return f"{len(self.problems)} problems:" + "".join(f"\n  {p}" for p in self.problems)


def described(value: object) -> str:
    """A value as a problem shows it: short, safe to print, and close to how it was typed."""
    if isinstance(value, str):
        return quoted(value)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return printable(str(value)[:40])
