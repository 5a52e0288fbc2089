"""The cards that a seat has seen go into other hands, and not come out."""

from collections import Counter
from collections.abc import Iterator

from .._cards.card import Card, Cards
from .._cards.piles import in_order
from .._game import events as ev
from .._game.state import view
from .moves import Move, latest_first

# A seat, a card, and 1 if the card came into the seat's hand or -1 if it left.
_Change = tuple[int, Card, int]


def known_cards(last: Move, seat: int | None) -> dict[int, Cards]:
    hands = view(last.state, seat).hands or _tracked(last, seat)
    return {other: hand for other, hand in enumerate(hands) if other != seat}


def _tracked(last: Move, seat: int | None) -> tuple[Cards, ...]:
    known = [Counter[Card]() for _ in range(last.state.players)]
    moves = [move for move in latest_first(last) if move.state.round == last.state.round]
    for move in reversed(moves):
        events = [event for step in (move.undone or move).steps for event in step.events]
        for event in reversed(events) if move.undone else events:
            if isinstance(event, ev.TookCard) and seat not in (event.player, event.giver):
                known[event.giver] -= Counter(set(known[event.giver]))  # it may have been any
                continue
            for player, card, change in _changes(event):
                # A card that is taken back returns to a hand, and everyone has now seen it.
                known[player][card] = max(
                    0, known[player][card] + change * (-1 if move.undone else 1)
                )
    return tuple(in_order(each.elements()) for each in known)


def _changes(event: ev.Event) -> Iterator[_Change]:
    match event:
        case ev.DrewDiscard() | ev.Bought():
            yield event.player, event.card, 1
        case ev.Discarded() | ev.LaidOff():
            yield event.player, event.card, -1
        case ev.LaidDown() | ev.LaidMeld():
            melds = event.melds if isinstance(event, ev.LaidDown) else [event.meld]
            yield from [(event.player, card, -1) for meld in melds for card in meld.cards]
        case ev.SwappedJoker():
            yield from [(event.player, event.card, -1), (event.player, event.wild, 1)]
        case ev.TookCard(card=Card() as card):
            yield from [(event.giver, card, -1), (event.player, card, 1)]
