"""A round's scores, and the winners."""

from collections.abc import Iterable, Mapping

from .._base.checks import for_each_seat, in_sequence, whole, within
from .._base.errors import ShanghaiError
from .._base.limits import MAX_CARDS, MAX_TOTAL
from .._cards.card import Cards
from .._melds.meld import starts_with_low_ace
from .._rules.choices import Cutter
from .._rules.rules import Rules, as_rules, points
from .state import Public, State, best_seats
from .table import has_wild_of


def winners(rules: Rules, totals: Iterable[int] | Mapping[int, int]) -> tuple[int, ...]:
    """The seats with the best total. Those who tie share the win.

    >>> sh.winners(sh.MAY_I, [120, 85, 300, 85])
    (1, 3)
    """
    scores = tuple(whole("A total", total) for total in in_sequence("totals", totals, MAX_CARDS))
    if not scores:
        raise ShanghaiError("totals is empty: give one for each player.")
    return best_seats(as_rules(rules), scores)


def as_opening_totals(
    totals: Iterable[int] | Mapping[int, int] | None, players: int
) -> tuple[int, ...]:
    """They are empty if all are 0, so that such a game equals one that was given none."""
    given = () if totals is None else for_each_seat("totals", totals, players)
    numbers = tuple(within("A total", total, -MAX_TOTAL, MAX_TOTAL) for total in given)
    return numbers if any(numbers) else ()


def round_scores(state: State, one_turn: int | None) -> tuple[int, ...]:
    """The scores if the round ends now. `one_turn` is the seat that earned that bonus, if any."""
    scores = []
    for seat, hand in enumerate(state.hands):
        melded = [
            card
            for laid in state.table
            for card, player in zip(laid.meld.cards, laid.played_by, strict=True)
            if player == seat
        ]
        low_aces = sum(
            laid.played_by[0] == seat and starts_with_low_ace(laid.meld) for laid in state.table
        )
        score = score_of(
            state.rules,
            hand,
            tuple(melded),
            low_aces,
            down=state.down[seat],
            cut=state.perfect_cut and seat == cutter(state),
            bonus=one_turn_bonus(state.rules, clean=_is_clean(state, seat))
            if seat == one_turn
            else 0,
        )
        scores.append(score)
    return tuple(scores)


def cutter(game: Public) -> int:
    """The seat that cuts in this round."""
    right = game.rules.deal.cutter is Cutter.RIGHT
    return (game.dealer - 1) % game.players if right else game.dealer


def one_turn_bonus(rules: Rules, *, clean: bool) -> int:
    """The points for laying down and going out in one turn."""
    if_clean = rules.scoring.one_turn_clean_bonus
    return if_clean if clean and isinstance(if_clean, int) else rules.scoring.one_turn_bonus


def _is_clean(game: Public, seat: int) -> bool:
    return not any(has_wild_of(game.rules.melds, laid, seat) for laid in game.table)


def score_of(
    rules: Rules,
    hand: Cards,
    melded: Cards,
    low_aces: int,
    *,
    down: bool,
    cut: bool,
    bonus: int,
) -> int:
    scoring, worth = rules.scoring, points(rules).__getitem__
    return net_score(
        scoring.lowest_wins,
        held=sum(map(worth, hand)),
        melded=sum(map(worth, melded)) + low_aces * low_ace_gain(rules),
        subtracts=scoring.down_players_subtract or not down,
        bonus=cut * rules.deal.perfect_cut_bonus + bonus,
    )


def low_ace_gain(rules: Rules) -> int:
    """How much more an ace scores for being melded low. It is usually negative."""
    low_ace = rules.scoring.low_ace
    return 0 if low_ace is None else low_ace - rules.scoring.values["A"]


def net_score(lowest_wins: bool, *, held: int, melded: int, subtracts: bool, bonus: int) -> int:
    if lowest_wins:
        return held - bonus
    return melded + bonus - (held if subtracts else 0)
