"""The best rest of a turn: what each choice costs, and the actions that carry one out."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from .._base.effort import Effort
from .._base.errors import ShanghaiError
from .._cards.card import TWOS, Card, Cards
from .._cards.piles import in_order, lacking, without
from .._game.actions import Action, Discard, LayDown, LayMeld, LayOff, Pass, SwapJoker
from .._game.calling import bar_to_call
from .._game.listing import legal_actions
from .._game.melding import may_meld_more
from .._game.openings import Openings
from .._game.state import PLAY, Game, State, View, as_game, hand_of
from .._game.table import Table, TableMeld, on_table, swapped
from .._melds.lay_off import with_card
from .._melds.meld import starts_with_low_ace
from .._melds.search.lay_downs import contract_search, new_meld_searches
from .._melds.swaps import swaps
from .costs import Costs
from .cover import Cover, Solution, Target
from .moves import extensions, starts, starts_and_extensions


def best_play(state_or_view: State | View) -> tuple[Action, ...]:
    """The actions for the rest of the turn, in the phase "play".

    They go out if any can, and otherwise leave the best score if the round ended there. It looks
    only at what the player may know, and calls "Shanghai!" on a playable discard.

    >>> state = sh.position(sh.MAY_I, ["4C 4D 4S 9C 9D JK KH", "2C", "3C"], phase="play")
    >>> [str(action) for action in sh.best_play(state)]
    ['lay down 4♣ 4♦ 4♠ and 9♣ 9♦ JK', 'discard K♥']
    """
    game = as_game(state_or_view)
    if game.phase is not PLAY:
        raise ShanghaiError(f'best_play is for the phase "play", and this is "{game.phase}".')
    if isinstance(game, View) and game.seat != game.turn:
        raise ShanghaiError(f"best_play needs the view of seat {game.turn}, whose turn it is.")
    *_, best = better_plays(game, Effort())
    return best


def better_plays(game: Game, effort: Effort) -> Iterator[tuple[Action, ...]]:
    """Ever better plays, for a caller who would rather have one soon than wait for the best."""
    return _Turn(game, effort).plays()


class _Start(NamedTuple):
    """The turn after its swaps, which lose nothing by coming before every lay-off."""

    actions: tuple[Action, ...]
    hand: Cards
    at_first: Cards  # the cards of the hand that didn't come by a swap
    table: Table
    down: bool


class _Turn:
    def __init__(self, game: Game, effort: Effort) -> None:
        self.game, self.rules, self.seat = game, game.rules, game.turn
        self.hand, self.costs, self.effort = hand_of(game, self.seat), Costs(game), effort
        self.referee = referee = game._referee
        if game.down[self.seat]:
            self.may_add = may_meld_more(game)
        else:
            self.may_add = referee.allows_more_in_same_turn and not referee.all_at_once

    def plays(self) -> Iterator[tuple[Action, ...]]:
        game, hand = self.game, self.hand
        first = _Start((), hand, hand, game.table, game.down[self.seat])
        yield self._ending(hand, game.table)
        if not first.down and not contract_search(self.rules, game.round).first(hand):
            return
        # Half a point more than just discarding, so that melding wins a tie.
        to_beat = inf if first.down else self.costs.of_not_laying_down(hand) + 0.5
        potential = self._potential(first)
        for start in self._starts(first):
            self.effort.spend(500)
            spent = potential - self._potential(start)
            if solution := self._cover(start).solve(to_beat - spent):
                yield self._actions(start, solution)
                to_beat = solution.cost + spent
                if not to_beat and self.rules.scoring.lowest_wins:
                    return

    def _potential(self, start: _Start) -> int:
        """What the player would score for melding every card of the hand, low aces apart."""
        if self.rules.scoring.lowest_wins:
            return 0
        score = sum(map(self.costs.worth, start.hand))
        for laid in start.table:
            score -= self.costs.low_ace * self._own_low_ace(laid)
            for card, seat in zip(laid.meld.cards, laid.played_by, strict=True):
                score += self.costs.worth(card) * (seat == self.seat)
        return score

    def _own_low_ace(self, laid: TableMeld) -> bool:
        return laid.played_by[0] == self.seat and starts_with_low_ace(laid.meld)

    def _starts(self, first: _Start) -> Iterator[_Start]:
        if not self.may_add or not self.referee.allows_swaps:
            yield first
            return
        twos: set[Card] = set()
        for start in self._after_swaps(first):
            twos.update(card for card in lacking(start.at_first, start.hand) if card in TWOS)
            yield start
        # A two won by a swap can be swapped again, into the player's own lay-down. That needs the
        # lay-down to be chosen first.
        for action in legal_actions(self.game).of(LayDown) if twos else ():
            self.effort.spend(20)
            if any(card in twos for meld in action.melds for card, _ in swaps(self.referee, meld)):
                hand = without(self.hand, [card for meld in action.melds for card in meld.cards])
                table = first.table + tuple(on_table(m, self.seat) for m in action.melds)
                for start in self._after_swaps(_Start((action,), hand, hand, table, down=True)):
                    if start.table[len(first.table) :] != table[len(first.table) :]:
                        yield start

    def _after_swaps(self, first: _Start) -> Iterator[_Start]:
        seen, queue = {first[1:]}, [first]
        for start in queue:
            yield start
            for target, laid in enumerate(start.table):
                for card, at in swaps(self.referee, laid.meld):
                    if card not in start.hand:
                        continue
                    self.effort.spend(100)
                    rest = without(start.hand, (card,))
                    table = list(start.table)
                    table[target] = swapped(laid, card, at)
                    after = _Start(
                        (*start.actions, SwapJoker(self.seat, card, target, at=at)),
                        in_order((*rest, laid.meld.cards[at])),
                        without(start.at_first, lacking(rest, start.at_first)),
                        tuple(table),
                        start.down,
                    )
                    if after[1:] not in seen:
                        seen.add(after[1:])
                        queue.append(after)

    def _cover(self, start: _Start) -> Cover:
        """The targets are the melds on the table, then the contract's slots, then new melds."""
        rules, hand, effort = self.rules, start.hand, self.effort
        targets = [
            Target(
                extensions(rules, laid.meld, hand, effort, own_low_ace=self._own_low_ace(laid))
                if self.may_add
                else ()
            )
            for laid in start.table
        ]
        if not start.down:
            search = contract_search(rules, self.game.round)
            spare = 0 if search.exact else max(len(start.at_first) - search.contract.cards, 0)
            for slot in search.slots(spare, spare):
                if self.may_add:
                    moves = starts_and_extensions(search, slot, hand, start.at_first, effort)
                else:
                    moves = starts(search, slot, hand, effort)
                targets.append(Target(moves, slot.melds, slot.size))
        if self.may_add:
            for search in new_meld_searches(rules, self.game.round):
                if search.may_hold(hand):
                    (slot,) = search.slots(len(hand), len(hand))
                    targets.append(Target(starts(search, slot, hand, effort), len(hand) // 3))
        return Cover(self.costs, hand, start.at_first, targets, effort)

    def _actions(self, start: _Start, solution: Solution) -> tuple[Action, ...]:
        seat, table = self.seat, [laid.meld for laid in start.table]
        slots = 0 if start.down else len(contract_search(self.rules, self.game.round).slots(0, 0))
        additions = [(at, move) for at, move in solution.moves if at < len(table)]
        contract = [move for at, move in solution.moves if 0 <= at - len(table) < slots]
        new_melds = [move.meld() for at, move in solution.moves if at - len(table) >= slots]
        actions = list(start.actions)
        if contract:
            actions.insert(0, lay_down := LayDown(seat, [move.meld() for move in contract]))
            contract.sort(key=lambda move: lay_down.melds.index(move.meld()))
            additions += enumerate(contract, len(table))
            table += lay_down.melds
        actions += [LayMeld(seat, meld) for meld in new_melds]
        table += new_melds
        for target, move in additions:
            for card, end in move.lay_offs:
                actions.append(LayOff(seat, card, target, end=end))
                table[target] = with_card(table[target], card, end)[0]
        laid = tuple(on_table(meld, seat) for meld in table)
        return (*actions, *self._ending(solution.left, laid))

    def _ending(self, left: Cards, table: Table) -> tuple[Action, ...]:
        if not left:
            return ()
        if self.referee.must_keep(left):
            return (Pass(self.seat),)
        card = max(in_order(left), key=self.costs.worth)
        barred = bar_to_call(self.game, card, len(left) - 1, Openings(self.rules, table))
        return (Discard(self.seat, card, shanghai=not barred),)
