"""The reference model of Shanghai Rummy: the specification's rules as plain Python.

Every value is JSON data in the shapes of formats.md, and no exported function changes its
arguments. The model is written to be read, not to be fast.
"""

from .actions import legal_actions
from .cards import locate, numbers, pack, sort_by_rank, sort_cards
from .hands import hand_progress, is_arrangement
from .legality import PHASES
from .melds import Refused, lay_down_readings, lay_off_readings, meld_readings
from .progress import blame, contract_progress, meld_progress
from .rounds import new_game, score, winners
from .turns import apply, view

__all__ = [
    "PHASES",
    "Refused",
    "apply",
    "blame",
    "contract_progress",
    "hand_progress",
    "is_arrangement",
    "lay_down_readings",
    "lay_off_readings",
    "legal_actions",
    "locate",
    "meld_progress",
    "meld_readings",
    "new_game",
    "numbers",
    "pack",
    "score",
    "sort_by_rank",
    "sort_cards",
    "view",
    "winners",
]
