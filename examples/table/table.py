"""One live game: people's moves, the window for claims, and the bots.

Nothing here awaits, so one message is dealt with before the next begins, and no lock is needed.
"""

import asyncio
import logging
import random
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

import shanghai_rules as sh

from . import story
from .store import Game, Line, Store

AT_REST = (sh.Phase.ROUND_OVER, sh.Phase.GAME_OVER)


class Refused(Exception):
    """Why a seat's message was turned down, in words that are safe to send to that seat."""


@dataclass(frozen=True)
class Pace:
    window: float  # seconds in which people may buy or call
    pause: float  # seconds before a bot moves


class Table:
    def __init__(self, store: Store, game: Game, pace: Pace) -> None:
        self.store, self.game, self.pace = store, game, pace
        self.watchers: set[Callable[[], None]] = set()
        self.news: dict[int, list[str]] = {}  # what others have claimed since a seat last moved
        self.timer: asyncio.TimerHandle | None = None
        # Nobody can claim while the server is down, so a stored window gets its whole time again.
        self.set_timer()

    def act(self, seat: int, version: int, action: sh.Action) -> None:
        """Take a person's move. `version` says what they were looking at."""
        history = self.game.history
        if version != history.version or self.game.reply_of(seat):
            raise Refused("Play has moved on since then.")
        claims = sh.claims(history.state, seat)
        after = (
            history if claims and action in (*claims, sh.Pass(seat)) else history.play(seat, action)
        )
        self.news.pop(seat, None)
        if claims:
            self.reply(action)
        else:
            self.go_on(after)

    def deal(self, version: int) -> None:
        """Anyone may ask for the next deal. A bot would deal before the scores had been read."""
        history, dealer = self.game.history, self.game.state.to_act
        if dealer is None or history.state.phase not in AT_REST:
            raise Refused("There is nothing to deal now.")
        after = history.play(dealer, sh.Deal(dealer), version=version)
        self.news.clear()
        self.go_on(after)

    def reply(self, action: sh.Action) -> None:
        # The history waits until the window closes, so every reply carries the same version.
        self.keep(replace(self.game, replies=(*self.game.replies, action)))
        if not self.awaited():
            self.set_timer()
        self.announce()

    def go_on(self, after: sh.History) -> None:
        game, rivals = self.game, story.rival_claims(self.game, after)
        lines = [(seat, why) for seat, (_, *whys) in rivals.items() for why in whys]
        lines += story.lines(after, game.history.version, game.people, game.names)
        self.keep(replace(game, history=after, replies=()), lines)
        for seat, told in rivals.items():
            self.news.setdefault(seat, []).append(" ".join(told))
        self.set_timer()
        self.announce()

    def keep(self, game: Game, lines: Iterable[Line] = ()) -> None:
        # To disk first: nobody is shown a move that a crash could take back.
        if not self.store.save(self.game, game, lines):
            self.game = self.store.load(game.id)
            self.set_timer()
            self.announce()
            raise Refused("Play has moved on since then.")
        self.game = game

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def claimants(self) -> list[int]:
        """The seats that may buy or call. There are some only while a window is open."""
        state = self.game.state
        return [seat for seat in range(state.players) if sh.claims(state, seat)]

    def awaited(self) -> list[int]:
        """The people for whom the window is being held open."""
        game = self.game
        return [
            seat for seat in self.claimants() if seat in game.people and not game.reply_of(seat)
        ]

    def seconds_left(self) -> float:
        return max(0, self.timer.when() - asyncio.get_running_loop().time()) if self.timer else 0

    def set_timer(self) -> None:
        """Arrange what happens next if no person moves first."""
        if self.timer:
            self.timer.cancel()
        state, later = self.game.state, asyncio.get_running_loop().call_later
        bot_to_move = state.to_act not in self.game.people and state.phase not in AT_REST
        if self.awaited():
            self.timer = later(self.pace.window, self.move_on)
        elif self.claimants() or bot_to_move:
            self.timer = later(self.pace.pause, self.move_on)
        else:
            self.timer = None

    def move_on(self) -> None:
        """Close the window if one is open, and otherwise let the bot move."""
        history, state = self.game.history, self.game.state
        if claimants := self.claimants():
            bots = [seat for seat in claimants if seat not in self.game.people]
            replies = [bot_move(story.asked(state, seat)) for seat in bots]
            after = history.settle([*self.game.replies, *replies])
        else:
            action = bot_move(state)
            after = history.play(action.player, action)
        try:
            with suppress(Refused):  # another server has moved for the bot
                self.go_on(after)
        except sqlite3.Error as error:
            logging.error("Can't save game %d, and will try again: %s", self.game.id, error)
            self.timer = asyncio.get_running_loop().call_later(1, self.move_on)


def bot_move(state: sh.State) -> sh.Action:
    # Seeded by the step, a bot does the same whether or not the server was restarted.
    return sh.bots.greedy(sh.view(state, state.to_act), random.Random(state.step))
