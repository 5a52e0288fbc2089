"""What a player may lay in one go: one choice of a round's contract, or one new meld."""

from .._cards.meld import RUN, SET, Kind, Meld, Melds
from .._options.contract import Contract, Slot
from .bans import Bans
from .compiled import Compiled
from .melds import MeldRules


class Goal(Compiled):
    def __init__(self, melds: MeldRules, bans: Bans, contract: Contract, *, exact: bool) -> None:
        """With `exact`, no meld may be longer than the contract states."""
        self.melds, self.bans, self.contract, self.exact = melds, bans, contract, exact
        self.slots, self.cards = contract.slots, contract.cards
        self.sizes = {SET: contract.sets, RUN: contract.runs}
        self.has_pure = any(slot.pure for slot in self.slots)

    def rules_for(self, slot: Slot) -> MeldRules:
        return self.melds.pure() if slot.pure else self.melds

    def takes_wilds(self) -> bool:
        return any(self.rules_for(slot).most_wilds(slot.kind, slot.size) for slot in self.slots)

    def has_ban(self, kind: Kind) -> bool:
        """Whether two of the melds of this kind could clash."""
        return self.bans.on_kind[kind] and len(self.sizes[kind]) > 1

    def has_shape(self, melds: Melds) -> bool:
        """Whether the melds are of the right kinds and sizes."""
        return len(melds) == len(self.slots) and all(map(self._fits, _by_size(melds), self.slots))

    def is_met_by(self, melds: Melds) -> bool:
        """Whether the melds have the shape, and are pure where they must be. Bans don't count."""
        return self.has_shape(melds) and (not self.has_pure or bool(self.in_slot_order(melds)))

    def in_slot_order(self, melds: Melds) -> list[Meld]:
        """A meld for each slot, or none at all if they can't be paired."""
        left, paired = _by_size(melds), {}
        # The most demanding slot chooses first, and takes the shortest meld that will do.
        for at, slot in sorted(enumerate(self.slots), key=lambda s: (not s[1].pure, -s[1].size)):
            fitting = [m for m in left if self._fits(m, slot) and (not slot.pure or _is_pure(m))]
            if not fitting:
                return []
            paired[at] = left.pop(left.index(fitting[0]))
        return [paired[at] for at in sorted(paired)]

    def _fits(self, meld: Meld, slot: Slot) -> bool:
        size = len(meld.cards)
        return meld.kind is slot.kind and (size == slot.size if self.exact else size >= slot.size)


def _by_size(melds: Melds) -> list[Meld]:
    return sorted(melds, key=lambda meld: (meld.kind is RUN, len(meld.cards)))


def _is_pure(meld: Meld) -> bool:
    return not meld.wilds and (meld.kind is RUN or len(set(meld.cards)) == len(meld.cards))
