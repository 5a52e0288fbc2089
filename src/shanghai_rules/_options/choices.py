"""An enum for each option whose value is one of a few words."""

from enum import StrEnum

from .._base.values import public


class FirstDealer(StrEnum):
    HIGH_CARD = "high-card"
    FIRST_SEAT = "first-seat"
    LOW_CARD = "low-card"


class NextDealer(StrEnum):
    LEFT = "left"
    WENT_OUT = "went-out"


class Cutter(StrEnum):
    DEALER = "dealer"
    RIGHT = "right"


class Ace(StrEnum):
    HIGH = "high"
    EITHER = "either"
    LOW = "low"
    AROUND = "around"


class WildLimit(StrEnum):
    NONE = "none"
    ONE = "one"
    MINORITY = "minority"
    HALF = "half"
    TWO_NATURALS = "two-naturals"
    ONE_NATURAL = "one-natural"
    ANY = "any"


class NaturalTwos(StrEnum):
    IN_PLACE = "in-place"
    IN_SETS = "in-sets"
    NEVER = "never"


class JokerSwap(StrEnum):
    NEVER = "never"
    RUNS = "runs"
    RUNS_AND_SETS = "runs-and-sets"
    RUN_ENDS = "run-ends"


class SwapWho(StrEnum):
    DOWN = "down"
    NOT_DOWN = "not-down"
    ANYONE = "anyone"


class SwappedJoker(StrEnum):
    KEPT = "kept"
    RELAID = "relaid"
    SLIDES = "slides"


class Per(StrEnum):
    GAME = "game"
    ROUND = "round"
    CARRIED = "carried"


class Window(StrEnum):
    BEFORE_DRAW = "before-draw"
    AFTER_DRAW = "after-draw"


@public
class LastCard(StrEnum):
    """How a player's last card must go in a round.

    >>> [str(way) for way in sh.LastCard]
    ['either', 'discard', 'meld', 'all-at-once']
    """

    EITHER = "either"
    DISCARD = "discard"
    MELD = "meld"
    ALL_AT_ONCE = "all-at-once"


class Method(StrEnum):
    PENALTY = "penalty"
    MELDED = "melded"
