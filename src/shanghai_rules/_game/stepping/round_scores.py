"""Each seat's score for a round of a game."""

from ..state import State
from ..table import is_clean, low_aces_of, melded_by


def round_scores(state: State, one_turn: int | None) -> tuple[int, ...]:
    """The scores if the round ends now. `one_turn` is the seat that earned that bonus, if any."""
    points, cutter = state._referee.points, state._referee.deal.cutter(state.dealer, state.players)
    clean = one_turn is not None and is_clean(state.table, one_turn)
    return tuple(
        points.score(
            hand,
            melded_by(state.table, seat),
            low_aces_of(state.table, seat),
            down=state.down[seat],
            cut=state.perfect_cut and seat == cutter,
            bonus=points.one_turn_bonus(clean=clean) if seat == one_turn else 0,
        )
        for seat, hand in enumerate(state.hands)
    )
