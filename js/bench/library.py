"""Time the library. Print each function's cases under a variant as a JSON line, with the time."""

import json
import random
import time
from collections import defaultdict

from cases import contracts, hands, melds
from cases.drawing import VARIANTS
from cases.writing import answer, asked, plain


def drawn(rules, rng):
    calls = defaultdict(list)
    for module in [melds, contracts, hands] * 60:
        for call in module.calls(rules, rng):
            calls[call.func].append(call)
    return calls


def seconds(calls):
    start = time.process_time()
    for call in calls:
        answer(call)
    return time.process_time() - start


rng = random.Random(1)
for rules in VARIANTS:
    # Each side warms up on other cases, so that neither is timed on answers that it has cached.
    warm_up, timed = drawn(rules, rng), drawn(rules, rng)
    for function, calls in timed.items():
        seconds(warm_up[function])
        line = {
            "variant": rules.name,
            "warmUp": [asked(call) for call in warm_up[function]],
            "cases": [asked(call) for call in calls],
            "seconds": seconds(calls),
        }
        print(json.dumps(line, default=plain))
