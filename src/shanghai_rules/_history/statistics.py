"""What each seat did in each round."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .._base.values import public
from .._game.events import Bought, LaidDown, RoundEnded
from .moves import Step


@public
class RoundStatistics(NamedTuple):
    """A round that has ended, and who `went_out`. The other fields have an entry for each seat.

    `down_in_turn` is the seat's own turn, counted from 1, in which it laid down, or `None`.

    >>> start = sh.position(sh.MAY_I, ["4C 4D 4H 9C 9D 9H KH", "2C", "AS"], phase="play")
    >>> sh.History.from_state(start).play(0, *sh.best_play(start)).statistics()
    (RoundStatistics(round=1, buys=(0, 0, 0), down_in_turn=(1, None, None), went_out=0, scores=(0, 5, 20)),)
    """  # noqa: E501

    round: int
    buys: tuple[int, ...]
    down_in_turn: tuple[int | None, ...]
    went_out: int | None
    scores: tuple[int, ...]


def statistics(steps: Iterable[Step], players: int) -> Iterator[RoundStatistics]:
    buys, down = [0] * players, dict[int, int]()
    for step in steps:
        for event in step.events:
            match event:
                case Bought():
                    buys[event.player] += 1
                case LaidDown():
                    down[event.player] = step.before.turns_played // players + 1
                case RoundEnded(round=round, result=result):
                    turns = tuple(map(down.get, range(players)))
                    yield RoundStatistics(round, tuple(buys), turns, result.went_out, result.scores)
                    buys, down = [0] * players, {}
