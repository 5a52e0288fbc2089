"""Which card the passive bot parts with."""

from .._cards.card import Card, Cards
from .._cards.piles import without
from .._game.state import View, openings
from ._goals import goal_of, nearest, whole_hand


def least_missed(view: View) -> Card:
    """The dearest spare card, preferring a card that is neither wild nor playable."""
    worth, wild, playable = view._referee.points.worth, view._referee.wilds.cards, openings(view)
    return min(_spare(view), key=lambda card: (card in wild, card in playable, -worth(card)))


def _spare(view: View) -> Cards:
    """The cards that the nearest contract can do without, or any card if it needs them all."""
    discardable = view._referee.turn.discardable
    if view.down[view.turn]:
        return discardable(view.hand)
    # The earlier cards are used first, so a natural card is left over before a wild one is.
    wild = view._referee.wilds.cards
    hand, goal = tuple(sorted(view.hand, key=lambda card: card not in wild)), goal_of(view)
    spare = discardable(hand)
    # Where the whole hand must go down at once, several cards may be spare. Among those, prefer the
    # cards that the contract at its stated sizes doesn't need either.
    for total in dict.fromkeys([whole_hand(view, goal), None]):
        if found := nearest(goal, hand, total):
            unused = set(without(hand, found.held))
            spare = tuple([card for card in spare if card in unused]) or spare
    return spare
