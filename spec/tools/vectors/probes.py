"""Reading `probes.txt`, which holds questions that are too fussy for the pages of the spec."""

import re
from pathlib import Path
from typing import NamedTuple


class Probe(NamedTuple):
    heading: str
    example: str
    # The rule that refuses it, and another that it breaks too. Empty unless it probes an order.
    pair: tuple[str, ...]
    # Some params of its first violation, each as `in_words` writes it.
    params: dict[str, str]

    @property
    def about(self):
        return f"{self.heading}: {' before '.join(self.pair)}" if self.pair else self.heading


def _lines():
    source = Path(__file__).with_name("probes.txt").read_text(encoding="utf-8")
    for line in re.sub(r"\n +", " ", source).splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            yield heading, line


def read():
    for heading, line in _lines():
        if not line.startswith("never "):
            line, _, clauses = line.partition(" where ")
            example, _, later = line.partition(" before ")
            pair = (example.rpartition(" => ")[2], later) if later else ()
            params = dict(each.partition(" ")[::2] for each in clauses.split("; ") if each)
            yield Probe(heading, example, pair, params)


def in_words(value):
    if isinstance(value, list):
        return " ".join(map(in_words, value))
    return "none" if value is None else str(value)


def never_both():
    """A heading and a pair of codes, for each pair that no question can break at once."""
    found = ((heading, re.match(r"never (\S+), (\S+): \w", line)) for heading, line in _lines())
    return {(heading, match.groups()) for heading, match in found if match}
