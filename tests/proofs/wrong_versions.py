"""A wrong version of a function, made by changing a piece of its text."""

import inspect
import textwrap
from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple


class Wrong(NamedTuple):
    function: Callable
    old: str
    new: str

    def __str__(self):
        return f"{self.function.__name__}: {' '.join(self.new.split()) or f'no {self.old}'}"

    def code(self):
        lines, first = inspect.getsourcelines(self.function)
        source = textwrap.dedent("".join(lines))
        assert source.count(self.old) == 1, f"{self.old!r} must be there just once"
        source = "\n" * (first - 1) + source.replace(self.old, self.new)
        scope = dict(self.function.__globals__)
        exec(compile(source, inspect.getfile(self.function), "exec"), scope)
        return scope[self.function.__name__].__code__

    @contextmanager
    def in_place(self):
        """The code itself is swapped, so it changes for all who have imported the function."""
        right, self.function.__code__ = self.function.__code__, self.code()
        try:
            yield
        finally:
            self.function.__code__ = right


def always(function, value):
    header = inspect.getsource(function).partition("\n")[0].strip()
    return Wrong(function, header, f"{header}\n    return {value}")
