"""What it costs to import the library, to keep its states and to load its files."""

import compileall
import gc
import json
import subprocess
import sys
import tracemalloc
from functools import partial
from pathlib import Path
from statistics import median

import shanghai_rules as sh

from . import workloads
from .measuring import report, seconds
from .workloads import TABLES


def import_time():
    def cost(module):
        code = (
            f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    compileall.compile_dir(Path(sh.__file__).parent, quiet=1)  # as pip does when it installs
    ratios = [cost("shanghai_rules") / cost("attrs") for _ in range(21)]
    report("Import, against attrs alone", median(ratios), "×", most=2.5)


def memory():
    sizes = []
    for rules in TABLES:
        for choose in (workloads.greedy, workloads.at_random):
            record = workloads.recorded(rules, TABLES[rules], 0, choose)
            gc.collect()
            tracemalloc.start()
            states = list(sh.replay(record))
            sizes.append(tracemalloc.get_traced_memory()[0] / len(states))
            tracemalloc.stop()
    report("Memory for each state kept, in the worst game", max(sizes), "B", most=1000, aim=600)


def bad_file(entries=3_000_000):
    """A file that is refused must cost a server no more than an honest one of its size.

    The entries may be legal and too many, or each out of range. The slower refusal counts.
    """
    bad = [_state_that_deals([cards] * entries) for cards in (11, 99)]
    good = sh.to_json(workloads.long_record(len(bad[0])))
    loading = seconds(partial(sh.from_json, good, sh.Record))[0]
    refusing = max(seconds(partial(_refuse, text))[0] for text in bad)
    name = "Refusing a bad file against loading a good one of its size"
    report(name, refusing / loading, "×", most=1)


def _state_that_deals(cards):
    data = sh.to_data(sh.new_game(sh.MAY_I, 4, seed=0))
    data["rules"]["deal"]["cards"] = cards
    return json.dumps(data, separators=(",", ":"))


def _refuse(text):
    try:
        sh.from_json(text, sh.State)
    except sh.FormatError:
        return
    raise AssertionError("The bad file was loaded.")
