"""The arguments of every command, and what becomes of an error."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from .._base.errors import ShanghaiError
from .._base.wording import printable, quoted
from .._options.problems import RulesError
from .._rules.files import load_rules
from .._rules.presets import PRESET_NAMES, find_preset, suggestion
from .._rules.rules import Rules
from . import games, hints, melds, output, play
from .rules import show
from .serve import serve

_RULES_HELP = f"a variant ({PRESET_NAMES}), or a rules file"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        output.last_word(sys.stderr, self.format_usage())
        raise ShanghaiError(printable(message))


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="shanghai-rules", description="The rules of Shanghai Rummy.")
    top.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, help: str, epilog: str | None = None) -> argparse.ArgumentParser:
        # An abbreviated flag would stop working when another flag is added.
        return commands.add_parser(
            name, help=help, description=help, epilog=epilog, allow_abbrev=False
        )

    game = command(
        "play",
        "Play a game against bots, or go on with the one that you left.",
        "The game is saved as you play, so you can stop at any time with quit or Ctrl-C.",
    )
    game.add_argument("--rules", help=f"{_RULES_HELP}; family by default")
    game.add_argument("--players", type=int, metavar="N", help="you and the bots; 4 if allowed")
    game.add_argument(
        "--bot", choices=games.BOTS, default=play.BOT, help="casual (the default), greedy or expert"
    )
    game.add_argument("--seed", help="the same seed deals the same cards")
    game.add_argument("--name", help="your name on the score sheet")
    game.add_argument("--save", default=play.SAVE, metavar="FILE", help=f"{play.SAVE} by default")
    game.add_argument("--new", action="store_true", help="move the saved game aside, and start one")

    check = command(
        "check",
        "Judge a meld, or with --round a whole lay-down.",
        "The exit status is 0 if it is legal, 1 if it is illegal, and 2 if it can't be read.",
    )
    check.add_argument("groups", nargs="+", metavar="CARDS", help='a meld, as "7H 8H JK 10H"')
    check.add_argument("--rules", required=True, help=_RULES_HELP)
    check.add_argument("--round", type=int, metavar="N", help="judge the groups as a lay-down")
    check.add_argument("--json", action="store_true", help="print the verdict as JSON")

    hint = command("hint", "Sort a hand toward the contract, and say what to lay down or discard.")
    hint.add_argument("hand", nargs="+", metavar="HAND", help="the cards of the hand")
    hint.add_argument("--rules", required=True, help=_RULES_HELP)
    hint.add_argument("--round", type=int, required=True, metavar="N", help="the round, from 1")

    rules = command("rules", "Print a table's rulebook, as Markdown.")
    rules.add_argument("rules", metavar="NAME_OR_FILE", help=_RULES_HELP)
    form = rules.add_mutually_exclusive_group()
    form.add_argument("--toml", action="store_true", help="print a complete rules file instead")
    form.add_argument("--json", action="store_true", help="print the rules as JSON instead")

    replay = command(
        "replay",
        "Tell a recorded game in words.",
        "The exit status is 1 if the record has an illegal action, and 2 if it can't be read.",
    )
    replay.add_argument("file", metavar="FILE", help="a record, as JSON; - for standard input")
    replay.add_argument("--seat", type=int, metavar="N", help="tell it as this seat saw it")

    simulate = command("simulate", "Have bots play many games, to see whether some rules work.")
    simulate.add_argument("--rules", required=True, help=_RULES_HELP)
    simulate.add_argument("--players", type=int, metavar="N", help="4 if the rules allow it")
    simulate.add_argument("--games", type=int, default=100, metavar="N", help="100 by default")
    simulate.add_argument("--seed", default="0", help="the same seed gives the same figures")
    simulate.add_argument(
        "--bot", choices=games.BOTS, default="greedy", help="greedy (the default), casual or expert"
    )
    simulate.add_argument("--jobs", type=int, metavar="N", help="processes; one a core by default")

    command(
        "serve",
        "Answer JSON-RPC 2.0 requests on standard input and output, a message a line.",
        'Try: {"jsonrpc": "2.0", "id": 1, "method": "validate_meld", '
        '"params": {"cards": "7H 8H JK 10H", "rules": "may-i"}}',
    )

    command("demo", "Judge a few melds, then have bots play a game of each variant.")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    output.prepare()
    try:
        status = _parse_and_run(argv)
        output.finish()
    except BrokenPipeError:
        output.last_word(sys.stdout)
        return 141
    except KeyboardInterrupt:
        return 130
    except (ShanghaiError, OSError) as error:
        message = _explained(error)
        as_json = json.dumps({"error": message}, separators=(",", ":")) + "\n"
        output.last_word(sys.stdout, as_json if "--json" in argv else "")
        output.tell(message)
        return 2
    return status


def _explained(error: Exception) -> str:
    if not isinstance(error, OSError):
        return str(error)
    what = f"read {printable(str(error.filename))}" if error.filename else "write the output"
    return f"Can't {what}: {error.strerror or error}."


def _parse_and_run(argv: Sequence[str]) -> int:
    try:
        args = parser().parse_args(argv)
    except SystemExit:  # after --help or --version
        return 0
    return _run(args)


def _run(args: argparse.Namespace) -> int:
    match args.command:
        case "play":
            play.play(
                None if args.rules is None else _rules(args.rules),
                args.players,
                args.seed,
                bot=args.bot,
                name=args.name,
                save=args.save,
                new=args.new,
            )
        case "check":
            return melds.check(_rules(args.rules), args.groups, args.round, as_json=args.json)
        case "hint":
            hints.hint(_rules(args.rules), " ".join(args.hand), args.round)
        case "rules":
            show(_rules(args.rules), as_toml=args.toml, as_json=args.json)
        case "replay":
            return games.replay(args.file, args.seat)
        case "simulate":
            rules = _rules(args.rules)
            games.simulate(rules, args.players, args.games, args.seed, args.jobs, args.bot)
        case "serve":
            serve()
        case "demo":
            melds.demo()
            games.demo()
        case _:
            parser().print_help()
    return 0


def _rules(name: str) -> Rules:
    if rules := find_preset(name):
        return rules
    if not os.path.lexists(name):
        raise ShanghaiError(
            f"{quoted(name)} is neither a file nor a variant: {PRESET_NAMES}.{suggestion(name)}"
        )
    try:
        return load_rules(name)
    except RulesError as error:
        raise ShanghaiError(f"{printable(name)}: {error}") from None
