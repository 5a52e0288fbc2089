"""The table as its page meets it: a real server process, spoken to over real sockets."""

import contextlib
import json
import subprocess
import sys
from pathlib import Path

import httpx
from websockets.sync.client import connect

import shanghai_rules as sh
from examples.table.store import Store
from tests.support.seeded import position

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; it only keeps a broken server from hanging the run
NAMES = ("Ann", "Bo", "Cy", "Di")
# Starts the table as on a Windows machine whose registry has the wrong types.
BAD_REGISTRY = (
    "-c",
    "import mimetypes, runpy\n"
    "for end in ('.js', '.css', '.html'): mimetypes.add_type('text/plain', end)\n"
    "runpy.run_module('examples.table', run_name='__main__')",
)
NINES = (1, sh.Meld("set", "9C 9D 9H"))
CHOICE = sh.MAY_I.replace({"contracts": ["1 set of 3, 1 pure set of 3 or 1 run of 5"] * 2})
ALL_WILD = sh.TEN_ROUND.replace(
    {"melds.wild_limit": "any", "melds.wild_twos": True, "melds.wild_cards": "3"}
)


class Server:
    """`python -m examples.table`, with bots that don't pause and a window that waits."""

    def __init__(self, folder, window=3600, launch=("-m", "examples.table"), flags=()):
        self.db, self.errors = folder / "games.sqlite3", folder / "stderr"
        self.window, self.port = window, 0
        self.launch, self.flags = launch, flags
        self.sockets = contextlib.ExitStack()

    def start(self):
        flags = f"--port {self.port} --window {self.window} --pause 0".split()
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, *self.launch, "--db", self.db, *flags, *self.flags],
                cwd=ROOT,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        greeting = self.process.stdout.readline()
        assert greeting, self.errors.read_text()
        self.url = greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self, *_):
        self.process.kill()
        self.process.communicate()
        self.sockets.close()
        assert "Traceback" not in self.errors.read_text()

    __enter__, __exit__ = start, kill

    def tokens(self, state, people=None):
        """Put a known game in the database, since the server takes no seed."""
        people = people or NAMES[: state.players]
        store = Store(self.db)
        with contextlib.closing(store.db):
            store.db.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")
            return store.create(
                sh.History.from_state(state), people, NAMES[len(people) : state.players]
            )

    def seats(self, state, people=None):
        return [Seat(self, token) for token in self.tokens(state, people)]

    def get(self, path):
        return httpx.get(self.url + path, timeout=PATIENCE, trust_env=False)

    def post(self, **wish):
        body = json.dumps({"variant": 0, "seats": 3, "people": ["Ann"]} | wish)
        return httpx.post(f"{self.url}/games", content=body, timeout=PATIENCE, trust_env=False)


class Seat:
    def __init__(self, server, token):
        url = f"ws://127.0.0.1:{server.port}/seats/{token}"
        socket = connect(url, proxy=None, open_timeout=PATIENCE, max_queue=None)
        self.socket, self.token, self.heard = server.sockets.enter_context(socket), token, []
        self.until(lambda message: message["type"] == "screen")

    def until(self, wanted):
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["type"] == "screen":
                self.screen, self.view = message, sh.from_data(message["view"], sh.View)
            if wanted(message):
                return message

    def reach(self, step):
        if self.view.step < step:
            self.until(lambda _: self.view.step >= step)
        return self.view

    def send(self, frame):
        """Send a frame, and return the error that it met, if any."""
        start = len(self.heard)
        self.socket.send(frame)
        # Answers come in order, so once this one is here, any error is too.
        self.socket.send(json.dumps({"type": "pick", "id": -1, "picked": [], "trays": []}))
        self.until(lambda message: message.get("id") == -1)
        return next((m["message"] for m in self.heard[start:] if m["type"] == "error"), None)

    def act(self, action, version=None):
        version = self.screen["version"] if version is None else version
        return self.send(
            json.dumps({"type": "act", "version": version, "action": sh.to_data(action)})
        )


def no_free_discard(changes=()):
    """Seat 0 has discarded the 9♦, which seat 1 can have only by a buy."""
    rules = sh.FAMILY.replace({"buying.free_discard": False, **dict(changes)})
    state = position(rules, ["5H 9D", "2C 2D", "3C 3D"], phase="play")
    return sh.apply(state, sh.Discard(0, "9D"))


def buy_window():
    """Seat 0 has declined the 9♦, which seats 1 to 3 may buy."""
    state = position(sh.FAMILY, ["5H 6H", "2C 2D", "3C 3D", "4C 4D"], discards="9D")
    return sh.apply(state, sh.DrawStock(0))
