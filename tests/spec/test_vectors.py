"""The library and the model pass the vectors, and the vectors reach what they claim to."""

import hashlib
import json
import re
from itertools import pairwise

import pytest

import shanghai_rules as sh
from spec.tools import notation, prose, running
from spec.tools.implementations import Library, Model, rules_data
from spec.tools.mutation import copies
from spec.tools.vectors import files, harness, probes, reach
from spec.tools.vectors.ports import LibraryPort, ModelPort, codes_only

FOLDER = prose.SPEC / "vectors"
BOTH = pytest.mark.parametrize("implementation", [Library, Model])


def failures(port, items):
    for item in items:
        if found := harness.difference(port(item["rules"]), item):
            yield f"{item['about']}: {found}"


@pytest.mark.parametrize("name", files.NAMES)
def test_the_library_gives_the_results_in(name):
    assert list(failures(LibraryPort, files.items(name))) == []


@pytest.mark.parametrize("name", files.NAMES)
def test_the_model_gives_the_results_in(name):
    assert list(failures(ModelPort, map(codes_only, files.items(name)))) == []


def test_each_probe_has_the_answer_written_beside_it():
    for probe in probes.read():
        for case in notation.cases(probe.about, probe.example):
            answer, expected = running.as_the_prose_says(Library, case)
            code = probe.example.rpartition(" => ")[2]
            # A probe may give only the code of a progress.
            if "progress" in answer and code == expected.get("refused"):
                answer, expected = answer.get("refused"), code
            assert answer == expected, probe.example


def lists_of_refusals():
    """The heading and the text of each list in refusals.md, and of each row of its table."""
    page = (prose.SPEC / "refusals.md").read_text(encoding="utf-8").partition("\n## Params")[0]
    for section in page.split("\n## ")[1:]:
        heading = section.partition("\n")[0]
        text, _, table = section.partition("\n| Action")
        yield heading, text
        for action, row in re.findall(r"^\| `([a-z-]+)`.*?\|(.*)", table, flags=re.M):
            yield f"{heading}: {action}", row


def test_neighbours_in_the_order_of_refusals_are_probed_unless_they_never_meet():
    codes = {rule.id for rule in prose.rules() if rule.params is not None}
    neighbours = {
        (heading, pair)
        for heading, text in lists_of_refusals()
        for pair in pairwise(word for word in text.split("`") if word in codes)
    }
    probed = {(probe.heading, probe.pair) for probe in probes.read()}
    assert neighbours - probed == probes.never_both()


def test_the_drawn_games_reach_every_action_event_ending_and_kind_of_value():
    games = [item for item in files.items("drawn") if item["ask"] == "game"]
    assert reach.wanted().difference(*map(reach.reached, games)) == set()


# A module of the model, a piece of its text and what replaces it, and where the vectors notice.
WRONG_PORTS = {
    "a view shows every hand": (
        ("turns", 'hands if state["phase"] in ("round-over", "game-over") else None', "hands"),
        "['view']['hands']",
    ),
    "the perfect cut is paid to seat 0": (
        ("rounds", "seat == cutter(state)", "seat == 0"),
        "['scores']",
    ),
    "deal.cards by round is ignored": (
        ("rounds", 'rules["deal"]["cards"], round)):', 'rules["deal"]["cards"], 1)):'),
        "results[2]['changed']",
    ),
    "the card taken after a call is shown to every seat": (
        ("telling", 'seat not in (entry["player"], entry["giver"])', "False"),
        "['events'][1]['card']",
    ),
    "the phase is checked before the player": (
        (
            "legality",
            'need(seat == state["to_act"], ',
            'need(seat == state["to_act"] or action_type not in PHASES[state["phase"]], ',
        ),
        'is "turn.phase", and should be "turn.player"',
    ),
    "the size of a meld is checked before its copies": (
        (
            "melds",
            "check_copies(rules, cards)\n    need",
            "len(cards) < 3 or check_copies(rules, cards)\n    need",
        ),
        'is "meld.size", and should be "meld.copies"',
    ),
}


@pytest.mark.parametrize("fault", WRONG_PORTS)
def test_a_wrong_port_is_shown_where_it_differs(fault):
    edit, where = WRONG_PORTS[fault]
    items = map(codes_only, files.items("probes"))
    assert where in next(failures(copies.edited(*edit), items), "")


def test_the_vectors_are_under_2_mb():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.json")) < 2_000_000


def released(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def test_the_released_files_never_change():
    found = {
        path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest()[:16]
        for path in FOLDER.glob("*.json")
    }
    assert found == {
        "examples.json": "8c6f3c0a1292f35b",
        "games.json": "83bcfad2c0ae0447",
        "variants.json": "0345f0e247e6b95e",
    }


def test_the_variants_are_as_released():
    variants = {name: rules_data(sh.preset(name)) for name in prose.VARIANTS}
    assert variants == released("variants")


@BOTH
def test_the_released_examples_still_hold(implementation):
    for item in released("examples"):
        assert running.answer(implementation, item) == item["result"], item["example"]


@BOTH
def test_each_released_game_still_replays(implementation):
    for game in released("games"):
        assert list(running.trace(implementation, game)) == game["digests"], game["variant"]
