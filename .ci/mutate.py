"""Run mutmut on the library or on the model, and show each mutant that survives.

`mutate.py library` tries the tests on the library, and `mutate.py model` the vectors on the model.
A number after that tries a seeded sample of so many mutants, and not all.
"""

import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

GOALS = {"library": 0.95, "model": 0.9}
MUTMUT = [sys.executable, "-m", "mutmut"]
# mutmut takes its settings from the folder that it runs in, and ours are for the library.
MODEL_FOLDER = Path("build/mutate-model")
MODEL_SETTINGS = """
[tool.mutmut]
source_paths = ["spec"]
only_mutate = ["spec/model/*"]
also_copy = ["test_vectors.py"]
timeout_multiplier = 3.0
pytest_add_cli_args_test_selection = ["test_vectors.py", "-k", "the_model_gives"]
"""


def move_to_the_model():
    shutil.rmtree(MODEL_FOLDER, ignore_errors=True)
    shutil.copytree("spec", MODEL_FOLDER / "spec")
    shutil.copy("tests/spec/test_vectors.py", MODEL_FOLDER)
    (MODEL_FOLDER / "pyproject.toml").write_text(MODEL_SETTINGS)
    os.chdir(MODEL_FOLDER)


def results():
    listed = subprocess.check_output([*MUTMUT, "results", "--all", "true"], text=True)
    return dict(line.strip().split(": ") for line in listed.splitlines() if ": " in line)


def main(subject, sample=None):
    if subject == "model":
        move_to_the_model()
    os.environ.setdefault("EFFORT", "0.03")
    names = []
    if sample:
        # This makes the mutants, and then fails because none has the name.
        subprocess.run([*MUTMUT, "run", "none"], capture_output=True, check=False)
        names = random.Random(0).sample(sorted(results()), int(sample))
    subprocess.run([*MUTMUT, "run", *names], check=True)
    every = results()
    tried = {name: every[name] for name in names or every}
    for name, result in tried.items():
        if result in ("survived", "no tests"):
            subprocess.run([*MUTMUT, "show", name], check=True)
    # A mutant that hangs or crashes the tests is caught too.
    counts = Counter(tried.values())
    killed = (counts["killed"] + counts["timeout"] + counts["segfault"]) / len(tried)
    print(f"{killed:.1%} killed, of {len(tried)} tried among {len(every)}: {dict(counts)}")
    return killed < GOALS[subject]


sys.exit(main(*sys.argv[1:]))
