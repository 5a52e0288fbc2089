"""Judging a meld that is on the table already, and may have outgrown the limits on a new one."""

from collections.abc import Iterator

from .._base import sentences as say
from .._base.errors import ShanghaiError
from .._cards.card import Cards
from .._rules.rules import Rules
from .meld import RUN, SET, Meld, wild_places
from .readings import judge_cards, judge_meld
from .verdict import Violation

_LIMITS = ("meld.jokers", "set.suits")


def fault_on_table(rules: Rules, meld: Meld) -> Violation | None:
    found = judge_meld(rules, meld)
    if not isinstance(found, Violation):
        return None
    outgrown = not rules.melds.limits_on_lay_offs and found.code in _LIMITS
    if outgrown and any(isinstance(judge_meld(rules, core), tuple) for core in _cores(rules, meld)):
        return None
    return found


def _cores(rules: Rules, meld: Meld) -> Iterator[Meld]:
    """The melds that this one could have been laid as, if they are legal."""
    cards, size = meld.cards, len(meld.cards)
    if meld.kind is RUN:
        return (Meld(RUN, cards[low:high]) for low in range(size) for high in range(low, size + 1))
    wilds = [cards[at] for at in wild_places(meld)]
    naturals = [card for card in cards if card not in wilds]
    best_first = [*(set(naturals) if rules.melds.distinct_suits else naturals), *wilds]
    return (Meld(SET, best_first[:count]) for count in range(size + 1))


def judge_as_written(rules: Rules, meld: Meld | Cards) -> Meld | Violation:
    """A meld that is on the table, and so has one reading. Cards must make it plain which."""
    if isinstance(meld, Meld):
        return fault_on_table(rules, meld) or meld
    written = [
        each for each in (Meld(SET, meld), Meld(RUN, meld)) if not fault_on_table(rules, each)
    ]
    found = written or judge_cards(rules, meld, None)
    if isinstance(found, Violation):
        return found
    if len(found) > 1:
        raise ShanghaiError(say.WHICH_READING.format(one=repr(found[0]), other=repr(found[1])))
    return found[0]
