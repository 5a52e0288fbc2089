"""Finishing melds that have been begun: whether the pack can give each what it still lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._base.effort import Effort
from ..._cards.card import Card, Cards
from ..._referee.bans import Bans
from ..._referee.dealing import Copies
from .remainders import Remainder
from .supply import supply


class Finish(NamedTuple):
    """One remainder of each of some melds, and what filling them all leaves of the pack."""

    chosen: tuple[Remainder, ...]
    left: Copies


class Finisher:
    """Finds one remainder of each meld such that no two clash and the pack can fill them all."""

    def __init__(self, bans: Bans | None) -> None:
        self.bans, self.effort = bans, Effort()

    def finish(self, melds: Sequence[Sequence[Remainder]], pack: Copies) -> Finish | None:
        """One way of finishing them all, or `None` if there is no way."""
        return self._extend(sorted(melds, key=len), Finish((), pack), pack)

    def has_room(self, finish: Finish, remainder: Remainder) -> bool:
        """Whether one more meld can be finished with natural cards that the others leave."""
        return not self._clashes(finish, remainder) and _naturals_will_do(remainder, finish.left)

    def _clashes(self, finish: Finish, remainder: Remainder) -> bool:
        if bans := self.bans:
            for other in finish.chosen:
                if bans.clash(remainder.shape, other.shape):
                    return True
        return False

    def _extend(
        self, melds: Sequence[Sequence[Remainder]], so_far: Finish, pack: Copies
    ) -> Finish | None:
        if len(so_far.chosen) == len(melds):
            return so_far
        for longer in self._with_one_of(melds[len(so_far.chosen)], so_far, pack):
            if found := self._extend(melds, longer, pack):
                return found
        return None

    def _with_one_of(
        self, remainders: Sequence[Remainder], so_far: Finish, pack: Copies
    ) -> Iterator[Finish]:
        """The remainders that spare natural cards can fill come first: they need no search."""
        harder = []
        for each in remainders:
            self.effort.spend(20)
            if self._clashes(so_far, each):
                continue
            if _naturals_will_do(each, so_far.left):
                yield Finish((*so_far.chosen, each), _after_naturals(each, so_far.left))
            else:
                harder.append((*so_far.chosen, each))
        for chosen in harder:
            if found := supply(chosen, (), pack, self.effort):
                yield Finish(chosen, less(pack, found.missing))


def _naturals_will_do(remainder: Remainder, left: Copies) -> bool:
    if remainder.is_fussy and remainder.wilds_held:
        return False
    spare = 0
    for card, places in remainder.places.items():
        spare += places if left[card] > places else left[card]
    return spare >= remainder.size


def _after_naturals(remainder: Remainder, left: Copies) -> Copies:
    rest, wanted = dict(left), remainder.size
    for card, places in remainder.places.items():
        taken = min(rest[card], places, wanted)
        rest[card] -= taken
        wanted -= taken
    return rest


def less(pack: Copies, cards: Cards) -> dict[Card, int]:
    left = dict(pack)
    for card in cards:
        left[card] -= 1
    return left
