"""From one state to the next.

`apply` asks `legality.check`, copies the state into a draft, lets one function below change the
draft, and freezes it. Those functions trust the check. Each also logs what it did, when it is given
a log, so the events can't drift from the game.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from ..._base.checks import wrong_type
from ..._cards.card import Card
from ..._cards.meld import End, Meld
from ..._cards.piles import without
from ..._referee.buying import buys_after
from .. import events as ev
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
from ..chance import Stream
from ..events import Log
from ..judging.legality import check
from ..judging.priority import turn_is_asked
from ..state import BUY, DRAW, PLAY, SHANGHAI, Ending, State, openings, top_is_live
from ..table import laid_off, on_table, swapped, with_meld
from .draft import Draft, draft_of
from .rounds import deal, end_round
from .turns import ask_next, draw_for_turn, draw_from_stock, end_turn, go_out, resume_turn

T = TypeVar("T")


def apply(state: State, action: Action) -> State:
    """The state after the action. It raises `IllegalAction` if the rules refuse it.

    >>> state = sh.new_game(sh.MAY_I, players=4, seed=7)
    >>> after = sh.apply(state, sh.DrawDiscard(1))
    >>> str(state.phase), str(after.phase), len(after.hands[1])
    ('draw', 'play', 12)
    """
    return step(state, action, None)


def step(state: State, action: Action, log: Log) -> State:
    if type(state) is not State:
        raise wrong_type("state", "a State", state)
    action = check(state, action)
    game = draft_of(state)
    game.step += 1
    STEPS[type(action)](game, action, log)
    return game.done()


def _draw_discard(game: Draft, action: DrawDiscard, log: Log) -> None:
    card = game.lift_discard()
    game.give(action.player, card)
    game.phase = PLAY
    if log is not None:
        log.append(ev.DrewDiscard(action.player, card))
    if game._referee.buying.offers_under_a_draw and top_is_live(game):
        game.phase, game.offer = BUY, game.discards[-1]
        ask_next(game, action.player, log)
        if log is not None and game.offer:
            log.append(ev.Uncovered(game.offer))


def _draw_stock(game: Draft, action: DrawStock, log: Log) -> None:
    if game.offer is None:
        draw_for_turn(game, log)
        return
    if log is not None and not game._referee.turn.must_buy(game.turns_played):
        log.append(ev.Declined(action.player, game.offer))
    if game._referee.buying.asks_after_draw and not draw_from_stock(game, game.turn, log):
        end_round(game, Ending.BLOCKED, log)
        return
    game.phase = BUY
    if not turn_is_asked(game):
        ask_next(game, action.player, log)


def _buy(game: Draft, action: Buy, log: Log) -> None:
    seat, card = action.player, game.lift_discard()
    game.give(seat, card)
    game.buys_left = buys_after(game.buys_left, seat)
    if log is not None:
        log.append(ev.Bought(seat, card))
    for _ in range(game._referee.buying.penalty_cards):
        draw_from_stock(game, seat, log, penalty=True)
    if game._referee.buying.offers_under_a_buy and top_is_live(game):
        game.phase, game.to_act, game.offer = DRAW, game.turn, game.discards[-1]
        if log is not None:
            log.append(ev.Uncovered(game.offer))
    else:
        resume_turn(game, log)


def _pass(game: Draft, action: Pass, log: Log) -> None:
    if log is not None:
        log.append(ev.Passed(action.player))
    if game.phase is PLAY:
        end_turn(game, log)
    else:
        ask_next(game, action.player, log)


def _lay_down(game: Draft, action: LayDown, log: Log) -> None:
    game.down, game.down_this_turn = _with(game.down, action.player, True), True
    if log is not None:
        log.append(ev.LaidDown(action.player, action.melds))
    _lay(game, action.melds, log)


def _lay_meld(game: Draft, action: LayMeld, log: Log) -> None:
    if log is not None:
        log.append(ev.LaidMeld(action.player, action.meld))
    _lay(game, (action.meld,), log)


def _lay_off(game: Draft, action: LayOff, log: Log) -> None:
    game.remove(action.player, action.card)
    _add_to_meld(game, action.player, action.card, action.target, action.end)
    if log is not None:
        log.append(ev.LaidOff(action.player, action.card, action.target, action.end))
    if not game.hands[action.player]:
        go_out(game, log)


def _swap(game: Draft, action: SwapJoker, log: Log) -> None:
    laid, at = game.table[action.target], action.at or 0
    game.table = with_meld(game.table, action.target, swapped(laid, action.card, at))
    wild = laid.meld.cards[at]
    game.remove(action.player, action.card)
    game.give(action.player, wild)
    if log is not None:
        log.append(ev.SwappedJoker(action.player, action.card, wild, action.target, at))
    if action.onto is not None:
        _lay_off(game, LayOff(action.player, wild, action.onto, end=action.end), log)


def _discard(game: Draft, action: Discard, log: Log) -> None:
    seat, card = action.player, action.card
    game.remove(seat, card)
    game.add_discard(card, seat, action.shanghai)
    if log is not None:
        log.append(ev.Discarded(seat, card, action.shanghai))
    if not game.hands[seat]:
        go_out(game, log)
    elif action.shanghai:
        end_turn(game, log)
    elif game._referee.turn.has_calls and card in openings(game):
        game.phase, game.offer = SHANGHAI, card
        ask_next(game, seat, log)
    else:
        game.offer = card
        end_turn(game, log)


def _call(game: Draft, action: CallShanghai, log: Log) -> None:
    caller, card = action.player, game.lift_discard()
    _add_to_meld(game, caller, card, action.target, action.end)
    hand = game.hands[caller]
    taken = hand[Stream(game.seed, "call", game.round, game.turns_played).below(len(hand))]
    game.remove(caller, taken)
    game.give(game.turn, taken)
    if log is not None:
        log.append(ev.CalledShanghai(caller, card, action.target, action.end))
        log.append(ev.TookCard(game.turn, caller, taken))
    end_turn(game, log)


def _deal(game: Draft, action: Deal, log: Log) -> None:
    game.set_round(game.round + 1)
    game.dealer, game.buys_left = action.player, game._referee.buying.at_the_deal(game.buys_left)
    deal(game, log)


STEPS: dict[type, Callable[[Draft, Any, Log], None]] = {
    DrawDiscard: _draw_discard,
    DrawStock: _draw_stock,
    Buy: _buy,
    Pass: _pass,
    LayDown: _lay_down,
    LayMeld: _lay_meld,
    LayOff: _lay_off,
    SwapJoker: _swap,
    Discard: _discard,
    CallShanghai: _call,
    Deal: _deal,
}


def _lay(game: Draft, melds: tuple[Meld, ...], log: Log) -> None:
    seat = game.turn
    hand = without(game.hands[seat], [card for meld in melds for card in meld.cards])
    game.hands = _with(game.hands, seat, hand)
    game.table += tuple([on_table(meld, seat) for meld in melds])
    if not hand:
        go_out(game, log)


def _add_to_meld(game: Draft, seat: int, card: Card, target: int, end: End | None) -> None:
    game.table = with_meld(game.table, target, laid_off(game.table[target], card, end, seat))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
