"""The table as its page meets it: a real server process, spoken to over real sockets."""

import contextlib
import json
import random
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import shanghai_rules as sh
from examples.table.screen import advice
from examples.table.store import Store

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; it only keeps a broken server from hanging the run
NAMES = ("Ann", "Bo", "Cy", "Di")
NINES = (1, sh.Meld("set", "9C 9D 9H"))


class Server:
    """`python -m examples.table`, with bots that don't pause and a window that waits."""

    def __init__(self, folder, window=3600):
        self.db, self.errors = folder / "games.sqlite3", folder / "stderr"
        self.window, self.port = window, 0
        self.sockets = contextlib.ExitStack()

    def start(self):
        flags = f"--port {self.port} --window {self.window} --pause 0".split()
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "examples.table", "--db", self.db, *flags],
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
            return store.create(state, people, NAMES[len(people) : state.players])

    def seats(self, state, people=None):
        return [Seat(self, token) for token in self.tokens(state, people)]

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

    def act(self, action, step=None):
        step = self.view.step if step is None else step
        return self.send(json.dumps({"type": "act", "step": step, "action": sh.to_data(action)}))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("table")) as server:
        yield server


def buy_window():
    """Seat 0 has declined the 9♦, which seats 1 to 3 may buy."""
    state = sh.position(sh.FAMILY, ["5H 6H", "2C 2D", "3C 3D", "4C 4D"], discards="9D")
    return sh.apply(state, sh.DrawStock(0))


def after(state, *actions):
    for action in actions:
        state = sh.apply(state, action)
    return state


@pytest.mark.parametrize("rules", [sh.MAY_I, sh.TEN_ROUND, sh.FAMILY], ids=lambda rules: rules.name)
def test_a_person_plays_a_round_against_bots_and_deals_the_next(server, rules):
    [ann] = server.seats(sh.new_game(rules, 3, seed=3), ["Ann"])
    rng = random.Random(0)
    while not ann.view.results:
        step = ann.view.step
        if sh.claims(ann.view, 0):
            assert ann.act(sh.Pass(0)) is None
        elif ann.view.to_act == 0:
            assert ann.act(sh.bots.greedy(ann.view, rng)) is None
        ann.reach(step + 1)
    assert ann.view.results[0].ending == "out"
    assert any(ann.view.down[1:])

    deal = json.dumps({"type": "deal", "step": ann.view.step})
    assert ann.send(deal) is None
    assert ann.view.round == 2
    assert ann.send(deal) == "There is nothing to deal now."


def test_a_seat_hears_the_same_whatever_the_others_hold(server):
    def heard_by_bo(hand, stock):
        rules = sh.MAY_I.replace({"buying.limit": 0})
        ann, bo, _ = server.seats(sh.position(rules, [hand, "2C", "3C"], stock=stock))
        assert ann.act(sh.DrawStock(0)) is None
        assert sh.parse_card(stock).symbol in ann.screen["log"][0]
        bo.reach(1)
        assert bo.act(sh.Discard(0, "KH"))
        assert bo.act(sh.Discard(0, "5H"))
        assert ann.act(sh.Discard(0, "5H")) is None
        assert bo.reach(2).discards[-1] == sh.parse_card("5H")
        return bo.heard

    assert heard_by_bo("5H KH", "QD") == heard_by_bo("5H 8S", "AS")


def test_a_link_that_holds_no_seat_is_told_so(server):
    with pytest.raises(ConnectionClosed, match="holds no seat"):
        Seat(server, "guess")


def test_a_damaged_game_is_reported(server):
    [token] = server.tokens(buy_window(), ["Damaged"])
    with contextlib.closing(sqlite3.connect(server.db)) as db, db:
        db.execute("UPDATE games SET state = '{}' WHERE id = (SELECT max(id) FROM games)")
    with pytest.raises(ConnectionClosed, match="damaged"):
        Seat(server, token)


def test_a_message_sent_twice_counts_once_though_it_would_be_legal_again(server):
    state = sh.position(sh.MAY_I, ["2C", "9S 9S KH", "3C"], turn=1, phase="play", table=[NINES])
    _, bo, _ = server.seats(state)
    assert bo.act(sh.LayOff(1, "9S", 0), step=0) is None
    assert bo.act(sh.LayOff(1, "9S", 0), step=0) == "Play has moved on since then."
    assert bo.view.hand == sh.parse_cards("KH 9S")


