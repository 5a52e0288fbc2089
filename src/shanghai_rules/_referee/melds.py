"""What makes a meld, and how far a meld may grow."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise

from .._cards.card import ACE, CARDS, JOKER, Cards
from .._cards.meld import LOW, RUN, SET, End, Kind, Meld, reading_of
from .._options.choices import Ace, WildLimit
from .._options.declarations import Melding, Values, group_of
from .._options.wild_options import by_kind
from .arithmetic import grows_with_size, longest_run, most_wilds, run_fits, run_may_grow
from .compiled import Compiled, kept
from .dealing import Copies, DealRules
from .refusing import Refuser
from .verdict import Violation
from .wilds import Wilds


class MeldRules(Compiled):
    def __init__(self, options: Values, wilds: Wilds, refuse: Refuser, pure: bool = False) -> None:
        self._options: Melding = group_of(options, "melds")
        self._values, self._is_pure, self._ace = options, pure, self._options.ace
        limits, self.wild_gap = by_kind(self._options.wild_limit), self._options.wild_gap
        self._limits = dict.fromkeys(Kind, WildLimit.NONE) if pure else limits
        self.wilds, self.refuse = wilds, refuse
        # A meld is judged without knowing the number of players, so the largest pack is assumed.
        self.copies = DealRules(options).most_copies()
        self.suits_must_differ = self._options.distinct_suits or pure
        self.limits_bind_lay_offs = self._options.limits_on_lay_offs
        self.longer_runs_take_more_wilds = grows_with_size(self._limits[RUN])
        # Whether each kind of meld may be made just of cards that can be wild.
        self.may_be_all_wild = {kind: limits[kind] is WildLimit.ANY for kind in Kind}
        self.aces_can_be_low = self._ace is not Ace.HIGH
        self.runs_turn_the_corner = self._ace is Ace.AROUND

        sets, runs = self._options.min_set, self._options.min_run
        # The fewest cards in each kind of meld. The key `None` is for a meld of either kind.
        self.shortest = {SET: sets, RUN: runs, None: min(sets, runs)}
        # The most cards with which each kind of meld can be laid.
        self.longest = {
            SET: 4 if self.suits_must_differ else self._largest_set(partial(self.most_wilds, SET)),
            RUN: min(longest_run(self._ace), 15 - wilds.lowest_rank, self._options.max_run or 14),
        }

    @kept
    def pure(self) -> "MeldRules":
        """The rules under which the legal melds are just the pure ones."""
        terms = self.refuse.terms._replace(wild_limits=(WildLimit.NONE,) * len(Kind))
        return MeldRules(self._values, self.wilds, Refuser(terms), pure=True)

    @kept
    def with_no_gap(self) -> "MeldRules":
        """These rules without `run.wild-gap`, to tell whether it is the rule in the way."""
        lax = self._values | {"melds.wild_gap": 0}
        return MeldRules(lax, self.wilds, self.refuse, self._is_pure) if self.wild_gap else self

    def _largest_set(self, most_wilds: Callable[[int], int]) -> int:
        of_a_rank, wilds = (
            4 * self.copies[CARDS[0]],
            sum(map(self.copies.__getitem__, self.wilds.cards)),
        )
        sizes = range(of_a_rank, of_a_rank + wilds + 1)
        return max(size for size in sizes if size - of_a_rank <= most_wilds(size))

    def most_wilds(self, kind: Kind, size: int) -> int:
        """How many cards of a meld may be wild when it is laid."""
        return most_wilds(self._limits[kind], size)

    def too_close(self, places: Sequence[int]) -> tuple[int, ...]:
        """Two of a run's wild places that lie too close together, if any do."""
        if self.wild_gap:
            for one, other in pairwise(places):
                if other - one <= self.wild_gap:
                    return one, other
        return ()

    def room_for_wilds(self, places: Sequence[int]) -> int:
        """How many of these places of a run can hold wild cards that are far enough apart."""
        count, free = 0, 0
        for place in places:
            if place >= free:
                count, free = count + 1, place + self.wild_gap + 1
        return count

    def allows_run(self, low: int, size: int) -> bool:
        return low >= self.wilds.lowest_rank and run_fits(self._ace, low, size)

    @kept
    def lows(self, kind: Kind, size: int) -> list[int]:
        """Each rank number that a run of this size may start at, or that a set may have."""
        if kind is RUN:
            return [low for low in range(1, 14) if self.allows_run(low, size)]
        return self.wilds.ranks

    def lay_offs_may_reach(self, kind: Kind, size: int, wilds: int) -> bool:
        """Whether lay-offs may leave a meld of this size with so many wild cards."""
        return not self.limits_bind_lay_offs or wilds <= self.most_wilds(kind, size)

    def ace_lets_run_grow(self, low: int, size: int, end: End) -> bool:
        return run_may_grow(self._ace, low, size, end is LOW)

    def full_at(self, meld: Meld) -> int | None:
        """The size limit that the meld has reached, or `None` if the meld isn't full."""
        by_suits = self.suits_must_differ and self.limits_bind_lay_offs
        own = self.longest[meld.kind] if meld.kind is RUN or by_suits else None
        for limit in (self._options.full_at, own):
            if limit is not None and len(meld.cards) >= limit:
                return limit
        return None

    def largest_grown(self, kind: Kind) -> int:
        """The most cards that lay-offs can leave in a meld."""
        most = self.longest[kind]
        if kind is SET and not self.limits_bind_lay_offs:
            most = self._largest_set(lambda size: size)
        return min(most, self._options.full_at or most)

    def against_copies(self, cards: Cards, pack: Copies | None = None) -> Violation | None:
        limits, repeats = pack or self.copies, len(cards) - len(set(cards))
        if repeats >= limits[JOKER] or repeats >= limits[CARDS[0]]:
            for card, held in Counter(cards).items():
                if held > (limit := limits[card]):
                    blamed = (card,) * held
                    return self.refuse(
                        "meld.copies", blamed, card=str(card), copies=held, limit=limit
                    )
        return None

    def against_placing(self, run: Meld) -> Violation | None:
        """The rule that keeps a run from lying at these ranks, if any does."""
        cards, low = run.cards, reading_of(run).low
        if not run_fits(self._ace, low, len(cards)):
            return self.misplaced_ace((cards[(ACE - low) % 13],))
        return None if low >= self.wilds.lowest_rank else self.refuse("run.twos", cards[:1])

    def too_short(self, cards: Cards, kind: Kind | None, minimum: int) -> Violation:
        name, size = kind and str(kind), len(cards)
        return self.refuse("meld.size", cards, kind=name, size=size, minimum=minimum)

    def too_many_wilds(self, kind: Kind, wilds: Cards, size: int) -> Violation:
        whose = {} if self._limits[SET] is self._limits[RUN] else {"kind": str(kind)}
        limit = self.most_wilds(kind, size)
        return self.refuse("meld.jokers", wilds, jokers=len(wilds), limit=limit, **whose)

    def impure(self, groups: Iterable[Cards]) -> Violation:
        """It blames each card that can be wild, or is twice in its group."""
        wild = self.wilds.cards
        blamed = [c for cards in groups for c in cards if c in wild or cards.count(c) > 1]
        return self.refuse("contract.pure", tuple(blamed))

    def crowded(self, wilds: Cards) -> Violation:
        return self.refuse("run.wild-gap", wilds, gap=self.wild_gap)

    def out_of_sequence(
        self, cards: Cards, problem: str, missing: tuple[str, ...] = ()
    ) -> Violation:
        longest = self.longest[RUN]
        return self.refuse("run.sequence", cards, problem=problem, longest=longest, missing=missing)

    def misplaced_ace(self, cards: Cards) -> Violation:
        return self.refuse("run.ace", cards, ace=str(self._ace))
