"""A meld on the table, and who gets the credit for each of its cards."""

import attrs

from .._cards.card import Card, mask_of
from .._melds.lay_off import takes, with_swap
from .._melds.meld import End, Meld
from .._rules.rules import Rules


@attrs.frozen(weakref_slot=False)
class TableMeld:
    """A `meld` on the table, its `owner`, and for each card the seat that it was `played_by`.

    >>> nines = sh.Meld("set", "9C 9D 9H")
    >>> sh.position(sh.MAY_I, ["KH", "2C", "AS"], table=[(1, nines)]).table
    (TableMeld(meld=Meld('set', '9C 9D 9H'), owner=1, played_by=(1, 1, 1)),)
    """

    meld: Meld
    owner: int
    played_by: tuple[int, ...]
    # What could be laid off on it: each card with its end, and the cards as a mask.
    _fits: tuple[tuple[Card, End | None], ...] = attrs.field(eq=False, repr=False)
    _takes: int = attrs.field(eq=False, repr=False)


def on_table(rules: Rules, meld: Meld, owner: int, played_by: tuple[int, ...] = ()) -> TableMeld:
    fits, played_by = takes(rules, meld), played_by or (owner,) * len(meld.cards)
    return TableMeld(meld, owner, played_by, fits, mask_of([card for card, _ in fits]))


def swapped(rules: Rules, laid: TableMeld, card: Card, at: int) -> TableMeld:
    """The natural card takes the wild card's place, and its credit."""
    meld, place = with_swap(laid.meld, card, at)
    played_by = list(laid.played_by)
    played_by.insert(place, played_by.pop(at))
    return on_table(rules, meld, laid.owner, tuple(played_by))
