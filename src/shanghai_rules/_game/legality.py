"""The one check that decides whether an action is legal, in the order of `spec/refusals.md`."""

from collections.abc import Callable
from typing import Any, get_args

from .._base.checks import wrong_type
from .._cards.piles import holds
from .._melds.verdict import Verdict
from . import melding, refusals
from .actions import (
    Action,
    Buy,
    CallShanghai,
    Deal,
    Discard,
    DrawDiscard,
    DrawStock,
    LayDown,
    LayMeld,
    LayOff,
    Pass,
    SwapJoker,
)
from .calling import bar_to_call
from .priority import bar_to_claim
from .refusals import IllegalAction
from .state import (
    BUY,
    DRAW,
    GAME_OVER,
    PLAY,
    ROUND_OVER,
    SHANGHAI,
    Game,
    Phase,
    Public,
    State,
    View,
    as_game,
    hand_of,
)

ACTION_TYPES: tuple[type, ...] = get_args(Action)


def validate_action(state_or_view: State | View, action: Action) -> Verdict[Action]:
    """The action as `legal_actions` lists it, or the rule that it breaks.

    A view refuses every action but its own seat's, so the verdict is safe to send to that seat.

    >>> state = sh.position(sh.MAY_I, ["5H 6H", "2C", "3C"], phase="play")
    >>> sh.validate_action(state, sh.Discard(0, "KS")).violations[0].code
    'hand.holds'
    """
    try:
        return Verdict((check(as_game(state_or_view), action),), ())
    except IllegalAction as refusal:
        return Verdict((), refusal.violations)


def check(game: Game, action: Action) -> Action:
    """The action with nothing left out. It raises `IllegalAction` if it is refused."""
    judge = JUDGES[game.phase].get(type(action))
    if judge and action.player == game.to_act and (type(game) is State or _is_own(game, action)):
        return judge(game, action)
    raise _out_of_turn(game, action)


def as_action(action: object) -> Action:
    if type(action) not in ACTION_TYPES:
        raise wrong_type("action", "an Action, such as DrawStock(0)", action)
    return action  # type: ignore[return-value]


def _is_own(game: Game, action: Action) -> bool:
    return not isinstance(game, View) or game.seat == action.player


def _out_of_turn(game: Game, action: Action) -> IllegalAction:
    seat = as_action(action).player
    if game.phase is GAME_OVER:
        return refusals.game_over()
    if not _is_own(game, action) or not 0 <= seat < game.players:
        return refusals.player(game, seat)
    if seat == game.to_act:
        return refusals.phase(game)
    if (game.phase, type(action)) in ((BUY, Buy), (SHANGHAI, CallShanghai)):
        if seat != game.turn and (bar := bar_to_claim(game, seat)):
            return refusals.barred(game, bar, game.discards[-1])
        return refusals.priority(game)
    return refusals.player(game, seat)


def may_draw_discard(game: Public) -> bool:
    """Whether the player whose turn it is may take a discard that is on offer."""
    return game._referee.allows_discard_when_down or not game.down[game.turn]


def _always(game: Game, action: Action) -> Action:
    return action


def _draw_discard(game: Game, action: DrawDiscard) -> Action:
    if game.offer is None:
        raise refusals.plain(game, "turn.draw")
    if not may_draw_discard(game):
        raise refusals.plain(game, "turn.stock-only")
    return action


def _discard(game: Game, action: Discard) -> Action:
    hand, card = hand_of(game, action.player), action.card
    if not holds(hand, card):
        raise refusals.not_held((card,))
    referee = game._referee
    if referee.must_keep(hand):
        raise refusals.plain(game, "out.meld", hand)
    if action.shanghai and (bar := bar_to_call(game, card, len(hand) - 1)):
        raise refusals.barred(game, bar, card)
    return action


def _keep(game: Game, action: Pass) -> Action:
    if not game._referee.must_keep(hand_of(game, action.player)):
        raise refusals.plain(game, "turn.discard")
    return action


JUDGES: dict[Phase, dict[type, Callable[[Game, Any], Action]]] = {
    DRAW: {DrawDiscard: _draw_discard, DrawStock: _always},
    BUY: {Buy: _always, Pass: _always},
    PLAY: {
        LayDown: melding.lay_down,
        LayMeld: melding.lay_meld,
        LayOff: melding.lay_off,
        SwapJoker: melding.swap,
        Discard: _discard,
        Pass: _keep,
    },
    SHANGHAI: {CallShanghai: melding.call, Pass: _always},
    ROUND_OVER: {Deal: _always},
    GAME_OVER: {},
}
