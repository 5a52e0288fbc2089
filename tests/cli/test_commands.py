import io
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import shanghai_rules as sh
from shanghai_rules._cli.main import main

ROOT = Path(__file__).parents[2]
FRIDAY = str(ROOT / "examples/house-rules/short-evening.toml")
RECORD = str(ROOT / "tests/fixtures/format-1/may-i/record.json")


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(arguments)
        except SystemExit as exit:
            status = exit.code
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["check", "7H 8H JK 10H", "--rules", "may-i"], 0, "run 7♥ 8♥ JK 10♥ (JK as 9♥)"),
        (["check", "7H", "7D", "JK", "--rules", "may-i"], 0, "book 7♦ 7♥ JK (JK as 7)"),
        (["check", "A♠ 2♠ 3♠ 4♠", "--rules", "may-i"], 1, "(run.ace): Aces are high only"),
        (["check", "KS AS 2S 3S", "--rules", FRIDAY], 0, "straight K♠ A♠ 2♠ 3♠"),
        (["check", "7H 7D 7S", "3-4-5-6S", "--rules", "family", "--round", "2"], 0, "Legal"),
        (["check", "7H 7D 7S", "3-4-5S", "--rules", "family", "--round", "2"], 1, "in group 2"),
        (["check", "7H 7D 7S", "3-4-5-6S", "--rules", "family"], 2, "--round N"),
        (["check", "7H 7D 7S", "--rules", "family", "--round", "8"], 2, "no round 8"),
        (["check", "1H", "--rules", "may-i"], 2, "AH for the ace"),
        (["check", "7H", "--rules", "\x1b[2J"], 2, r'"\x1b[2J" is neither a file nor a variant'),
        (["check", "7H", "--rules", str(ROOT)], 2, "Can't read"),
        (["check", "7H", "--rules", str(ROOT / "Makefile")], 2, "on line"),
        (["check", "7H"], 2, "--rules"),
        (
            ["hint", "3-4-5-6-7S 7H 7D KC", "--rules", "may-i", "--round", "2"],
            0,
            "6♠\nThat leaves K♣",
        ),
        (["hint", "3-4-6S 7H 7D 7C", "--rules", "may-i", "--round", "2"], 0, "would help: 5♠ JK"),
        (["hint", "7-7-7H", "--rules", "may-i", "--round", "2"], 2, "only 2 of the 7♥"),
        (["hint", "7H 7D 7S 8H 8D 8S", "--rules", "may-i", "--round", "1"], 0, "one more card"),
        (["rules", FRIDAY], 0, "# Friday table"),
        (["replay", "no-such-file"], 2, "Can't read no-such-file"),
        (["replay", FRIDAY], 2, "isn't JSON"),
        (["replay", RECORD, "--seat", "4"], 2, "seat must be from 0 to 3"),
        (["simulate", "--rules", FRIDAY, "--games", "2", "--jobs", "1"], 0, "Blocked"),
        (["simulate", "--rules", FRIDAY, "--games", "1", "--bot", "casual"], 0, "4 casual bots"),
        (["simulate", "--rules", FRIDAY, "--games", "0"], 2, "games must be from 1"),
        (["--version"], 0, f"shanghai-rules {sh.__version__}"),
        (["--help"], 0, "simulate"),
        ([], 0, "usage"),
        (["\x1b"], 2, r"\x1b"),
    ],
)
def test_a_command(run, arguments, status, said):
    found, output = run(*arguments)
    assert found == status
    assert said in output
    assert "\x1b" not in output


def test_rules_as_json(run):
    assert run("rules", FRIDAY, "--json") == (0, sh.to_json(sh.load_rules(FRIDAY)) + "\n")
    status, output = run("rules", "may-i", "--json", "--toml")
    assert (status, "not allowed with" in output) == (2, True)


