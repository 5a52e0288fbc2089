"""Running some vectors against one mutant after another, the likeliest vectors first."""

import signal
import time
from collections import defaultdict
from contextlib import contextmanager

from ..vectors.harness import difference
from ..vectors.ports import codes_only
from . import copies


class Hung(BaseException):
    """Not an Exception, so that no mutant can catch it."""


@contextmanager
def _at_most(cpu_seconds):
    def stop(*_):
        raise Hung

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class Trial:
    def __init__(self, items):
        self.items = [codes_only(item) for item in items]
        self.seconds, self.reaching = [], defaultdict(list)
        reached = set()
        port = copies.traced(reached)
        on_loading = set(reached)
        for index, item in enumerate(self.items):
            reached.clear()
            start = time.process_time()
            if found := difference(port(item["rules"]), item):
                raise ValueError(f"the model itself fails {item['about']}: {found}")
            self.seconds.append(time.process_time() - start)
            for statement in reached | on_loading:
                self.reaching[statement].append(index)
        # What killed one mutant of a statement is likely to kill the next.
        self.killers = defaultdict(set)

    def verdict(self, mutant):
        """How the mutant ends: "differs", "crashes", "hangs" or "survives"."""
        statement = mutant.module, mutant.line
        likely = self.killers[statement]
        order = sorted(
            self.reaching[statement], key=lambda at: (at not in likely, self.seconds[at])
        )
        try:
            port = copies.port_of({mutant.module: mutant.source})
        except SyntaxError:
            raise  # the fault of `operators.py`, which must not count as a kill
        except Exception:
            return "crashes"
        for index in order:
            if ending := self._failure(port, index):
                self.killers[statement].add(index)
                return ending
        return "survives"

    def _failure(self, port, index):
        item = self.items[index]
        try:
            with _at_most(1 + 30 * self.seconds[index]):
                return difference(port(item["rules"]), item) and "differs"
        except Hung:
            return "hangs"
        except Exception:
            return "crashes"
