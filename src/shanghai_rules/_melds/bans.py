"""The two bans on a lay-down: sets of one rank, and runs of one suit that lie too close."""

from .._rules.arithmetic import consecutive, ranks_between
from .._rules.contract import Contract
from .._rules.referee import Referee
from .meld import RUN, SET, Kind, Meld, anchor


class Outline:
    """All that the bans look at. A set's `low` is its rank, and its `suit` is 0."""

    __slots__ = ("kind", "low", "size", "suit")

    def __init__(self, kind: Kind, suit: int, low: int, size: int) -> None:
        self.kind, self.suit, self.low, self.size = kind, suit, low, size


def outline(meld: Meld) -> Outline:
    suit, low = anchor(meld)
    return Outline(meld.kind, suit if meld.kind is RUN else 0, low, len(meld.cards))


def has_ban(referee: Referee, contract: Contract, kind: Kind) -> bool:
    """Whether two of the contract's melds of this kind could clash."""
    if kind is SET:
        return referee.bans_same_rank and len(contract.sets) > 1
    return referee.bans_close_runs and len(contract.runs) > 1


def clash(referee: Referee, one: Outline, other: Outline) -> bool:
    """Whether a ban keeps two melds out of one lay-down."""
    if one.kind is not other.kind or one.suit != other.suit:
        return False
    if one.kind is SET:
        return referee.bans_same_rank and one.low == other.low
    if not referee.bans_close_runs:
        return False
    runs = referee.melds.ace, one.low, one.size, other.low, other.size
    return ranks_between(*runs) < referee.run_gap if referee.run_gap else consecutive(*runs)
