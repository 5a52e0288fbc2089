"""The estimate's formula. `benchmarks/fit_expert.py` fits its weights by self-play.

A position is worth the *lead* over the others that it should bring in this round, counted in cards
of average worth. The lead turns on two chances, of getting down and of going out, and on what being
caught would cost. Each chance is a logistic function of a few terms.
"""

import json
from functools import cache
from math import exp
from pkgutil import get_data

Terms = dict[str, float]
Weights = dict[str, Terms]


@cache
def fitted() -> Weights:
    weights: Weights = json.loads(get_data(__package__, "weights.json") or b"")
    return weights


def lead(terms: Terms, wanted: Terms) -> float:
    """`wanted` has the terms of the chance that a discard is taken, if there is any chance."""
    weights = fitted()
    taken = _chance(wanted, weights["taken"]) if wanted else 0
    return _weighed(stakes(terms, taken, weights), weights["lead"])


def stakes(terms: Terms, taken: float, weights: Weights) -> Terms:
    """The terms of the lead: each is a chance, times what would be won or lost."""
    if "distance" in terms:
        down = _chance(terms, weights["down"])
        out = down * _chance(terms, weights["out"])
    else:
        down, out = 1, _chance(terms, weights["out when down"])
    melded, held, left = terms["melds score"], terms["held points"], terms["left points"]
    scoring = "melded" if melded else "penalty"
    return {
        "caught": (1 - down) * held,
        "caught down": (down - out) * left * terms["hand counts"],
        "melding": melded * down * (held - left),
        "melding later": melded * down * left,
        f"down, {scoring}": down,
        f"out, {scoring}": out,
        f"out early, {scoring}": out * (1 - terms["others down"]),
        "taken": taken,
    }


def _chance(terms: Terms, weights: Terms) -> float:
    return 1 / (1 + exp(-max(_weighed(terms, weights), -30)))


def _weighed(terms: Terms, weights: Terms) -> float:
    return sum([weight * terms.get(name, 0) for name, weight in weights.items()])
