"""The error for a fact that only the players know."""

from .._base import sentences as say
from .._base.errors import ShanghaiError
from .._base.values import public

_ASKING = {
    "down": say.SAY_DOWN,
    "low_aces": say.SAY_LOW_ACES,
    "melded": say.SAY_MELDS,
    "went_out": "Whoever went out deals next: give went_out, which is a seat, or None for nobody.",
}


@public
class UnsettledError(ShanghaiError):
    """An answer turns on a `fact` that wasn't given. Ask the players, and give it under that name.

    For `score_hand` the fact is `"low_aces"`, `"down"`, or `"melded"` where the aces differ in
    worth: then give the melds, or give `low_aces` as cards.
    For `Scorepad.end_round` it is `"went_out"`.

    >>> sh.score_hand(sh.FAMILY, melded="9C 9D 9H KC KD KS AS")
    Traceback (most recent call last):
    shanghai_rules.UnsettledError: The cards don't settle how many aces began a run: give low_aces, or the melds.
    """  # noqa: E501

    def __init__(self, fact: str) -> None:
        self.fact = fact
        super().__init__(fact)

    def __str__(self) -> str:
        return _ASKING[self.fact]
