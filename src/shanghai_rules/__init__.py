"""The rules of Shanghai Rummy: melds, whole games, house rules and a solver.

>>> sh.validate_meld("7H 8H JK 10H", sh.MAY_I).ok
True

Only the names here and `shanghai_rules.bots` are public.
"""

import sys as _sys
import typing as _typing
from importlib import import_module as _import_module

from ._base.errors import SearchLimitError, ShanghaiError
from ._base.released_pickles import keep_old_names as _keep_old_names
from ._base.values import _restore  # noqa: F401 (pickles look for it here)
from ._cards.card import CARDS, Card, Rank, Suit
from ._cards.notations import CardError
from ._cards.reading import parse_card, parse_cards
from ._game.actions import (
    Action,
    Buy,
    CallShanghai,
    Deal,
    Discard,
    DrawDiscard,
    DrawStock,
    LayDown,
    LayMeld,
    LayOff,
    Pass,
    SwapJoker,
)
from ._game.event import Event
from ._game.event_types import (
    Bought,
    CalledShanghai,
    Dealt,
    Declined,
    Discarded,
    DrewDiscard,
    DrewStock,
    GameEnded,
    LaidDown,
    LaidMeld,
    LaidOff,
    Passed,
    Reshuffled,
    RoundEnded,
    SwappedJoker,
    TookCard,
    TurnBegan,
    Uncovered,
)
from ._game.legality import validate_action
from ._game.listing import LegalActions, legal_actions
from ._game.position import position
from ._game.refusals import IllegalAction
from ._game.round_scores import winners
from ._game.rounds import new_game
from ._game.state import Ending, Phase, RoundResult, State, View, view
from ._game.step import apply
from ._game.table import TableMeld
from ._melds.lay_down import validate_contract
from ._melds.lay_off import validate_lay_off
from ._melds.meld import End, Kind, Meld, Place
from ._melds.readings import validate_meld
from ._melds.search.lay_downs import find_contract
from ._melds.verdict import Verdict, Violation
from ._rules.choices import LastCard
from ._rules.contract import Contract
from ._rules.presets import FAMILY, MAY_I, TEN_ROUND, preset
from ._rules.problems import Problem, RulesError
from ._rules.rules import RoundRules, Rules

if _typing.TYPE_CHECKING:
    from . import bots
    from ._formats.data import from_data, from_json, to_data, to_json
    from ._formats.node import FormatError
    from ._formats.record import Record, replay
    from ._formats.rulebook import rulebook
    from ._game.claims import claims, settle_claims
    from ._game.events import Transition, events, opening_events, transition
    from ._game.hand_scores import UnsettledError, score_hand
    from ._game.scorepad import Scorepad
    from ._melds.contract_progress import contract_progress
    from ._melds.finding import locate, sort_cards
    from ._melds.progress import Progress, meld_progress
    from ._rpc.handler import json_rpc
    from ._rules.files import load_rules, parse_rules
    from ._simulate import Estimate, Simulation, simulate
    from ._solver.arranging import Arrangement, arrange
    from ._solver.best import best_play
    from ._solver.needed import cards_needed
    from ._solver.sampling import sample_state
    from ._words.describing import describe
    from ._words.parsing import parse_action
else:
    # What judging a meld or playing a game doesn't need is loaded on first use.
    _ON_FIRST_USE = {
        "_formats.data": "from_data from_json to_data to_json",
        "_formats.node": "FormatError",
        "_formats.record": "Record replay",
        "_formats.rulebook": "rulebook",
        "_game.claims": "claims settle_claims",
        "_game.events": "Transition events opening_events transition",
        "_game.hand_scores": "UnsettledError score_hand",
        "_game.scorepad": "Scorepad",
        "_melds.contract_progress": "contract_progress",
        "_melds.finding": "locate sort_cards",
        "_melds.progress": "Progress meld_progress",
        "_rpc.handler": "json_rpc",
        "_rules.files": "load_rules parse_rules",
        "_simulate": "Estimate Simulation simulate",
        "_solver.arranging": "Arrangement arrange",
        "_solver.best": "best_play",
        "_solver.needed": "cards_needed",
        "_solver.sampling": "sample_state",
        "_words.describing": "describe",
        "_words.parsing": "parse_action",
    }

    def __getattr__(name: str) -> object:
        if name == "bots":
            return _import_module(".bots", __name__)
        for module, names in _ON_FIRST_USE.items():
            if name in names.split():
                globals()[name] = getattr(_import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_keep_old_names(_sys.modules[__name__])

__version__ = "0.3.0"

__all__ = [
    "CARDS",
    "FAMILY",
    "MAY_I",
    "TEN_ROUND",
    "Action",
    "Arrangement",
    "Bought",
    "Buy",
    "CallShanghai",
    "CalledShanghai",
    "Card",
    "CardError",
    "Contract",
    "Deal",
    "Dealt",
    "Declined",
    "Discard",
    "Discarded",
    "DrawDiscard",
    "DrawStock",
    "DrewDiscard",
    "DrewStock",
    "End",
    "Ending",
    "Estimate",
    "Event",
    "FormatError",
    "GameEnded",
    "IllegalAction",
    "Kind",
    "LaidDown",
    "LaidMeld",
    "LaidOff",
    "LastCard",
    "LayDown",
    "LayMeld",
    "LayOff",
    "LegalActions",
    "Meld",
    "Pass",
    "Passed",
    "Phase",
    "Place",
    "Problem",
    "Progress",
    "Rank",
    "Record",
    "Reshuffled",
    "RoundEnded",
    "RoundResult",
    "RoundRules",
    "Rules",
    "RulesError",
    "Scorepad",
    "SearchLimitError",
    "ShanghaiError",
    "Simulation",
    "State",
    "Suit",
    "SwapJoker",
    "SwappedJoker",
    "TableMeld",
    "TookCard",
    "Transition",
    "TurnBegan",
    "Uncovered",
    "UnsettledError",
    "Verdict",
    "View",
    "Violation",
    "apply",
    "arrange",
    "best_play",
    "bots",
    "cards_needed",
    "claims",
    "contract_progress",
    "describe",
    "events",
    "find_contract",
    "from_data",
    "from_json",
    "json_rpc",
    "legal_actions",
    "load_rules",
    "locate",
    "meld_progress",
    "new_game",
    "opening_events",
    "parse_action",
    "parse_card",
    "parse_cards",
    "parse_rules",
    "position",
    "preset",
    "replay",
    "rulebook",
    "sample_state",
    "score_hand",
    "settle_claims",
    "simulate",
    "sort_cards",
    "to_data",
    "to_json",
    "transition",
    "validate_action",
    "validate_contract",
    "validate_lay_off",
    "validate_meld",
    "view",
    "winners",
]
