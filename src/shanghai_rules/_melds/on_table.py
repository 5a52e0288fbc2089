"""Judging a meld that is on the table already, and may have outgrown the limits on a new one."""

from collections.abc import Iterator

from .._base import sentences as say
from .._base.errors import ShanghaiError
from .._cards.card import Cards, rank_at
from .._cards.meld import RUN, SET, Meld, make_meld, reading_of
from .._cards.piles import in_order
from .._referee.melds import MeldRules
from .._referee.verdict import Violation
from .readings import judge_cards, judge_meld

_LIMITS = ("meld.jokers", "run.wild-gap", "set.suits")


def judge_on_table(rules: MeldRules, meld: Meld) -> Meld | Violation:
    """The meld as these rules read it, if a legal meld could have grown into it."""
    meld, found = rules.wilds.read(meld), judge_meld(rules, meld)
    if not isinstance(found, Violation):
        return meld
    outgrown = not rules.limits_bind_lay_offs and found.code in _LIMITS
    if outgrown and any(isinstance(judge_meld(rules, core), tuple) for core in _cores(rules, meld)):
        return meld
    return found


def _cores(rules: MeldRules, meld: Meld) -> Iterator[Meld]:
    """The smaller melds that this one may have been laid as. They needn't be legal."""
    cards, size, reading = meld.cards, len(meld.cards), reading_of(meld)
    if meld.kind is RUN:
        return (
            make_meld(reading._replace(low=rank_at(reading.low, start)), cards[start:stop])
            for start in range(size)
            for stop in range(start, size + 1)
        )
    wilds = [cards[at] for at in meld.wilds]
    naturals = [card for card in cards if card not in wilds]
    best_first = [*(set(naturals) if rules.suits_must_differ else naturals), *wilds]
    return (make_meld(reading, in_order(best_first[:count])) for count in range(size + 1))


def judge_as_written(rules: MeldRules, meld: Meld | Cards) -> Meld | Violation:
    """The one meld that a `Meld` or bare cards on the table mean. Ambiguous cards raise."""
    if isinstance(meld, Meld):
        return judge_on_table(rules, meld)
    as_written = [judge_on_table(rules, Meld(kind, meld)) for kind in (SET, RUN)]
    found = [each for each in as_written if isinstance(each, Meld)] or judge_cards(
        rules, meld, None
    )
    if isinstance(found, Violation):
        return found
    if len(found) > 1:
        raise ShanghaiError(say.WHICH_READING.format(one=repr(found[0]), other=repr(found[1])))
    return found[0]
