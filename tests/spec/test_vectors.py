"""The library and the model pass the vectors, and the vectors reach what they claim to."""

import re
from collections import defaultdict
from functools import cache
from itertools import pairwise, permutations

import pytest

from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import Choice
from spec.model import cards, scoring, swaps, turns
from spec.tools import notation, params, prose, running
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


def test_each_probe_has_the_params_written_beside_it():
    for probe in probes.read():
        for case in notation.cases(probe.about, probe.example) if probe.params else ():
            port = Library(notation.rules_of(case))
            *_, result = harness.results(port, case["ask"], notation.arguments(case))
            first, *_ = (
                each for part in result.get("value", [result]) for each in part["violations"]
            )
            found = {key: probes.in_words(first["params"][key]) for key in probe.params}
            assert found == probe.params, probe.example


def test_each_refusal_under_which_value_has_a_probe_with_params():
    table = (prose.SPEC / "refusals.md").read_text("utf-8").partition("### Which value")[2]
    codes = {code for row in table.split("\n| ")[2:] for code in row.split("|")[0].split("`")[1::2]}
    probed = {probe.example.rpartition(" => ")[2] for probe in probes.read() if probe.params}
    assert codes
    assert codes - probed == set()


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


@cache
def seen():
    """The values that each key has in the vectors' results, first deals and actions."""
    found = defaultdict(set)
    for item in ITEMS:
        steps = zip([None, *item["args"].get("actions", ())], item["results"], strict=True)
        # A refused action may be refused before a key of it is read.
        taken = [action for action, result in steps if "violations" not in result]
        data = {"new": item["args"].get("new"), "actions": taken, "results": item["results"]}
        for name, value in reach.values_in(data if item["ask"] != "change" else []):
            found[name].add(value)
    return dict(found)


def test_each_word_that_a_param_can_be_is_seen_but_for_ranks():
    for code, shape in params.shapes().items():
        for key, param in shape["properties"].items():
            words = {word for name, word in reach.values_in(param) if name.endswith(" enum")}
            if words and key not in ("rank", "missing"):
                assert words - seen()[f"{code} {key}"] == set(), f"{code} {key}"


@pytest.mark.parametrize(
    "name",
    [
        *(f"changed {key}" for key in ("round", "step", "turns_played", "reshuffles", "buys_left")),
        *("dealt round", "round-ended round", "contract.shape round"),
    ],
)
def test_a_counter_is_seen_at_1_2_and_3(name):
    assert {1, 2, 3} <= seen()[name]


def test_every_seat_and_place_is_seen_at_0_and_above():
    seats = "player giver dealer cutter discarder discarded_by turn to_act owner played_by went_out"
    keys = {*seats.split(), "winners", "target", "onto", "at", "group", "choice"}
    found = {name: values for name, values in seen().items() if name.split()[-1] in keys}
    assert {name.split()[-1] for name in found} == keys
    lopsided = {name for name, values in found.items() if 0 not in values or not any(values)}
    # These refusals need an earlier group to clash with.
    clashes = ("same-rank", "consecutive-runs", "run-gap")
    assert lopsided == {f"contract.{code} group" for code in clashes}


def test_each_part_of_a_stream_s_name_is_seen_past_its_first_value(monkeypatch):
    used, stream = defaultdict(set), cards.stream

    def watched(seed, purpose, round, index):
        for count, word in enumerate(stream(seed, purpose, round, index)):
            for part, value in {"round": round, "index": index, "block": count // 8}.items():
                used[purpose, part].add(value)
            yield word

    monkeypatch.setattr(cards, "stream", watched)
    games = [item for item in files.items("probes") if item["ask"] == "game"]
    assert list(failures(ModelPort, (game for game in games if "Later" in game["about"]))) == []
    for purpose in ("deal", "cut", "reshuffle", "call"):
        assert max(used[purpose, "round"]) > 1, purpose
    for purpose in ("dealer", "reshuffle", "call"):
        assert max(used[purpose, "index"]) > 1, purpose
    for purpose in ("deal", "dealer", "reshuffle"):
        assert max(used[purpose, "block"]) > 0, purpose


@cache
def rules_that_name(key):
    return {rule.id for rule in prose.rules() if key in rule.options}


def mistakes():
    """An option, a 0, flag or word that it may be, and a value that a port might read for that."""
    for key, option in OPTIONS.items():
        kinds = set(reach.kinds(key))
        if "false" in kinds:
            yield from ((key, flag, not flag) for flag in (False, True))
        if isinstance(option.type, Choice):
            yield from ((key, *pair) for pair in permutations(map(str, option.type.enum), 2))
        if "0" in kinds:
            yield from ((key, 0, other) for other in (1, option.type.word) if other)


@pytest.mark.parametrize(("key", "value", "mistaken"), list(mistakes()))
def test_some_answer_tells_an_option_s_value_from_another(key, value, mistaken):
    of_cards = ("meld", "lay-down", "lay-off") if key.startswith(("melds", "lay_down")) else ()
    items = [
        item | {"rules": reach.with_option(item["rules"], key, mistaken)}
        for item in ITEMS
        if item["ask"] in (*of_cards, "game", "score", "pack")
        and reach.option_value(item["rules"], key) == value
    ]
    # Only to save time, the examples of rules that name the option come first, and games last.
    named = rules_that_name(key)
    items.sort(key=lambda item: (item["about"] not in named, item["ask"] == "game"))
    assert any(failures(ModelPort, items))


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


def reshuffles_with_the_first_stream(shuffled, cards, seed, purpose, round, index):
    return shuffled(cards, seed, purpose, round, 0)


def never_reshuffles_for_a_penalty(take, state, log, seat, penalty):
    return bool(state["stock"] or not penalty) and take(state, log, seat, penalty)


def swaps_in_sets_under_run_ends(open_places, rules, card, meld, at):
    if rules["play"]["joker_swap"] == "run-ends" and meld["kind"] == "set":
        rules = reach.with_option(rules, "play.joker_swap", "runs-and-sets")
    return open_places(rules, card, meld, at)


def reads_a_clean_bonus_of_0_as_none(optional, rules, key):
    return optional(rules, key) or "none"


def moves_a_named_dealer_on(new, port, players, seed, **start):
    if "dealer" in start:
        start["dealer"] = (start["dealer"] + start.get("round", 1) - 1) % players
    return new(port, players, seed, **start)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "heading"),
    [
        (turns, "shuffled", reshuffles_with_the_first_stream, "Later reshuffles"),
        (turns, "take_from_stock", never_reshuffles_for_a_penalty, "An empty stock"),
        (swaps, "open_places", swaps_in_sets_under_run_ends, "Swaps"),
        (scoring, "optional", reads_a_clean_bonus_of_0_as_none, "Values of 0"),
        (ModelPort, "new", moves_a_named_dealer_on, "Who deals"),
    ],
)
def test_the_probes_fail_a_port_with_one_fault(monkeypatch, owner, name, fault, heading):
    right = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args, **named: fault(right, *args, **named))
    assert any(failures(ModelPort, (item for item in ITEMS if item["about"].startswith(heading))))


def test_the_vectors_are_under_2_mb():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.json")) < 2_000_000
