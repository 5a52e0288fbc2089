"""Lemmas about functions that the library calls. CrossHair must confirm each over all paths.

The right-hand side of each restates the prose. `spec/checking.md` gives the bounds.
"""

from shanghai_rules._game.priority import next_in_line
from shanghai_rules._game.scoring import net_score
from shanghai_rules._rules.arithmetic import (
    consecutive,
    longest_run,
    may_add_wild,
    most_wilds,
    rank_at,
    run_fits,
    run_may_grow,
)
from shanghai_rules._rules.choices import Ace, WildLimit

ACES = (Ace.HIGH, Ace.EITHER, Ace.LOW, Ace.AROUND)
LIMITS = (WildLimit.ONE, WildLimit.MINORITY, WildLimit.HALF, WildLimit.ONE_NATURAL)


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


def no_run_is_longer_than_the_longest(low: int, size: int) -> bool:
    """
    pre: 1 <= low <= 13
    post: _
    """
    return all(size <= longest_run(ace) for ace in ACES if run_fits(ace, low, size))


def a_lay_off_keeps_the_joker_limit(size: int, wilds: int) -> bool:
    """
    A natural card never breaks it, and a wild card is let in exactly when it doesn't.

    pre: size >= 3 and wilds >= 0
    post: _
    """
    return all(
        wilds <= most_wilds(limit, size + 1)
        and may_add_wild(limit, size, wilds) == (wilds + 1 <= most_wilds(limit, size + 1))
        for limit in LIMITS
        if wilds <= most_wilds(limit, size)
    )


def a_lay_off_keeps_a_run_legal(low: int, size: int, at_low: bool, place: int) -> bool:
    """
    The longer run fits exactly when it may grow, and every old place keeps its rank.

    pre: 1 <= low <= 13 and size >= 3 and 0 <= place < size
    post: _
    """
    new_low = (13 if low == 1 else low - 1) if at_low else low
    same_rank = rank_at(new_low, place + 1 if at_low else place) == rank_at(low, place)
    return same_rank and all(
        run_may_grow(ace, low, size, at_low) == run_fits(ace, new_low, size + 1) for ace in ACES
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
        if run_fits(ace, low, size) and run_fits(ace, other_low, other_size)
    )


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
