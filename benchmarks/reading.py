"""What it costs to read a state from JSON, against release 0.2.0 from the repository's history."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import shanghai_rules as sh

from . import workloads
from .measuring import ROUNDS, report
from .workloads import TABLES

_RELEASE = "559d3ed"
_ROOT = Path(__file__).parents[1]
# The two releases have one package name, so each is timed in a process of its own.
_TIMER = """
import sys, time
sys.path.insert(0, sys.argv[1])
import shanghai_rules as sh
texts = sys.stdin.read().splitlines()
sh.from_json(texts[0], sh.State)
start = time.process_time()
for text in texts:
    sh.from_json(text, sh.State)
print((time.process_time() - start) / len(texts))
"""


def reading():
    games = [game for rules in TABLES for game in workloads.greedy_games(rules)]
    texts = "\n".join(sh.to_json(state) for game in games for state in [*sh.replay(game)][::25])

    def cost(root):
        command = [sys.executable, "-c", _TIMER, Path(root, "src")]
        return float(subprocess.check_output(command, input=texts, text=True))

    with tempfile.TemporaryDirectory() as release:
        archive = Path(release, "src.zip")
        subprocess.run(["git", "archive", "-o", archive, _RELEASE, "src"], cwd=_ROOT, check=True)
        shutil.unpack_archive(archive, release)
        costs = [(cost(release), cost(_ROOT)) for _ in range(ROUNDS)]
    report("Reading a state from JSON", median(now for _, now in costs) * 1e6, "µs")
    gain = median(then / now for then, now in costs)
    report("Reading a state, against 0.2.0", gain, "×", least=2, aim=4)
