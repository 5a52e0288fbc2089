"""The two bans on a lay-down: sets of one rank, and runs of one suit that lie too close."""

from .._cards.card import SUITS, Cards, face, order
from .._cards.meld import RUN, SET, Meld, Reading, reading_of
from .._options.choices import Ace
from .._options.declarations import Values
from .arithmetic import consecutive, ranks_between
from .compiled import Compiled
from .refusing import Refuser
from .verdict import Violation


class Outline:
    """All that the bans need to know of a meld. A set's `low` is its rank, and its `suit` is 0."""

    __slots__ = ("kind", "low", "size", "suit")

    def __init__(self, reading: Reading, size: int) -> None:
        self.kind, self.suit, self.low, _ = reading
        self.size = size


def rank_or_suit(outline: Outline) -> int:
    """A key that sorts sets by rank, and runs by suit."""
    return order(face(0, outline.low)) if outline.kind is SET else outline.suit


def outline(meld: Meld) -> Outline:
    return Outline(reading_of(meld), len(meld.cards))


class Bans(Compiled):
    def __init__(self, options: Values, refuse: Refuser) -> None:
        self._ace: Ace = options["melds.ace"]
        self._gap: int = options["lay_down.run_gap"]
        self._refuse = refuse
        self.on_kind = {
            SET: not options["lay_down.same_rank_sets"],
            RUN: self._gap > 0 or not options["lay_down.consecutive_runs"],
        }
        self.runs_may_overlap = not self._gap

    def clash(self, one: Outline, other: Outline) -> bool:
        """Whether a ban keeps two melds out of one lay-down."""
        if one.kind is not other.kind or one.suit != other.suit or not self.on_kind[one.kind]:
            return False
        if one.kind is SET:
            return one.low == other.low
        runs = self._ace, one.low, one.size, other.low, other.size
        return ranks_between(*runs) < self._gap if self._gap else consecutive(*runs)

    def refusal(self, banned: Outline, cards: Cards, groups: tuple[int, int]) -> Violation:
        """`banned` is either of two melds that clash, and `cards` is the cards of both."""
        if banned.kind is SET:
            rank = str(face(0, banned.low).rank)
            return self._refuse("contract.same-rank", cards, rank=rank, groups=groups)
        suit = str(SUITS[banned.suit])
        if self._gap:
            return self._refuse("contract.run-gap", cards, suit=suit, groups=groups, gap=self._gap)
        return self._refuse("contract.consecutive-runs", cards, suit=suit, groups=groups)