def test_priority_and_not_speed_decides_between_claims(server):
    state = buy_window()
    ann, bo, cy, di = server.seats(state)
    assert di.act(sh.Buy(3)) is None
    assert cy.act(sh.Buy(2)) is None
    assert cy.act(sh.Pass(2))
    assert ann.act(sh.Buy(0))
    assert bo.act(sh.Buy(3))
    assert bo.act(sh.Pass(1)) is None
    assert cy.reach(state.step + 1) == sh.view(after(state, sh.Pass(1), sh.Buy(2)), 2)
    assert di.act(sh.Buy(3), state.step) == "Play has moved on since then."


def test_a_call_counts_from_a_seat_that_has_not_been_asked_yet(server):
    state = sh.position(sh.MAY_I, ["9S KH", "2C 5D", "3C 6D"], phase="play", table=[NINES])
    state = sh.apply(state, sh.Discard(0, "9S"))
    _, bo, cy = server.seats(state)
    assert [move["type"] for move in cy.screen["moves"]] == ["call-shanghai", "pass"]
    assert cy.act(sh.CallShanghai(2, 0)) is None
    assert bo.act(sh.Pass(1)) is None
    assert 2 in cy.reach(state.step + 1).table[0].played_by


def test_a_bot_claims_behind_a_person_who_passes(server):
    hands = ["5H 6H", "2C 2D", "9C 9H 4S 4D 4H KS", "4C 7D"]
    state = sh.apply(sh.position(sh.MAY_I, hands, discards="9D"), sh.DrawStock(0))
    _, bo = server.seats(state, ["Ann", "Bo"])
    assert bo.act(sh.Pass(1)) is None
    assert bo.reach(state.step + 1).buys_left == (2, 2, 1, 2)


def test_a_kill_loses_neither_the_game_nor_the_claims_of_an_open_window(tmp_path):
    state = sh.position(sh.FAMILY, ["5H 6H", "2C 2D", "3C 3D", "4C 4D"], discards="9D")
    with Server(tmp_path) as server:
        ann, bo, cy, di = server.seats(state)
        assert ann.act(sh.DrawStock(0)) is None
        assert cy.act(sh.Buy(2), step=1) is None
        before = cy.screen

        server.kill()
        server.start()
        ann, bo, cy, di = (Seat(server, seat.token) for seat in (ann, bo, cy, di))
        assert cy.screen | {"clock": None} == before | {"clock": None}
        assert di.act(sh.Buy(3)) is None
        assert bo.act(sh.Pass(1)) is None
        assert cy.reach(2) == sh.view(after(state, sh.DrawStock(0), sh.Pass(1), sh.Buy(2)), 2)
        assert any("Cy" in line for line in cy.screen["log"])

        # Now time runs out on a stored window, with Di's claim in and nothing from Bo or Cy.
        assert ann.act(sh.DrawDiscard(0), step=0)
        _, _, _, di = server.seats(buy_window())
        assert di.act(sh.Buy(3)) is None
        server.window = 0
        server.kill()
        server.start()
        assert Seat(server, cy.token).screen == cy.screen
        assert Seat(server, di.token).reach(2).buys_left == (3, 3, 3, 2)


def act(action):
    return json.dumps({"type": "act", "step": 0, "action": action})


def pick(picked, trays=()):
    return json.dumps({"type": "pick", "id": 1, "picked": picked, "trays": trays})


BAD_MESSAGES = {
    "empty": ("", "Invalid JSON"),
    "binary": (b"\xff\x00", "Invalid JSON"),
    "deep": ("[" * 5000, "Invalid JSON"),
    "half a character": (pick(["\ud800"]), "Invalid JSON"),
    "a list": ("[]", "object"),
    "unknown type": ('{"type": "dance"}', "dance"),
    "no step": ('{"type": "deal"}', "step"),
    "true for a step": ('{"type": "deal", "step": true}', "integer"),
    "deal in mid-round": ('{"type": "deal", "step": 0}', "nothing to deal"),
    "no action": (act(None), "expected"),
    "no such card": (act({"type": "discard", "player": 0, "card": "11S"}), "11S"),
    "true for a seat": (act({"type": "pass", "player": True}), "player"),
    "no such seat": (act({"type": "pass", "player": 99}), "seat"),
    "no such meld": (act({"type": "lay-off", "player": 0, "card": "5H", "target": 9}), "meld"),
    "picked nonsense": (pick(["ZZ"]), "ZZ"),
    "picked too much": (pick(["5H"] * 500), "400"),
    "tray of numbers": (pick([], [[[5], 0]]), "trays"),
}


