"""The library and the model pass the vectors, and the vectors reach what they claim to."""

import re
from itertools import pairwise

import pytest

from spec.tools import notation, prose, running
from spec.tools.implementations import Library
from spec.tools.vectors import files, harness, probes, reach
from spec.tools.vectors.ports import LibraryPort, ModelPort

FOLDER = prose.SPEC / "vectors"
ITEMS = files.items()


def failures(port, items):
    for item in items:
        if found := harness.difference(port(item["rules"]), item):
            yield f"{item['about']}: {found}"


@pytest.mark.parametrize("name", files.NAMES)
def test_the_library_gives_the_results_in(name):
    assert list(failures(LibraryPort, files.items(name))) == []


@pytest.mark.parametrize("ask", sorted({item["ask"] for item in ITEMS}))
def test_the_model_gives_the_results_that(ask):
    items = (item for item in ITEMS if item["ask"] == ask)
    assert next(failures(ModelPort, items), None) is None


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


class ShowsEveryHand(ModelPort):
    def view(self, state, seat):
        return super().view(state, seat) | {"hands": state["hands"]}


class TellsTheCardTaken(ModelPort):
    def events(self, state, action, seat):
        called = action["type"] == "call-shanghai"
        return super().events(state, action, action["player"] if called else seat)


@pytest.mark.parametrize(
    ("port", "where"),
    [(ShowsEveryHand, "['view']['hands']"), (TellsTheCardTaken, "['events'][1]['card']")],
)
def test_a_wrong_port_is_shown_where_it_differs(port, where):
    assert where in next(failures(port, files.items("probes")), "")


def test_the_vectors_are_under_2_mb():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.json")) < 2_000_000
