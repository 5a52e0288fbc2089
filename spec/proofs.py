"""Lemmas about functions that the library calls. CrossHair must confirm each over all paths.

The right-hand side of each restates the prose. `spec/checking.md` gives the bounds.
"""

from shanghai_rules import FAMILY, Kind
from shanghai_rules._cards.card import rank_at
from shanghai_rules._game.judging.priority import next_in_line
from shanghai_rules._options.choices import Ace, WildLimit
from shanghai_rules._referee.arithmetic import (
    consecutive,
    longest_run,
    most_wilds,
    ranks_between,
    run_fits,
    run_may_grow,
)
from shanghai_rules._referee.points import net_score
from shanghai_rules._rules.rules import meld_rules

ACES = (Ace.HIGH, Ace.EITHER, Ace.LOW, Ace.AROUND)
LIMITS = (WildLimit.ONE, WildLimit.MINORITY, WildLimit.HALF, WildLimit.ONE_NATURAL)
_WILD = {"melds.wild_twos": True}
# Each value of `melds.natural_twos`, each ace rule that it can go with, and the two compiled.
TWOS = [
    (twos, ace, meld_rules(FAMILY.replace(_WILD | {"melds.natural_twos": twos, "melds.ace": ace})))
    for twos, aces in {"in-place": ACES, "in-sets": ACES, "never": [Ace.HIGH]}.items()
    for ace in aces
]


def _is_legal(ace: Ace, low: int, size: int) -> bool:
    """The ace rule again, so that no lemma has `run_fits` on both sides."""
    if ace is Ace.AROUND:
        return size <= 13
    after_the_king = size - (14 - low)
    if ace is Ace.LOW:
        return after_the_king <= 0
    return after_the_king <= 1 and (low != 1 or ace is Ace.EITHER)


def joker_limits(naturals: int, wilds: int) -> bool:
    """
    pre: naturals >= 0 and wilds >= 0 and naturals + wilds >= 3
    post: _
    """
    allowed = [wilds <= most_wilds(limit, naturals + wilds) for limit in LIMITS]
    return allowed == [wilds <= 1, wilds < naturals, wilds <= naturals, naturals >= 1]


def run_span(low: int, size: int) -> bool:
    """
    A run fits when its aces are where the rule allows, and no other rank comes twice.

    pre: 1 <= low <= 13 and 3 <= size <= 15
    post: _
    """
    ace_first, ace_last, ace_inside = rank_at(low, 0) == 1, rank_at(low, size - 1) == 1, False
    for place in range(1, size - 1):
        ace_inside = ace_inside | (rank_at(low, place) == 1)
    return [run_fits(ace, low, size) for ace in ACES] == [
        not ace_inside and not ace_first,
        not ace_inside,
        not ace_inside and not ace_last,
        size <= 13,
    ]


def the_longest_run(low: int, size: int) -> bool:
    """
    No run that fits is longer, and some run reaches it.

    pre: 1 <= low <= 13
    post: _
    """
    return all(
        (size <= longest_run(ace) or not run_fits(ace, low, size))
        and any(run_fits(ace, start, longest_run(ace)) for start in range(1, 14))
        for ace in ACES
    )


def runs_under_wild_twos(low: int, size: int, place: int) -> bool:
    """
    The ace rule alone decides, except that where no two is natural, no run has a place for one.

    pre: 1 <= low <= 13 and 0 <= place < size
    post: _
    """
    return all(
        not (twos == "never" and rank_at(low, place) == 2) and _is_legal(ace, low, size)
        if melds.allows_run(low, size)
        else (twos == "never" and low == 2) or not _is_legal(ace, low, size)
        for twos, ace, melds in TWOS
    )


def the_longest_run_under_wild_twos(low: int, size: int) -> bool:
    """
    No run that is allowed is longer, and some run reaches it.

    pre: 1 <= low <= 13
    post: _
    """
    return all(
        (size <= melds.longest[Kind.RUN] or not melds.allows_run(low, size))
        and any(melds.allows_run(start, melds.longest[Kind.RUN]) for start in range(1, 14))
        for _, _, melds in TWOS
    )


def a_lay_off_keeps_the_joker_limit(size: int, wilds: int) -> bool:
    """
    A natural card never takes a meld over its limit.

    pre: size >= 3 and wilds >= 0
    post: _
    """
    return all(
        wilds <= most_wilds(limit, size + 1) for limit in LIMITS if wilds <= most_wilds(limit, size)
    )


