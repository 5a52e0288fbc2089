"""How far some groups of cards are from being a lay-down."""

from collections.abc import Iterable, Sequence
from itertools import product

from .._base.limits import MAX_CARDS
from .._cards.card import CARDS, Card, Cards
from .._cards.meld import Meld, cards_of
from .._referee.bans import Outline, rank_or_suit
from .._referee.goal import Goal
from .._referee.refusing import in_group
from .._referee.verdict import Violation
from .search.finishing import Finisher, less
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
                goal.rules_for(slot),
                cards_of(group),
                (slot.kind,),
                slot.size,
                goal.exact,
                group if isinstance(group, Meld) and group.kind is slot.kind else None,
            )
            for group, slot in zip(groups, goal.slots, strict=True)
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
        if not meld.is_on_course():
            plain = meld._replace(rules=self.rules)
            if plain.is_on_course():
                return self.rules.impure([meld.cards])
            return plain.obstacle()
        if too_many := self.rules.against_copies(self._cards([*before, at])):
            return too_many
        if self.finisher.finish([self.ways[each] for each in (*before, at)], _ENDLESS_PACK):
            return meld.pack_runs_out(kind)
        return self._ban(at, before)

    def _ban(self, at: int, rivals: list[int]) -> Violation:
        """The ban that keeps a group from the others. A rival that is sure to clash comes first."""
        own, clashes = self._outlines(at), []
        for rival in rivals:
            pairs = list(product(own, self._outlines(rival)))
            if banned := [one for one, other in pairs if self.goal.bans.clash(one, other)]:
                clashes.append((len(banned) < len(pairs), rival, min(banned, key=rank_or_suit)))
        _, rival, outline = min(clashes)
        pair = min(rival, at), max(rival, at)
        return self.goal.bans.refusal(outline, self._cards(pair), pair)

    def _outlines(self, at: int) -> list[Outline]:
        return [way.shape for way in self.ways[at] if self.finisher.finish([[way]], _ENDLESS_PACK)]
