"""Reading the rules out of the spec's pages. `spec/index.md` describes how they are written."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from shanghai_rules._options.declarations import OPTIONS

SPEC = Path(__file__).parents[1]
VARIANTS = ("ten-round", "may-i", "family")
# The pages that hold the rules of play, in the order of a rulebook.
CHAPTERS = (
    *("cards", "deal", "melds", "turn", "lay-down", "laying-off", "buying", "shanghai"),
    *("endings", "scoring", "knowledge", "events", "chance", "progress", "playable"),
)
# The options behind each condition that names none.
_FACTS = {
    "wild cards": "deal.jokers_per_deck deal.jokers melds.wild_twos melds.wild_cards",
    "wild faces": "melds.wild_twos melds.wild_cards",
    "natural twos": "melds.natural_twos",
    "melds may be unclear": "melds.wild_limit melds.wild_cards",
}


class Ruling(NamedTuple):
    variants: tuple[str, ...]  # empty for a ruling on house rules
    text: str


class Rule(NamedTuple):
    id: str
    title: str
    when: str
    params: tuple[str, ...] | None  # its refusal's, with "?" after an optional one; or None
    text: tuple[tuple[str, str], ...]  # each paragraph for players, after its condition
    exactly: tuple[str, ...]
    rulings: tuple[Ruling, ...]
    examples: tuple[str, ...]

    @property
    def options(self):
        """The options that the rule depends on."""
        binding = " ".join([self.when, *map(" ".join, self.text), *self.exactly])
        conditions = ", ".join([self.when, *[when for when, _ in self.text]])
        binding += "".join(f" {keys}" for fact, keys in _FACTS.items() if fact in conditions)
        return [
            key
            for key in OPTIONS
            if re.search(rf"(?<![\w.#]){key}\b(?<! contracts)", binding) and key != "name"
        ]


def parse_rule(heading, body):
    """One rule, from the first line of its directive and the rest."""
    id, title = heading.split(" ", 1)
    fields = dict(re.findall(r"^:(when|refusal): *(.*)$", body, flags=re.M))
    body = re.sub(r"^:(when|refusal):.*$", "", body, flags=re.M)
    prose, _, examples = body.partition("```examples\n")
    text, exactly, rulings = [], [], []
    for paragraph in filter(None, (" ".join(each.split()) for each in prose.split("\n\n"))):
        if ruling := re.fullmatch(r"Ruling \((.+?)\): (.*)", paragraph):
            named = {"all": VARIANTS, "house": ()}.get(ruling[1], tuple(ruling[1].split(", ")))
            assert set(named) <= set(VARIANTS), f"{id} has a ruling for an unknown variant"
            rulings.append(Ruling(named, ruling[2]))
        elif paragraph.startswith("Exactly: "):
            exactly.append(paragraph.removeprefix("Exactly: "))
        else:
            text.append(re.fullmatch(r"(?:\[(.+?)\] )?(.*)", paragraph).groups(""))
    lines = re.sub(r"\n +", " ", examples.partition("```")[0]).splitlines()
    params = tuple(re.findall(r"\w+\??", fields["refusal"])) if "refusal" in fields else None
    parts = map(tuple, (text, exactly, rulings, lines))
    return Rule(id, title, fields.get("when", ""), params, *parts)


@cache
def page(name):
    """A page's title and its rules."""
    source = (SPEC / f"{name}.md").read_text(encoding="utf-8")
    found = re.findall(r"^:::\{rule\} (.+?)\n(.*?)^:::$", source, flags=re.M | re.S)
    assert len(found) == source.count("{rule}"), f"a rule in {name}.md isn't closed"
    return source.partition("\n")[0].removeprefix("# "), [parse_rule(*each) for each in found]


def rules():
    return [rule for name in CHAPTERS for rule in page(name)[1]]


def invariants():
    return page("invariants")[1]