def test_json_for_other_languages(capsys):
    for cards, status in (("5H 6H 7H JK", 0), ("AS 2S 3S 4S", 1)):
        assert main(["check", cards, "--rules", "may-i", "--json"]) == status
        assert sh.from_json(capsys.readouterr().out, sh.Verdict) == sh.validate_meld(
            cards, sh.MAY_I
        )
    assert main(["check", "1H", "--rules", "may-i", "--json"]) == 2
    assert "1H" in json.loads(capsys.readouterr().out)["error"]


def test_the_printed_rules_file_reads_back(run):
    assert sh.parse_rules(run("rules", FRIDAY, "--toml")[1]) == sh.load_rules(FRIDAY)


def test_a_replay_tells_only_what_the_seat_saw(run):
    status, public = run("replay", RECORD)
    own = run("replay", RECORD, "--seat", "1")[1]
    assert status == 0
    assert "Winner: seat" in public
    assert "draws the" not in public
    assert "Your hand" not in public
    assert {line[:6] for line in own.splitlines() if "draws the" in line} == {"Seat 1"}
    assert own.count("Your hand") == 7


def test_a_replay_names_the_first_illegal_action(run, monkeypatch):
    record = sh.Record(sh.MAY_I, 3, 7, [sh.DrawDiscard(1), sh.DrawStock(1), sh.Buy(0)])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(sh.to_json(record).encode())))
    status, output = run("replay", "-")
    assert status == 1
    assert "actions[1] is illegal: seat 1 tries to draw from the stock" in output
    assert "(turn.phase)" in output


def test_a_replay_of_a_later_start_numbers_its_rounds_and_brings_totals_forward(run, tmp_path):
    record = sh.Record(sh.TEN_ROUND, 3, 1, [], round=10, totals=[40, 0, 5], buys_left=[0, 0, 0])
    (tmp_path / "late.json").write_text(sh.to_json(record), encoding="utf-8")
    *_, forward, void, total, _ = run("replay", str(tmp_path / "late.json"))[1].splitlines()
    assert forward.split() == ["Brought", "forward", "40", "0", "5"]
    assert (void.split()[0], total.split()) == ("10", ["Total", "40", "0", "5"])


def test_the_demo_plays_each_variant_to_a_winner(run):
    status, output = run("demo")
    assert (status, output.count("Total"), output.count("Winner: seat")) == (0, 3, 3)


def test_progress_is_shown_on_a_terminal_only(run, monkeypatch):
    arguments = "simulate", "--rules", FRIDAY, "--games", "2", "--jobs", "1"
    assert "1 of 2" not in run(*arguments)[1]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "\r1 of 2 games" in run(*arguments)[1]


def test_as_a_module_with_worker_processes_and_an_ascii_locale(run):
    arguments = "simulate", "--rules", FRIDAY, "--games", "3"
    command = [sys.executable, "-X", "utf8=0", "-m", "shanghai_rules", *arguments, "--jobs", "2"]
    output = subprocess.check_output(command, env={"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"})
    assert output.decode() == run(*arguments, "--jobs", "1")[1]


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, "-m", "shanghai_rules", "replay", RECORD]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def check(run, typed, *more):
    return run("check", *shlex.split(typed), "--rules", "may-i", *more)


@pytest.mark.parametrize(
    "typed",
    [
        '"7h 8h 9h jk, ks kd kc"',
        "7h 8h 9h jk, ks kd kc",
        '"7h, 8h, 9h, jk; ks, kd, kc"',
        "7h 8h 9h jk / ks kd kc",
        "7 ♥ 8 ♥ 9 ♥ joker and ks kd kc",
        '"[7h, 8h, 9h, jk], [ks, kd, kc]"',
        "7h,8h,9h,jk ks,kd,kc",
    ],
)
def test_groups_are_read_where_that_is_plain(run, typed):
    assert check(run, typed, "--round", "2") == check(
        run, '"7H 8H 9H JK" "KS KD KC"', "--round", "2"
    )
    assert check(run, typed, "--round", "2")[0] == 0


