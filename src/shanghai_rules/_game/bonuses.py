"""The bonuses within the scores of a round that has just ended."""

from .state import GAME_OVER, ROUND_OVER, Ending, State, View, as_game
from .stepping.round_scores import round_scores
from .table import is_clean


def bonuses(state_or_view: State | View) -> tuple[dict[str, int], ...]:
    """For each seat, the points that each bonus added to its score in the round just ended.

    The keys are `perfect_cut`, and `one_turn` or else `clean`, as `score_hand` names them. The
    points are negative where the lowest total wins. During a round, nobody has any.

    >>> rules = sh.MAY_I.replace({"scoring.one_turn_bonus": 25})
    >>> state = sh.position(rules, ["9C 9D 9H 4C 4D 4S KH", "2C", "3C"], phase="play")
    >>> state = sh.apply(state, sh.parse_action("lay 9c 9d 9h, 4c 4d 4s", sh.view(state, 0)))
    >>> sh.bonuses(sh.apply(state, sh.Discard(0, "KH")))
    ({'one_turn': -25}, {}, {})
    """
    game = as_game(state_or_view)
    found: tuple[dict[str, int], ...] = tuple({} for _ in range(game.players))
    if game.phase not in (ROUND_OVER, GAME_OVER) or game.results[-1].ending is Ending.VOID:
        return found
    referee, (scores, out, _) = game._referee, game.results[-1]
    cutter = referee.deal.cutter(game.dealer, game.players)
    if cut := referee.points.score((), (), (), down=False, cut=game.perfect_cut, bonus=0):
        found[cutter]["perfect_cut"] = cut
    # Only the score still shows whether the seat went out in the turn in which it laid down.
    if out is not None and (points := scores[out] - round_scores(game, None)[out]):
        clean = referee.points.has_clean_bonus and is_clean(game.table, out)
        found[out]["clean" if clean else "one_turn"] = points
    return found
