"""What a round asks for."""

from itertools import groupby

import attrs

from .._base.values import Value
from .._base.wording import counted, in_letters


@attrs.frozen(repr=False)
class Contract(Value):
    """The melds of a lay-down: the sizes of its `sets` and of its `runs`, shortest first.

    `str(contract)` is the contract in the table's own words, and `cards` is its number of cards.

    >>> contract = sh.MAY_I.round(2).contract
    >>> str(contract), contract.sets, contract.runs, contract.cards
    ('1 book of 3, 1 run of 4', (3,), (4,), 7)
    """

    sets: tuple[int, ...]
    runs: tuple[int, ...]
    _words: tuple[str, str] = attrs.field(default=("set", "run"), eq=False)

    @property
    def cards(self) -> int:
        return sum(self.sets) + sum(self.runs)

    def __str__(self) -> str:
        return ", ".join(
            f"{counted(len(list(alike)), word)} of {size}"
            for word, sizes in zip(self._words, (self.sets, self.runs), strict=True)
            for size, alike in groupby(sizes)
        )

    def __repr__(self) -> str:
        return in_letters(f"<Contract {self}>")
