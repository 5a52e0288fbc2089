"""How hard the property tests try. `EFFORT=10 pytest` tries ten times as many examples."""

import os

from hypothesis import settings


def effort(examples):
    return settings(max_examples=max(round(examples * float(os.environ.get("EFFORT", 1))), 1))
