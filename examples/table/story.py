"""What each person is told has happened. The sentences are the library's."""

from collections.abc import Iterable, Sequence

import shanghai_rules as sh

from .store import Game, Line

UNLOGGED = (sh.TurnBegan, sh.Passed, sh.Declined)


def tell(what: sh.Violation | sh.Advice, seen: sh.View, names: Sequence[str]) -> str:
    return sh.describe(what, seen, names=names, you=seen.seat)


def refusal(action: sh.Action, seen: sh.View, names: Sequence[str]) -> str:
    return tell(sh.validate_action(seen, action).violations[0], seen, names)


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


def rival_claims(game: Game, after: sh.History) -> dict[int, list[str]]:
    """For each person: who else got the discard as the window closed, and why a claim lost."""
    told = {}
    for seat in game.people:
        for event in after.events(seat, game.history.version):
            if isinstance(event, sh.Bought | sh.CalledShanghai) and event.player != seat:
                told[seat] = [sh.describe(event, names=game.names)]
                if (claim := game.reply_of(seat)) and claim != sh.Pass(seat):
                    seen = sh.view(asked(game.state, event.player), seat)
                    told[seat].append(refusal(claim, seen, game.names))
    return told


def asked(state: sh.State, seat: int) -> sh.State:
    """The game as it would be if the seats ahead of this one passed."""
    while state.to_act not in (seat, None):
        state = sh.apply(state, sh.Pass(state.to_act))
    return state
