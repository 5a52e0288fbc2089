"""The arithmetic of melds, hands and packs that the options imply.

Ranks are numbered from the ace, 1, to the king, 13, and a run is its `low` rank and its size. These
are plain functions of integers so that `spec/proofs.py` can prove things about them.
"""

from .._cards.card import rank_at
from .._options.choices import Ace, WildLimit


def most_wilds(limit: WildLimit, size: int) -> int:
    """How many of a meld's cards may be wild."""
    if limit is WildLimit.ONE:
        return 1
    if limit is WildLimit.MINORITY:
        return (size - 1) // 2
    if limit is WildLimit.ONE_NATURAL:
        return size - 1
    if limit is WildLimit.HALF:
        return size // 2
    if limit is WildLimit.TWO_NATURALS:
        return size - 2
    return size if limit is WildLimit.ANY else 0


def grows_with_size(limit: WildLimit) -> bool:
    """Whether a run may keep the limit although every shorter part of it breaks the limit."""
    return limit in (WildLimit.MINORITY, WildLimit.HALF, WildLimit.TWO_NATURALS)


def most_apart(size: int, gap: int) -> int:
    """How many wild cards a run has room for, with `gap` natural cards between each two."""
    return divided_up(size, gap + 1)


def longest_run(ace: Ace) -> int:
    return 14 if ace is Ace.EITHER else 13


def run_fits(ace: Ace, low: int, size: int) -> bool:
    """Whether the ace rule allows a run of this size that starts at the rank `low`."""
    high = low + size - 1
    if ace is Ace.HIGH:
        return low >= 2 and high <= 14
    if ace is Ace.EITHER:
        return high <= 14
    if ace is Ace.LOW:
        return high <= 13
    return size <= 13


def run_may_grow(ace: Ace, low: int, size: int, at_low: bool) -> bool:
    return run_fits(ace, rank_at(low, -1) if at_low else low, size + 1)


def consecutive(ace: Ace, low: int, size: int, other_low: int, other_size: int) -> bool:
    """Whether either of two runs of one suit starts just above the other's end."""
    above, below = other_low - (low + size), low - (other_low + other_size)
    if ace is Ace.AROUND:
        return size + other_size <= 13 and (above % 13 == 0 or below % 13 == 0)
    return above == 0 or below == 0


def ranks_between(ace: Ace, low: int, size: int, other_low: int, other_size: int) -> int:
    """The narrowest gap between two runs of one suit. It is below 0 if they overlap."""
    if ace is Ace.AROUND:
        ahead = (other_low - low) % 13
        return min(ahead - size, 13 - ahead - other_size)
    return max(other_low - (low + size), low - (other_low + other_size))


def most_held(dealt: int, buys: int, penalty: int) -> int:
    """The largest hand that a player can have after drawing."""
    return dealt + 1 + buys * (1 + penalty)


def divided_up(total: int, each: int) -> int:
    """How many lots of `each` it takes to reach `total`."""
    return (total + each - 1) // each
