"""The rules of buying."""

from .state import Public

Buys = tuple[int | None, ...]


def bar_to_buying(game: Public, seat: int) -> str | None:
    """The ID of the rule that keeps a seat from buying the top discard, if any."""
    if game.buys_left[seat] == 0:
        return "buy.limit"
    referee = game._referee
    if not referee.allows_buying_own_discard and game.discarder == seat:
        return "buy.own-discard"
    if not referee.allows_buying_when_down and game.down[seat]:
        return "buy.down"
    return None


def full_buys(game: Public) -> Buys:
    return (game._referee.buy_limit,) * game.players


def buys_at_deal(game: Public) -> Buys:
    referee = game._referee
    if referee.renews_buys or game.round == 1:
        return full_buys(game)
    more = (referee.buy_limit or 0) if referee.carries_buys else 0
    return tuple([None if left is None else left + more for left in game.buys_left])


def buys_after(game: Public, buyer: int) -> Buys:
    return tuple(
        [left - 1 if left and seat == buyer else left for seat, left in enumerate(game.buys_left)]
    )


def nobody_can_buy_enough(game: Public) -> bool:
    """Whether every hand, as dealt, is too small for the contract even with all its buys."""
    referee = game._referee
    needed = referee.buys_needed(referee.cards_dealt)
    return all(left is not None and left < needed for left in game.buys_left)
