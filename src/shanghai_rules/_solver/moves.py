"""The moves of a turn: each is everything that one meld gets from the hand.

Apart from swaps, what goes on one meld never affects another, so a turn is a choice of moves that
don't share cards, and the order of lay-offs only matters within a move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .._base.errors import Effort
from .._cards.card import JOKER, Card, Cards, count_faces, without
from .._melds.lay_off import takes, with_card
from .._melds.meld import End, Meld, starts_with_low_ace, wild_places
from .._melds.plans import Planner, Slot
from .._melds.search import ANY_SIZE
from .._melds.shapes import Filling, Shape, arrangements, fillings
from .._rules.rules import Rules

LayOffs = tuple[tuple[Card, End | None], ...]


class Move(NamedTuple):
    cards: Cards
    low_aces: int  # how many more of the player's aces are low afterwards
    lay_offs: LayOffs = ()
    # For a meld that this move starts: its shape, and the cards that it is first laid with.
    shape: Shape | None = None
    filling: Filling | None = None

    def meld(self) -> Meld:
        assert self.shape
        assert self.filling
        return next(arrangements(self.shape, self.filling))


def extensions(
    rules: Rules, meld: Meld, hand: Cards, effort: Effort, *, own_low_ace: bool
) -> Iterator[Move]:
    """Each different lot of cards that can be laid off on a meld, in an order that is legal."""
    seen: set[tuple[Cards, int, int, bool]] = set()
    stack: list[tuple[Meld, Cards, LayOffs, int]] = [(meld, hand, (), 0)]
    while stack:
        meld, left, done, below = stack.pop()
        for card, end in takes(rules, meld):
            if card not in left:
                continue
            grown, lower = with_card(meld, card, end)[0], below + (end == "low")
            rest = without(left, (card,))
            # What a meld takes next depends on its ends and its wild cards, not on their order.
            low_ace = starts_with_low_ace(grown)
            key = rest, lower, len(wild_places(grown)), low_ace
            if key not in seen:
                seen.add(key)
                effort.spend(60)
                steps = (*done, (card, end))
                # Round the corner, an ace stops being low when a card goes under it.
                gained = low_ace - own_low_ace if lower else 0
                yield Move(tuple([card for card, _ in steps]), gained, steps)
                stack.append((grown, rest, steps, lower))


def starts(rules: Rules, slot: Slot, hand: Cards, effort: Effort) -> Iterator[Move]:
    """Each meld for a slot that the hand can make, whatever the order of its wild cards."""
    planner = Planner(rules, [slot._replace(melds=1)], hand, 0, ANY_SIZE)
    counts = count_faces(hand)
    for (shape,) in planner:
        for filling in fillings(shape, counts, planner.wilds):
            effort.spend(10)
            wilds = filling.wilds
            if not wilds or wilds[0] is JOKER or any(arrangements(shape, filling)):
                low_ace = shape.kind == "run" and shape.low == 1 and 0 not in filling.holes
                yield Move(filling.naturals + wilds, low_ace, (), shape, filling)


def with_extensions(rules: Rules, start: Move, hand: Cards, effort: Effort) -> Iterator[Move]:
    yield start
    rest = without(hand, start.cards)
    for more in extensions(rules, start.meld(), rest, effort, own_low_ace=start.low_aces > 0):
        cards, low_aces = start.cards + more.cards, start.low_aces + more.low_aces
        yield Move(cards, low_aces, more.lay_offs, start.shape, start.filling)
