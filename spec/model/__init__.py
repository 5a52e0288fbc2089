"""The reference model of Shanghai Rummy: the specification's rules as plain Python.

Every value is JSON data in the shapes of formats.md, and no exported function changes its
arguments. The model is written to be read, not to be fast.
"""

from .actions import legal_actions
from .cards import pack, sort_cards
from .chance import numbers
from .knowledge import view
from .lay_down import lay_down_readings
from .laying_off import lay_off_readings
from .legality import PHASES
from .melds import meld_readings
from .refusal import Refused
from .rounds import new_game
from .scoring import score, winners
from .step import apply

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
