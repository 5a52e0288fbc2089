"""The best play where a swap's wild card must go straight on to a meld.

Such swaps can't all come first, since the wild card may need a place made for it, and may be won
again. But whatever isn't for that place can wait. So a play is some *steps*, each a swap and what
is first done to the meld that takes its wild card, and then a rest that has no swaps.

The steps are searched best first. No play is better than the best in which the wild cards could
wait in the hand before they go on, and that bound ends most searches at once.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import floor
from typing import NamedTuple

from .._base.effort import Effort
from .._game.actions import LayDown, LayMeld, LayOff, SwapJoker
from .._game.swapping import may_go_onto, onward
from .._melds.lay_off import takes
from .._melds.search.lay_downs import contract_search, new_meld_searches
from .._melds.swaps import swaps
from .costs import NOT_OUT, Costs
from .plays import melding_plays
from .turn import Play, Turn


class _Lead(NamedTuple):
    """A turn to search on from. The most hopeful sorts first, and of those the latest."""

    bound: int
    age: int
    steps: Iterator[Turn]


class Onward:
    def __init__(self, start: Turn, to_beat: float, effort: Effort) -> None:
        self.start, self.to_beat, self.effort = start, to_beat, effort
        self.game, self.referee, self.costs = start.game, start.game._referee, Costs(start)

    def plays(self) -> Iterator[Play]:
        """Ever cheaper plays, down to the cheapest."""
        leads, seen = [_Lead(-NOT_OUT, 0, iter([self.start]))], set()
        while leads and leads[0].bound < self.to_beat:
            turn = next(leads[0].steps, None)
            if turn is None:
                heappop(leads)
            elif (turn.hand, turn.table) not in seen:
                seen.add((turn.hand, turn.table))
                for cost, end in self._rests(turn, may_swap=False):
                    self.to_beat = cost
                    yield Play(cost, _lay_down_first(end))
                if self._swaps(turn) and (hopes := list(self._rests(turn, may_swap=True))):
                    bound, hope = hopes[-1]
                    heappush(leads, _Lead(bound, -len(seen), self._steps(turn, hope)))

    def _rests(self, turn: Turn, *, may_swap: bool) -> Iterator[tuple[int, Turn]]:
        """Ever cheaper ways to finish, each with the whole points that it costs from the start."""
        spent = self.costs.of_reaching(turn) - self.costs.of_reaching(self.start)
        for cost, end in melding_plays(turn, self.to_beat - spent, self.effort, may_swap=may_swap):
            yield spent + floor(cost), end

    def _steps(self, turn: Turn, hope: Turn) -> Iterator[Turn]:
        """The turn after each step, or after a lay-down. `hope` is the play that set its bound.

        A step onto a meld that is there already can be planned before the lay-down that it will
        follow. So lay-downs are listed only for the steps onto their own melds.
        """
        if not turn.down:
            yield turn.after(hope.actions[len(turn.actions)])  # the likeliest lay-down
        for onto in range(len(turn.table)):
            yield from self._steps_onto(turn, onto)
        if self.referee.slides_swapped_wild:
            return
        rules, round, seat = self.game.rules, self.game.round, self.game.turn
        sizes = range(len(turn.hand))  # a card must be left to swap
        if turn.down:
            for search in new_meld_searches(rules, round):
                for (meld,) in search.every(turn.hand, sizes, self.effort):
                    yield from self._steps_onto(turn.after(LayMeld(seat, meld)), len(turn.table))
        elif turn is self.start:
            for melds in contract_search(rules, round).every(turn.hand, sizes, self.effort):
                yield turn.after(LayDown(seat, melds))

    def _steps_onto(self, turn: Turn, onto: int) -> Iterator[Turn]:
        """Each swap whose wild card goes onto one meld, after each choice of lay-offs there."""
        game, ready, seen = self.game, [turn], set()
        for turn in ready:
            self.effort.spend(100)
            possible = [each for each in self._swaps(turn) if may_go_onto(game, each.target, onto)]
            if not possible:
                continue
            for swap in possible:
                card, target, at = swap.card, swap.target, swap.at or 0
                for taker, end in onward(game, turn.table, card, target, at):
                    if taker == onto:
                        yield turn.after(
                            SwapJoker(game.turn, card, target, at=at, onto=onto, end=end)
                        )
            for card, end in takes(game.rules, turn.table[onto].meld):
                if card in turn.hand:
                    longer = turn.after(LayOff(game.turn, card, onto, end=end))
                    if longer.table[onto] not in seen:
                        seen.add(longer.table[onto])
                        ready.append(longer)

    def _swaps(self, turn: Turn) -> list[SwapJoker]:
        """The swaps that the player has the cards for, whether or not the wild card has a place."""
        held = set(turn.hand)
        return [
            SwapJoker(self.game.turn, card, target, at=at)
            for target, laid in enumerate(turn.table)
            for card, at in swaps(self.referee, laid.meld)
            if card in held
        ]


def _lay_down_first(turn: Turn) -> Turn:
    actions = sorted(turn.actions, key=lambda action: not isinstance(action, LayDown))
    return turn._replace(actions=tuple(actions))
