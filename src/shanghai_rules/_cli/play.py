"""The command `play`: starting or resuming a game, and saving it on leaving."""

import os
import shlex
import subprocess

from .._base.errors import ShanghaiError
from .._base.wording import counted, printable
from .._history.history import History
from .._history.record import Record
from .._referee.refusing import IllegalAction
from .._rules.presets import FAMILY
from .._rules.rules import Rules
from . import keyboard
from .conversation import Conversation
from .games import BOTS, usual_players
from .save_file import SaveFile

SAVE, BOT = "~/.shanghai-rules/game.json", "casual"
_BOT_NAMES = "Ann Bo Cy Dee Eli Flo Gus Hal Ivy Jo Kit Lou"


def play(
    rules: Rules | None,
    players: int | None,
    seed: str | None,
    *,
    bot: str,
    name: str | None,
    save: str,
    new: bool,
) -> None:
    keyboard.prepare()
    file = SaveFile(save)
    history = None if new else _unfinished(file)
    if history:
        _check_flags(file, history.record, rules=rules, players=players, seed=seed)
        print(f"Going on with the game in {file.name}. To start another, add --new.")
    else:
        rules = rules or FAMILY
        history = History(rules, usual_players(rules) if players is None else players, seed=seed)
        file.move_aside()
    record = history.record
    conversation = Conversation(history, BOTS[bot], _names(name, record.players), file)
    file.write(record)  # if saving fails, say so before there are moves to lose
    print(
        f"You are playing {record.rules.name} against {counted(record.players - 1, f'{bot} bot')}."
    )
    print(f"The {'lowest' if record.rules.scoring.lowest_wins else 'highest'} score wins.")
    print('Type "help" for how to play, "hint" for advice, or "quit" to stop.')
    try:
        conversation.play()
    finally:
        file.write(conversation.history.record)
        if conversation.state.is_over:
            print(f"\nTo see it all again: {_command('replay', os.path.expanduser(save))}")
        else:
            flags = ("--bot", bot, BOT), ("--name", name, None), ("--save", save, SAVE)
            given = [f"{flag}={value}" for flag, value, usual in flags if value != usual]
            print(f"\nThe game is saved. To go on: {_command('play', *given)}")


def _unfinished(file: SaveFile) -> History | None:
    try:
        record = file.read()
        history = record and History.from_record(record)
        return None if not history or history.state.is_over else history
    except ShanghaiError as error:
        cause = f"it has an illegal move. {error}" if isinstance(error, IllegalAction) else error
        raise ShanghaiError(
            f"Can't go on with {file.name}: {cause}\n"
            "The file is untouched. Add --new to move it aside, or name another with --save."
        ) from None


def _check_flags(file: SaveFile, record: Record, **given: object) -> None:
    for flag, value in given.items():
        if value not in (None, getattr(record, flag)):
            raise ShanghaiError(
                f"--{flag} doesn't match the unfinished game in {file.name}, which is "
                f"{record.rules.name} for {record.players} players.\n"
                f"Leave out --{flag} to go on with it, or add --new to move it aside."
            )


def _names(name: str | None, players: int) -> list[str]:
    yours = printable(" ".join((name or "").split()))
    others = [each for each in _BOT_NAMES.split() if each.casefold() != yours.casefold()]
    return [yours or "Player", *others][:players]


def _command(*arguments: str) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return printable(join(["shanghai-rules", *arguments]))
