"""The score pad, given what a family would type."""

import contextlib
import io
import json
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import scorepad
import scorepad_files

import shanghai_rules as sh

ANN_WINS = ["out", "KH", "JK", ""]
WINNER_DEALS = 'deal.next_dealer = "went-out"'
RELEASE = Path(__file__).with_name("scorepad_release.json")


@pytest.fixture
def tally(tmp_path):
    return tmp_path / "tally.json"


@pytest.fixture
def evening(tmp_path, tally, monkeypatch, capsys):
    """Run the pad on these typed lines, by default for one round, and return what it printed."""

    def run(
        lines,
        names=("Ann", "Bo", "Cy"),
        base="ten-round",
        house="",
        rules=None,
        contracts=("2 sets",),
    ):
        file = tmp_path / "house.toml"
        file.write_text(f'base = "{base}"\ncontracts = {json.dumps(contracts)}\n{house}')
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        scorepad.main([*names, "--rules", rules or str(file), "--tally", str(tally)])
        assert sys.stdin.read() == ""
        return capsys.readouterr().out

    return run


def last_totals(printed, players=3):
    rows = printed.rpartition("Total\n")[2].splitlines()[:players]
    return tuple(int(row.split()[1]) for row in rows)


def dealers(printed):
    return re.findall(r"(\w+) deals", printed)


def answer_from(state, question):
    """What someone looking at the real cards would say."""
    names = ["Ann", "Bo", "Cy"]
    if "perfect cut" in question:
        assert names[state.dealer] in question
        return "y" if state.perfect_cut else "n"
    if "correcting" in question:
        return ""
    seat = next(seat for seat, name in enumerate(names) if name in question)
    if "lay down" in question:
        return "y" if state.down[seat] else "n"
    if "aces" in question:
        runs = [laid for laid in state.table if laid.meld.kind == "run"]
        return str(sum(r.meld.cards[0].rank == "A" and r.played_by[0] == seat for r in runs))
    melded = [
        card
        for laid in state.table
        for card, player in zip(laid.meld.cards, laid.played_by, strict=True)
        if player == seat
    ]
    cards = melded if "table" in question else state.hands[seat]
    return " ".join(card.symbol for card in cards) or "none"


@pytest.mark.parametrize("variant", ["may-i", "ten-round", "family"])
def test_it_scores_a_whole_game_as_the_engine_does(variant, evening, tally, monkeypatch):
    state, rng, endings = sh.new_game(sh.preset(variant), 3, seed=1), random.Random(1), []
    while not state.is_over:
        state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
        if len(state.results) > len(endings):
            endings.append(state)

    def typed(question):
        return answer_from(endings.pop(0) if "correcting" in question else endings[0], question)

    monkeypatch.setattr("builtins.input", typed)
    assert last_totals(evening([], rules=variant)) == state.totals
    assert list(json.loads(tally.read_text()).values()) == [s in state.winners for s in range(3)]


def test_family_scoring_asks_about_the_cut_the_table_and_low_aces(evening):
    ann = ["none", "A 2 3 4", "2", "one", "1"]
    bo = ["KS", "9C 9D 9H"]
    cy = ["JK AS", "none"]
    printed = evening(["bo", "y", *ann, *bo, *cy, ""], base="family")
    assert last_totals(printed) == (70, 15, -40)
    assert "The game goes to Ann!" in printed


def test_where_a_call_can_meld_a_card_it_asks_who_is_down(evening):
    typed = ["n", "none", "9C 9D 9H", "KS", "4C", "maybe", "n", "JK", "none", ""]
    printed = evening(typed, base="family", house="[play]\nshanghai_calls = true")
    assert last_totals(printed) == (15, -5, -25)


@pytest.mark.parametrize(("cutter", "name", "seat"), [("dealer", "Ann", 0), ("right", "Cy", 2)])
def test_only_the_cutter_is_asked_about_a_perfect_cut(evening, cutter, name, seat):
    house = f'deal.perfect_cut_bonus = 100\ndeal.cutter = "{cutter}"'
    printed = evening(["Bo", "y", *ANN_WINS[:-1], "Bo", "2H", ""], house=house)
    assert set(re.findall(r"(\w+) make a perfect cut", printed)) == {name}
    assert [total < 0 for total in last_totals(printed)] == [each == seat for each in range(3)]


def test_on_another_evening_an_earlier_cut_is_still_only_the_cutters(evening):
    game = {"house": "deal.perfect_cut_bonus = 100", "contracts": ["2 sets"] * 2}
    with pytest.raises(SystemExit):
        evening(["n", *ANN_WINS], **game)
    typed = ["y", "n", *ANN_WINS[:-1], "Bo 1", "2H", "Ann 1", "y", "out", ""]
    assert last_totals(evening(typed, **game)) == (-100, 15, 40)


