"""The ways to lay off on one meld. A joker stands for any wild card, and a two is only natural."""

from collections.abc import Iterator

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._cards.card import JOKER, TWO, Card, Cards, face
from .._melds.lay_off import takes, with_card
from .._melds.meld import LOW, SET, End, Meld, anchor, starts_with_low_ace, wilds_under
from .._rules.arithmetic import most_wilds
from .._rules.twos import natural_in_runs
from .means import Counts, Means

# `None` is any wild card.
LayOffs = tuple[tuple[Card | None, End | None], ...]
# With whether the meld then starts with a low ace of the player's.
Extension = tuple[LayOffs, bool]


class Extender:
    def __init__(self, means: Means, effort: Effort) -> None:
        self.means, self.rules, self.effort = means, means.rules, effort
        self.useful: dict[object, list[tuple[Card, End | None]]] = {}

    def extensions(
        self, meld: Meld, left: Counts, own_low_ace: bool, seen: set[Cards], reach: int = MAX_CARDS
    ) -> Iterator[Extension]:
        """Each different way to add to a meld, in an order that is legal, the empty one first.

        It puts at most `reach` cards on either end, and skips the melds that are `seen` already.
        """
        means, (suit, low) = self.means, anchor(meld)
        any_fits = means.any_wild_fits(meld.kind, low)
        by_suits = meld.kind is SET and self.rules.melds.distinct_suits
        seen.add(meld.cards)
        stack: list[tuple[Meld, Counts, LayOffs, int, int]]
        stack = [(meld, left, (), 0, len(wilds_under(self.rules.melds, meld)))]
        while stack:
            meld, left, done, below, wilds = stack.pop()
            self.effort.spend(45)
            # Round the corner, an ace stops being low when a card goes under it.
            yield done, starts_with_low_ace(meld) if below else own_low_ace
            # What a meld takes next depends on its ends and its wild cards, not on their order.
            key = meld.cards if by_suits else (meld.kind, suit, low - below, len(meld.cards), wilds)
            if key not in self.useful:
                self.useful[key] = self._useful(meld, wilds)
            for card, end in self.useful[key]:
                lower = below + (end is LOW)
                if not left[card] or (card in means.wild and not left[JOKER]):
                    continue
                if lower > reach or len(done) - lower >= reach:
                    continue
                grown = with_card(meld, card, end)[0]
                if grown.cards not in seen:
                    seen.add(grown.cards)
                    steps = (*done, (None if card is JOKER and any_fits else card, end))
                    rest = means.less(left, (card,))
                    stack.append((grown, rest, steps, lower, wilds + (card is JOKER)))

    def _useful(self, meld: Meld, wilds: int) -> list[tuple[Card, End | None]]:
        """The lay-offs on a meld that are worth trying."""
        self.effort.spend(70)
        means = self.means
        return [
            (card, end)
            for card, end in takes(self.rules, meld)
            if means.in_all.get(card)
            and (card is JOKER or card not in means.wild or self._needs_two(meld, wilds, card, end))
        ]

    def _needs_two(self, meld: Meld, wilds: int, two: Card, end: End | None) -> bool:
        """Whether a two is natural here, and another wild card might not do as well."""
        (suit, low), size, spare = anchor(meld), len(meld.cards), self.means.most_wilds
        melds, own = self.rules.melds, face(suit, low + (-1 if end is LOW else size))
        natural = two is own and natural_in_runs(melds) if end else low == TWO
        limit = most_wilds(melds.wild_limit, size + spare)
        takes_all = not melds.limits_on_lay_offs or wilds + spare <= limit
        return natural and not (takes_all and self.means.any_wild_fits(meld.kind, low))
