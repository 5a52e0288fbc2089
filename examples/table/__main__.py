"""Start the table on localhost: `python -m examples.table`."""

import argparse
import contextlib
import socket
import sqlite3
from pathlib import Path

import uvicorn

import shanghai_rules as sh

from .app import make_app
from .store import Store
from .table import Pace


def seconds(text: str) -> float:
    if not 0 <= float(text) <= 3600:
        raise argparse.ArgumentTypeError("give from 0 to 3600 seconds")
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m examples.table", description="Play Shanghai in a browser."
    )
    add = parser.add_argument
    add("--port", type=int, default=8000, help="default 8000; 0 takes any free port")
    add("--db", type=Path, default="table.sqlite3", help="default table.sqlite3")
    add("--rules", type=Path, metavar="FILE", help="offer these house rules too")
    add("--window", type=seconds, default=8, help="seconds in which to buy or call; default 8")
    add("--pause", type=seconds, default=0.8, help="seconds before a bot moves; default 0.8")
    args = parser.parse_args()

    try:
        house = [sh.load_rules(args.rules)] if args.rules else []
        listener = socket.create_server(("127.0.0.1", args.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # messages are small
        store = Store(args.db)
    except sqlite3.Error as error:
        parser.exit(1, f"Can't keep games in {args.db}: {error}\n")
    except (sh.RulesError, OSError, OverflowError) as error:
        parser.exit(1, f"Can't start the table: {error}\n")

    app = make_app(
        store, [*house, sh.MAY_I, sh.TEN_ROUND, sh.FAMILY], Pace(args.window, args.pause)
    )
    print(f"The table is at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    # At "info", uvicorn would log each socket's path, which is a seat's secret.
    config = uvicorn.Config(app, log_level="warning", ws_max_size=65_536)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
