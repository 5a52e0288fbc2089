"""Timing in CPU time, and reporting a figure against its requirement."""

import time
from functools import partial

from . import peers

ROUNDS = 9
missed = []


def seconds(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def per_item(work):
    spent, items = seconds(work)
    return spent / items


def tick():
    """The unit of time: one of OpenSpiel's moves, as measured just now."""
    return per_item(partial(peers.open_spiel_in_place, 0))


def report(name, value, unit, *, least=None, most=None, aim=None):
    """Print a figure. One that is under `least` or over `most` fails the run."""

    def reaches(goal):
        return value <= goal if least is None else value >= goal

    verdict, must = "", most if least is None else least
    if must is not None:
        verdict = f"must {must}: {'met' if reaches(must) else 'MISSED'}"
        missed.extend([name] * (not reaches(must)))
    if aim is not None:
        verdict += f"; aim {aim}: {'met' if reaches(aim) else 'not met'}"
    print(f"{name:<60}{value:>9.{0 if value >= 100 else 2}f} {unit:<7}{verdict}", flush=True)
