"""A position whose hidden cards are the same on every run."""

from functools import partial

import shanghai_rules as sh

position = partial(sh.position, seed=0)
