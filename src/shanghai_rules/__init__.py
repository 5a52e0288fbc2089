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
from ._cards.meld import End, Kind, Meld, Place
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
from ._game.events import (
    Bought,
    CalledShanghai,
    Dealt,
    Declined,
    Discarded,
    DrewDiscard,
    DrewStock,
    Event,
    GameEnded,
    LaidDown,
    LaidMeld,
    LaidOff,
    Passed,
    Reshuffled,
    RoundEnded,
    SwappedJoker,
    TookBack,
    TookCard,
    TurnBegan,
    Uncovered,
)
from ._game.judging.legality import validate_action
from ._game.judging.listing import LegalActions, legal_actions
from ._game.position import position
from ._game.state import Ending, Phase, RoundResult, State, View, view
from ._game.stepping.rounds import new_game
from ._game.stepping.step import apply
from ._game.table import TableMeld
from ._hands.validators import validate_contract, validate_lay_off, validate_meld
from ._options.choices import LastCard
from ._options.contract import Contract, Slot
from ._options.problems import Problem, RulesError
from ._referee.refusing import IllegalAction
from ._referee.verdict import Verdict, Violation
from ._rules.presets import FAMILY, MAY_I, TEN_ROUND, preset
from ._rules.rules import RoundRules, Rules

if _typing.TYPE_CHECKING:
    from . import bots
    from ._formats.data import from_data, from_json, to_data, to_json
    from ._formats.node import FormatError
    from ._formats.rulebook import rulebook
    from ._game.advice import Advice, Reason
    from ._game.bonuses import bonuses
    from ._game.claims import claims, settle_claims
    from ._game.sampling import sample_state
    from ._game.transition import Transition, events, opening_events, transition
    from ._hands.distance import arrange, cards_needed, find_contract
    from ._hands.finding import locate, sort_cards
    from ._hands.progress import contract_progress, meld_progress
    from ._history.history import History
    from ._history.record import Record, replay
    from ._history.statistics import RoundStatistics
    from ._melds.arranging import Arrangement
    from ._melds.unfinished import Progress
    from ._pictures.drawing import svg
    from ._real_cards.hand_scores import score_hand, winners
    from ._real_cards.scorepad import Scorepad
    from ._real_cards.unsettled import UnsettledError
    from ._rpc.handler import json_rpc
    from ._rules.files import load_rules, parse_rules
    from ._simulate import Estimate, Simulation, simulate
    from ._solver.best import best_play
    from ._telling.describing import describe
    from ._typed.parsing import parse_action
    from .bots._advising import advise
else:
    # A name that isn't needed to judge a meld or play a game is imported on first use. These are
    # the modules of the imports above, with the quickest to import first.
    _ON_FIRST_USE = (
        *("_game.transition", "_game.claims", "_game.sampling", "_rules.files", "_hands.finding"),
        *("_hands.progress", "_hands.distance", "_real_cards.hand_scores", "_real_cards.scorepad"),
        *("_telling.describing", "_typed.parsing", "_formats.node", "_history.record"),
        *("_game.bonuses", "_history.history", "_pictures.drawing"),
        *("_formats.data", "_formats.rulebook", "_solver.best", "bots._advising"),
        *("_simulate", "_rpc.handler"),
    )

    def __getattr__(name: str) -> object:
        if name == "bots":
            return _import_module(".bots", __name__)
        for module in _ON_FIRST_USE if name in __all__ else ():
            if found := getattr(_import_module(f".{module}", __name__), name, None):
                globals()[name] = found
                return found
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
    "Advice",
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
    "History",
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
    "Reason",
    "Record",
    "Reshuffled",
    "RoundEnded",
    "RoundResult",
    "RoundRules",
    "RoundStatistics",
    "Rules",
    "RulesError",
    "Scorepad",
    "SearchLimitError",
    "ShanghaiError",
    "Simulation",
    "Slot",
    "State",
    "Suit",
    "SwapJoker",
    "SwappedJoker",
    "TableMeld",
    "TookBack",
    "TookCard",
    "Transition",
    "TurnBegan",
    "Uncovered",
    "UnsettledError",
    "Verdict",
    "View",
    "Violation",
    "advise",
    "apply",
    "arrange",
    "best_play",
    "bonuses",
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
    "svg",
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
