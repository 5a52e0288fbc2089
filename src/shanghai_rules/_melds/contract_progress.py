"""How far some groups of cards are from being a lay-down."""

from collections.abc import Iterable, Sequence

from .._base import sentences as say
from .._base.checks import in_sequence
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS
from .._cards.card import CARDS, Card, Cards
from .._cards.reading import CardsLike
from .._rules.referee import Referee
from .._rules.rules import Rules, as_rules, copies, referee_for
from . import refusals
from .bans import clash
from .lay_down import as_groups
from .meld import RUN, SET, Kind, Meld, cards_of
from .progress import Progress
from .readings import too_many_copies
from .search.remainders import Finisher, less
from .unfinished import Unfinished
from .verdict import Violation

_ENDLESS_PACK = dict.fromkeys(CARDS, MAX_CARDS)


def contract_progress(
    groups: Iterable[CardsLike | Meld], rules: Rules, round: int
) -> tuple[Progress, ...]:
    """A `Progress` for each meld of the round's contract: its sets, and then its runs.

    Give the groups in that order; those left out are empty. Each is judged beside the others, so no
    card in `fits` leads to a refusal. Of two groups that clash, the later has the violation. With
    nothing needed and no violation, the groups are a legal lay-down.

    >>> sh.contract_progress(["3S 4S 5S 6S", "7S 8S 9S"], sh.MAY_I, 3)
    (Progress(needed=0, fits=()), Progress(needed=1, fits=(<6S>, <JK>)))
    """
    referee = referee_for(as_rules(rules), round)
    given, wanted = as_groups(in_sequence("groups", groups, MAX_CARDS)), len(slots_of(referee))
    if any(map(cards_of, given[wanted:])):
        raise ShanghaiError(
            say.TOO_MANY_GROUPS.format(groups=len(given), contract=referee.contract)
        )
    trays = Trays(rules, referee, [*given, *[()] * wanted][:wanted])
    return tuple(map(trays.progress, range(wanted)))


def slots_of(referee: Referee) -> list[tuple[Kind, int]]:
    contract = referee.contract
    return [(SET, size) for size in contract.sets] + [(RUN, size) for size in contract.runs]


class Trays:
    """A group for each slot of a contract. All those `standing` can be finished at once."""

    def __init__(self, rules: Rules, referee: Referee, groups: Sequence[Cards | Meld]) -> None:
        self.rules, self.referee, self.groups = rules, referee, groups
        self.melds = [
            Unfinished(
                rules,
                cards_of(group),
                (kind,),
                size,
                referee.exact_size,
                group if isinstance(group, Meld) and group.kind is kind else None,
            )
            for group, (kind, size) in zip(groups, slots_of(referee), strict=True)
        ]
        self.ways = [meld.ways() for meld in self.melds]
        self.finisher = Finisher(referee)
        self.standing: list[int] = []
        # For each group that doesn't stand, those that stood before it was reached.
        self.stood_before: dict[int, list[int]] = {}
        for at in sorted(range(len(groups)), key=lambda at: not self.melds[at].cards):
            if self._fit_together([*self.standing, at]):
                self.standing.append(at)
            else:
                self.stood_before[at] = list(self.standing)

    def _cards(self, indexes: Iterable[int]) -> Cards:
        return tuple([card for at in indexes for card in self.melds[at].cards])

    def _fit_together(self, indexes: list[int]) -> bool:
        pack = less(copies(self.rules), self._cards(indexes))
        ways = [self.ways[at] for at in indexes]
        return min(pack.values()) >= 0 and bool(self.finisher.leftover(ways, pack))

    def progress(self, at: int) -> Progress:
        others = [each for each in self.standing if each != at]
        pack = less(copies(self.rules), self._cards(others))
        needed, fits = self.melds[at].needs(self.finisher, [self.ways[i] for i in others], pack)
        if at in self.standing:
            return Progress(needed, fits)
        # On the way to a longer meld, it could pass through a shorter one that clashes.
        safe = [card for card in fits if {*others} <= {*self.with_card(at, card).standing}]
        return Progress(needed, tuple(safe), (refusals.in_group(self._violation(at), at),))

    def with_card(self, at: int, card: Card) -> "Trays":
        groups = list(self.groups)
        groups[at] = (*self.melds[at].cards, card)
        return Trays(self.rules, self.referee, groups)

    def _violation(self, at: int) -> Violation:
        meld, before = self.melds[at], self.stood_before[at]
        (kind,) = meld.kinds
        if not self._fit_together([at]):
            return meld.obstacle()
        if too_many := too_many_copies(self.rules, self._cards([*before, at])):
            return too_many
        if self.finisher.leftover([self.ways[each] for each in (*before, at)], _ENDLESS_PACK):
            return refusals.pack(self.rules, meld.cards, kind, meld.target(kind))
        rival = max(before, key=lambda each: self._share_that_clash(at, each))
        pair = min(rival, at), max(rival, at)
        shapes = [way.shape for way in self.ways[at if meld.cards else rival]]
        return refusals.ban(self.rules, self.referee, shapes[0], self._cards(pair), pair)

    def _share_that_clash(self, one: int, other: int) -> float:
        pairs = [(a.shape, b.shape) for a in self.ways[one] for b in self.ways[other]]
        return sum(clash(self.referee, *pair) for pair in pairs) / len(pairs)
