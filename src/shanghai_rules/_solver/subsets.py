"""Sets of choices, each an integer with a bit for every choice.

A dense hand has tens of thousands of choices, and this sifts them in a few operations.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from .._cards.card import Card, Cards


class Scale:
    """The choices by some number that each has."""

    def __init__(self, numbers: Iterable[int]) -> None:
        levels: dict[int, int] = {}
        for index, number in enumerate(numbers):
            levels[number] = levels.get(number, 0) | 1 << index
        self.levels = sorted(levels.items(), reverse=True)

    def up_to(self, limit: int) -> int:
        return sum([level for number, level in self.levels if number <= limit])

    def most(self, choices: int) -> int:
        """The greatest number of any of these choices, or 0 if that is more."""
        for number, level in self.levels:
            if number <= 0:
                break
            if choices & level:
                return number
        return 0


def needing(lots: Sequence[Cards], hand: Cards) -> dict[Card, list[int]]:
    """For each card, the lots that have at least one copy of it, at least two, and so on."""
    size = len(lots) // 8 + 1
    bits = {card: [bytearray(size) for _ in range(n)] for card, n in Counter(hand).items()}
    for index, cards in enumerate(lots):
        byte, bit, last, copy = index >> 3, 1 << (index & 7), None, 0
        for card in cards:
            copy = copy + 1 if card is last else 0
            bits[card][copy][byte] |= bit
            last = card
    return {card: [int.from_bytes(each, "little") for each in rows] for card, rows in bits.items()}
