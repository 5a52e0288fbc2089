"""A rule's examples for one variant, drawn as cards, with the library's verdict on each."""

from html import escape
from itertools import groupby

import shanghai_rules as sh
from shanghai_rules._base.wording import capital, noun
from shanghai_rules._rules.rules import meld_rules
from spec.tools.notation import cases

_MOST_READINGS = 3  # wild cards alone can have dozens


def group(cards):
    """The library's picture of some cards or a `Meld`. `data-text` is for the plain rulebooks."""
    shown = [card.symbol for card in getattr(cards, "cards", cards)]
    for at, place in enumerate(getattr(cards, "stands_for", ())):
        shown[at] += f"({place._symbol})" * (at in cards.wilds)
    return f'<span data-text="{" ".join(shown)}">{sh.svg(cards)}</span>'


def examples(rule, variant):
    every = [case for example in rule.examples for case in cases(rule.id, example)]
    own = [case for case in every if case["variant"] == variant and not case["changes"]]
    return drawn(own, sh.preset(variant))


def drawn(chosen, rules):
    """The legal cases beside the illegal ones, or nothing if there are none to draw."""
    sides = {"Legal": [], "Not legal": []}
    for case in chosen:
        if can_be_drawn(case):
            verdict, shown, caption = QUESTIONS[case["ask"]](case, rules)
            caption = " ".join([caption, *map(str, verdict.violations[:1])]).strip()
            sides["Legal" if verdict else "Not legal"].append((shown, caption))
    columns = [
        f'<div class="{side.lower().replace(" ", "-")}"><p>{side}</p>{_figures(figures)}</div>'
        for side, figures in sides.items()
        if figures
    ]
    return [f'<div class="verdicts">{"".join(columns)}</div>'] if columns else []


def can_be_drawn(case):
    """Whether the case can be shown as cards.

    A case with a fixed reading can't, since its cards may be legal in another order, and the
    checker would then disagree.
    """
    groups = case.get("groups", [case.get("group")])
    return case["ask"] in QUESTIONS and not any(isinstance(each, dict) for each in groups)


def _figures(figures):
    """Neighbours with the same caption share it."""
    made = []
    for caption, alike in groupby(figures, key=lambda figure: figure[1]):
        rows = "".join(f'<div class="example">{shown}</div>' for shown, _ in alike)
        caption = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
        made.append(f"<figure>{rows}{caption}</figure>")
    return "".join(made)


def _given(cards):
    return sh.from_data(cards, sh.Meld) if isinstance(cards, dict) else [*map(sh.parse_card, cards)]


def _word(text):
    return f'<span class="between">{text}</span>'


def _either(drawings):
    """Readings with "or" between them. Of many, the first two stand for the rest."""
    if len(drawings) <= _MOST_READINGS:
        return _word("or").join(drawings)
    return _word("or").join(drawings[:2]) + _word(f"or {len(drawings) - 2} other ways")


def _meld(case, rules):
    given = _given(case["group"])
    verdict = sh.validate_meld(given, rules)
    return verdict, _either([*map(group, verdict.readings or [given])]), ""


def _lay_down(case, rules):
    given = [_given(cards) for cards in case["groups"]]
    verdict = sh.validate_contract(given, rules, case["round"])
    shown = _either(["".join(map(group, each)) for each in verdict.readings or [given]])
    caption = f"{capital(noun(rules.words.round))} {case['round']}." if verdict else ""
    return verdict, shown, caption


def _lay_off(case, rules):
    added, meld = sh.parse_card(case["card"]), _given(case["meld"])
    verdict = sh.validate_lay_off(added, meld, rules)
    # Only the rules know which of the meld's cards are wild.
    meld = meld_rules(rules).wilds.read(meld) if isinstance(meld, sh.Meld) else meld
    shown = group([added]) + _word("on") + group(meld)
    if verdict:
        shown += _word("makes") + _either([*map(group, verdict.readings)])
    return verdict, shown, ""


QUESTIONS = {"meld": _meld, "lay-down": _lay_down, "lay-off": _lay_off}
