"""The one check that decides whether an action is legal, in the order of `spec/refusals.md`."""

from collections.abc import Callable
from typing import Any, get_args

from ..._base.checks import wrong_type
from ..._cards.piles import holds
from ..._referee.refusing import IllegalAction, forbid
from ..._referee.verdict import Verdict, Violation
from ..actions import (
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
from ..state import (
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
    against_a_call,
    as_game,
    hand_of,
)
from . import melding
from .priority import against_a_claim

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
    raise IllegalAction([_out_of_turn(game, action)])


def as_action(action: object) -> Action:
    if type(action) not in ACTION_TYPES:
        raise wrong_type("action", "an Action, such as DrawStock(0)", action)
    return action  # type: ignore[return-value]


def _is_own(game: Game, action: Action) -> bool:
    return not isinstance(game, View) or game.seat == action.player


def _out_of_turn(game: Game, action: Action) -> Violation:
    seat, refuse = as_action(action).player, game._referee.refuse
    if game.phase is GAME_OVER:
        return refuse["game.over"]
    if _is_own(game, action) and 0 <= seat < game.players:
        if seat == game.to_act:
            return refuse("turn.phase", phase=str(game.phase))
        if (game.phase, type(action)) in ((BUY, Buy), (SHANGHAI, CallShanghai)):
            barred = against_a_claim(game, seat) if seat != game.turn else None
            code = "buy.priority" if game.phase is BUY else "shanghai.priority"
            return barred or refuse(code, to_act=game.to_act)
    return refuse("turn.player", player=seat, to_act=game.to_act)


def against_taking_the_discard(game: Public) -> Violation | None:
    if game.offer is None:
        return game._referee.refuse["turn.draw"]
    return game._referee.turn.against_taking_the_discard(game.down[game.turn], game.turns_played)


def _always(game: Game, action: Action) -> Action:
    return action


def _draw_discard(game: Game, action: DrawDiscard) -> Action:
    forbid(against_taking_the_discard(game))
    return action


def _discard(game: Game, action: Discard) -> Action:
    hand, card, referee = hand_of(game, action.player), action.card, game._referee
    if not holds(hand, card):
        forbid(referee.refuse("hand.holds", (card,)))
    if referee.last_card.must_keep(hand):
        forbid(referee.refuse("out.meld", hand))
    forbid(referee.turn.against_discarding(card, hand))
    if action.shanghai:
        forbid(against_a_call(game, card, len(hand) - 1))
    return action


def _keep(game: Game, action: Pass) -> Action:
    if not game._referee.last_card.must_keep(hand_of(game, action.player)):
        forbid(game._referee.refuse["turn.discard"])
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
