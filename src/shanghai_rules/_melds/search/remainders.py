"""Finishing melds that have been begun: what each still lacks, and whether all can have it."""

from collections.abc import Sequence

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
    """The places of a shape that some cards leave open. It `takes` any of some faces next."""

    def __init__(self, shape: Shape, size: int, naturals: Cards, most_wilds: int) -> None:
        self.shape, self.size, self.most_wilds = shape, size, most_wilds
        self.fillers, self.distinct, self.wild_faces = naturals, shape.distinct, shape.wild_faces
        self.takes = frozenset(naturals + (shape.wild_faces if most_wilds else ()))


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


class Finisher:
    """Finds one remainder of each meld such that no two clash and the pack can fill them all."""

    def __init__(self, bans: Bans | None) -> None:
        self.bans, self.effort = bans, Effort()

    def leftover(self, melds: Sequence[Sequence[Remainder]], pack: Copies) -> Copies | None:
        """What one way of finishing them all leaves of the pack, or `None` if there is no way."""
        return self._extend(sorted(melds, key=len), (), pack, pack)

    def _extend(
        self,
        melds: Sequence[Sequence[Remainder]],
        chosen: tuple[Remainder, ...],
        pack: Copies,
        left: Copies,
    ) -> Copies | None:
        if len(chosen) == len(melds):
            return left
        bans = self.bans
        for each in melds[len(chosen)]:
            self.effort.spend(20)
            if bans and any(bans.clash(each.shape, other.shape) for other in chosen):
                continue
            rest = _after_naturals(each, left) or self._after_all((*chosen, each), pack)
            if rest and (found := self._extend(melds, (*chosen, each), pack, rest)):
                return found
        return None

    def _after_all(self, chosen: tuple[Remainder, ...], pack: Copies) -> Copies | None:
        self.effort.spend(200)
        found = supply(chosen, (), pack)
        return found and less(pack, found.missing)


def _after_naturals(remainder: Remainder, left: Copies) -> Copies | None:
    """The usual way to finish, which needs no search: with natural cards that are going spare."""
    rest, wanted = dict(left), remainder.size
    for card in remainder.fillers:
        taken = min(rest[card], wanted, 1 if remainder.distinct else wanted)
        rest[card] -= taken
        wanted -= taken
    return None if wanted else rest


def less(pack: Copies, cards: Cards) -> dict[Card, int]:
    left = dict(pack)
    for card in cards:
        left[card] -= 1
    return left