@pytest.mark.parametrize(
    ("typed", "dealer"),
    [
        (["KH", "JK", "out"], "Cy"),
        (["out", "JK", "KH"], "Ann"),
        (["2C", "JK", "KH"], "Bo"),
        (["out", "KH", "out", "Dee", "Bo", "cy"], "Cy"),
        (["none", "none", "none", ""], "Bo"),
        (["out", "KH", "JK", "Ann", "2C", "Cy", "out"], "Cy"),
        (["out", "KH", "out", "Cy", "Bo", "2C"], "Cy"),
    ],
    ids=["out", "the dealer", "nobody", "two", "void", "corrected", "asked once"],
)
def test_whoever_went_out_deals_and_is_asked_for_only_if_the_hands_dont_show(
    evening, typed, dealer
):
    printed = evening([*typed, "", *ANN_WINS], house=WINNER_DEALS, contracts=["2 sets"] * 2)
    assert dealers(printed) == ["Ann", dealer]


@pytest.mark.parametrize(("house", "rounds"), [("", 2), (WINNER_DEALS, 1)])
def test_nobody_is_asked_who_went_out_where_no_deal_turns_on_it(evening, house, rounds):
    printed = evening(["out", "out", "KH", ""] * rounds, house=house, contracts=["2 sets"] * rounds)
    assert "Who went out" not in printed


def test_each_choice_of_a_contract_has_its_line(evening):
    printed = evening(ANN_WINS, contracts=["2 pure sets or 1 set, 1 run"])
    assert "  Either 2 pure sets of 3\n      or 1 set of 3, 1 run of 4\n" in printed


def test_a_rank_whose_suit_matters_is_asked_again(evening):
    printed = evening(["out", "Q K", "QS K", "QH", ""], house="scoring.values = {QS = 40}")
    assert (printed.count("give each its suit"), last_totals(printed)) == (1, (0, 50, 10))


@pytest.mark.parametrize(("low", "score"), [("AH", 31), ("AS", 21)])
def test_where_aces_differ_it_asks_which_was_low(evening, low, score):
    ann = ["none", "9 9 9 A A", "9 9 9 AH AS", "1", "", "9H", "AD", low]
    typed = ["n", *ann, *["KS", "none"] * 2, ""]
    printed = evening(typed, base="family", house="scoring.values = {AH = 1}")
    assert last_totals(printed) == (score, -10, -10)


def test_an_unfinished_game_of_the_last_release_goes_on(evening, tally):
    scorepad_files.game_file(tally, ["Ann", "Bo", "Cy"]).write_bytes(RELEASE.read_bytes())
    printed = evening(["y", *ANN_WINS * 9])
    assert "Bo deals.\n  Buys left: Ann 3, Bo 3, Cy 2" in printed
    assert last_totals(printed) == (0, 100, 200)


def test_a_hyphen_that_may_be_a_range_is_asked_again(evening):
    printed = evening(["out", "3H-6H", "3-4-5-6H", "JK", ""])
    assert (printed.count("every rank of a run"), last_totals(printed)) == (1, (0, 20, 20))


@pytest.mark.parametrize("finished", [False, True])
def test_a_window_that_is_behind_never_wins(evening, tally, finished):
    with pytest.raises(SystemExit):
        evening(ANN_WINS, rules="ten-round")
    path = scorepad_files.game_file(tally, ["Ann", "Bo", "Cy"])
    idle = scorepad.Evening(sh.from_json(path.read_bytes(), sh.Scorepad), scorepad.KeptFile(path))
    with contextlib.suppress(SystemExit):
        evening(["y", *ANN_WINS * (9 if finished else 4)])
    with pytest.raises(scorepad.BehindError):
        idle.keep(idle.pad.buy(0))
    assert not path.exists() if finished else len(json.loads(path.read_bytes())["scores"]) == 5


def test_a_house_bonus_is_asked_of_whoever_went_out(evening):
    printed = evening(["out", "y", "KH", "2C", ""], house="[scoring]\none_turn_bonus = 25")
    assert last_totals(printed) == (-25, 10, 5)


def test_a_clean_bonus_is_asked_of_whoever_went_out_in_one_turn(evening):
    printed = evening(["out", "y", "y", "KH", "2C", ""], house="scoring.one_turn_clean_bonus = 50")
    assert last_totals(printed) == (-50, 10, 5)


def test_a_typo_costs_only_that_answer(evening):
    printed = evening(["out", "KH 11S", "", "AS AS AS", "\x1b[2J", "kh, ten of spades", "JK", ""])
    assert last_totals(printed) == (0, 20, 20)
    assert "11S" in printed
    assert "\x1b" not in printed


def test_a_wrong_card_can_be_corrected(evening):
    assert last_totals(evening(["out", "KH", "JK", "bo", "2H", ""])) == (0, 5, 20)


def test_wins_add_up_across_evenings_and_a_tie_is_shared(evening, tally):
    evening(ANN_WINS)
    evening(["2C", "2D", "JK", ""], names=["ANN", "Zoë", "bo"])
    assert json.loads(tally.read_bytes()) == {"Ann": 2, "Bo": 0, "Cy": 0, "Zoë": 1}


def test_an_unfinished_game_is_not_tallied(evening, tally):
    with pytest.raises(SystemExit, match="wasn't finished"):
        evening(["out"])
    assert not tally.exists()


