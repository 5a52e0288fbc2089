"""What each person is told has happened. The sentences are the library's."""

from collections.abc import Iterable, Sequence

import shanghai_rules as sh

from .store import Game, Line

UNLOGGED = (sh.TurnBegan, sh.Passed, sh.Declined)


def tell(what: sh.Event | sh.Action | sh.Violation, seen: sh.View, names: Sequence[str]) -> str:
    return sh.describe(what, seen, names=names, you=seen.seat)


def lines(
    events: Iterable[sh.Event], state: sh.State, seat: int, names: Sequence[str]
) -> list[Line]:
    seen = sh.view(state, seat)
    return [(seat, tell(event, seen, names)) for event in events if not isinstance(event, UNLOGGED)]


def opening(state: sh.State, people: Iterable[int], names: Sequence[str]) -> list[Line]:
    return [
        line
        for seat in people
        for line in lines(sh.opening_events(state, seat), state, seat, names)
    ]


def step(game: Game, done: sh.Transition) -> list[Line]:
    """`game` is as it was before the step."""
    return [
        line
        for seat in game.people
        for line in lines(done.events(seat), game.state, seat, game.names)
    ]


def lost_claims(game: Game, action: sh.Action) -> dict[int, tuple[str, str]]:
    """For each person whose claim this action beats: who gets the card, and by what rule."""
    if isinstance(action, sh.Pass):
        return {}
    told = {}
    for claim in game.replies:
        if claim.player != action.player and not isinstance(claim, sh.Pass):
            seen = sh.view(game.state, claim.player)
            reason = sh.validate_action(seen, claim).violations[0]
            told[claim.player] = tell(action, seen, game.names), tell(reason, seen, game.names)
    return told