def a_lay_off_keeps_a_run_legal(low: int, size: int, at_low: bool, place: int) -> bool:
    """
    The longer run is legal exactly when it may grow, and every old place keeps its rank.

    pre: 1 <= low <= 13 and size >= 3 and 0 <= place < size
    post: _
    """
    new_low = (13 if low == 1 else low - 1) if at_low else low
    same_rank = rank_at(new_low, place + 1 if at_low else place) == rank_at(low, place)
    return same_rank and all(
        run_may_grow(ace, low, size, at_low) == _is_legal(ace, new_low, size + 1) for ace in ACES
    )


def consecutive_is_symmetric(low: int, size: int, other_low: int, other_size: int) -> bool:
    """
    post: _
    """
    return all(
        consecutive(ace, low, size, other_low, other_size)
        == consecutive(ace, other_low, other_size, low, size)
        for ace in ACES
    )


def consecutive_means_one_long_run(low: int, size: int, other_low: int, other_size: int) -> bool:
    """
    Two legal runs are consecutive when one, laid after the other, would make a single legal run.

    pre: 1 <= low <= 13 and 1 <= other_low <= 13 and size >= 3 and other_size >= 3
    post: _
    """
    total = size + other_size
    return all(
        consecutive(ace, low, size, other_low, other_size)
        == (
            (rank_at(low, size) == other_low and run_fits(ace, low, total))
            or (rank_at(other_low, other_size) == low and run_fits(ace, other_low, total))
        )
        for ace in ACES
        if _is_legal(ace, low, size) and _is_legal(ace, other_low, other_size)
    )


def the_gap_between_runs(
    low: int, size: int, other_low: int, other_size: int, at: int, other_at: int
) -> bool:
    """
    The gap is below 0 just when two runs share a place. Otherwise it counts the ranks between their
    nearest ends, and no two of their cards are nearer. Aces don't turn the corner here.

    pre: 0 <= at < size and 0 <= other_at < other_size
    post: _
    """
    high, other_high = low + size - 1, other_low + other_size - 1
    overlap = (low <= other_low <= high) or (other_low <= low <= other_high)
    gaps = [ranks_between(ace, low, size, other_low, other_size) for ace in ACES[:3]]
    if overlap:
        return all(gap < 0 for gap in gaps)
    apart = abs(low + at - (other_low + other_at))
    ends_apart = min(abs(other_low - high), abs(low - other_high))
    return all(0 <= gap < apart and gap + 1 == ends_apart for gap in gaps)


def the_gap_round_the_corner(low: int, size: int, other_low: int, other_size: int) -> bool:
    """
    The gap is below 0 just when two runs share a rank. Otherwise there are ranks between them on
    two sides, and the gap counts those of the narrower side.

    pre: 1 <= low <= 13 and 1 <= other_low <= 13 and 3 <= size <= 13 and 3 <= other_size <= 13
    post: _
    """

    def steps_up(start: int, rank: int) -> int:
        return rank - start if rank >= start else rank - start + 13

    gap = ranks_between(Ace.AROUND, low, size, other_low, other_size)
    if steps_up(low, other_low) < size or steps_up(other_low, low) < other_size:
        return gap < 0
    after, after_other = rank_at(low, size), rank_at(other_low, other_size)
    return gap == min(steps_up(after, other_low), steps_up(after_other, low))


def each_other_seat_is_asked_once_in_order(turn: int, asked: int, players: int) -> bool:
    """
    The line starts at `turn`. Each step goes one seat further left, until no other seat is left.

    pre: 2 <= players <= 12 and 0 <= turn < players and 0 <= asked < players
    post: _
    """

    def seats_left_of_turn(seat: int) -> int:
        return seat - turn if seat >= turn else seat - turn + players

    seat = next_in_line(turn, asked, players)
    if seats_left_of_turn(asked) == players - 1:
        return seat is None
    if seat is None or not 0 <= seat < players:
        return False
    return seats_left_of_turn(seat) == seats_left_of_turn(asked) + 1


def scoring(held: int, melded: int, subtracts: bool, bonus: int) -> bool:
    """
    Each method counts what the prose says, and a bonus is in the player's favour by just so much.

    post: _
    """

    def score(lowest_wins: bool, bonus: int) -> int:
        return net_score(lowest_wins, held=held, melded=melded, subtracts=subtracts, bonus=bonus)

    return (
        score(True, 0) == held
        and score(False, 0) == melded - held * subtracts
        and score(True, 0) - score(True, bonus) == bonus == score(False, bonus) - score(False, 0)
    )