def test_ranks_alone_will_do_and_a_count_of_jokers_among_them_is_asked_again(evening):
    printed = evening(["out", "K 2 jokers", "K 2 JK", "7 7", ""])
    assert (printed.count("a card or a count"), last_totals(printed)) == (1, (0, 35, 10))


def test_buys_are_counted_and_refused(evening):
    printed = evening([*["buy bo"] * 4, "buy Dee", *ANN_WINS])
    assert "Buys left: Ann 3, Bo 0, Cy 3" in printed
    assert printed.count("You have no buys left") == printed.count("The players are") == 1


def test_a_buy_between_rounds_is_charged_to_neither(evening):
    printed = evening([*ANN_WINS[:-1], "buy Bo", ANN_WINS[-1]])
    assert "Count a buy once its round has begun." in printed
    assert "Bo 2" not in printed


def test_a_game_goes_on_another_evening_and_an_earlier_round_can_be_corrected(evening, tally):
    with pytest.raises(SystemExit, match="wasn't finished"):
        evening(["buy Cy", *ANN_WINS, "out"], rules="ten-round")
    with pytest.raises(SystemExit, match="wasn't finished"):
        evening(ANN_WINS, names=["Ann", "Bo", "Dee"], rules="may-i")
    typed = ["y", *ANN_WINS * 8, *ANN_WINS[:-1], "bo 11", "bo 1", "2", ""]
    printed = evening(typed, names=["cy", "ANN", "Bo"], rules="may-i")
    assert (
        "Round 2 of 10: 1 set of 3, 1 run of 4. Bo deals.\n  Buys left: Ann 3, Bo 3, Cy 2"
        in printed
    )
    assert last_totals(printed) == (0, 95, 200)
    assert len(list(tally.parent.glob("*-game-*"))) == 1  # the other company's


def test_an_unfinished_game_can_be_given_up(evening, tally):
    with pytest.raises(SystemExit):
        evening(ANN_WINS, rules="ten-round")
    assert last_totals(evening(["n", *ANN_WINS])) == (0, 10, 20)


def test_an_unfinished_game_that_cannot_be_read_is_left_alone(evening, tally):
    file = scorepad_files.game_file(tally, ["Ann", "Bo", "Cy"])
    file.write_text("{")
    with pytest.raises(SystemExit, match="Can't read the unfinished game"):
        evening([])
    assert file.read_text() == "{"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_tally_saved_by_notepad_is_read_and_its_names_stay_text(evening, tally, encoding):
    tally.write_text('{\r\n"Zoë": 3, "\\u001b[2J": 1}', encoding=encoding)
    assert evening([], names=[]) == "Wins so far:\n     3  Zoë\n     1  \\x1b[2J\n"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"Ann": 2',
        b"[]",
        b'{"Ann": "2"}',
        b'{"Ann": -1}',
        b'{"Ann": 1, "Ann": 2}',
        b'{"Zo\xeb": 1}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_tally_that_cannot_be_read_stops_the_evening_before_it_starts(evening, tally, content):
    tally.write_bytes(content)
    with pytest.raises(SystemExit, match="Can't use the tally"):
        evening(ANN_WINS)
    assert tally.read_bytes() == content


def test_a_terminal_that_lacks_a_letter_still_shows_the_name(tally):
    tally.write_text('{"Zoë": 3}', encoding="utf-8")
    command = [sys.executable, scorepad.__file__, "--tally", tally]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"3  Zo\\xeb" in printed


def test_a_crash_while_saving_leaves_the_old_tally(tally):
    tally.write_text('{"Ann": 2}')
    crash = (
        "import os, pathlib, runpy, sys; os.fsync = lambda _: os._exit(9); "
        "runpy.run_path(sys.argv[1])['add_wins'](pathlib.Path(sys.argv[2]), ['Ann'], [0])"
    )
    assert (
        subprocess.run([sys.executable, "-c", crash, scorepad_files.__file__, tally]).returncode
        == 9
    )
    assert tally.read_text() == '{"Ann": 2}'
    scorepad_files.add_wins(tally, ["Ann"], [0])
    assert list(tally.parent.iterdir()) == [tally]


def test_a_full_disk_is_reported_and_leaves_no_litter(evening, tally, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    tally.write_text('{"Ann": 2}')
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SystemExit, match="No space left"):
        evening(ANN_WINS)
    assert tally.read_text() == '{"Ann": 2}'
    assert not list(tally.parent.glob(".*"))


@pytest.mark.parametrize(
    ("wish", "told"),
    [
        ({"names": ["Ann"]}, "2 to 4 players"),
        ({"names": ["Ann", "ann"]}, "same name"),
        ({"names": ["Ann", "\x1b[2J"]}, "printable"),
        ({"rules": "gin"}, "no variant"),
        ({"rules": "missing.toml"}, "missing.toml"),
        ({"house": "[buying]\nlimt = 3"}, "limt"),
    ],
)
def test_a_game_that_cannot_be_is_refused(evening, capsys, wish, told):
    with pytest.raises(SystemExit) as stop:
        evening([], **wish)
    assert told in f"{stop.value} {capsys.readouterr().err}"
