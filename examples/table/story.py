"""What each person is told has happened. The sentences are the library's."""

from collections.abc import Iterable, Sequence

import shanghai_rules as sh

from .store import Game, Line

UNLOGGED = (sh.TurnBegan, sh.Passed, sh.Declined)


def tell(what: sh.Violation | sh.Advice, seen: sh.View, names: Sequence[str]) -> str:
    return sh.describe(what, seen, names=names, you=seen.seat)


def lines(
    history: sh.History, since: int, people: Iterable[int], names: Sequence[str]
) -> list[Line]:
    return [
        (seat, sh.describe(event, names=names))
        for seat in people
        for event in history.events(seat, since)
        if not isinstance(event, UNLOGGED)
    ]


def hint(game: Game, seat: int) -> str:
    seen = sh.view(game.state, seat)
    best = sh.advise(seen, known=game.history.known_cards(seat))[:1]
    return tell(best[0], seen, game.names) if best else "You have nothing to decide just now."


def lost_claims(game: Game, after: sh.History) -> dict[int, tuple[str, str]]:
    """For each person whose claim lost as the window closed: who got the card, and by what rule."""
    told = {}
    for claim in game.replies:
        for event in after.events(claim.player, game.history.version):
            won = isinstance(event, sh.Bought | sh.CalledShanghai) and event.player != claim.player
            if won and not isinstance(claim, sh.Pass):
                seen = sh.view(asked(game.state, event.player), claim.player)
                reason = tell(sh.validate_action(seen, claim).violations[0], seen, game.names)
                told[claim.player] = sh.describe(event, names=game.names), reason
    return told


def asked(state: sh.State, seat: int) -> sh.State:
    """The game as it would be if the seats ahead of this one passed."""
    while state.to_act not in (seat, None):
        state = sh.apply(state, sh.Pass(state.to_act))
    return state
