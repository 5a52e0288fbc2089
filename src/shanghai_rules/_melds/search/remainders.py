"""Finishing melds that have been begun: what each still lacks, and whether all can have it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..._base.effort import Effort
from ..._cards.card import Card, Cards, rank_number
from ..._cards.meld import RUN, Kind
from ..._cards.piles import of_one_suit
from ..._referee.bans import Bans
from ..._referee.compiled import kept
from ..._referee.dealing import Copies
from ..._referee.melds import MeldRules
from .shapes import Shape, runs_through, shapes
from .supply import supply


class Remainder:
    """The places of a shape that some cards leave open. `takes` is the cards that may come next."""

    def __init__(self, shape: Shape, size: int, naturals: Cards, most_wilds: int) -> None:
        self.shape, self.size, self.most_wilds = shape, size, most_wilds
        self.fillers, self.distinct, self.wild_faces = naturals, shape.distinct, shape.wild_faces
        self.takes = frozenset(naturals + (shape.wild_faces if most_wilds else ()))
        # How many places each natural card could fill.
        self.places = dict.fromkeys(naturals, 0 if shape.distinct else size)
        for card in naturals if shape.distinct else ():
            self.places[card] += 1


def remainder(shape: Shape, cards: Cards) -> Remainder | None:
    """What is left of the shape, or `None` if it can't hold the cards."""
    places, wild = dict.fromkeys(shape.own_cards, 0), set(shape.wild_faces)
    for card in shape.own_cards:
        places[card] += 1
    wilds = 0
    for card in cards:
        if places.get(card):
            places[card] -= 1 if shape.distinct else 0
        elif card in wild:
            wilds += 1
        else:
            return None
    size = shape.size - len(cards)
    # A run of nothing but wild cards must keep a place for a card that says what it is.
    unanchored = shape.kind is RUN and wild.issuperset(cards)
    most_wilds = min(shape.most_wilds - wilds, size - unanchored)
    if most_wilds < 0:
        return None
    barred = wild if unanchored and most_wilds == size - 1 else ()
    naturals = [card for card, left in places.items() for _ in range(left) if card not in barred]
    return Remainder(shape, size, tuple(naturals) if size else (), most_wilds)


@kept
def remainders(rules: MeldRules, kind: Kind, size: int, cards: Cards) -> tuple[Remainder, ...]:
    """What the cards leave of each shape of this kind and size that can hold them."""
    if not rules.shortest[kind] <= size <= rules.longest[kind]:
        return ()
    anchors = rules.wilds.anchors(cards)
    if not anchors:
        # Runs that don't overlap come first, so that a few of them cover every card.
        possible = sorted(shapes(rules, kind, size), key=lambda shape: shape.low % size)
    elif kind is RUN:
        possible = runs_through(rules, anchors, size) if of_one_suit(anchors) else []
    else:
        possible = [
            each for each in shapes(rules, kind, size) if each.low == rank_number(anchors[0])
        ]
    return tuple(filter(None, [remainder(shape, cards) for shape in possible]))


class Finish(NamedTuple):
    """One remainder of each of some melds, and what filling them all leaves of the pack."""

    chosen: tuple[Remainder, ...]
    left: Copies


class Finisher:
    """Finds one remainder of each meld such that no two clash and the pack can fill them all."""

    def __init__(self, bans: Bans | None) -> None:
        self.bans, self.effort = bans, Effort()

    def finish(self, melds: Sequence[Sequence[Remainder]], pack: Copies) -> Finish | None:
        """One way of finishing them all, or `None` if there is no way."""
        return self._extend(sorted(melds, key=len), Finish((), pack), pack)

    def has_room(self, finish: Finish, remainder: Remainder) -> bool:
        """Whether one more meld can be finished with natural cards that the others leave."""
        return not self._clashes(finish, remainder) and _naturals_will_do(remainder, finish.left)

    def _clashes(self, finish: Finish, remainder: Remainder) -> bool:
        if bans := self.bans:
            for other in finish.chosen:
                if bans.clash(remainder.shape, other.shape):
                    return True
        return False

    def _extend(
        self, melds: Sequence[Sequence[Remainder]], so_far: Finish, pack: Copies
    ) -> Finish | None:
        if len(so_far.chosen) == len(melds):
            return so_far
        for longer in self._with_one_of(melds[len(so_far.chosen)], so_far, pack):
            if found := self._extend(melds, longer, pack):
                return found
        return None

    def _with_one_of(
        self, remainders: Sequence[Remainder], so_far: Finish, pack: Copies
    ) -> Iterator[Finish]:
        """The remainders that spare natural cards can fill come first: they need no search."""
        harder = []
        for each in remainders:
            self.effort.spend(20)
            if self._clashes(so_far, each):
                continue
            if _naturals_will_do(each, so_far.left):
                yield Finish((*so_far.chosen, each), _after_naturals(each, so_far.left))
            else:
                harder.append((*so_far.chosen, each))
        for chosen in harder:
            self.effort.spend(200)
            if found := supply(chosen, (), pack):
                yield Finish(chosen, less(pack, found.missing))


def _naturals_will_do(remainder: Remainder, left: Copies) -> bool:
    spare = 0
    for card, places in remainder.places.items():
        spare += places if left[card] > places else left[card]
    return spare >= remainder.size


def _after_naturals(remainder: Remainder, left: Copies) -> Copies:
    rest, wanted = dict(left), remainder.size
    for card, places in remainder.places.items():
        taken = min(rest[card], places, wanted)
        rest[card] -= taken
        wanted -= taken
    return rest


def less(pack: Copies, cards: Cards) -> dict[Card, int]:
    left = dict(pack)
    for card in cards:
        left[card] -= 1
    return left
