"""The reference model of Shanghai Rummy: the specification's rules as plain Python.

Every value is JSON data in the shapes of formats.md, and no exported function changes its
arguments. The model is written to be read, not to be fast.
"""

from .actions import legal_actions
from .cards import locate, numbers, pack, sort_by_rank, sort_cards
from .changing import changed
from .hands import hand_progress, is_arrangement
from .laying_down import lay_down_readings
from .laying_off import lay_off_readings
from .legality import PHASES
from .outlines import blame
from .playable import can_seat
from .progress import contract_progress, meld_progress
from .readings import meld_readings
from .refusals import Refused
from .rounds import new_game
from .scoring import score, winners
from .telling import as_seen, opening_events
from .turns import apply, events, transition, view

__all__ = [
    "PHASES",
    "Refused",
    "apply",
    "as_seen",
    "blame",
    "can_seat",
    "changed",
    "contract_progress",
    "events",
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
    "opening_events",
    "pack",
    "score",
    "sort_by_rank",
    "sort_cards",
    "transition",
    "view",
    "winners",
]
