"""The best rest of a turn, and which searches it takes to find it."""

from collections.abc import Iterator
from math import inf

from .._base.effort import Effort
from .._base.errors import ShanghaiError
from .._cards.piles import in_order
from .._game.actions import Action, Discard, Pass
from .._game.openings import Openings
from .._game.state import PLAY, Game, State, View, as_game
from .costs import Costs
from .plays import melding_plays, swapping_plays
from .relaying import Relaying
from .turn import Turn


def best_play(state_or_view: State | View) -> tuple[Action, ...]:
    """The actions for the rest of the turn, in the phase "play".

    The actions go out if that is possible. Otherwise they leave the best score, were the round to
    end there. The solver looks only at what the player may know, and calls "Shanghai!" on a
    playable discard.

    >>> state = sh.position(sh.MAY_I, ["4C 4D 4S 9C 9D JK KH", "2C", "3C"], phase="play")
    >>> [str(action) for action in sh.best_play(state)]
    ['lay down 4♣ 4♦ 4♠ and 9♣ 9♦ JK', 'discard K♥']
    """
    game = as_game(state_or_view)
    if game.phase is not PLAY:
        raise ShanghaiError(f'best_play is for the phase "play", and this is "{game.phase}".')
    if isinstance(game, View) and game.seat != game.turn:
        raise ShanghaiError(f"best_play needs the view of seat {game.turn}, whose turn it is.")
    *_, best = better_plays(game, Effort())
    return best


def better_plays(game: Game, effort: Effort) -> Iterator[tuple[Action, ...]]:
    """Plays that each beat the last, so that a caller in a hurry can stop before the best."""
    goals = game._referee.goals
    turn, to_beat = Turn.of(game, goals[0]), inf
    yield _to_the_end(turn)
    if not turn.down:
        cost = Costs(turn, stays_up=True).of_leaving(turn.hand)
        for play in swapping_plays(turn, cost, effort) if turn.swaps_first else ():
            cost = play.cost
            yield _to_the_end(play.turn)
        to_beat = cost + 0.5  # so that laying down wins a tie
    for start in [turn] if turn.down else [Turn.of(game, goal) for goal in goals]:
        if turn.may_swap and not turn.referee.swaps.keeps_wild:
            plays = Relaying(start, to_beat, effort).plays()
        else:
            plays = melding_plays(start, to_beat, effort, may_swap=turn.may_swap)
        for play in plays:
            to_beat = play.cost
            yield _to_the_end(play.turn)


def _to_the_end(turn: Turn) -> tuple[Action, ...]:
    seat, left, actions, referee = turn.seat, turn.hand, turn.actions, turn.referee
    if not left:
        return actions
    if referee.last_card.must_keep(left):
        return (*actions, Pass(seat))
    card = max(referee.turn.discardable(in_order(left)), key=referee.points.worth)
    playable = referee.turn.has_calls and card in Openings(referee.melds, turn.table)
    barred = referee.turn.against_a_call(card, len(left) - 1, playable)
    return (*actions, Discard(seat, card, shanghai=not barred))
