"""Which cards are wild, and where one is natural. Every judge, search and bot asks here."""

from .._cards.card import ACE, CARDS, JOKER, Cards, Rank, rank_number
from .._cards.meld import RUN, SET, Kind, Meld, Reading, Unstated, make_meld, reading_of, suggested
from .._cards.piles import in_order
from .._options.choices import NaturalTwos
from .._options.declarations import Values
from .compiled import Compiled

_TWOS = tuple(card for card in CARDS if card.rank is Rank.TWO)


class Wilds(Compiled):
    def __init__(self, options: Values) -> None:
        natural: NaturalTwos = options["melds.natural_twos"]
        twos = _TWOS if options["melds.wild_twos"] else ()
        # The wild cards that have a rank, and so may be natural somewhere.
        self.ranked = in_order({*twos, *options["melds.wild_cards"]})
        # Every card that can be wild, as an ordered set.
        self.cards = dict.fromkeys([*self.ranked, JOKER]).keys()
        # The cards that are wild even in their own place, in each kind of meld.
        self.always = {
            RUN: frozenset(() if natural is NaturalTwos.IN_PLACE else self.ranked),
            SET: frozenset(self.ranked if natural is NaturalTwos.NEVER else ()),
        }
        self.has_natural_twos = not self.always[SET].issuperset(_TWOS)
        # The lowest rank number at which a run may start. The ace rule may put it higher.
        self.lowest_rank = 1 if self.has_natural_twos else 3
        # The rank numbers that a set may have, from the two up.
        self.ranks = [rank for rank in (*range(2, 14), ACE) if self.naturals_in_a_set(CARDS, rank)]

    def anchors(self, cards: Cards) -> Cards:
        """The cards that can't be wild, and so fix the rank or the suit of their meld."""
        wild = self.cards
        return cards if wild.isdisjoint(cards) else tuple([c for c in cards if c not in wild])

    def naturals_in_a_set(self, cards: Cards, rank: int) -> Cards:
        barred = self.always[SET]
        return tuple([card for card in cards if rank_number(card) == rank and card not in barred])

    def likeliest_ranks(self, cards: Cards) -> list[int]:
        """The ranks for a set of cards with no anchor. Those that make most natural come first."""
        return sorted(self.ranks, key=lambda rank: -len(self.naturals_in_a_set(cards, rank)))

    def reading(self, kind: Kind, suit: int, low: int) -> Reading:
        return Reading(kind, suit, low, self.always[kind])

    def read(self, meld: Meld) -> Meld:
        """The meld as these rules read it: see `meld.stated` in the spec."""
        kind, suit, low, always_wild = reading = reading_of(meld)
        if type(reading) is Unstated:
            for at, card in enumerate(meld.cards):
                if card not in self.cards:
                    suit, low = suggested(kind, card, at)
                    break
        elif type(reading) is Reading and always_wild == self.always[kind]:
            return meld
        return make_meld(self.reading(kind, suit, low), meld.cards)
