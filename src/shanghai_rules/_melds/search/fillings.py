"""The ways to fill one shape with cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations
from typing import NamedTuple

from ..._cards.card import JOKER, Card, Cards
from ..._cards.meld import RUN, SET, Meld, make_meld
from ..._cards.piles import count_faces, in_order, without
from .shapes import Shape


class Filling(NamedTuple):
    """The cards for a shape. In a run, the wild cards may lie in the holes in any order."""

    wild_count: int  # the first field, so that fillings sort by fewest wild cards
    holes: tuple[int, ...]
    naturals: Cards
    wilds: Cards
    meld: Meld  # the first of its `arrangements`
    only: bool  # whether it has no other arrangement


def fillings(shape: Shape, counts: Sequence[int], spare: int) -> Iterable[Filling]:
    """Each way to fill a shape from counted faces with at most `spare` wild cards, fewest first."""
    held, most = shape.counts_in(counts), min(spare, shape.most_wilds)
    if most == 0:
        return _fillings(shape, held, 0)
    wilds = range(holes_in(shape, held), most + 1)
    return chain.from_iterable(map(partial(_fillings, shape, held), wilds))


def holes_in(shape: Shape, held: tuple[int, ...]) -> int:
    """The places that no natural card can fill. `held` is as `Shape.counts_in` gives it."""
    return held[: shape.size].count(0) if shape.kind is RUN else max(0, shape.size - sum(held[:4]))


@lru_cache(maxsize=4096)
def _fillings(shape: Shape, held: tuple[int, ...], count: int) -> tuple[Filling, ...]:
    """The fillings with just `count` wild cards. `held` is as `Shape.counts_in` gives it."""
    faces, found = shape.wild_faces, []
    own, wild = held[: -len(faces)], held[-len(faces) :]
    for holes, naturals in (_run_naturals if shape.kind is RUN else _set_naturals)(
        shape, own, count
    ):
        left: Sequence[int] = wild
        if len(faces) > 1:  # a copy that is natural here can't be wild as well
            left = [n - naturals.count(card) for card, n in zip(faces, wild, strict=True)]
        for wilds in _picks(faces, left, count):
            if shape.kind is SET:
                meld: Meld | None = make_meld(shape.reading, in_order(naturals + wilds))
            else:
                meld = next(_arrange(shape, holes, wilds, list(shape.naturals)), None)
            if meld:
                only = shape.kind is SET or len(set(wilds)) < 2
                found.append(Filling(count, holes, naturals, wilds, meld, only))
    return tuple(found)


def _set_naturals(
    shape: Shape, held: Sequence[int], wilds: int
) -> Iterator[tuple[tuple[int, ...], Cards]]:
    if shape.distinct:
        held = [min(copies, 1) for copies in held]
    for naturals in _picks(shape.naturals, held, shape.size - wilds):
        yield (), naturals


def _run_naturals(
    shape: Shape, held: Sequence[int], wilds: int
) -> Iterator[tuple[tuple[int, ...], Cards]]:
    missing = tuple([at for at, copies in enumerate(held) if not copies])
    places = [at for at, copies in enumerate(held) if copies]
    one_ace = shape.size == 14 and held[0] == 1
    for chosen in combinations(places, wilds - len(missing)) if wilds >= len(missing) else ():
        if one_ace and 0 not in chosen and 13 not in chosen:
            continue
        holes = tuple(sorted(missing + chosen))
        if not (shape.lacks_an_anchor(holes) or shape.rules.too_close(holes)):
            yield holes, tuple([shape.naturals[at] for at in places if at not in chosen])


def _picks(faces: Cards, counts: Sequence[int], size: int) -> list[Cards]:
    """Each way to take `size` cards of these faces, in order."""
    picks: list[Cards] = [()]
    later = sum(counts)
    for card, count in zip(faces, counts, strict=True):
        later -= count
        picks = [
            pick + (card,) * taken
            for pick in picks
            for taken in range(min(count, size - len(pick)), -1, -1)
            if len(pick) + taken + later >= size
        ]
    return picks


def runs_of(shapes: Sequence[Shape], cards: Cards, anchors: Cards) -> Iterable[Meld]:
    """Every run of just these cards, in shapes that have a place for each of their anchors."""
    wilds, held = len(cards) - len(anchors), set(anchors)
    if len(cards) < 14 and not shapes[0].rules.wild_gap and set(cards) - held <= {JOKER}:
        # The usual case, and five times as quick: each anchor has one place, and jokers the rest.
        return [
            make_meld(
                shape.reading, tuple([card if card in held else JOKER for card in shape.naturals])
            )
            for shape in shapes
            if wilds <= shape.most_wilds
        ]
    counts = count_faces(cards)
    return (
        meld
        for shape in shapes
        for filling in fillings(shape, counts, wilds)
        for meld in arrangements(shape, filling)
    )


def arrangements(shape: Shape, filling: Filling) -> Iterator[Meld]:
    """The melds that a filling makes."""
    if filling.only:
        return iter([filling.meld])
    return _arrange(shape, filling.holes, filling.wilds, list(shape.naturals))


def _arrange(
    shape: Shape, holes: tuple[int, ...], wilds: Cards, cards: list[Card]
) -> Iterator[Meld]:
    if not holes or wilds[0] is JOKER:
        for at in holes:
            cards[at] = JOKER
        yield make_meld(shape.reading, tuple(cards))
        return
    for wild in dict.fromkeys(wilds):
        # In its own place a wild card is natural, and that is another filling.
        if wild is not shape.naturals[holes[0]] or wild not in shape.own_cards:
            cards[holes[0]] = wild
            yield from _arrange(shape, holes[1:], without(wilds, (wild,)), cards)
