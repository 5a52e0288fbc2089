"""What a player must lay in one go: a round's contract, or one new meld."""

from .._cards.card import Cards
from .._cards.meld import RUN, SET, Kind, Melds
from .._options.contract import Contract
from .bans import Bans
from .compiled import Compiled
from .melds import MeldRules
from .verdict import Violation


class Goal(Compiled):
    def __init__(
        self, melds: MeldRules, bans: Bans, contract: Contract, *, exact: bool, round: int
    ) -> None:
        """With `exact`, no meld may be longer than the contract states."""
        self.melds, self.bans, self.contract = melds, bans, contract
        self.exact, self.round = exact, round
        self.sizes = {SET: contract.sets, RUN: contract.runs}
        self.slots = slots_of(contract)
        self.cards = contract.cards

    def has_ban(self, kind: Kind) -> bool:
        """Whether two of the melds of this kind could clash."""
        return self.bans.on_kind[kind] and len(self.sizes[kind]) > 1

    def is_met_by(self, melds: Melds) -> bool:
        """Whether the melds are of the right kinds and sizes. The bans are another question."""
        laid = sorted([(meld.kind is RUN, len(meld.cards)) for meld in melds])
        return len(laid) == len(self.slots) and all(
            is_run == (kind is RUN) and (size == stated if self.exact else size >= stated)
            for (is_run, size), (kind, stated) in zip(laid, self.slots, strict=True)
        )

    def not_met(self, cards: Cards) -> Violation:
        contract = str(self.contract)
        return self.melds.refuse("contract.shape", cards, round=self.round, contract=contract)


def slots_of(contract: Contract) -> tuple[tuple[Kind, int], ...]:
    """The kind and the size of each meld of a contract: its sets, and then its runs."""
    return (*[(SET, size) for size in contract.sets], *[(RUN, size) for size in contract.runs])
