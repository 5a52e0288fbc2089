"""The reference model of Shanghai Rummy: the specification's rules as plain Python.

Every value is JSON data in the shapes of formats.md, and no exported function changes its
arguments. The model is written to be read, not to be fast.
"""

from .actions import legal_actions
from .cards import numbers, pack, sort_cards
from .legality import PHASES
from .melds import Refused, lay_down_readings, lay_off_readings, meld_readings
from .rounds import new_game, score, winners
from .turns import apply, view

__all__ = [
    "PHASES",
    "Refused",
    "apply",
    "lay_down_readings",
    "lay_off_readings",
    "legal_actions",
    "meld_readings",
    "new_game",
    "numbers",
    "pack",
    "score",
    "sort_cards",
    "view",
    "winners",
]