@pytest.mark.parametrize(("frame", "told"), BAD_MESSAGES.values(), ids=BAD_MESSAGES)
def test_a_bad_message_gets_a_reason_and_play_goes_on(server, frame, told):
    state = sh.position(sh.MAY_I, ["5H KH", "2C", "3C"], phase="play", table=[(0, NINES[1])])
    [ann] = server.seats(state, ["Ann"])
    assert told in ann.send(frame)
    assert ann.act(sh.Discard(0, "KH"), step=0) is None


def test_a_new_game_has_secret_links_and_keeps_names_as_typed(server):
    people = ["'); DROP TABLE seats;--", "<b>Zoë</b>"]
    links = server.post(people=people).json()
    assert all(len(link["token"]) >= 22 for link in links)
    second = Seat(server, links[1]["token"])
    assert second.view.seat == 1
    assert second.screen["names"] == [*people, "Bot 1"]
    assert links[0]["token"] not in json.dumps(second.heard)


@pytest.mark.parametrize(
    ("wish", "told"),
    [
        ({"seats": 2}, "3 to 5 players"),
        ({"variant": -1}, "no such variant"),
        ({"people": []}, "at least 1"),
        ({"people": list("ABCD")}, "more people than seats"),
        ({"people": ["\x1b[2J"]}, "printable"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_game_that_cannot_be_is_refused(server, wish, told):
    response = server.post(**wish)
    assert response.status_code == 400
    assert told in response.json()["detail"]


def test_advice_follows_a_lay_down_as_it_is_picked():
    state = sh.position(sh.MAY_I, ["4C 4D 4S 5H 6H 7H JK KS", "2C", "3C"], round=2, phase="play")
    seen, book, run = sh.view(state, 0), ["4C", "4D", "4S"], ["5H", "6H", "7H", "JK"]

    begun = advice(seen, 0, ["4S"], [(book[:2], 0), (["5H", "KS"], 0)])
    assert [tray["needed"] for tray in begun["trays"]] == [1, None]
    assert [tray["takes_picked"] for tray in begun["trays"]] == [True, False]
    assert begun["moves"] == []

    for choice, cards in enumerate(["5H 6H 7H JK", "JK 5H 6H 7H"]):
        lay_down = sh.LayDown(0, [sh.Meld("set", book), sh.Meld("run", cards)])
        assert advice(seen, 0, [], [(book, 0), (run, choice)])["moves"] == [sh.to_data(lay_down)]


def test_advice_says_why_good_melds_are_not_a_lay_down():
    state = sh.position(sh.MAY_I, ["4C 4D 4S 4C 4D 4S KS", "2C", "3C"], phase="play")
    told = advice(sh.view(state, 0), 0, [], [(["4C", "4D", "4S"], 0)] * 2)
    assert told["moves"] == []
    assert "rank" in told["why_not"]


def test_advice_offers_a_new_meld_only_where_the_rules_do():
    def offered(rules):
        state = sh.position(rules, ["2C", "4C 4D 4S KS", "3C"], turn=1, phase="play", table=[NINES])
        return advice(sh.view(state, 1), 1, ["4C", "4D", "4S"], [])["moves"]

    assert offered(sh.TEN_ROUND) == [sh.to_data(sh.LayMeld(1, sh.Meld("set", "4C 4D 4S")))]
    assert offered(sh.MAY_I) == []


def test_the_examples_use_only_public_names():
    for path in [ROOT / "examples/scorepad.py", *(ROOT / "examples/table").glob("*.py")]:
        text = path.read_text(encoding="utf-8")
        assert set(re.findall(r"\bsh\.(\w+)", text)) <= set(sh.__all__)
        assert not re.search(r"\._[a-z]", text)
