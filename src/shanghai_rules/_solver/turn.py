"""A turn as the solver imagines it. Nothing here is judged: the searches make only legal moves."""

from typing import NamedTuple

from .._cards.card import Cards
from .._cards.piles import in_order, without
from .._game.actions import LayDown, LayMeld, LayOff, SwapJoker
from .._game.state import Game, hand_of
from .._game.table import Table, laid_off, on_table, swapped, with_meld
from .._referee.goal import Goal
from .._referee.referee import Referee

MeldingAction = LayDown | LayMeld | LayOff | SwapJoker


class Turn(NamedTuple):
    """The player's hand and the table, after some actions in a game."""

    game: Game
    goal: Goal  # the choice of the contract to lay, if the player isn't down
    hand: Cards
    table: Table
    down: bool
    actions: tuple[MeldingAction, ...] = ()

    @classmethod
    def of(cls, game: Game, goal: Goal) -> "Turn":
        return cls(game, goal, hand_of(game, game.turn), game.table, game.down[game.turn])

    @property
    def referee(self) -> Referee:
        return self.game._referee

    @property
    def seat(self) -> int:
        return self.game.turn

    @property
    def may_add(self) -> bool:
        """Whether the player may lay off and lay new melds in this turn, once they are down."""
        was_down, referee = self.game.down[self.seat], self.referee
        if not was_down and referee.last_card.all_at_once:
            return False
        return not referee.turn.against_adding(True, self.game.down_this_turn or not was_down)

    @property
    def swaps_first(self) -> bool:
        """Whether swaps may come before the lay-down. If so, no swap gains by coming after it."""
        return not self.down and self.referee.swaps.before_down

    @property
    def may_swap(self) -> bool:
        return self.swaps_first or (self.referee.swaps.when_down and self.may_add)

    def after(self, action: MeldingAction) -> "Turn":
        game, goal, hand, table, down, actions = self
        if isinstance(action, LayOff):
            hand = without(hand, (action.card,))
            grown = laid_off(table[action.target], action.card, action.end, game.turn)
            table = with_meld(table, action.target, grown)
        elif isinstance(action, SwapJoker):
            laid, at = table[action.target], action.at or 0
            hand, wild = without(hand, (action.card,)), laid.meld.cards[at]
            table = with_meld(table, action.target, swapped(laid, action.card, at))
            if (onto := action.onto) is None:
                hand = in_order((*hand, wild))
            else:
                table = with_meld(table, onto, laid_off(table[onto], wild, action.end, game.turn))
        else:
            melds = action.melds if isinstance(action, LayDown) else (action.meld,)
            hand = without(hand, [card for meld in melds for card in meld.cards])
            table += tuple([on_table(meld, game.turn) for meld in melds])
            down = down or isinstance(action, LayDown)
        return Turn(game, goal, hand, table, down, (*actions, action))


class CostedTurn(NamedTuple):
    """A turn that has only its discard to come, and what it costs."""

    cost: float  # whole points, plus a tiny fraction for each swap
    turn: Turn
