"""Sets of choices, each an integer with a bit for every choice.

A hand can have tens of thousands of choices, and as bits they are filtered in a few operations.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from .._cards.card import Card, Cards

ChoiceSet = int


class ByNumber:
    """The choices, sorted by some number that each has, such as its cost."""

    def __init__(self, numbers: Iterable[int]) -> None:
        levels: dict[int, int] = {}
        for index, number in enumerate(numbers):
            levels[number] = levels.get(number, 0) | 1 << index
        self.levels = sorted(levels.items(), reverse=True)

    def up_to(self, limit: int) -> ChoiceSet:
        """The choices whose number is at most the limit."""
        return sum([level for number, level in self.levels if number <= limit])

    def most(self, choices: ChoiceSet) -> int:
        """The greatest number that any of these choices has, and never less than 0."""
        for number, level in self.levels:
            if number <= 0:
                break
            if choices & level:
                return number
        return 0


def needing(taken: Sequence[Cards], hand: Cards) -> dict[Card, list[ChoiceSet]]:
    """For each card of the hand, the choices that take at least 1 copy, at least 2, and so on.

    `taken` has the cards of each choice, in order.
    """
    size = len(taken) // 8 + 1
    bits = {card: [bytearray(size) for _ in range(n)] for card, n in Counter(hand).items()}
    for index, cards in enumerate(taken):
        byte, bit, last, copy = index >> 3, 1 << (index & 7), None, 0
        for card in cards:
            copy = copy + 1 if card is last else 0
            bits[card][copy][byte] |= bit
            last = card
    return {card: [int.from_bytes(each, "little") for each in rows] for card, rows in bits.items()}
