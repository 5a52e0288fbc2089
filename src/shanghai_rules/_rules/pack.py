"""The cards that a table plays with."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from .._cards.card import CARDS, JOKER, TWOS, Card, Cards
from .arithmetic import most_wilds
from .options import Dealing, Melds

# How many there are of each face.
Copies = Mapping[Card, int]


_AUTO_DECKS = {5: 2, 8: 3, 12: 4}


def pack_for(deal: Dealing, players: int) -> Cards:
    decks = _count(_AUTO_DECKS if isinstance(deal.decks, str) else deal.decks, players)
    per_deck = decks * deal.jokers_per_deck
    return _pack(decks, _count(per_deck if isinstance(deal.jokers, str) else deal.jokers, players))


def _count(option: int | Mapping[int, int], players: int) -> int:
    if isinstance(option, int):
        return option
    return next(count for most, count in option.items() if players <= most)


@cache
def _pack(decks: int, jokers: int) -> Cards:
    return tuple(card for card in CARDS for _ in range(jokers if card is JOKER else decks))


def most_copies(deal: Dealing) -> Copies:
    """Those of the largest pack. A meld is judged without knowing how many are playing."""
    return dict.fromkeys(CARDS, 0) | Counter(pack_for(deal, deal.max_players))


def largest_set(deal: Dealing, melds: Melds) -> int:
    """The most cards with which a set can be laid."""
    if melds.distinct_suits:
        return 4
    of_a_rank, wilds = _for_a_set(deal, melds)
    sizes = range(of_a_rank, of_a_rank + wilds + 1)
    return max(size for size in sizes if size - of_a_rank <= most_wilds(melds.wild_limit, size))


def largest_grown_set(deal: Dealing, melds: Melds) -> int:
    """The most that a set can have after lay-offs, unless it is full first."""
    return largest_set(deal, melds) if melds.limits_on_lay_offs else sum(_for_a_set(deal, melds))


def _for_a_set(deal: Dealing, melds: Melds) -> tuple[int, int]:
    """How many cards there are of a rank, and how many that can be wild."""
    copies = most_copies(deal)
    of_a_rank = sum(copies[two] for two in TWOS)
    return of_a_rank, copies[JOKER] + (of_a_rank if melds.wild_twos else 0)