@pytest.mark.parametrize(
    ("typed", "status", "said"),
    [
        ("7h 8h 9h jk ks kd kc --round 2", 2, "Say where each meld ends"),
        ('"7h, 8h, 9h, jk, ks, kd, kc" --round 2', 2, "Say where each meld ends"),
        ("7h 8h 9h jk --round 2", 1, "contract.shape"),
        ('"3-4-5-6-7-8-9H" --round 2', 1, "contract.shape"),
        ('"7h 8h 9h jk" ks --round 2', 1, "in group 2"),
        ('"3-4-5-6S, 7-8-9-10S" --round 3', 1, "contract.consecutive-runs"),
        ('"7h 8h 9h jk, ks kd kc"', 2, "--round N"),
        ('"3-4-5S, 6-7-8S"', 0, "Legal"),
        ('"3-4-5S, 7-8-9S"', 1, "run.sequence"),
        ("7-8-9H JK", 0, "Legal"),
    ],
)
def test_other_groups_get_one_answer(run, typed, status, said):
    found, output = check(run, typed)
    assert (found, output.count(said)) == (status, 1)


@pytest.mark.parametrize("arguments", [["hint", "--round", "2"], ["check"]])
def test_a_hyphen_that_may_be_a_range_is_refused(run, arguments):
    assert "every rank of a run" in run(*arguments, "3H-6H 9C 9D 9S", "--rules", "may-i")[1]


@pytest.mark.parametrize("arguments", [["--rules", "may-i", "--round", "x"], [], ["--rules"]])
def test_with_json_a_bad_argument_is_json_too(capsys, arguments):
    assert main(["check", "--json", "7H", *arguments]) == 2
    assert "--r" in json.loads(capsys.readouterr().out)["error"]


def test_a_near_name_and_the_wrong_kind_of_file_are_named(run, tmp_path):
    assert 'Did you mean "may-i"?' in run("rules", "mayi")[1]
    (tmp_path / "save").write_text(sh.to_json(sh.new_game(sh.MAY_I, 3)))
    assert "this is a saved state, not a record" in run("replay", str(tmp_path / "save"))[1]


@pytest.mark.skipif(sys.platform != "linux", reason="it caps memory as Linux does")
@pytest.mark.parametrize(
    ("start", "junk"),
    [
        ("", ""),
        ("", "[],"),
        ('{"actions":[', "{},"),
        ('{"actions":[[', "[],"),
        ('{"actions":[],"a":[', "[],"),
    ],
)
def test_memory_follows_the_size_of_a_record(tmp_path, start, junk):
    record = sh.to_json(sh.Record(sh.MAY_I, 3, 7, []))
    (tmp_path / "game").write_text(start + junk * 20_000_000 or record)
    for command in ("replay", "play --save"):
        capped = f"ulimit -v 400000; {sys.executable} -m shanghai_rules {command} game </dev/null"
        done = subprocess.run(capped, shell=True, cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, "Traceback" in done.stderr) == (2 if junk else 0, False)


def test_a_terminal_without_suit_signs_gets_letters(monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main(["hint", "7H 7D 7S 8H 8D 8S KC", "--rules", "may-i", "--round", "1"]) == 0
    assert b"book 7D 7H 7S" in terminal.buffer.getvalue()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs Linux")
@pytest.mark.parametrize("redirect", [">&-", ">/dev/full", ">/dev/full 2>&1", ">&- 2>&-"])
def test_output_that_goes_nowhere_is_status_2(redirect):
    command = f"{sys.executable} -m shanghai_rules check --json '7H 7D 7S' --rules may-i {redirect}"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == 2
    assert (
        done.stderr.count("\n")
        == done.stderr.count("Can't write the output")
        == ("2>" not in redirect)
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_stopping_a_simulation_leaves_no_worker(stop, status):
    def is_at_work(pid):
        return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11]) > 10

    command = [sys.executable, "-m", "shanghai_rules", "simulate", "--rules", "ten-round"]
    with subprocess.Popen(
        [*command, "--games", "100000", "--jobs", "2"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while not any(map(is_at_work, children.read_text().split())):
            time.sleep(0.05)
        process.send_signal(stop)
        # The workers hold the pipe too, so it closes only when they have all gone.
        assert process.communicate(timeout=60) == (None, b"")
        assert process.returncode == status
