"""Actions as the text that `parse_action` reads back. Melds and places count from 1."""

from collections.abc import Iterable
from typing import assert_never

import attrs

from .._cards.card import Card, written
from .._cards.meld import RUN, SET, Meld
from .._game import actions as act
from .._game.claims import claims
from .._game.judging.legality import validate_action
from .._game.judging.listing import legal_actions
from .._game.state import View
from .._melds.readings import judge_cards
from .vocabulary import vocabulary_of


def as_typed(action: act.Action, view: View) -> str:
    """What the view's seat would type for one of its actions."""
    match action:
        case act.DrawStock():
            return "draw"
        case act.DrawDiscard():
            return "take"
        case act.Buy():
            return vocabulary_of(view).for_buying()
        case act.Pass():
            return "pass"
        case act.Deal():
            return "deal"
        case act.LayDown(melds=melds):
            return _lay(melds, view)
        case act.LayMeld(meld=meld):
            return _lay([meld], view)
        case act.LayOff(card=card, target=target):
            return f"add {_card(card)} to {target + 1}{_end(action, view)}"
        case act.SwapJoker(card=card, onto=onto):
            onward = "" if onto is None else f" onto {onto + 1}"
            return f"swap {_card(card)} {_wild(action, view)}{onward}{_end(action, view)}"
        case act.Discard(card=card, shanghai=called):
            return f"discard {_card(card)}" + " shanghai" * called
        case act.CallShanghai(target=target):
            return f"shanghai on {target + 1}{_end(action, view)}"
        case _:
            assert_never(action)


def what_can_be_typed(view: View) -> list[str]:
    """A pattern, such as "discard CARD", for each kind of move that the view's seat has now."""
    if view.seat is None:
        return []
    legal, referee = legal_actions(view), view._referee
    claimed = set(map(type, claims(view, view.seat)))
    melds = len(referee.smallest_goal.slots)
    patterns: dict[type[act.Action], str] = {
        act.DrawStock: "draw",
        act.DrawDiscard: "take",
        act.Buy: vocabulary_of(view).for_buying(),
        act.CallShanghai: "shanghai on MELD",
        act.LayDown: "lay " + ", ".join(["CARDS"] * melds),
        act.LayMeld: "lay CARDS",
        act.LayOff: "add CARD to MELD",
        act.SwapJoker: "swap CARD in MELD" + " onto MELD" * (not referee.swaps.keeps_wild),
        act.Discard: "discard CARD",
        act.Pass: "pass",
        act.Deal: "deal",
    }
    found = [pattern for kind, pattern in patterns.items() if kind in claimed or legal.of(kind)]
    return found + ["discard CARD shanghai"] * any(each.shanghai for each in legal.of(act.Discard))


def _card(card: Card) -> str:
    return str(card).lower()


def _lay(melds: Iterable[Meld], view: View) -> str:
    return f"lay {', '.join(_meld(meld, view) for meld in melds)}"


def _meld(meld: Meld, view: View) -> str:
    rules, cards = view._referee.melds, written(meld.cards).lower().replace(" as ", " AS ")
    anchors = set(rules.wilds.anchors(meld.cards))
    if len(anchors) == 1:  # one natural card among wild ones doesn't show which kind is meant
        return f"{vocabulary_of(view).for_kind(meld.kind)} {cards}"
    if anchors or (
        not rules.may_be_all_wild[RUN] and judge_cards(rules, meld.cards, SET) == (meld,)
    ):
        return cards
    places = meld.stands_for if meld.kind is RUN else meld.stands_for[:1]
    return f"{cards} = {' '.join(map(str, places)).lower()}"


def _end(action: act.LayOff | act.SwapJoker | act.CallShanghai, view: View) -> str:
    """The end of the run, unless it goes without saying."""
    if (
        action.end is None
        or action in validate_action(view, attrs.evolve(action, end=None)).readings
    ):
        return ""
    return f" {action.end}"


def _wild(action: act.SwapJoker, view: View) -> str:
    """The words for a swap's meld, and for its wild card too if the card could replace several."""
    meld, at, where = view.table[action.target].meld, action.at, f"in {action.target + 1}"
    offered = view._referee.swaps.offered_by(meld)
    wilds = [meld.cards[each] for card, each in offered if card is action.card]
    if at is None or len(wilds) < 2:
        return where
    if wilds.count(meld.cards[at]) == 1:
        return f"for {_card(meld.cards[at])} {where}"
    return f"{where} at {at + 1}"
