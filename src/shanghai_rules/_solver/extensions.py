"""The ways to lay off on one meld."""

from collections.abc import Iterator
from typing import NamedTuple

from .._base.effort import Effort
from .._cards.card import Card
from .._cards.meld import LOW, RUN, SET, End, Meld, low_ace, reading_of, with_card
from .._melds.lay_off import naturals_at, place_at, takes
from .cards_at_hand import STAND_IN, CardsAtHand, Unspent

# Each card and its end. The card `None` is any wild card.
LayOffs = tuple[tuple[Card | None, End | None], ...]


class Extension(NamedTuple):
    lay_offs: LayOffs
    low_ace_gain: int  # what the player then gains by a low ace of theirs in the meld


class _Grown(NamedTuple):
    meld: Meld
    unspent: Unspent
    lay_offs: LayOffs
    places: tuple[int, ...]  # where each lay-off went, counted from the first card before any
    below: int  # how many of the lay-offs went on the low end
    wilds: int  # how many wild cards the meld has


class Extender:
    def __init__(self, at_hand: CardsAtHand, effort: Effort) -> None:
        self.at_hand, self.rules, self.effort = at_hand, at_hand.referee.melds, effort
        self.keeps_wilds_apart = self.rules.wild_gap > 0 and self.rules.limits_bind_lay_offs
        self.useful: dict[object, list[tuple[Card, End | None]]] = {}

    def extensions(
        self, meld: Meld, unspent: Unspent, gain: int, seen: set[Meld], reach: int
    ) -> Iterator[Extension]:
        """Each different way to add to a meld, in a legal order. Adding nothing comes first.

        `gain` is the `low_ace_gain` of the meld as it is. It puts at most `reach` cards on either
        end, and skips the melds that are `seen` already.
        """
        wild, reading = self.at_hand.wild, reading_of(meld)
        namer, low_ace_gain = self.at_hand.namer, self.at_hand.referee.points.low_ace_gain
        by_cards = self.rules.suits_must_differ if meld.kind is SET else self.keeps_wilds_apart
        seen.add(meld)
        stack = [_Grown(meld, unspent, (), (), 0, len(meld.wilds))]
        while stack:
            meld, unspent, done, places, below, wilds = stack.pop()
            self.effort.spend(45)
            # Where runs may turn the corner, an ace stops being low when a king goes under it.
            gained = low_ace_gain(low_ace(meld)) if below else gain
            if done and namer.minded[meld.kind]:
                cards, ends = zip(*done, strict=True)
                for named in namer.namings(reading, cards, places):
                    yield Extension(tuple(zip(named, ends, strict=True)), gained)
            else:
                yield Extension(done, gained)
            # What a meld takes next usually depends just on its ends and its number of wild cards.
            key = meld if by_cards else (reading_of(meld), len(meld.cards), wilds)
            if key not in self.useful:
                self.useful[key] = self._useful(meld, wilds)
            for card, end in self.useful[key]:
                lower = below + (end is LOW)
                if not unspent.has(card, wild) or lower > reach or len(done) - lower >= reach:
                    continue
                grown, is_wild = with_card(meld, card, end)[0], card is STAND_IN
                if grown not in seen:
                    seen.add(grown)
                    lay_offs = (*done, (None if is_wild else card, end))
                    where = (*places, place_at(meld, end) - below)
                    rest = unspent.spend((card,), wild)
                    stack.append(_Grown(grown, rest, lay_offs, where, lower, wilds + is_wild))

    def _useful(self, meld: Meld, wilds: int) -> list[tuple[Card, End | None]]:
        """The lay-offs on a meld that are worth trying."""
        self.effort.spend(70)
        at_hand, size, spare = self.at_hand, len(meld.cards), self.at_hand.most_wilds
        # If the meld has room for all the player's wild cards, none needs to be natural in it.
        takes_all = self.rules.lay_offs_may_reach(meld.kind, size + spare, wilds + spare)
        takes_all &= not (meld.kind is RUN and self.keeps_wilds_apart)

        def needs_its_name(end: End | None) -> bool:
            return not takes_all or at_hand.namer.minds(reading_of(meld), place_at(meld, end))

        return [
            (card, end)
            for card, end in takes(self.rules, meld)
            if at_hand.all.has(card, at_hand.wild)
            and (
                card is STAND_IN
                or card not in at_hand.wild
                or (needs_its_name(end) and card in naturals_at(meld, end))
            )
        ]
