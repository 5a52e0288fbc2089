"""Cases that a search must meet, which no rule's ID and no plain value of an option would name."""

import shanghai_rules as sh
from tests.support.counting import anchors, turn_is_asked

_KINDS = ("set", "run")
EVERY_CASE = {
    *[f"wild-card:{role}-in-{kind}" for role in ("wild", "natural") for kind in _KINDS],
    "wild-card:swapped",
    *[f"stated:{kind}" for kind in _KINDS],
    *[f"limit-by-kind:{kind}" for kind in _KINDS],
    *("choice:first", "choice:later"),
    *[f"pure:{kind}" for kind in _KINDS],
    *("singled-out:held", "singled-out:melded", "singled-out:low-ace"),
    *("in-turn:buy", "in-turn:pass"),
    "discard:only-wild-cards",
}


def of_step(before, action, after):
    rules = before.rules
    if after.table is not before.table:
        for laid in after.table:
            yield from _of_meld(rules, laid.meld)
    if len(after.results) > len(before.results):
        yield from _of_scores(after)
    if turn_is_asked(before):
        yield "in-turn:buy" if isinstance(action, sh.Buy) else "in-turn:pass"
    match action:
        case sh.LayDown():
            yield from _of_lay_down(rules.round(before.round).contract.choices, action.melds)
        case sh.SwapJoker():
            if before.table[action.target].meld.cards[action.at] in rules.melds.wild_cards:
                yield "wild-card:swapped"
        case sh.Discard():
            if not rules.play.discard_wilds and not anchors(rules, before.hands[action.player]):
                yield "discard:only-wild-cards"


def of_refusal(violation):
    if violation.code == "meld.jokers" and "kind" in violation.params:
        yield f"limit-by-kind:{violation.params['kind']}"


def _of_meld(rules, meld):
    for at, card in enumerate(meld.cards):
        if card in rules.melds.wild_cards:
            yield f"wild-card:{'wild' if at in meld.wilds else 'natural'}-in-{meld.kind}"
    if meld != sh.Meld(meld.kind, meld.cards):
        yield f"stated:{meld.kind}"


def _of_lay_down(choices, melds):
    """The choices of a small game differ in their kinds, so the kinds tell which one was laid."""
    for at, choice in enumerate(choices):
        if [slot.kind for slot in choice.slots] == [meld.kind for meld in melds]:
            yield from (f"pure:{slot.kind}" for slot in choice.slots if slot.pure)
            if len(choices) > 1:
                yield "choice:later" if at else "choice:first"


def _of_scores(state):
    scoring = state.rules.scoring
    if scoring.method == "penalty":
        if any(str(card) in scoring.values for hand in state.hands for card in hand):
            yield "singled-out:held"
        return
    for meld in [laid.meld for laid in state.table]:
        for at, card in enumerate(meld.cards):
            if str(card) in scoring.values:
                is_low = (meld.kind, at, card.rank) == ("run", 0, "A") and at not in meld.wilds
                yield "singled-out:low-ace" if is_low else "singled-out:melded"
