"""The best play where a swap's wild card must go straight on to a meld.

Such swaps can't all come first, since the wild card may need a place made for it, and may be won
again. But any action that doesn't make such a place can wait. So a play is some *relays* and then
an *ending* that has no swaps. A relay is a swap, after any lay-offs on the meld that will take its
wild card.

The relays are searched best first. The bound is the best play under the laxer rule that a wild card
may wait in the hand, and it ends most searches at once.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import floor
from typing import NamedTuple

from .._base.effort import Effort
from .._game.actions import LayDown, LayMeld, LayOff, SwapJoker
from .._game.judging.swapping import places_for_freed_wild
from .._melds.lay_off import takes
from .._melds.search.lay_downs import search_for
from .costs import NOT_OUT, Costs
from .plays import melding_plays
from .turn import CostedTurn, Turn


class _Lead(NamedTuple):
    """Some relays still to try. Leads sort by lowest bound, and then newest first."""

    bound: int
    age: int
    relays: Iterator[Turn]


class Relaying:
    def __init__(self, start: Turn, to_beat: float, effort: Effort) -> None:
        self.start, self.to_beat, self.effort = start, to_beat, effort
        self.seat, self.referee, self.costs = start.seat, start.referee, Costs(start)

    def plays(self) -> Iterator[CostedTurn]:
        """Ever cheaper plays, down to the cheapest."""
        leads, seen = [_Lead(-NOT_OUT, 0, iter([self.start]))], set()
        while leads and leads[0].bound < self.to_beat:
            turn = next(leads[0].relays, None)
            if turn is None:
                heappop(leads)
            elif (turn.hand, turn.table) not in seen:
                seen.add((turn.hand, turn.table))
                for cost, end in self._endings(turn, may_swap=False):
                    self.to_beat = cost
                    yield CostedTurn(cost, _lay_down_first(end))
                if self._swaps(turn) and (hopes := list(self._endings(turn, may_swap=True))):
                    bound, hope = hopes[-1]
                    heappush(leads, _Lead(bound, -len(seen), self._relays(turn, hope)))

    def _endings(self, turn: Turn, *, may_swap: bool) -> Iterator[tuple[int, Turn]]:
        """Ever cheaper ways to finish, each with its cost in whole points since `self.start`."""
        spent = self.costs.of_reaching(turn) - self.costs.of_reaching(self.start)
        for cost, end in melding_plays(turn, self.to_beat - spent, self.effort, may_swap=may_swap):
            yield spent + floor(cost), end

    def _relays(self, turn: Turn, hope: Turn) -> Iterator[Turn]:
        """The turn after each relay, or after a lay-down. `hope` is the play that bounds `turn`.

        A relay onto a meld that is already on the table can be planned first, and the lay-down
        moved ahead of it later. So lay-downs are listed only to find relays onto the melds that
        they lay.
        """
        if not turn.down:
            yield turn.after(hope.actions[len(turn.actions)])  # the likeliest lay-down
        for onto in range(len(turn.table)):
            yield from self._relays_onto(turn, onto)
        if self.referee.swaps.slides_wild:
            return
        seat, referee = self.seat, self.referee
        sizes = range(len(turn.hand))  # a card must be left to swap
        if turn.down:
            for search in map(search_for, referee.new_melds):
                for (meld,) in search.every(turn.hand, sizes, self.effort):
                    yield from self._relays_onto(turn.after(LayMeld(seat, meld)), len(turn.table))
        elif turn is self.start:
            for melds in search_for(turn.goal).every(turn.hand, sizes, self.effort):
                yield turn.after(LayDown(seat, melds))

    def _relays_onto(self, turn: Turn, onto: int) -> Iterator[Turn]:
        """Each swap whose wild card goes onto one meld, after each choice of lay-offs there."""
        referee, ready, seen = self.referee, [turn], set()
        for turn in ready:
            self.effort.spend(100)
            possible = [
                each for each in self._swaps(turn) if referee.swaps.may_go_onto(each.target, onto)
            ]
            if not possible:
                continue
            for swap in possible:
                card, target, at = swap.card, swap.target, swap.at or 0
                for taker, end in places_for_freed_wild(referee, turn.table, card, target, at):
                    if taker == onto:
                        yield turn.after(
                            SwapJoker(self.seat, card, target, at=at, onto=onto, end=end)
                        )
            for card, end in takes(referee.melds, turn.table[onto].meld):
                if card in turn.hand:
                    longer = turn.after(LayOff(self.seat, card, onto, end=end))
                    if longer.table[onto] not in seen:
                        seen.add(longer.table[onto])
                        ready.append(longer)

    def _swaps(self, turn: Turn) -> list[SwapJoker]:
        """The swaps that the player has the cards for, whether or not the wild card has a place."""
        held = set(turn.hand)
        return [
            SwapJoker(self.seat, card, target, at=at)
            for target, laid in enumerate(turn.table)
            for card, at in self.referee.swaps.offered_by(laid.meld)
            if card in held
        ]


def _lay_down_first(turn: Turn) -> Turn:
    actions = sorted(turn.actions, key=lambda action: not isinstance(action, LayDown))
    return turn._replace(actions=tuple(actions))
