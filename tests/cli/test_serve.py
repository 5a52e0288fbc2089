"""`serve`, as a real process."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from subprocess import PIPE

import pytest

from shanghai_rules._base.limits import MAX_JSON_BYTES
from tests.rpc.client import request

COMMAND = [sys.executable, "-m", "shanghai_rules", "serve"]
GOOD = request("parse_card", ["7H"]).encode()

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals and a POSIX shell")


@pytest.fixture
def server():
    """A process that has answered once while its input is open, so it must have flushed."""
    # A test run in the background would hand down a SIGINT that is ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with subprocess.Popen(COMMAND, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=buffered) as process:
        signal.signal(signal.SIGINT, before)
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        process.stdin.write(GOOD + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["result"] == "7H"
        yield process
        watchdog.cancel()


def test_every_line_gets_its_own_answer_whatever_came_before():
    lines = [
        (b"\xef\xbb\xbf" + GOOD + b"\r", "7H"),
        *[(blank, None) for blank in (b"", b" \t\r", b"\xef\xbb\xbf")],
        (GOOD.replace(b'"id": 1, ', b""), None),
        (GOOD.replace(b"7H", "7♥\u2028".encode()), "7H"),
        *[(bad, -32700) for bad in (b"\xff\xfe\xfd", b"\0", b"\x1a", b'{"id": "', b"[" * 10**5)],
        (GOOD.rjust(MAX_JSON_BYTES), "7H"),
        (GOOD.rjust(MAX_JSON_BYTES + 1), -32700),
        (GOOD.rjust(3 * MAX_JSON_BYTES), -32700),
        (GOOD, "7H"),  # with no line ending
    ]
    sent, ascii = b"\n".join(line for line, _ in lines), {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(COMMAND, input=sent, capture_output=True, env=os.environ | ascii)
    answers = map(json.loads, done.stdout.splitlines())
    assert [each.get("result") or each["error"]["code"] for each in answers] == [
        expected for _, expected in lines if expected
    ]
    assert (done.returncode, done.stderr) == (0, b"")


def test_the_end_of_the_input_ends_it(server):
    assert (*server.communicate(), server.returncode) == (b"", b"", 0)


@posix
def test_ctrl_c_ends_it_quietly(server):
    server.send_signal(signal.SIGINT)
    assert (server.wait(), server.stderr.read()) == (130, b"")


@posix
def test_a_closed_pipe_ends_it_quietly(server):
    server.stdout.close()
    server.stdin.write(GOOD + b"\n")
    server.stdin.flush()
    assert (server.wait(), server.stderr.read()) == (141, b"")


@posix
def test_a_closed_input_is_status_2():
    done = subprocess.run(f"{shlex.join(COMMAND)} <&-", shell=True, capture_output=True, text=True)
    assert (done.returncode, "it is closed" in done.stderr) == (2, True)
