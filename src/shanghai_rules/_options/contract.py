"""What a round asks for."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

import attrs

from .._base.errors import ShanghaiError
from .._base.values import Facts, Value, public
from .._base.wording import in_letters, noun, plural
from .._cards.meld import RUN, SET, Kind


@public
class Slot(NamedTuple):
    """One meld of a contract: its `kind`, its `size`, and whether it must be `pure`.

    >>> sh.MAY_I.round(2).contract.slots[1]
    Slot(kind=<Kind.RUN: 'run'>, size=4, pure=False)
    """

    kind: Kind
    size: int
    pure: bool = False


Slots = tuple[Slot, ...]


@attrs.frozen(repr=False)
class Contract(Value):
    """What a lay-down must have. `str(contract)` says it in the table's own words.

    A contract such as "2 sets or 1 run of 7" has several `choices`. Only each choice has `slots`,
    `sets`, `runs` and `cards`, and to ask the whole contract for them raises `ShanghaiError`.

    >>> contract = sh.MAY_I.round(2).contract
    >>> str(contract), contract.sets, contract.runs, contract.cards
    ('1 book of 3, 1 run of 4', (3,), (4,), 7)
    >>> contract.choices == (contract,)
    True
    """

    _choices: tuple[Slots, ...]
    _words: tuple[str, str] = attrs.field(default=("set", "run"), eq=False)

    @property
    def choices(self) -> tuple["Contract", ...]:
        """The contracts, of which a player lays any one. Most have just themselves."""
        return tuple(Contract((slots,), self._words) for slots in self._choices)

    @property
    def slots(self) -> Slots:
        """Each meld, in the order that `contract_progress` takes: sets, then runs."""
        if len(self._choices) > 1:
            raise ShanghaiError(f"The contract is a choice, {self}: ask each of its choices.")
        return self._choices[0]

    @property
    def sets(self) -> tuple[int, ...]:
        """The sizes of the sets, shortest first."""
        return tuple([size for kind, size, _ in self.slots if kind is SET])

    @property
    def runs(self) -> tuple[int, ...]:
        """The sizes of the runs, shortest first."""
        return tuple([size for kind, size, _ in self.slots if kind is RUN])

    @property
    def cards(self) -> int:
        """The number of cards in all the melds."""
        return sum([slot.size for slot in self.slots])

    def __str__(self) -> str:
        return " or ".join(
            ", ".join(self._said(*alike) for alike in Counter(slots).items())
            for slots in self._choices
        )

    def _said(self, slot: Slot, count: int) -> str:
        word = (plural if count > 1 else noun)(self._words[slot.kind is RUN])
        return f"{count} {'pure ' * slot.pure}{word} of {slot.size}"

    def __repr__(self) -> str:
        return in_letters(f"<Contract {self}>")

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        # Pickles up to 0.2.0 have `sets` and `runs`.
        choices = facts.get("choices") or plain_contract(facts["sets"], facts["runs"])._choices
        return cls(choices, facts["words"])


def contract_of(choices: Iterable[Iterable[Slot]]) -> Contract:
    """A contract in standard form: each choice once, with its slots in order."""
    ordered = [sorted(slots, key=lambda slot: (slot.kind is RUN, *slot[1:])) for slots in choices]
    return Contract(tuple(dict.fromkeys(map(tuple, ordered))))


def plain_contract(sets: Iterable[int], runs: Iterable[int]) -> Contract:
    return contract_of([[Slot(SET, size) for size in sets] + [Slot(RUN, size) for size in runs]])


def in_words(contract: Contract, set: str = "set", run: str = "run") -> Contract:
    return Contract(contract._choices, (set, run))
