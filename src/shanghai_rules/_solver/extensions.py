"""The ways to lay off on one meld."""

from collections.abc import Iterator
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card, Cards
from .._cards.meld import LOW, SET, End, Meld, reading_of, starts_with_low_ace, with_card
from .._melds.lay_off import naturals_at, takes
from .cards_at_hand import STAND_IN, CardsAtHand, Unspent

# Each card and its end. The card `None` is any wild card.
LayOffs = tuple[tuple[Card | None, End | None], ...]


class Extension(NamedTuple):
    lay_offs: LayOffs
    own_low_ace: bool  # whether the meld then starts with a low ace of the player's


class _Grown(NamedTuple):
    meld: Meld
    unspent: Unspent
    lay_offs: LayOffs
    below: int  # how many of the lay-offs went on the low end
    wilds: int  # how many wild cards the meld has


class Extender:
    def __init__(self, at_hand: CardsAtHand, effort: Effort) -> None:
        self.at_hand, self.rules, self.effort = at_hand, at_hand.referee.melds, effort
        self.useful: dict[object, list[tuple[Card, End | None]]] = {}

    def extensions(
        self, meld: Meld, unspent: Unspent, own_low_ace: bool, seen: set[Cards], reach: int
    ) -> Iterator[Extension]:
        """Each different way to add to a meld, in a legal order. Adding nothing comes first.

        It puts at most `reach` cards on either end, and skips the melds that are `seen` already.
        """
        wild, any_will_do = self.at_hand.wild, self.at_hand.any_wild_will_do(reading_of(meld))
        by_suits = meld.kind is SET and self.rules.suits_must_differ
        seen.add(meld.cards)
        stack = [_Grown(meld, unspent, (), 0, len(meld.wilds))]
        while stack:
            meld, unspent, done, below, wilds = stack.pop()
            self.effort.spend(45)
            # Where runs may turn the corner, an ace stops being low when a king goes under it.
            yield Extension(done, starts_with_low_ace(meld) if below else own_low_ace)
            # What a meld takes next depends on its ends and its wild cards, not on their order.
            key = meld.cards if by_suits else (reading_of(meld), len(meld.cards), wilds)
            if key not in self.useful:
                self.useful[key] = self._useful(meld, wilds)
            for card, end in self.useful[key]:
                lower = below + (end is LOW)
                if not unspent.has(card, wild) or lower > reach or len(done) - lower >= reach:
                    continue
                grown, is_wild = with_card(meld, card, end)[0], card is STAND_IN
                if grown.cards not in seen:
                    seen.add(grown.cards)
                    lay_offs = (*done, (None if is_wild and any_will_do else card, end))
                    rest = unspent.spend((card,), wild)
                    stack.append(_Grown(grown, rest, lay_offs, lower, wilds + is_wild))

    def _useful(self, meld: Meld, wilds: int) -> list[tuple[Card, End | None]]:
        """The lay-offs on a meld that are worth trying."""
        self.effort.spend(70)
        wild, size, spare = self.at_hand.wild, len(meld.cards), self.at_hand.most_wilds
        # If the meld has room for all the player's wild cards, no two needs to be natural in it.
        takes_all = self.rules.lay_offs_may_reach(size + spare, wilds + spare)
        stand_in_will_do = takes_all and self.at_hand.any_wild_will_do(reading_of(meld))
        return [
            (card, end)
            for card, end in takes(self.rules, meld)
            if self.at_hand.all.has(card, wild)
            and (
                card is STAND_IN
                or card not in wild
                or (not stand_in_will_do and card in naturals_at(meld, end))
            )
        ]
