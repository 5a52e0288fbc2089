"""Shapes: what a meld is before its cards are chosen, such as "hearts from the 5, four long".

Every legal meld has exactly one shape. Searching over shapes first, and over the cards that fill
them afterwards, is what keeps a hand full of jokers quick.
"""

from operator import itemgetter

from ..._cards.card import JOKER, TWOS, Cards, face
from ..._cards.piles import mask_of
from ..._rules.arithmetic import longest_run, most_wilds, run_fits
from ..._rules.pack import largest_set
from ..._rules.rules import Rules, copies, per_rules
from ..bans import Outline
from ..meld import RUN, SET, Kind

# A tally is cards as one integer: a mask of those held once or more, then one of those held twice
# or more, and so on, each a LAYER higher. Cards that can be wild are counted apart.
LAYER = 52


class Shape(Outline):
    __slots__ = (
        "column",
        "counts_in",
        "distinct",
        "fillers",
        "mask",
        "most_wilds",
        "naturals",
        "wild_capacity",
        "wild_faces",
    )

    def __init__(self, rules: Rules, kind: Kind, suit: int, low: int, size: int) -> None:
        super().__init__(kind, suit, low, size)
        twos = TWOS if rules.melds.wild_twos else ()
        # A run's natural card for each place, or the four cards of a set's rank.
        self.naturals: Cards = tuple(
            [face(suit, low + place) for place in range(size)]
            if kind is RUN
            else [face(each, low) for each in range(4)]
        )
        self.distinct = kind is RUN or rules.melds.distinct_suits
        self.wild_faces: Cards = (JOKER,) if kind is SET and low == 2 else (*twos, JOKER)
        self.counts_in = itemgetter(*[card._index for card in self.naturals + self.wild_faces])
        self.most_wilds = most_wilds(rules.melds.wild_limit, size)
        # The natural cards that needn't count as wild. A run's only natural card can't be a two.
        barred = twos if kind is RUN and self.most_wilds == size - 1 else ()
        self.fillers = tuple([card for card in self.naturals if card not in barred])
        # The most cards it can take from those counted apart, where a natural two is one of them.
        natural_twos = len(set(twos) & set(self.naturals))
        self.wild_capacity = size if natural_twos > 1 else self.most_wilds + natural_twos
        # In a tally: every copy of its natural cards, and the copies that it could take.
        once = mask_of(self.naturals)
        self.column = sum(once << LAYER * layer for layer in range(copies(rules)[self.naturals[0]]))
        self.mask = once if self.distinct else self.column
        if kind is RUN and size == 14:
            self.mask |= self.naturals[0]._bit << LAYER


# A shape for each meld of a lay-down.
Plan = tuple[Shape, ...]


@per_rules
def shapes(rules: Rules, kind: Kind, size: int) -> tuple[Shape, ...]:
    """Every legal shape of a kind and size. The size is at most `longest`."""
    if kind is SET:
        return tuple(Shape(rules, SET, 0, rank, size) for rank in (*range(2, 14), 1))
    lows = [low for low in range(1, 14) if run_fits(rules.melds.ace, low, size)]
    return tuple(Shape(rules, RUN, suit, low, size) for suit in range(4) for low in lows)


def runs_through(rules: Rules, anchors: Cards, size: int) -> list[Shape]:
    """The legal runs of a size that have a place for each of these cards, which are of one suit."""
    held = mask_of(anchors)
    return [run for run in _runs(rules, anchors[0]._suit, size) if run.mask & held == held]


@per_rules
def _runs(rules: Rules, suit: int, size: int) -> tuple[Shape, ...]:
    return tuple(shape for shape in shapes(rules, RUN, size) if shape.suit == suit)


def shortest(rules: Rules, kind: Kind) -> int:
    return rules.melds.min_run if kind is RUN else rules.melds.min_set


@per_rules
def longest(rules: Rules, kind: Kind) -> int:
    return longest_run(rules.melds.ace) if kind is RUN else largest_set(rules.deal, rules.melds)
