"""The one check that decides whether an action is legal, in the order of `spec/refusals.md`."""

from collections.abc import Callable
from typing import Any, get_args

from .._base.checks import wrong_type
from .._cards.card import Card, Cards
from .._cards.piles import holds, lacking, without
from .._melds.lay_down import judge_lay_down
from .._melds.lay_off import judge_lay_off
from .._melds.meld import SET, End, Meld
from .._melds.readings import judge_meld
from .._melds.refusals import which_end
from .._melds.swaps import gives_up_wilds, swaps
from .._melds.verdict import Verdict, Violation
from . import refusals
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
        return refusals.plain(game, "game.over")
    if not _is_own(game, action) or not 0 <= seat < game.players:
        return refusals.player(game, seat)
    if seat == game.to_act:
        return refusals.phase(game)
    if (game.phase, type(action)) in ((BUY, Buy), (SHANGHAI, CallShanghai)):
        if seat != game.turn and (bar := bar_to_claim(game, seat)):
            return refusals.barred(game, bar, game.discards[-1])
        return refusals.priority(game)
    return refusals.player(game, seat)


def may_meld_more(game: Public) -> bool:
    """Whether the player whose turn it is may lay off, lay new melds and swap."""
    return game._referee.allows_more_in_same_turn if game.down_this_turn else game.down[game.turn]


def _always(game: Game, action: Action) -> Action:
    return action


def _draw_discard(game: Game, action: DrawDiscard) -> Action:
    if game.offer is None:
        raise refusals.plain(game, "turn.draw")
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


def _lay_down(game: Game, action: LayDown) -> Action:
    if game.down[action.player]:
        raise refusals.plain(game, "turn.lay-down")
    cards = tuple([card for meld in action.melds for card in meld.cards])
    left, referee = _hand_after(game, cards), game._referee
    if violations := judge_lay_down(game.rules, referee, action.melds).violations:
        raise IllegalAction(violations)
    _check_discard_kept(game, cards, left)
    if left and referee.all_at_once:
        raise refusals.not_all_at_once(game, left)
    return action


def _lay_meld(game: Game, action: LayMeld) -> Action:
    if not game._referee.allows_new_melds:
        raise refusals.plain(game, "turn.new-melds")
    _check_down(game)
    left = _hand_after(game, action.meld.cards)
    found = judge_meld(game.rules, action.meld)
    if isinstance(found, Violation):
        raise IllegalAction([found])
    _check_discard_kept(game, action.meld.cards, left)
    return action


def _lay_off(game: Game, action: LayOff) -> Action:
    _check_down(game)
    left = _hand_after(game, (action.card,))
    end = _end_for(game, action.card, action.target, action.end)
    _check_discard_kept(game, (action.card,), left)
    return (
        action if end is action.end else LayOff(action.player, action.card, action.target, end=end)
    )


def _swap(game: Game, action: SwapJoker) -> Action:
    referee, card = game._referee, action.card
    if not referee.allows_swaps:
        raise refusals.no_swap(game)
    _check_down(game)
    _hand_after(game, (card,))
    meld = _target(game, action.target)
    if not gives_up_wilds(referee, meld):
        raise refusals.no_swap(game)
    places = [at for each, at in swaps(referee, meld) if each is card and action.at in (None, at)]
    if not places:
        raise refusals.swap_fit(game, card)
    if len(places) > 1 and (meld.kind is not SET or len({meld.cards[at] for at in places}) > 1):
        raise refusals.swap_place(game, card, places)
    return SwapJoker(action.player, card, action.target, at=places[0])


def _call(game: Game, action: CallShanghai) -> Action:
    end = _end_for(game, game.discards[-1], action.target, action.end)
    return CallShanghai(action.player, action.target, end=end)


def _check_down(game: Game) -> None:
    if not may_meld_more(game):
        raise refusals.plain(game, "turn.same-turn" if game.down[game.turn] else "turn.down")


def _hand_after(game: Game, cards: Cards) -> Cards:
    hand = hand_of(game, game.turn)
    left = without(hand, cards)
    if len(left) + len(cards) > len(hand):
        raise refusals.not_held(lacking(hand, cards))
    return left


def _check_discard_kept(game: Game, cards: Cards, left: Cards) -> None:
    if not left and game._referee.must_discard_last:
        raise refusals.plain(game, "out.discard", cards)


def _target(game: Game, target: int) -> Meld:
    if not 0 <= target < len(game.table):
        raise refusals.no_target(game, target)
    return game.table[target].meld


def _end_for(game: Game, card: Card, target: int, end: End | None) -> End | None:
    ends = judge_lay_off(game.rules, _target(game, target), card, end)
    if isinstance(ends, Violation):
        raise IllegalAction([ends])
    if len(ends) > 1:
        raise IllegalAction([which_end(game.rules, card, tuple(map(str, ends)))])
    return ends[0]


JUDGES: dict[Phase, dict[type, Callable[[Game, Any], Action]]] = {
    DRAW: {DrawDiscard: _draw_discard, DrawStock: _always},
    BUY: {Buy: _always, Pass: _always},
    PLAY: {
        LayDown: _lay_down,
        LayMeld: _lay_meld,
        LayOff: _lay_off,
        SwapJoker: _swap,
        Discard: _discard,
        Pass: _keep,
    },
    SHANGHAI: {CallShanghai: _call, Pass: _always},
    ROUND_OVER: {Deal: _always},
    GAME_OVER: {},
}
