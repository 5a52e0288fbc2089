"""`make mutate-model`. Give it names, or parts of names, to try only those mutants."""

import sys
import time
from collections import Counter

from ..vectors import files
from . import survivors
from .operators import mutants
from .trial import Trial

LEAST_KILLED = 0.95


def main(parts):
    trial, listed = Trial(files.items()), survivors.reasons()
    tried = [each for each in mutants() if not parts or any(part in each.name for part in parts)]
    if not tried:
        return "no mutant has such a name"
    endings, alive = Counter(), set()
    for mutant in tried:
        ending = trial.verdict(mutant)
        endings[ending] += 1
        if ending == "survives":
            alive.add(mutant.name)
            if mutant.name not in listed:
                print(f"survives, and isn't listed: {mutant.name}", flush=True)
        elif mutant.name in listed:
            print(f"{ending}, but is listed: {mutant.name}", flush=True)
    killed = 1 - len(alive) / len(tried)
    print(f"{killed:.1%} of {len(tried)} mutants killed, in {time.process_time():.0f} CPU-seconds")
    for counts in (endings, Counter(listed[name] for name in alive if name in listed)):
        for what, count in counts.most_common():
            print(f"{count:6} {what}")
    if alive != listed.keys() & {mutant.name for mutant in tried}:
        return f"read those mutants, and add a probe or change {survivors.PATH.name}"
    return f"under {LEAST_KILLED:.0%}" if not parts and killed < LEAST_KILLED else None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
