"""`make mutate`: run mutmut on the melds and the game, and show each mutant that survives.

Arguments go to `mutmut run`, to name the mutants to try again.
"""

import os
import subprocess
import sys
from collections import Counter

GOAL = 0.95
MUTMUT = [sys.executable, "-m", "mutmut"]

subprocess.run([*MUTMUT, "run", *sys.argv[1:]], env={"EFFORT": "0.03", **os.environ}, check=True)
listed = subprocess.check_output([*MUTMUT, "results", "--all", "true"], text=True)
results = dict(line.strip().split(": ") for line in listed.splitlines() if ": " in line)
counts = Counter(results.values())
for name, result in results.items():
    if result in ("survived", "no tests"):
        subprocess.run([*MUTMUT, "show", name], check=True)

# A mutant that hangs or crashes the tests is caught too.
killed = counts["killed"] + counts["timeout"] + counts["segfault"]
print(f"{killed} of {len(results)} mutants killed ({killed / len(results):.1%}): {dict(counts)}")
sys.exit(killed < GOAL * len(results))
