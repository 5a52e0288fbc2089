"""`play` as it goes on: the bots' moves, what the player is told, and what the player types."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from .._base.errors import ShanghaiError
from .._base.wording import noun, plural
from .._game.actions import Action, Deal, Pass
from .._game.advice import Advice
from .._game.events import Dealt, Declined, Event, GameEnded, Passed, RoundEnded, TurnBegan
from .._game.state import BUY, DRAW, PLAY, ROUND_OVER, SHANGHAI, State, View, view
from .._game.table import TableMeld
from .._history.history import History
from .._referee.refusing import IllegalAction
from .._telling.describing import describe
from .._typed.parsing import parse_action
from .._typed.vocabulary import words_of
from .._typed.writing import what_can_be_typed
from ..bots import Bot
from ..bots._advising import advise
from . import hints, keyboard
from .games import score_sheet
from .help import HELP, rules_about
from .save_file import BehindError, SaveFile

YOU = 0
# Events that aren't printed, since the picture of the table or the next event tells the same.
_UNSAID = (TurnBegan, Declined, Passed, RoundEnded, GameEnded)


class Conversation:
    def __init__(self, history: History, bot: Bot, names: Sequence[str], file: SaveFile) -> None:
        self.history, self.bot, self.names, self.file = history, bot, names, file
        self.table_shown: tuple[TableMeld, ...] | None = None
        # While this is `None`, the player is asked only about the buys that are worth it.
        self.asks_about_buys: bool | None = None

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def view(self) -> View:
        return view(self.state, YOU)

    def play(self) -> None:
        """Play until the game is over, or the player leaves."""
        # A game that is taken up again is told from the player's last move on.
        actions = enumerate(self.history.record.actions, start=1)
        own = [at for at, each in actions if each.player == YOU and not isinstance(each, Pass)]
        print()
        self._tell(since=max(own, default=0))
        with suppress(EOFError):
            while not self.state.is_over:
                action = self._next_action()
                self._go_on(self.history.play(action.player, action))
            self._show_table()
            print()
            score_sheet(self.state, self.names)

    def _go_on(self, history: History) -> None:
        since, self.history = self.history.version, history
        self._tell(since)

    def _tell(self, since: int) -> None:
        for event in self.history.events(YOU, since):
            if isinstance(event, Dealt):
                self.asks_about_buys = self.table_shown = None
            if _is_news(event):
                _say(describe(event, names=self.names))

    def _next_action(self) -> Action:
        state = self.state
        if state.to_act == YOU and state.phase is BUY and not self._asks_about_this_buy():
            return Pass(YOU)
        if state.to_act == YOU or state.phase is ROUND_OVER:
            return self._players_choice()
        return self.bot(view(state, state.to_act), self._chance())

    def _advice(self) -> tuple[Advice, ...]:
        return advise(self.view, known=self.history.known_cards(YOU))

    def _asks_about_this_buy(self) -> bool:
        if self.asks_about_buys is not None:
            return self.asks_about_buys
        return all(reason.code != "plain-pass" for reason in self._advice()[0].reasons)

    def _chance(self) -> Random:
        """The bots' `Random` for this step. Saving and resuming the game doesn't change it."""
        return Random(f"{self.state.seed}/bot/{self.state.step}")

    def _ask(self) -> None:
        try:
            self.file.write(self.history.record)
        except BehindError:
            raise
        except ShanghaiError as error:
            _say(f"{error} It will be tried again after your move.")
        state = self.state
        changed = state.table != self.table_shown and (state.phase is PLAY or state.down[YOU])
        if state.phase in (DRAW, SHANGHAI, ROUND_OVER) or self.table_shown is None or changed:
            self._show_table()
        else:  # just the last part of the picture: the piles and the hand
            print("\n" + describe(self.view, names=self.names).rpartition("\n\n")[2])
        _say(self._choices())

    def _players_choice(self) -> Action:
        self._ask()
        while True:
            try:
                if action := self._answer(keyboard.ask()):
                    return action
            except IllegalAction as refusal:
                for broken in refusal.violations:
                    _say(describe(broken, self.view, names=self.names, you=YOU))
            except ShanghaiError as error:
                _say(str(error))

    def _show_table(self) -> None:
        print(f"\n{describe(self.view, names=self.names)}")
        self.table_shown = self.state.table

    def _choices(self) -> str:
        phase = self.state.phase
        if phase is ROUND_OVER:
            return f"Press Enter for the next {noun(self.state.rules.words.round)}."
        choices = what_can_be_typed(self.view)
        if phase in (BUY, SHANGHAI):
            choices[-1] += " (or Enter)"
        return "Type: " + " | ".join(choices + ["pass all"] * (phase is BUY))

    def _answer(self, text: str) -> Action | None:
        """The move that the player typed, or `None` after answering a request such as "help"."""
        state, words = self.state, self.state.rules.words
        match words_of(text):
            case ("quit" | "exit" | "q" | "stop" | "save",):
                raise EOFError  # as if the input had ended
            case ("help", *_) | () if text.strip():
                print(HELP.format(buys=plural(words.buy)))
                _say(self._choices())
            case ("rules" | "rule", *about):
                _say(*rules_about(state.rules, " ".join(about)).splitlines())
            case ("undo",):
                self._go_on(self.history.undo(YOU))
                self._ask()
            case ("hint",) if state.phase is not ROUND_OVER:
                _say(*hints.in_a_game(self.view, self._advice(), self.names))
            case ("table" | "look" | "hand" | "show",):
                self._show_table()
            case ("scores" | "score",):
                score_sheet(state, self.names)
            case ("pass", "all"):
                self.asks_about_buys, buys = False, plural(words.buy)
                _say(f'(You will pass on {buys} until the next deal, or until you type "ask".)')
                return Pass(YOU) if state.phase is BUY else None
            case ("ask",):
                self.asks_about_buys = True
                _say(f"You will be asked about all {plural(words.buy)}.")
            case () | ("deal" | "next",) if state.phase is ROUND_OVER:
                return Deal(state.to_act or 0)
            case () if state.phase in (BUY, SHANGHAI):
                return Pass(YOU)
            case _ if state.phase is ROUND_OVER or not text.strip():
                _say(self._choices())
            case _:
                return parse_action(text, self.view)
        return None


def _is_news(event: Event) -> bool:
    keeps_a_last_card = isinstance(event, Passed) and event._view.phase is PLAY
    return keeps_a_last_card or not isinstance(event, _UNSAID)


def _say(*lines: str) -> None:
    for line in lines:
        is_row = line.startswith("|")  # of a table in the rulebook
        print(line if is_row else textwrap.fill(line, 80, break_on_hyphens=False))
