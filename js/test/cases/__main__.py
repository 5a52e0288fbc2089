"""Print the cases as JSON lines: `python -m cases SEED COUNT`.

A line `{"rules": ...}` gives the rules that "$rules" stands for in the cases after it. A case is
`{"function", "args"}`, as JavaScript would call it, with a `result` or an `error`.
"""

import json
import random
import sys

import shanghai_rules as sh

from . import bad_arguments, contracts, freaks, hands, melds, telling, typed
from .drawing import some_rules
from .writing import answer, asked, plain

MODULES = [melds, contracts, hands, typed, telling, freaks, bad_arguments]


def main(seed, count):
    rng = random.Random(seed)
    while count > 0:
        rules = some_rules(rng)
        print(json.dumps({"rules": sh.to_data(rules)}))
        for module in MODULES:
            for call in module.calls(rules, rng):
                print(json.dumps(asked(call) | answer(call), default=plain))
                count -= 1


main(*map(int, sys.argv[1:]))
