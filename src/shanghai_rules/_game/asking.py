"""Who is asked about a discard, and in what order. It goes by public facts alone."""

from .state import BUY, CALLED, Public, State, View, hand_size

CARDS_TO_CALL = 2


def seat_after(seat: int, players: int) -> int:
    return (seat + 1) % players


def next_in_line(turn: int, asked: int, players: int) -> int | None:
    """The seat to consider after `asked`, until the line comes back round to `turn`."""
    seat = seat_after(asked, players)
    return None if seat == turn else seat


def bar_to_buying(game: Public, seat: int) -> str | None:
    """The ID of the rule that keeps a seat from buying the top discard, if any."""
    if game.buys_left[seat] == 0:
        return "buy.limit"
    buying = game.rules.buying
    if not buying.own_discard and game._marks[-1] % CALLED == seat:
        return "buy.own-discard"
    if not buying.when_down and game.down[seat]:
        return "buy.down"
    return None


def next_to_ask(game: State | View, asked: int) -> int | None:
    """The next seat after `asked` that may claim the discard, in the phase "buy" or "shanghai"."""
    buying = game.phase is BUY
    if buying and game.buys_left.count(0) == game.players:
        return None  # the usual case late in a long round
    while (seat := next_in_line(game.turn, asked, game.players)) is not None:
        if not bar_to_buying(game, seat) if buying else hand_size(game, seat) >= CARDS_TO_CALL:
            break
        asked = seat
    return seat


def still_to_ask(game: State | View) -> list[int]:
    """The seat that is being asked, and those that will be after it."""
    seats = []
    seat = game.to_act
    while seat is not None:
        seats.append(seat)
        seat = next_to_ask(game, seat)
    return seats
