"""Lemmas about functions that the library calls. CrossHair must confirm each over all paths.

The right-hand side of each restates the prose. `spec/checking.md` gives the bounds.
"""

from types import SimpleNamespace

from shanghai_rules import FAMILY, Kind
from shanghai_rules._cards.card import rank_at
from shanghai_rules._game.judging.priority import next_in_line
from shanghai_rules._options.choices import Ace, WildLimit
from shanghai_rules._referee.arithmetic import (
    consecutive,
    grows_with_size,
    longest_run,
    most_apart,
    most_wilds,
    ranks_between,
    run_fits,
    run_may_grow,
)
from shanghai_rules._referee.dealing import DealRules
from shanghai_rules._referee.melds import MeldRules
from shanghai_rules._referee.points import net_score
from shanghai_rules._rules.rules import meld_rules, values_of

ACES = (Ace.HIGH, Ace.EITHER, Ace.LOW, Ace.AROUND)
LIMITS = tuple(WildLimit)
_WILD = {"melds.wild_twos": True}
# Each value of `melds.natural_twos`, each ace rule that it can go with, and the two compiled.
TWOS = [
    (twos, ace, meld_rules(FAMILY.replace(_WILD | {"melds.natural_twos": twos, "melds.ace": ace})))
    for twos, aces in {"in-place": ACES, "in-sets": ACES, "never": [Ace.HIGH]}.items()
    for ace in aces
]
# Each value of `melds.wild_gap`, and that value compiled.
GAPS = [(gap, meld_rules(FAMILY.replace({"melds.wild_gap": gap}))) for gap in range(13)]
TO_THE_LEFT, BY_GOING_OUT = (
    DealRules(values_of(FAMILY.replace({"deal.next_dealer": who}))) for who in ("left", "went-out")
)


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
    stated = {
        WildLimit.NONE: wilds == 0,
        WildLimit.ONE: wilds <= 1,
        WildLimit.MINORITY: wilds < naturals,
        WildLimit.HALF: wilds <= naturals,
        WildLimit.TWO_NATURALS: naturals >= 2,
        WildLimit.ONE_NATURAL: naturals >= 1,
        WildLimit.ANY: True,
    }
    return all((wilds <= most_wilds(limit, naturals + wilds)) == stated[limit] for limit in LIMITS)


def a_shorter_run_keeps_the_joker_limit(size: int, wilds: int, wild_ends: int) -> bool:
    """
    A run can lose one of its ends and stay within its limit, unless that limit grows with size.
    Under each limit that does, some run can't.

    pre: size >= 4 and 0 <= wild_ends <= 2 and 0 <= wilds - wild_ends <= size - 2
    post: _
    """

    def needs_both_ends(limit: WildLimit, size: int, wilds: int, wild_ends: int) -> bool:
        wilds_left = wilds - 1 if wild_ends > 0 else wilds
        return wilds <= most_wilds(limit, size) and wilds_left > most_wilds(limit, size - 1)

    return all(
        any(needs_both_ends(limit, cards, 2, 0) for cards in (4, 5))
        if grows_with_size(limit)
        else not needs_both_ends(limit, size, wilds, wild_ends)
        for limit in LIMITS
    )


def wild_cards_lie_apart(place: int, later: int) -> bool:
    """
    Two wild cards are too close just when fewer cards than the gap lie between them.

    pre: 0 <= place < later
    post: _
    """
    between = later - place - 1
    return all(bool(melds.too_close([place, later])) == (between < gap) for gap, melds in GAPS)


def the_room_for_wild_cards(place: int, later: int, size: int) -> bool:
    """
    A run has room for its first wild card. It has room for one more than its part up to a wild card
    has, if a later one lies far enough from that. Wild cards packed from the low end fill the room.

    pre: 0 <= place <= later < size
    post: _
    """
    return all(
        most_apart(size, gap) >= 1
        and (later - place <= gap or most_apart(size, gap) > most_apart(place + 1, gap))
        and (most_apart(size, gap) - 1) * (gap + 1) < size
        for gap, _ in GAPS
    )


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


def the_longest_run_under_max_run(max_run: int, cards: list[int]) -> bool:
    """
    A run may have just those sizes that both the option and the ranks allow. It is full just when
    one more card would be too many.

    pre: max_run >= 3 and len(cards) >= 3
    post: _
    """

    def may_have(melds: MeldRules, size: int) -> bool:
        return size <= max_run and any(melds.allows_run(low, size) for low in range(1, 14))

    run, size = SimpleNamespace(kind=Kind.RUN, cards=cards), len(cards)
    tables = [
        MeldRules(melds._values | {"melds.max_run": max_run}, melds.wilds, melds.refuse)
        for _, _, melds in TWOS
    ]
    return all(
        (size <= melds.longest[Kind.RUN]) == may_have(melds, size)
        and (melds.full_at(run) is None) == may_have(melds, size + 1)
        for melds in tables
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


def who_deals_next(dealer: int, went_out: int | None, players: int) -> bool:
    """
    The deal passes one seat left, except to a seat that went out, where the rules say so.

    pre: 2 <= players <= 12 and 0 <= dealer < players
    pre: went_out is None or 0 <= went_out < players
    post: _
    """
    left = 0 if dealer == players - 1 else dealer + 1
    dealers = [deal.next_dealer(dealer, went_out, players) for deal in (TO_THE_LEFT, BY_GOING_OUT)]
    return dealers == [left, left if went_out is None else went_out]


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
