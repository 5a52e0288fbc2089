"""Starting the table, and starting a game at it."""

import json
import os
import re
import shlex
import subprocess

import pytest

import shanghai_rules as sh

from .table_server import BAD_REGISTRY, ROOT, Seat, Server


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
        ({"people": ["Ann", "\u202eBo"]}, "Player 2 needs a name"),
        ({"people": ["\u200d"]}, "Player 1 needs a name"),
        ({"people": ["Ann", "B" * 25]}, "Player 2’s name is longer than 24"),
        ({"people": ["B" + "\u0301" * 500]}, "longer"),
        ({"people": ["Ann", " ann "]}, "Two players are called ann"),
        ({"people": ["Zoë", "Zoe\u0308"]}, "Two players"),
        ({"people": ["Ann", "A\u200dnn"]}, "Two players"),
        ({"people": [5]}, "“people”"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_game_that_cannot_be_is_refused(server, wish, told):
    response = server.post(**wish)
    assert response.status_code == 400
    assert told in response.json()["detail"]
    assert not re.search(r"people\.\d", response.text)


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d🚀 Ann",
        "👨\u200d👩\u200d👧\u200d👦" * 4,
        "علی\u200cرضا",
        "🏴\U000e0067\U000e007f",
        "\U0001fae9",
    ],
)
def test_a_name_may_have_joiners_and_new_emoji(server, name):
    assert server.post(people=[name]).json()[0]["name"] == name


def test_bots_take_names_that_are_free(server):
    token = server.post(seats=4, people=["bot 1", "Bot 3"]).json()[0]["token"]
    assert Seat(server, token).screen["names"] == ["bot 1", "Bot 3", "Bot 2", "Bot 4"]


def test_the_log_begins_with_the_deal(server):
    ann, bo = (Seat(server, link["token"]) for link in server.post(people=["Ann", "Bo"]).json())
    card = ann.view.discards[0]
    turned_up = "the joker" if card.is_joker else f"the {card.symbol}"
    assert ann.screen["log"] == [f"You deal, and turn up {turned_up}."]
    assert bo.screen["log"] == [f"Ann deals, and turns up {turned_up}."]


def test_files_have_their_types_whatever_the_system_says(tmp_path):
    types = {"/": "text/html", "/main.js": "text/javascript", "/page.css": "text/css"}
    with Server(tmp_path, launch=BAD_REGISTRY) as server:
        for path, media_type in types.items():
            assert server.get(path).headers["content-type"].startswith(media_type)


def flags_of_make(*variables):
    command = ["make", "--dry-run", "table", *variables]
    said = subprocess.check_output(command, cwd=ROOT, text=True, env={"PATH": os.environ["PATH"]})
    return shlex.split(said.partition("-m examples.table")[2].replace("\\\n", ""))


def test_make_passes_on_a_port_and_a_rules_file(tmp_path):
    rules = tmp_path / "our rules.toml"
    rules.write_bytes((ROOT / "examples/house-rules/short-evening.toml").read_bytes())
    assert flags_of_make() == []
    flags = flags_of_make("PORT=0", f"RULES={rules}")
    assert flags == ["--port", "0", "--rules", str(rules)]
    with Server(tmp_path, flags=flags) as server:
        assert server.get("/variants").json()[0] == sh.to_data(sh.load_rules(rules))
    others = flags_of_make("DB=games", "WINDOW=5", "PAUSE=0")
    assert others == ["--db", "games", "--window", "5", "--pause", "0"]
