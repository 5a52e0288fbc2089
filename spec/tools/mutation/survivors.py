"""Reading `survivors.txt`: the mutants that no vector kills, under the reason for each."""

from pathlib import Path

PATH = Path(__file__).with_name("survivors.txt")


def reasons():
    """The heading that each listed mutant is under."""
    found = {}
    for line in PATH.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            found[line] = heading
    return found
