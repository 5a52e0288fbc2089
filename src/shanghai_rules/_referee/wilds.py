"""Which cards are wild, and where a wild two is natural. Every judge, search and bot asks here."""

from .._cards.card import CARDS, JOKER, Cards, Rank, rank_number
from .._cards.meld import RUN, SET, Kind, Meld, Reading, reading_of, with_always_wild
from .._options.choices import NaturalTwos
from .._options.declarations import Values
from .compiled import Compiled

_TWOS = tuple(card for card in CARDS if card.rank is Rank.TWO)


class Wilds(Compiled):
    def __init__(self, options: Values) -> None:
        natural: NaturalTwos = options["melds.natural_twos"]
        # The wild cards that have a rank, and so may be natural somewhere.
        self.ranked: Cards = _TWOS if options["melds.wild_twos"] else ()
        # Every card that can be wild, as an ordered set.
        self.cards = dict.fromkeys([*self.ranked, JOKER]).keys()
        # The cards that are wild even in their own place, in each kind of meld.
        self.always = {
            RUN: frozenset(() if natural is NaturalTwos.IN_PLACE else self.ranked),
            SET: frozenset(self.ranked if natural is NaturalTwos.NEVER else ()),
        }
        # The lowest rank number at which a run may start. The ace rule may put it higher.
        self.lowest_rank = 3 if natural is NaturalTwos.NEVER else 1

    def anchors(self, cards: Cards) -> Cards:
        """The cards that can't be wild, and so fix the rank or the suit of their meld."""
        wild = self.cards
        return cards if wild.isdisjoint(cards) else tuple([c for c in cards if c not in wild])

    def naturals_in_a_set(self, cards: Cards) -> Cards:
        """The natural cards of a set: its anchors, or else the wild cards of its own rank."""
        barred = self.always[SET]
        return self.anchors(cards) or tuple([c for c in cards if c.rank and c not in barred])

    def has_rank(self, number: int) -> bool:
        """Whether a card of this rank number can be wild."""
        return any(rank_number(card) == number for card in self.ranked)

    def reading(self, kind: Kind, suit: int, low: int) -> Reading:
        return Reading(kind, suit, low, self.always[kind])

    def read(self, meld: Meld) -> Meld:
        """The meld, with the wild cards that it has under these rules."""
        always = self.always[meld.kind]
        return meld if reading_of(meld).always_wild == always else with_always_wild(meld, always)
