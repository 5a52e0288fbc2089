"""The bonuses in the scores of a round that has just ended.

A result doesn't itemise its scores, so `score_hand` is asked which feats account for each.
"""

from collections.abc import Sequence
from typing import Any

import shanghai_rules as sh

Bonus = tuple[str, int]  # a feat, and its points
FEATS: dict[str, dict[str, Any]] = {
    "a perfect cut": {"perfect_cut": True},
    "going out in one turn": {"one_turn": True},
    "going out in one turn with no wild card": {"one_turn": True, "clean": True},
}
CUT, *WAYS_OUT = FEATS


def bonuses(seen: sh.View, history: sh.History) -> list[list[Bonus]]:
    """Each seat's bonuses, once the hands are shown."""
    if not seen.hands or seen.results[-1].ending is sh.Ending.VOID:
        return [[]] * seen.players
    deals = [event for event in history.events(None) if isinstance(event, sh.Dealt)]
    cutters = [d.dealer if d.cutter is None else d.cutter for d in deals[-1:] if d.perfect_cut]
    worth = {feat: sh.score_hand(seen.rules, down=True, **flags) for feat, flags in FEATS.items()}
    found = []
    for seat, hand in enumerate(seen.hands):
        cut = [CUT] * (seat in cutters)
        ways = WAYS_OUT * (seat == seen.results[-1].went_out)
        extra = seen.results[-1].scores[seat] - for_cards(seen, seat, hand)
        guesses = (cut, *([*cut, way] for way in ways))
        feats = next((each for each in guesses if sum(worth[f] for f in each) == extra), [])
        found.append([(feat, worth[feat]) for feat in feats])
    return found


def for_cards(seen: sh.View, seat: int, hand: Sequence[sh.Card]) -> int:
    played = [
        (laid.meld, at) for laid in seen.table for at, by in enumerate(laid.played_by) if by == seat
    ]
    melded = [meld.cards[at] for meld, at in played]
    leads = [m.cards[0] for m, at in played if m.kind == "run" and at == 0 and 0 not in m.wilds]
    aces = [card for card in leads if card.rank is sh.Rank.ACE]
    return sh.score_hand(seen.rules, hand, melded=melded, low_aces=aces, down=seen.down[seat])
