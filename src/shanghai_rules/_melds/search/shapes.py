"""Shapes: what a meld is before its cards are chosen, such as "hearts from the 5, four long".

Every legal meld has exactly one shape. Searching over shapes first, and over the cards that fill
them afterwards, is what keeps a hand full of jokers quick.
"""

from collections.abc import Sequence
from operator import itemgetter

from ..._cards.card import Cards, face
from ..._cards.meld import RUN, Kind
from ..._cards.piles import NO_FACE, mask_of
from ..._referee.arithmetic import most_apart
from ..._referee.bans import Outline
from ..._referee.compiled import kept
from ..._referee.melds import MeldRules

# A tally is cards as one integer: a mask of the cards held at least once, then a mask of the cards
# held at least twice, and so on, each a LAYER higher. Cards that can be wild are counted apart.
LAYER = 52


class Shape(Outline):
    __slots__ = (
        "anchor_places",
        "column",
        "counts_in",
        "distinct",
        "mask",
        "most_wilds",
        "naturals",
        "own_cards",
        "reading",
        "rules",
        "wild_capacity",
        "wild_faces",
    )

    def __init__(self, rules: MeldRules, kind: Kind, suit: int, low: int, size: int) -> None:
        self.rules, self.reading = rules, rules.wilds.reading(kind, suit, low)
        super().__init__(self.reading, size)
        wilds, always_wild = rules.wilds, self.reading.always_wild
        # A run's card for each place, or the four cards of a set's rank.
        self.naturals: Cards = tuple(
            [face(suit, low + place) for place in range(size)]
            if kind is RUN
            else [face(each, low) for each in range(4)]
        )
        # The cards that are natural in the shape. A run may have a place for a wild card only.
        self.own_cards = tuple([card for card in self.naturals if card not in always_wild])
        self.distinct = kind is RUN or rules.suits_must_differ
        # The cards that can be wild in the shape. A card of a set's own rank never is.
        self.wild_faces = tuple([c for c in wilds.cards if kind is RUN or c not in self.own_cards])
        self.most_wilds = rules.most_wilds(kind, size)
        # The places of which one must hold its own card, for a run that needs an anchor.
        self.anchor_places: tuple[int, ...] = ()
        if kind is RUN and not rules.may_be_all_wild[RUN]:
            anchors = [at for at, card in enumerate(self.naturals) if card not in wilds.cards]
            self.anchor_places = tuple(anchors)
        # The most cards that the shape can take of those that can be wild, natural here or not.
        natural_wilds = sum([card in wilds.cards for card in self.own_cards])
        if kind is RUN:
            room = min(self.most_wilds, most_apart(size, rules.wild_gap)) + natural_wilds
        else:
            room = size if natural_wilds else self.most_wilds
        self.wild_capacity = min(room, size)

        places = [NO_FACE if card in always_wild else card._index for card in self.naturals]
        # Picks out of `count_faces` the counts of the shape's naturals, then of its wild faces.
        self.counts_in = itemgetter(*places, *[card._index for card in self.wild_faces])
        # As masks of a tally: every copy of the natural cards, and the copies that it could take.
        once = mask_of(self.naturals)
        self.column = sum(once << LAYER * layer for layer in range(rules.copies[self.naturals[0]]))
        self.mask = once if self.distinct else self.column
        if kind is RUN and size == 14:
            self.mask |= self.naturals[0]._bit << LAYER

    def lacks_an_anchor(self, holes: Sequence[int]) -> bool:
        """Whether wild cards in these places leave the run without the anchor that it needs."""
        return 0 < len(self.anchor_places) <= len(holes) and {*holes} >= {*self.anchor_places}


# A shape for each meld of a lay-down.
Plan = tuple[Shape, ...]


@kept
def candidate_shapes(rules: MeldRules, kind: Kind, size: int) -> tuple[Shape, ...]:
    """The legal shapes, and the runs that are illegal only because no anchor has a place."""
    suits, lows = range(4 if kind is RUN else 1), rules.lows(kind, size)
    return tuple(Shape(rules, kind, suit, low, size) for suit in suits for low in lows)


@kept
def shapes(rules: MeldRules, kind: Kind, size: int) -> tuple[Shape, ...]:
    """Every legal shape of a kind and size. The size is at most the longest of that kind."""
    every = candidate_shapes(rules, kind, size)
    needs_an_anchor = kind is RUN and not rules.may_be_all_wild[RUN]
    return tuple(shape for shape in every if shape.anchor_places or not needs_an_anchor)


def runs_through(rules: MeldRules, anchors: Cards, size: int) -> list[Shape]:
    """The legal runs of a size that have a place for each of these cards, which are of one suit."""
    if not anchors:
        return list(shapes(rules, RUN, size))
    held = mask_of(anchors)
    return [run for run in runs_in_suit(rules, anchors[0]._suit, size) if run.mask & held == held]


@kept
def runs_in_suit(rules: MeldRules, suit: int, size: int) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes(rules, RUN, size) if shape.suit == suit)
