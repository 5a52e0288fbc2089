"""One rule as the spec shows it: for every table at once, with its piece of the model."""

import ast
import re
import textwrap
from collections import defaultdict
from functools import cache

import shanghai_rules as sh
from shanghai_rules._base.wording import capital, listed, plural
from shanghai_rules._formats.rulebook import Phrasing
from shanghai_rules._options.declarations import OPTIONS
from spec.tools.prose import SPEC, VARIANTS

from . import comparison
from .markup import Section, anchor, fenced, folded, option_link, styled, with_option_links

# The blanks that name no option, as they read for any table.
_GENERAL = {
    "players": "`deal.min_players` to `deal.max_players`",
    "round count": "one round for each contract",
    "wild cards": "those of `melds.wild_cards`",
    "longest run": "as many cards as the options allow",
}
# The conditions that name no option: the words where each holds, and where it doesn't.
FACTS = {
    "jokers": ("there are jokers", "there are no jokers"),
    "wild faces": ("some card besides the joker can be wild", "no card but the joker can be wild"),
    "wild cards": ("there are wild cards", "there are no wild cards"),
    "natural twos": ("a two can be natural", "no two can be natural"),
    "runs need an anchor": (
        "the wild limit of runs is not `any`",
        "the wild limit of runs is `any`",
    ),
    "melds may be unclear": (
        "a wild limit is `any` or there are `melds.wild_cards`",
        "no wild limit is `any` and there are no `melds.wild_cards`",
    ),
    "ace to ace": ("the longest run has 14 cards", "the longest run has under 14 cards"),
    "singled-out aces": ("some ace has a value of its own", "no ace has a value of its own"),
    "choice": ("some contract is a choice", "no contract is a choice"),
    "pure": ("some contract has a pure meld", "no contract has a pure meld"),
    "short deal": (
        "the cards needed are more than the deal and one draw",
        "the deal and one draw give the cards needed",
    ),
}


class ForAnyTable(Phrasing):
    """Fills a blank with the plain word, or with the key of the option that decides it."""

    def __init__(self):
        super().__init__(sh.TEN_ROUND)
        self.words["wild"] = "wild card"

    def _blank(self, name, rounds):
        if name == "contracts":
            return comparison.contracts()[0]
        if name == "values":
            return comparison.card_values()[0]
        key, _, unit = name.partition("|")
        if key in OPTIONS:
            return f"`{key}` {plural(unit)}" if unit else f"`{key}`"
        if name.lower() == "in those rounds":
            return name
        if name.lower().startswith("a meld under "):
            return f"{name[0]} meld with that limit"
        return _GENERAL.get(name) or super()._blank(name, rounds)


plainly = ForAnyTable().fill


def condition_in_words(condition):
    return listed([_test_in_words(test.strip()) for test in condition.split(",")])


def _test_in_words(test):
    if (fact := test.removeprefix("not ")) in FACTS:
        return FACTS[fact][fact != test]
    if test.startswith("not "):
        return f"`{test.removeprefix('not ')}` is off"
    key, *comparison = test.split(" ", 2)
    if not comparison:
        return f"`{key}` is on"
    values = listed([f"`{value}`" for value in comparison[1].split(" or ")], "or")
    subject = f"`{key}`, for sets or for runs," if key == "melds.wild_limit" else f"`{key}`"
    return f"{subject} {'is' if comparison[0] == '=' else 'is not'} {values}"


@cache
def model_pieces():
    """For each rule, the source of the model's functions that are marked with its ID."""
    pieces = defaultdict(list)
    for path in sorted((SPEC / "model").glob("*.py")):
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        for node in ast.parse(source).body:
            if not isinstance(node, ast.FunctionDef):
                continue
            start = min(each.lineno for each in [node, *node.decorator_list]) - 1
            if marked := re.fullmatch(r"# rule: (.+)", lines[start - 1]):
                for rule_id in marked[1].split(", "):
                    pieces[rule_id].append("\n".join(lines[start : node.end_lineno]))
    return dict(pieces)


def section(rule):
    body = [styled("rule-facts", " · ".join(_facts(rule)))]
    if rule.when:
        body.append(styled("condition", f"Only where {condition_in_words(rule.when)}."))
    for when, text in rule.text:
        if when:
            where = styled("condition", f"Where {condition_in_words(when)}:")
            body.append(styled("case", where, plainly(text)))
        elif "{score " not in text:  # a worked example needs one table's card values
            body.append(plainly(text))
    body += [f"**Exactly.** {plainly(text)}" for text in rule.exactly]
    body += [
        styled("ruling", f"**{_whose(each)}.** {with_option_links(plainly(each.text))}")
        for each in rule.rulings
    ]
    if rule.examples:
        body.append(fenced("text", "\n".join(map(_wrapped, rule.examples))))
    if pieces := model_pieces().get(rule.id):
        body.append(folded("In the reference model", fenced("python", "\n\n\n".join(pieces))))
    return Section(capital(plainly(rule.title)), anchor(rule.id), body, target=rule.id)


def _facts(rule):
    yield f"**`{rule.id}`**"
    if rule.params is not None:
        params = [
            f"{'sometimes ' * each.endswith('?')}`{each.rstrip('?')}`" for each in rule.params
        ]
        yield f"a refusal, with {listed(params)}" if params else "a refusal"
    if rule.options:
        yield f"depends on {listed(map(option_link, rule.options))}"


def _wrapped(example):
    return textwrap.fill(example, 84, subsequent_indent="  ", break_on_hyphens=False)


def _whose(ruling):
    if ruling.variants == VARIANTS:
        return "Ruling for all variants"
    return f"Ruling for {listed(ruling.variants) if ruling.variants else 'house rules'}"
