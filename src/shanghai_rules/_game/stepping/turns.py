"""How play moves on by itself between actions: asking, drawing from the stock, ending a turn."""

from .. import events as ev
from ..chance import Stream
from ..events import Log
from ..judging.priority import next_to_ask, seat_after
from ..state import BUY, DRAW, PLAY, Ending
from .draft import Draft
from .rounds import end_round, is_stuck


def ask_next(game: Draft, asked: int, log: Log) -> None:
    """Ask the next seat about the discard, or go on with the turn when nobody is left."""
    seat = next_to_ask(game, asked)
    if seat is not None:
        game.to_act = seat
    elif game.phase is BUY:
        resume_turn(game, log)
    else:
        end_turn(game, log)


def resume_turn(game: Draft, log: Log) -> None:
    """Go on with the turn once the buying is over."""
    if game._referee.buying.asks_after_draw:
        begin_play(game)
    else:
        draw_for_turn(game, log)


def begin_play(game: Draft) -> None:
    game.phase, game.to_act, game.offer = PLAY, game.turn, None


def draw_for_turn(game: Draft, log: Log) -> None:
    if draw_from_stock(game, game.turn, log):
        begin_play(game)
    else:
        end_round(game, Ending.BLOCKED, log)


def draw_from_stock(game: Draft, seat: int, log: Log, *, penalty: bool = False) -> bool:
    """Give a seat the top of the stock, if there is any card to be had."""
    if not game.stock:
        if len(game.discards) < 2 or game.reshuffles == game._referee.reshuffle_limit:
            return False
        stream = Stream(game.seed, "reshuffle", game.round, game.reshuffles)
        game.stock = stream.shuffled(game.lift_covered_discards())
        game.reshuffles += 1
        if log is not None:
            log.append(ev.Reshuffled(len(game.stock)))
    card, game.stock = game.stock[-1], game.stock[:-1]
    game.give(seat, card)
    if log is not None:
        log.append(ev.DrewStock(seat, card, penalty=penalty))
    return True


def end_turn(game: Draft, log: Log) -> None:
    game.turns_played += 1
    if game.turns_played == game._referee.turn_limit or (all(game.down) and is_stuck(game)):
        end_round(game, Ending.BLOCKED, log)
        return
    game.turn = game.to_act = seat_after(game.turn, game.players)
    game.phase, game.down_this_turn = DRAW, False
    if log is not None:
        log.append(ev.TurnBegan(game.turn))


def go_out(game: Draft, log: Log) -> None:
    game.turns_played += 1
    end_round(game, Ending.OUT, log)
