"""Shapes: what a meld is before its cards are chosen, such as "hearts from the 5, four long".

Every legal meld has exactly one shape. Searching over shapes first, and over the cards that fill
them afterwards, is what keeps a hand full of jokers quick.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from .._cards.card import JOKER, TWOS, Card, Cards, face, in_order, mask_of
from .._rules.playable import largest_set
from .._rules.rules import Rules, copies, per_rules
from .._rules.sizes import consecutive, longest_run, most_wilds, run_fits
from .meld import RUN, SET, Kind, Meld, make_meld

# A tally is cards as one integer: a mask of those held once or more, then one of those held twice
# or more, and so on, each a LAYER higher. Cards that can be wild are counted apart.
LAYER = 52


class Shape:
    __slots__ = (
        "column",
        "distinct",
        "kind",
        "low",
        "mask",
        "most_wilds",
        "naturals",
        "room",
        "size",
        "suit",
        "wild_faces",
    )

    def __init__(self, rules: Rules, kind: Kind, suit: int, low: int, size: int) -> None:
        self.kind, self.suit, self.low, self.size = kind, suit, low, size
        twos = TWOS if rules.melds.wild_twos else ()
        # A run's natural card for each place, or the four cards of a set's rank.
        self.naturals: Cards = tuple(
            [face(suit, low + place) for place in range(size)]
            if kind is RUN
            else [face(each, low) for each in range(4)]
        )
        self.distinct = kind is RUN or rules.melds.distinct_suits
        self.wild_faces: Cards = (JOKER,) if kind is SET and low == 2 else (*twos, JOKER)
        self.most_wilds = most_wilds(rules.melds.wild_limit, size)
        # The most cards it can take from those counted apart, where a natural two is one of them.
        natural_twos = len(set(twos) & set(self.naturals))
        self.room = size if natural_twos > 1 else self.most_wilds + natural_twos
        # In a tally: every copy of its natural cards, and the copies that it could take.
        once = mask_of(self.naturals)
        self.column = sum(once << LAYER * layer for layer in range(copies(rules)[0]))
        self.mask = self.column if kind is SET else once
        if kind is RUN and size == 14:
            self.mask |= self.naturals[0]._bit << LAYER


@per_rules
def shapes(rules: Rules, kind: Kind, size: int) -> tuple[Shape, ...]:
    """Every legal shape of a kind and size. The size is at most `longest`."""
    if kind is SET:
        return tuple(Shape(rules, SET, 0, rank, size) for rank in (*range(2, 14), 1))
    lows = [low for low in range(1, 14) if run_fits(rules.melds.ace, low, size)]
    return tuple(Shape(rules, RUN, suit, low, size) for suit in range(4) for low in lows)


def shortest(rules: Rules, kind: Kind) -> int:
    return rules.melds.min_run if kind is RUN else rules.melds.min_set


@per_rules
def longest(rules: Rules, kind: Kind) -> int:
    return longest_run(rules.melds.ace) if kind is RUN else largest_set(rules)


def clash(rules: Rules, one: Shape, other: Shape) -> bool:
    """Whether the bans keep two shapes out of one lay-down."""
    if one.kind is not other.kind or one.suit != other.suit:
        return False
    if one.kind is SET:
        return one.low == other.low and not rules.lay_down.same_rank_sets
    return not rules.lay_down.consecutive_runs and consecutive(
        rules.melds.ace, one.low, one.size, other.low, other.size
    )


class Filling(NamedTuple):
    """The cards for a shape. In a run, the wild cards may lie in the holes in any order."""

    holes: tuple[int, ...]
    naturals: Cards
    wilds: Cards


def fillings(shape: Shape, counts: Sequence[int], spare: int) -> Iterator[Filling]:
    """Each way to fill a shape from counted faces with at most `spare` wild cards, fewest first."""
    most = min(spare, shape.most_wilds)
    for holes, naturals in (_run_naturals if shape.kind is RUN else _set_naturals)(
        shape, counts, most
    ):
        left = [counts[card._index] - naturals.count(card) for card in shape.wild_faces]
        for wilds in _picks(shape.wild_faces, left, shape.size - len(naturals)):
            yield Filling(holes, naturals, wilds)


def _set_naturals(
    shape: Shape, counts: Sequence[int], most: int
) -> Iterator[tuple[tuple[int, ...], Cards]]:
    held = [counts[card._index] for card in shape.naturals]
    if shape.distinct:
        held = [min(count, 1) for count in held]
    for size in range(min(shape.size, sum(held)), shape.size - most - 1, -1):
        for naturals in _picks(shape.naturals, held, size):
            yield (), naturals


def _run_naturals(
    shape: Shape, counts: Sequence[int], most: int
) -> Iterator[tuple[tuple[int, ...], Cards]]:
    cards = shape.naturals
    missing = tuple([at for at, card in enumerate(cards) if not counts[card._index]])
    held = [at for at, card in enumerate(cards) if counts[card._index]]
    one_ace = shape.size == 14 and counts[cards[0]._index] == 1
    for extra in range(most - len(missing) + 1):
        for chosen in combinations(held, extra):
            if one_ace and 0 not in chosen and 13 not in chosen:
                continue
            naturals = tuple([cards[at] for at in held if at not in chosen])
            # A two that could be wild doesn't say what the run is.
            if len(naturals) > 1 or naturals[0] not in shape.wild_faces:
                yield tuple(sorted(missing + chosen)), naturals


def _picks(faces: Cards, counts: Sequence[int], size: int) -> list[Cards]:
    """Each way to take `size` cards of these faces, in order."""
    picks: list[Cards] = [()]
    later = sum(counts)
    for card, count in zip(faces, counts, strict=True):
        if count:
            later -= count
            picks = [
                pick + (card,) * taken
                for pick in picks
                for taken in range(min(count, size - len(pick)), -1, -1)
                if len(pick) + taken + later >= size
            ]
    return [pick for pick in picks if len(pick) == size]


def arrangements(shape: Shape, filling: Filling) -> Iterator[Meld]:
    """The melds that a filling makes: one, unless its wild cards differ."""
    holes, naturals, wilds = filling
    if shape.kind is SET:
        yield make_meld(SET, in_order(naturals + wilds))
    else:
        yield from _arrange(list(shape.naturals), shape.naturals, holes, list(wilds))


def _arrange(
    cards: list[Card], naturals: Cards, holes: tuple[int, ...], wilds: list[Card]
) -> Iterator[Meld]:
    if not holes or wilds[0] is JOKER:
        for at in holes:
            cards[at] = JOKER
        yield make_meld(RUN, tuple(cards))
        return
    for wild in dict.fromkeys(wilds):
        # In its own place a two is natural, and that is another filling.
        if wild is not naturals[holes[0]]:
            cards[holes[0]] = wild
            rest = wilds.copy()
            rest.remove(wild)
            yield from _arrange(cards, naturals, holes[1:], rest)
