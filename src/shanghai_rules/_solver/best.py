"""The best rest of a turn: what each choice costs, and the actions that carry one out."""

from collections.abc import Iterator
from math import inf

from .._base.effort import Effort
from .._base.errors import ShanghaiError
from .._cards.card import Cards
from .._cards.piles import in_order, without
from .._game.actions import Action, Discard, LayDown, LayMeld, LayOff, Pass, SwapJoker
from .._game.calling import bar_to_call
from .._game.legality import may_meld_more
from .._game.openings import Openings
from .._game.state import PLAY, Game, State, View, as_game, hand_of
from .._game.table import Table, TableMeld, laid_off, on_table, swapped
from .._melds.meld import Meld
from .._melds.search.lay_downs import contract_search, new_meld_searches
from .choices import Target
from .costs import Costs
from .cover import Cover, Solution
from .means import Means
from .moves import Move, Moves
from .wilds import Swap, in_turn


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


class _Turn:
    def __init__(self, game: Game, effort: Effort) -> None:
        self.game, self.rules, self.seat = game, game.rules, game.turn
        self.hand, self.costs, self.effort = hand_of(game, self.seat), Costs(game), effort
        self.referee = referee = game._referee
        self.down = game.down[self.seat]
        if self.down:
            self.may_add = may_meld_more(game)
        else:
            self.may_add = referee.allows_more_in_same_turn and not referee.all_at_once

    def plays(self) -> Iterator[tuple[Action, ...]]:
        game, hand = self.game, self.hand
        yield self._ending(hand, game.table)
        if not self.down and not contract_search(self.rules, game.round).first(hand):
            return
        # Half a point more than just discarding, so that melding wins a tie.
        to_beat = inf if self.down else self.costs.of_not_laying_down(hand) + 0.5
        self.effort.spend(500)
        means = Means(game, hand, may_add=self.may_add)
        cover = Cover(self.costs, means, self._targets(means), self.effort)
        for solution in cover.solutions(to_beat):
            self.effort.spend(300)
            yield self._actions(solution)

    def _targets(self, means: Means) -> list[Target]:
        """The melds on the table, then the contract's slots, then new melds."""
        rules, round, moves = self.rules, self.game.round, Moves(self.game, means, self.effort)
        targets = [Target(moves.on_table(laid) if self.may_add else ()) for laid in self.game.table]
        if not self.down:
            search = contract_search(rules, round)
            spare = 0 if search.exact else max(len(self.hand) - search.contract.cards, 0)
            slots = search.slots(spare, spare)
            for slot, each in zip(slots, moves.for_contract(search, slots), strict=True):
                targets.append(Target(each, slot.melds, slot.size))
        if self.may_add:
            size = len(self.hand)
            for search in new_meld_searches(rules, round):
                if search.may_hold(self.hand + means.prizes):
                    (slot,) = search.slots(size, size)
                    targets.append(Target(moves.new_melds(slot), size // 3))
        return targets

    def _actions(self, solution: Solution) -> tuple[Action, ...]:
        """The lay-down, the swaps, the new melds, the lay-offs and the discard, in that order."""
        seat, table, wilds = self.seat, list(self.game.table), iter(solution.wilds)
        slots = 0 if self.down else len(contract_search(self.rules, self.game.round).slots(0, 0))

        def meld_of(move: Move) -> Meld:
            assert move.start
            return Meld(move.start.kind, [card or next(wilds) for card in move.start.places])

        additions = [(at, move) for at, move in solution.moves if at < len(table)]
        contract = [(meld_of(m), m) for at, m in solution.moves if 0 <= at - len(table) < slots]
        new_melds = [meld_of(move) for at, move in solution.moves if at - len(table) >= slots]
        actions: list[Action] = []
        if contract:
            actions.append(lay_down := LayDown(seat, [meld for meld, _ in contract]))
            contract.sort(key=lambda each: lay_down.melds.index(each[0]))
            additions += enumerate([move for _, move in contract], len(table))
            table += [on_table(meld, seat) for meld in lay_down.melds]
        hand = without(self.hand, [card for meld, _ in contract for card in meld.cards])
        swaps = [(target, swap) for target, move in additions for swap in move.swaps]
        for index in in_turn([swap for _, swap in swaps], hand, self.effort) or ():
            target, swap = swaps[index]
            at = self._place(table[target], swap)
            actions.append(SwapJoker(seat, swap.card, target, at=at))
            table[target] = swapped(table[target], swap.card, at)
        actions += [LayMeld(seat, meld) for meld in new_melds]
        table += [on_table(meld, seat) for meld in new_melds]
        for target, move in additions:
            for named, end in move.lay_offs:
                card = named or next(wilds)
                actions.append(LayOff(seat, card, target, end=end))
                table[target] = laid_off(table[target], card, end, seat)
        return (*actions, *self._ending(solution.left, tuple(table)))

    def _place(self, laid: TableMeld, swap: Swap) -> int:
        if swap.at is not None:
            return swap.at
        own = [seat == self.seat for seat in laid.played_by]
        return list(zip(laid.meld.cards, own, strict=True)).index((swap.won, swap.own))

    def _ending(self, left: Cards, table: Table) -> tuple[Action, ...]:
        if not left:
            return ()
        if self.referee.must_keep(left):
            return (Pass(self.seat),)
        card = max(in_order(left), key=self.costs.worth)
        if not self.referee.allows_calls:  # so the table need not be indexed
            return (Discard(self.seat, card),)
        barred = bar_to_call(self.game, card, len(left) - 1, Openings(self.rules, table))
        return (Discard(self.seat, card, shanghai=not barred),)
