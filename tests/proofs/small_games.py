"""The games of `small_games.toml`. A small game's pack is just the cards that it names."""

import re
import tomllib
from functools import cached_property
from pathlib import Path

import attrs

import shanghai_rules as sh
from spec.tools import notation
from spec.tools.implementations import Library
from tests.support.unchecked import altered


@attrs.frozen(slots=False)
class SmallGame:
    name: str
    rules: str
    position: str
    states: int
    steps: int
    reaches: str
    perfect_cut: bool = False

    @property
    def example(self):
        return " ".join(f"{self.rules}: {self.position}".split())

    @property
    def small_print(self):
        """What the notation of the examples can't say."""
        cut = ", and the cut was perfect" if self.perfect_cut else ""
        return f"the game has no cards but those named{cut}"

    @cached_property
    def start(self):
        [case] = notation.cases(self.name, f"{self.example} => ok")
        state = Library(notation.rules_of(case)).load(case["state"])
        named = re.search(r"; stock ([^;]+)", self.example)
        stock = tuple(map(sh.parse_card, named[1].split())) if named else ()
        return altered(state, stock=stock, perfect_cut=self.perfect_cut)


_WRITTEN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
GAMES = {name: SmallGame(name, **given) for name, given in _WRITTEN.items()}
