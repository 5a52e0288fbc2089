"""Who is asked about a discard, and in what order. It goes by public facts alone."""

from ..._referee.verdict import Violation
from ..state import BUY, SHANGHAI, Game, hand_size


def seat_after(seat: int, players: int) -> int:
    return (seat + 1) % players


def next_in_line(turn: int, asked: int, players: int) -> int | None:
    """The seat after `asked`, or `None` if that is the seat whose turn it is."""
    seat = seat_after(asked, players)
    return None if seat == turn else seat


def against_a_claim(game: Game, seat: int) -> Violation | None:
    """The rule that keeps a seat from being asked to buy or to call."""
    if game.phase is SHANGHAI:
        return game._referee.turn.against_a_caller(hand_size(game, seat))
    left, own_discard = game.buys_left[seat], game.discarder == seat
    return game._referee.buying.against_buying(left, own_discard, game.down[seat])


def next_to_ask(game: Game, asked: int) -> int | None:
    """The next seat after `asked` that may claim the discard."""
    if game.phase is BUY and game.buys_left.count(0) == game.players:
        return None  # the usual case late in a long round
    seat = next_in_line(game.turn, asked, game.players)
    while seat is not None and against_a_claim(game, seat):
        seat = next_in_line(game.turn, seat, game.players)
    return seat


def turn_is_asked(game: Game) -> bool:
    """Whether the player whose turn it is gets asked to buy, before the others are."""
    must_buy = game.phase is BUY and game._referee.turn.must_buy(game.turns_played)
    return must_buy and not against_a_claim(game, game.turn)


def still_to_ask(game: Game) -> list[int]:
    """The seat that is being asked about a discard, if any, and the seats to be asked after it."""
    seats = []
    seat = game.to_act if game.phase in (BUY, SHANGHAI) else None
    while seat is not None:
        seats.append(seat)
        seat = next_to_ask(game, seat)
    return seats
