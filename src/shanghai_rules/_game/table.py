"""A meld on the table, and who gets the credit for each of its cards."""

from collections.abc import Iterable

import attrs

from .._base.values import Value
from .._cards.card import Card, Cards
from .._cards.meld import End, Meld, low_ace, with_card, with_swap


@attrs.frozen(weakref_slot=False)
class TableMeld(Value):
    """A `meld` on the table, its `owner`, and for each card the seat that it was `played_by`.

    >>> nines = sh.Meld("set", "9C 9D 9H")
    >>> sh.position(sh.MAY_I, ["KH", "2C", "AS"], table=[(1, nines)]).table
    (TableMeld(meld=Meld('set', '9C 9D 9H'), owner=1, played_by=(1, 1, 1)),)
    """

    meld: Meld
    owner: int
    played_by: tuple[int, ...]


Table = tuple[TableMeld, ...]


def on_table(meld: Meld, owner: int) -> TableMeld:
    return TableMeld(meld, owner, (owner,) * len(meld.cards))


def laid_off(laid: TableMeld, card: Card, end: End | None, seat: int) -> TableMeld:
    meld, at = with_card(laid.meld, card, end)
    return TableMeld(meld, laid.owner, (*laid.played_by[:at], seat, *laid.played_by[at:]))


def swapped(laid: TableMeld, card: Card, at: int) -> TableMeld:
    """The meld after a swap. The natural card is credited to whoever played the wild card."""
    meld, place = with_swap(laid.meld, card, at)
    played_by = list(laid.played_by)
    played_by.insert(place, played_by.pop(at))
    return TableMeld(meld, laid.owner, tuple(played_by))


def with_meld(table: Table, target: int, laid: TableMeld) -> Table:
    return (*table[:target], laid, *table[target + 1 :])


def has_wild_of(laid: TableMeld, seat: int) -> bool:
    """Whether the seat played one of the meld's wild cards, and so isn't clean."""
    return any(laid.played_by[at] == seat for at in laid.meld.wilds)


def is_clean(table: Table, seat: int) -> bool:
    return not any(has_wild_of(laid, seat) for laid in table)


def melded_by(table: Table, seat: int) -> Cards:
    """The cards on the table that score for a seat."""
    pairs = (zip(laid.meld.cards, laid.played_by, strict=True) for laid in table)
    return tuple([card for each in pairs for card, player in each if player == seat])


def low_aces_of(table: Iterable[TableMeld], seat: int) -> Cards:
    return tuple([ace for laid in table if laid.played_by[0] == seat for ace in low_ace(laid.meld)])
