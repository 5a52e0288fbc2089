"""The cards that a table plays with."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from .._cards.card import CARDS, JOKER, TWOS, Card, Cards
from .arithmetic import most_wilds
from .options import Dealing, Melds

# How many there are of each face.
Copies = Mapping[Card, int]


def pack_for(deal: Dealing, players: int) -> Cards:
    decks = deal.decks
    if not isinstance(decks, int):
        decks = 2 if players <= 5 else 3 if players <= 8 else 4
    return _pack(decks, decks * deal.jokers_per_deck)


@cache
def _pack(decks: int, jokers: int) -> Cards:
    return tuple(card for card in CARDS for _ in range(jokers if card is JOKER else decks))


def most_copies(deal: Dealing) -> Copies:
    """Those of the largest pack. A meld is judged without knowing how many are playing."""
    return dict.fromkeys(CARDS, 0) | Counter(pack_for(deal, deal.max_players))


def largest_set(deal: Dealing, melds: Melds) -> int:
    if melds.distinct_suits:
        return 4
    copies = most_copies(deal)
    of_a_rank = sum(copies[two] for two in TWOS)
    wilds = copies[JOKER] + (of_a_rank if melds.wild_twos else 0)
    sizes = range(of_a_rank, of_a_rank + wilds + 1)
    return max(size for size in sizes if size - of_a_rank <= most_wilds(melds.wild_limit, size))
