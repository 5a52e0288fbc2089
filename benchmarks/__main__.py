"""Times everything in one process, in CPU time, taking turns with the peers.

`python -m benchmarks [part ...]` runs the parts that are named, or all of them.
"""

import platform
import sys
from importlib.metadata import version

from .footprint import bad_file, import_time, memory
from .learning import learning
from .measuring import missed
from .playing import early_and_late, history, moves
from .reading import reading
from .searching import building, searches, validation, worst_hands
from .slowest import slowest, slowest_expert
from .strength import expert, expert_at_home, strength

PARTS = {
    part.__name__: part
    for part in (
        moves,
        reading,
        searches,
        building,
        memory,
        validation,
        import_time,
        early_and_late,
        history,
        worst_hands,
        slowest,
        slowest_expert,
        bad_file,
        learning,
        strength,
        expert,
        expert_at_home,
    )
}


def main(names):
    if unknown := [name for name in names if name not in PARTS]:
        return f"There is no part {unknown[0]}: choose from {', '.join(PARTS)}."
    print(f"Python {platform.python_version()} on {platform.machine()}", end="; ")
    print(f"OpenSpiel {version('open_spiel')}, RLCard {version('rlcard')}")
    for name in names or PARTS:
        PARTS[name]()
    return f"Missed: {'; '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
