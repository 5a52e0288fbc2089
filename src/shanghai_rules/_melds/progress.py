"""How far some cards are from being a meld."""

import attrs

from .._base.checks import member, within
from .._base.limits import MAX_CARDS
from .._base.values import Value
from .._cards.card import Cards
from .._cards.reading import CardsLike, as_cards
from .._rules.rules import Rules, as_rules, copies
from .meld import Kind
from .search.remainders import Finisher, less
from .unfinished import Unfinished
from .verdict import Violation


@attrs.frozen
class Progress(Value):
    """How a meld is coming along.

    `violations` is empty if adding cards can make it a legal meld of its stated size, or if it is
    one already. Otherwise it has the rule in the way, which is never just that cards are lacking.

    `needed` is the fewest cards to add for a legal meld of any allowed size, or `None` if there is
    no such meld. `fits` is the cards, in order, each of which would make `needed` one less.

    >>> sh.meld_progress("9S 9D", sh.MAY_I)
    Progress(needed=1, fits=(<9C>, <9D>, <9H>, <9S>, <JK>))
    """

    needed: int | None
    fits: Cards
    violations: tuple[Violation, ...] = ()

    def __repr__(self) -> str:
        codes = "".join(f", violations=<{each.code}>" for each in self.violations)
        return f"Progress(needed={self.needed}, fits={self.fits}{codes})"


def meld_progress(
    cards: CardsLike, rules: Rules, *, kind: Kind | str | None = None, size: int | None = None
) -> Progress:
    """What a meld that is still being put together needs.

    `size` is the size that a contract states for it: the meld must reach that size, and where the
    rules ask for exact sizes, it must not pass it.

    >>> sh.meld_progress("5H 6H 8H", sh.MAY_I)
    Progress(needed=1, fits=(<7H>, <JK>))
    >>> print(sh.meld_progress("5H 6S", sh.MAY_I, kind="run").violations[0])
    A run must be all one suit.
    """
    rules, cards = as_rules(rules), as_cards(cards)
    kinds = tuple(Kind) if kind is None else (member("kind", kind, Kind),)
    stated = 0 if size is None else within("size", size, 1, MAX_CARDS)
    meld = Unfinished(rules, cards, kinds, stated, stated > 0 and rules.lay_down.exact_size)
    finisher, left = Finisher(None), less(copies(rules), cards)
    needed, fits = meld.needs(finisher, (), copies(rules))
    on_course = needed is not None and finisher.leftover([meld.ways()], left)
    return Progress(needed, fits, () if on_course else (meld.obstacle(),))
