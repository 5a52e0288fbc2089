"""Fits the expert's weights by self-play: python -m benchmarks.fit_expert [GAMES].

Two experts, with the present weights and some random moves, play two greedy bots. Each of an
expert's hands is labelled with how its round went, and each of its discards with whether it was
taken. The chances are fitted by logistic regression, and the lead by least squares.
"""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

import shanghai_rules as sh
from shanghai_rules._cards.piles import without
from shanghai_rules._game.table import melded_by
from shanghai_rules.bots import _weights
from shanghai_rules.bots._estimate import Outcome
from shanghai_rules.bots._expert import Expert

VARIANTS = (sh.TEN_ROUND, sh.MAY_I, sh.FAMILY)
WHIM = 0.05
TABLE = ["base", "threat", "others down", "turns", "par", "melds score"]
TERMS = {
    "down": [*TABLE, "distance", "outs", "ready", "short"],
    "out": [*TABLE, "distance", "left", "log left"],
    "out when down": [*TABLE, "left", "log left", "hopes", "fits"],
}
# Dear hands are the ones with jokers, so a regression would find that points are good to hold.
# These weights are the share of a hand's points that is still there when the round ends.
FIXED = {"caught": -0.6, "caught down": -0.4, "melding": 1, "melding later": 0.3}


def examples(rules, number):
    """The labelled positions of one game."""
    state, rng = sh.new_game(rules, 4, seed=f"fit/{number}"), random.Random(number)
    found, unlabelled, last = [], [], {}
    while not state.is_over:
        seat, seen = state.to_act, sh.view(state, state.to_act)
        expert = Expert(seen, seat) if (seat + number) % 2 else None
        if expert:
            action = rng.choice([*expert.leads()]) if rng.random() < WHIM else expert.ranked()[0]
        else:
            action = sh.bots.greedy(seen, rng)
        if isinstance(action, sh.Buy | sh.DrawDiscard):
            last["taken"] = bool(last.get("wanted")) and not state.down[seat]
        if isinstance(action, sh.Buy | sh.DrawDiscard | sh.Discard):
            last = {}
        discard = action.card if isinstance(action, sh.Discard) and len(seen.hand) > 1 else None
        if expert and (discard or seen.phase == "draw"):
            unlabelled.append(example(expert, discard))
            last = unlabelled[-1] if discard else last
        state = sh.apply(state, action)
        if state.phase in ("round-over", "game-over"):
            found += [each | labels(state, each) for each in unlabelled]
            unlabelled = []
    return found


def example(expert, discard):
    estimator, points = expert.estimator, expert.referee.points
    outcome = Outcome(without(expert.hand, [discard] if discard else []))
    melded = melded_by(expert.view.table, expert.seat)
    return {
        "seat": expert.seat,
        "terms": estimator.terms(outcome, estimator.prospect(outcome)),
        "wanted": estimator.wanted(discard),
        "taken": False,
        "scored": 0 if points.lowest_wins else sum(map(points.worth, melded)),
        "unit": estimator.unit,
    }


def labels(ended, each):
    seat, (scores, went_out, _) = each["seat"], ended.results[-1]
    ahead = (4 * scores[seat] - sum(scores)) / 3 * (-1 if ended.rules.scoring.lowest_wins else 1)
    lead = (ahead - each["scored"]) / each["unit"]
    return {
        "down": ended.down[seat],
        "out": went_out == seat,
        "lead": lead,
        "rules": ended.rules.name,
    }


def matrix(rows, names):
    return np.array([[row.get(name, 0) for name in names] for row in rows], float)


def logistic(rows, outcomes, names):
    """By Newton's method, with a slight pull toward 0."""
    terms, weights = matrix(rows, names), np.zeros(len(names))
    for _ in range(12):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = (terms.T * chances * (1 - chances)) @ terms + np.eye(len(names))
        weights += np.linalg.solve(curvature, terms.T @ (np.array(outcomes) - chances) - weights)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit(data):
    up = [each for each in data if "distance" in each["terms"]]
    down = [each for each in data if "distance" not in each["terms"]]
    parts = {
        "down": (up, "down"),
        "out": ([each for each in up if each["down"]], "out"),
        "out when down": (down, "out"),
    }
    weights = {
        part: logistic(
            [each["terms"] for each in rows], [each[label] for each in rows], TERMS[part]
        )
        for part, (rows, label) in parts.items()
    }
    wanted, taken = zip(
        *[(each["wanted"], each["taken"]) for each in data if each["wanted"]], strict=True
    )
    weights["taken"] = logistic(wanted, taken, list(wanted[0]))

    stakes = [_weights.stakes(each["terms"], each["taken"], weights) for each in data]
    free = sorted({name for each in stakes for name in each} - FIXED.keys())
    # The table's terms are the same for every move. They are fitted too, and then dropped.
    controls = [
        {"wanted": bool(each["wanted"])}
        | {(each["rules"], name): each["terms"][name] for name in TABLE}
        for each in data
    ]
    names = free + list({name: None for each in controls for name in each})
    rest = np.array([each["lead"] for each in data]) - matrix(stakes, FIXED) @ [*FIXED.values()]
    terms = matrix([a | b for a, b in zip(stakes, controls, strict=True)], names)
    found = np.linalg.lstsq(terms, rest)[0].round(3).tolist()
    return weights | {"lead": FIXED | dict(zip(free, found, strict=False))}


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    with ProcessPoolExecutor() as pool:
        played = pool.map(examples, VARIANTS * games, range(3 * games), chunksize=3)
        weights = fit([each for game in played for each in game])
    Path(_weights.__file__).with_name("weights.json").write_text(
        json.dumps(weights, indent=1) + "\n"
    )
