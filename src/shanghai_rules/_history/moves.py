"""A history's moves. Each links to the one before, so adding one costs the same at any length."""

from collections.abc import Iterator
from typing import NamedTuple

from .._game.actions import Action
from .._game.events import Dealt, DrewStock, Event, RoundEnded, TookCard
from .._game.state import State

# A move as it is stored. With no seat it settled claims, and with no actions it is an undo.
Entry = tuple[int | None, tuple[Action, ...]]
# The events in which some seat sees a card that was hidden from it.
SHOWING = frozenset([Dealt, DrewStock, TookCard, RoundEnded])


class Step(NamedTuple):
    """What one action did. Its events have every card showing."""

    before: State
    events: tuple[Event, ...]
    after: State


class Move(NamedTuple):
    """A seat's actions, an undo, or the settling of claims, which is no seat's."""

    previous: "Move | None"
    version: int  # once the move is made
    state: State
    seat: int | None
    actions: tuple[Action, ...]
    steps: tuple[Step, ...]
    undone: "Move | None" = None


def latest_first(move: Move | None) -> Iterator[Move]:
    while move:
        yield move
        move = move.previous


def in_play(last: Move) -> Iterator[Move]:
    """The moves that haven't been taken back, latest first, and without the undos."""
    move: Move | None = last
    while move:
        if not move.undone:
            yield move
        move = (move.undone or move).previous


def last_own(last: Move, seat: int) -> Move | None:
    """The seat's last move that is in play, if nobody else has done anything since."""
    latest = next(in_play(last))
    for move in latest_first(last):
        if move.seat != seat or move is latest:
            break
    return move if move.seat == seat else None


def shows_a_card(step: Step) -> bool:
    return not SHOWING.isdisjoint(map(type, step.events))
