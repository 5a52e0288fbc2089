"""Each seat's score for a round of a game."""

from ..state import Game
from ..table import is_clean, low_aces_of, melded_by


def round_scores(game: Game, one_turn: int | None) -> tuple[int, ...]:
    """The scores if the round ends now. `one_turn` is the seat that earned that bonus, if any."""
    points, cutter = game._referee.points, game._referee.deal.cutter(game.dealer, game.players)
    clean = one_turn is not None and is_clean(game.table, one_turn)
    return tuple(
        points.score(
            hand,
            melded_by(game.table, seat),
            low_aces_of(game.table, seat),
            down=game.down[seat],
            cut=game.perfect_cut and seat == cutter,
            bonus=points.one_turn_bonus(clean=clean) if seat == one_turn else 0,
        )
        for seat, hand in enumerate(game.hands or ())
    )
