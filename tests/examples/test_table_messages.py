"""Messages that the table can't read."""

import json

import httpx
import pytest

import shanghai_rules as sh
from tests.support.seeded import position

from .table_server import NINES, PATIENCE


def act(action):
    return json.dumps({"type": "act", "version": 1, "action": action})


def pick(picked, trays=()):
    return json.dumps({"type": "pick", "id": 1, "picked": picked, "trays": trays})


DISCARD = {"type": "discard", "player": 0, "card": "KH"}
BAD_MESSAGES = {
    "empty": ("", "Invalid JSON"),
    "binary": (b"\xff\x00", "Invalid JSON"),
    "deep": ("[" * 5000, "Invalid JSON"),
    "half a character": (pick(["\ud800"]), "Invalid JSON"),
    "a list": ("[]", "object"),
    "unknown type": ('{"type": "dance"}', "dance"),
    "no version": ('{"type": "deal"}', "version"),
    "true for a version": ('{"type": "deal", "version": true}', "integer"),
    "deal in mid-round": ('{"type": "deal", "version": 1}', "nothing to deal"),
    "no action": (act(None), "expected"),
    "no such card": (act({"type": "discard", "player": 0, "card": "11S"}), "11S"),
    "true for a seat": (act({"type": "pass", "player": True}), "player"),
    "no such seat": (act({"type": "pass", "player": 99}), "only for yourself"),
    "no such meld": (act({"type": "lay-off", "player": 0, "card": "5H", "target": 9}), "meld"),
    "a card twice": (act(DISCARD).replace('"card"', '"card": "5H", "card"'), "“card” twice"),
    "a version twice": (
        act(DISCARD).replace('"version"', '"v\\u0065rsion": 9, "version"'),
        "“version” twice",
    ),
    "picked nonsense": (pick(["ZZ"]), "ZZ"),
    "picked too much": (pick(["5H"] * 500), "400"),
    "no such choice": ('{"type": "arrange", "choice": 1}', "choice"),
    "tray of numbers": (pick([], [[[5], 0]]), "trays"),
}


@pytest.mark.parametrize(("frame", "told"), BAD_MESSAGES.values(), ids=BAD_MESSAGES)
def test_a_bad_message_gets_a_reason_and_play_goes_on(server, frame, told):
    state = position(sh.MAY_I, ["5H KH", "2C", "3C"], phase="play", table=[(0, NINES[1])])
    [ann] = server.seats(state, ["Ann"])
    assert told in ann.send(frame)
    assert ann.act(sh.Discard(0, "KH"), version=1) is None


def test_a_repeated_key_in_a_new_game_is_refused(server):
    body = '{"variant": 0, "seats": 3, "seats": 4, "people": ["Ann"]}'
    response = httpx.post(f"{server.url}/games", content=body, timeout=PATIENCE, trust_env=False)
    assert response.status_code == 400
    assert "“seats” twice" in response.json()["detail"]
