"""The moves of a turn: each is everything that one meld gets from the hand.

Apart from swaps, what goes on one meld never affects another, so a turn is a choice of moves that
don't share cards, and the order of lay-offs only matters within a move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._cards.card import Card, Cards
from .._cards.piles import count_faces, without
from .._melds.bans import has_ban
from .._melds.lay_off import takes, with_card
from .._melds.meld import LOW, RUN, End, Meld, anchor, starts_with_low_ace, wild_places
from .._melds.search.fillings import Filling, fillings
from .._melds.search.lay_downs import ANY_SIZE, Search
from .._melds.search.plans import Planner, Slot
from .._melds.search.shapes import Shape
from .._rules.arithmetic import grows_with_size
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
        assert self.filling
        return self.filling.meld


def extensions(
    rules: Rules,
    meld: Meld,
    hand: Cards,
    effort: Effort,
    *,
    own_low_ace: bool,
    reach: int = MAX_CARDS,
    seen: set[object] | None = None,
) -> Iterator[Move]:
    """Each different lot of cards that can be laid off on a meld, in an order that is legal.

    It puts at most `reach` cards on either end, and skips the results that are `seen` already.
    """
    seen = set() if seen is None else seen
    suit, low = anchor(meld)
    stack: list[tuple[Meld, Cards, LayOffs, int]] = [(meld, hand, (), 0)]
    while stack:
        meld, left, done, below = stack.pop()
        for card, end in takes(rules, meld):
            lower = below + (end is LOW)
            if card not in left or lower > reach or len(done) - lower >= reach:
                continue
            effort.spend(15)
            grown, rest = with_card(meld, card, end)[0], without(left, (card,))
            # What a meld takes next depends on its ends and its wild cards, not on their order.
            wilds = len(wild_places(grown)) if rules.melds.wild_twos else 0
            low_ace = starts_with_low_ace(grown)
            key = rest, end and suit, (low - lower) % 13, wilds, low_ace
            if key not in seen:
                seen.add(key)
                effort.spend(40)
                steps = (*done, (card, end))
                # Round the corner, an ace stops being low when a card goes under it.
                gained = low_ace - own_low_ace if lower else 0
                yield Move(tuple([card for card, _ in steps]), gained, steps)
                stack.append((grown, rest, steps, lower))


def starts(search: Search, slot: Slot, hand: Cards, effort: Effort) -> Iterator[Move]:
    """Each meld for a slot that the hand can make, whatever the order of its wild cards."""
    planner = Planner(search.referee, [slot._replace(melds=1)], hand, 0, ANY_SIZE)
    counts = count_faces(hand)
    for (shape,) in planner:
        for filling in fillings(shape, counts, planner.wilds):
            effort.spend(50)
            yield Move(filling.meld.cards, starts_with_low_ace(filling.meld), (), shape, filling)


def starts_and_extensions(
    search: Search, slot: Slot, hand: Cards, at_first: Cards, effort: Effort
) -> Iterator[Move]:
    """The moves for a slot of the contract, where more may be melded in the same turn."""
    rules = search.rules
    banned = slot.shapes[0][0].kind is RUN and has_ban(search.referee, search.contract, RUN)
    swapped = at_first != hand
    # A meld of any size can just as well be laid whole, unless a run must stop short of another.
    # Then it has only so many neighbours to avoid.
    reach = len(search.contract.runs) - 1 if banned else 0
    if search.exact or swapped or (banned and grows_with_size(rules.melds.wild_limit)):
        reach = MAX_CARDS
    seen: set[object] | None = None if banned or swapped else set()
    for start in starts(search, slot, at_first, effort):
        yield start
        if not reach:
            continue
        rest, low_ace = without(hand, start.cards), start.low_aces > 0
        for more in extensions(
            rules, start.meld(), rest, effort, own_low_ace=low_ace, reach=reach, seen=seen
        ):
            cards, low_aces = start.cards + more.cards, start.low_aces + more.low_aces
            yield Move(cards, low_aces, more.lay_offs, start.shape, start.filling)
