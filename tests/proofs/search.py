"""Breadth-first search of a small game, with checks at every state and on every step."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import shanghai_rules as sh

from .writing import as_data, in_notation


class Node:
    """A state, a shortest way to it, and what several checks ask about it."""

    def __init__(self, state, path=()):
        self.state, self.path = state, path
        self.observers = (*range(state.players), None)

    @cached_property
    def legal(self):
        return tuple(sh.legal_actions(self.state))

    @cached_property
    def views(self):
        return {seat: sh.view(self.state, seat) for seat in self.observers}

    @cached_property
    def data(self):
        return as_data(self.state)


class Step(NamedTuple):
    before: Node
    action: sh.Action
    after: Node
    events: dict  # as each seat sees them, and a spectator under None


class Check(NamedTuple):
    """What to assert of each state and of each step. Either may be left out."""

    name: str
    state: Callable[[Node], None] | None = None
    step: Callable[[Step], None] | None = None


class Size(NamedTuple):
    states: int
    steps: int


class Counterexample(AssertionError):
    def __init__(self, game, name, path, error):
        self.name, self.example = name, "; ".join([game.example, *map(in_notation, path)])
        super().__init__(
            f"{name} fails in the small game {game.name!r}, after {len(path)} action(s):\n"
            f"  {self.example}\n"
            f"  ({game.small_print})\n"
            f"{type(error).__name__}: {error}"
        )


def walk(game):
    """Each state once, and each step, nearest first. A step comes before the state it leads to.

    A state counts the steps taken, so it can only be met again at the same depth. The state after
    a deal has a real pack, and the walk goes no further from it.
    """
    level = [Node(game.start)]
    yield level[0]
    while level:
        reached = {}
        for node in level:
            for action in node.legal if node.state.round == game.start.round else ():
                path = (*node.path, action)
                try:
                    done = sh.transition(node.state, action)
                    events = {seat: done.events(seat) for seat in node.observers}
                except Exception as error:
                    raise Counterexample(game, "a listed action", path, error) from error
                after = Node(done.state, path)
                yield Step(node, action, after, events)
                if reached.setdefault(after.state, after) is after:
                    yield after
        level = reached.values()


def search(game, checks):
    """Run the checks over the whole game. The first that fails has a shortest path."""
    of_states = [(check.name, check.state) for check in checks if check.state]
    of_steps = [(check.name, check.step) for check in checks if check.step]
    states = steps = 0
    for found in walk(game):
        is_step = isinstance(found, Step)
        states, steps = states + (not is_step), steps + is_step
        for name, check in of_steps if is_step else of_states:
            try:
                check(found)
            except Exception as error:
                path = (found.after if is_step else found).path
                raise Counterexample(game, name, path, error) from error
    return Size(states, steps)
