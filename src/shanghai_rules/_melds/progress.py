"""How far some cards are from being a meld."""

import attrs

from .._base.checks import member, within
from .._base.limits import MAX_CARDS
from .._base.values import Value
from .._cards.card import CARDS, Cards
from .._cards.reading import CardsLike, as_cards
from .._rules.rules import Rules, as_rules, copies
from .meld import Kind
from .readings import too_many_copies
from .search.shapes import Shape, longest, shapes, shortest
from .search.supply import supply


@attrs.frozen
class Progress(Value):
    """`needed` is the fewest cards to add, or `None` if no additions can make a legal meld.

    `fits` is the cards, in order, each of which would make `needed` one less.

    >>> sh.meld_progress("9S 9D", sh.MAY_I)
    Progress(needed=1, fits=(<9C>, <9D>, <9H>, <9S>, <JK>))
    """

    needed: int | None
    fits: Cards


def meld_progress(
    cards: CardsLike, rules: Rules, *, kind: Kind | str | None = None, size: int | None = None
) -> Progress:
    """What a meld that is still being put together needs.

    `size` is the size that a contract states for it: the meld must reach that size, and where the
    rules ask for exact sizes, it must not pass it.

    >>> sh.meld_progress("5H 6H 8H", sh.MAY_I)
    Progress(needed=1, fits=(<7H>, <JK>))
    >>> sh.meld_progress("5H 6S", sh.MAY_I)
    Progress(needed=None, fits=())
    """
    rules, cards = as_rules(rules), as_cards(cards)
    kinds = tuple(Kind) if kind is None else (member("kind", kind, Kind),)
    least = 0 if size is None else within("size", size, 1, MAX_CARDS)
    most = least if least and rules.lay_down.exact_size else max(longest(rules, k) for k in kinds)
    if too_many_copies(rules, cards):
        return Progress(None, ())
    for total in range(max(least, len(cards)), most + 1):
        possible = [
            shape
            for each in kinds
            if shortest(rules, each) <= total <= longest(rules, each)
            for shape in shapes(rules, each, total)
            if _can_take(rules, shape, cards)
        ]
        if possible:
            fits = [
                card
                for card in CARDS
                if cards.count(card) < copies(rules)[card]
                and any(_can_take(rules, shape, (*cards, card)) for shape in possible)
            ]
            return Progress(total - len(cards), tuple(fits))
    return Progress(None, ())


def _can_take(rules: Rules, shape: Shape, cards: Cards) -> bool:
    if any(card not in shape.naturals and card not in shape.wild_faces for card in cards):
        return False
    filled = supply((shape,), cards, copies(rules))
    return filled is not None and len(filled.held) == len(cards)
