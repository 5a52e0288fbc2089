"""How far some groups of cards are from being a lay-down."""

from collections.abc import Iterable, Sequence

from .._base.limits import MAX_CARDS
from .._cards.card import CARDS, Card, Cards
from .._cards.meld import Meld, cards_of
from .._referee.goal import Goal
from .._referee.refusing import in_group
from .._referee.verdict import Violation
from .search.remainders import Finisher, less
from .unfinished import Progress, Unfinished

_ENDLESS_PACK = dict.fromkeys(CARDS, MAX_CARDS)


class Trays:
    """A group of cards for each slot of a contract.

    The groups that are `standing` can all be finished at once. Each other group has a violation.
    """

    def __init__(self, goal: Goal, groups: Sequence[Cards | Meld]) -> None:
        self.goal, self.rules, self.groups = goal, goal.melds, groups
        self.melds = [
            Unfinished(
                goal.melds,
                cards_of(group),
                (kind,),
                size,
                goal.exact,
                group if isinstance(group, Meld) and group.kind is kind else None,
            )
            for group, (kind, size) in zip(groups, goal.slots, strict=True)
        ]
        self.ways = [meld.ways() for meld in self.melds]
        self.finisher = Finisher(goal.bans)
        self.standing: list[int] = []
        # For each group that doesn't stand, the groups that were standing when it was judged.
        self.stood_before: dict[int, list[int]] = {}
        for at in sorted(range(len(groups)), key=lambda at: not self.melds[at].cards):
            if self._fit_together([*self.standing, at]):
                self.standing.append(at)
            else:
                self.stood_before[at] = list(self.standing)

    def _cards(self, indexes: Iterable[int]) -> Cards:
        return tuple([card for at in indexes for card in self.melds[at].cards])

    def _fit_together(self, indexes: list[int]) -> bool:
        pack = less(self.rules.copies, self._cards(indexes))
        ways = [self.ways[at] for at in indexes]
        return min(pack.values()) >= 0 and bool(self.finisher.finish(ways, pack))

    def progresses(self) -> tuple[Progress, ...]:
        # Standing groups that are alike, as empty ones often are, have the same progress.
        alike = {self.melds[at]: at for at in self.standing}
        shared = {meld: self._progress(at) for meld, at in alike.items()}
        return tuple(
            shared[meld] if at in self.standing else self._progress(at)
            for at, meld in enumerate(self.melds)
        )

    def _progress(self, at: int) -> Progress:
        others = [each for each in self.standing if each != at]
        pack = less(self.rules.copies, self._cards(others))
        needed, fits = self.melds[at].needs(self.finisher, [self.ways[i] for i in others], pack)
        if at in self.standing:
            return Progress(needed, fits)
        # On its way to a longer meld, the group could pass through a shorter one that clashes.
        safe = [card for card in fits if {*others} <= {*self.with_card(at, card).standing}]
        return Progress(needed, tuple(safe), (in_group(self._violation(at), at),))

    def with_card(self, at: int, card: Card) -> "Trays":
        groups = list(self.groups)
        groups[at] = (*self.melds[at].cards, card)
        return Trays(self.goal, groups)

    def _violation(self, at: int) -> Violation:
        meld, before = self.melds[at], self.stood_before[at]
        (kind,) = meld.kinds
        if not self._fit_together([at]):
            return meld.obstacle()
        if too_many := self.rules.against_copies(self._cards([*before, at])):
            return too_many
        if self.finisher.finish([self.ways[each] for each in (*before, at)], _ENDLESS_PACK):
            return meld.pack_runs_out(kind)
        rival = max(before, key=lambda each: self._share_that_clash(at, each))
        pair = min(rival, at), max(rival, at)
        shapes = [way.shape for way in self.ways[at if meld.cards else rival]]
        return self.goal.bans.refusal(shapes[0], self._cards(pair), pair)

    def _share_that_clash(self, one: int, other: int) -> float:
        pairs = [(a.shape, b.shape) for a in self.ways[one] for b in self.ways[other]]
        return sum(self.goal.bans.clash(*pair) for pair in pairs) / len(pairs)
