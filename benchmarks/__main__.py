"""Times everything in one process, in CPU time, taking turns with the peers."""

import compileall
import gc
import platform
import random
import subprocess
import sys
import time
import tracemalloc
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median

import shanghai_rules as sh

from . import peers, workloads
from .workloads import TABLES

ROUNDS = 9
missed = []


def seconds(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def per_item(work):
    spent, items = seconds(work)
    return spent / items


def peer_step():
    return per_item(partial(peers.open_spiel_in_place, 0))


def report(name, value, unit, *, least=None, most=None, aim=None):
    """Print a figure. One that is under `least` or over `most` fails the run."""

    def reaches(goal):
        return value <= goal if least is None else value >= goal

    verdict, must = "", most if least is None else least
    if must is not None:
        verdict = f"must {must}: {'met' if reaches(must) else 'MISSED'}"
        missed.extend([name] * (not reaches(must)))
    if aim is not None:
        verdict += f"; aim {aim}: {'met' if reaches(aim) else 'not met'}"
    print(f"{name:<54}{value:>9.{0 if value >= 100 else 2}f} {unit:<7}{verdict}", flush=True)


def steps(records):
    works = {
        "OpenSpiel apply_action": peers.open_spiel_in_place,
        "OpenSpiel child": peers.open_spiel_child,
        "RLCard": peers.rlcard_game,
        **{rules.name: partial(workloads.random_games, rules) for rules in TABLES},
        **{
            f"{rules.name}, greedy games": lambda _, r=rules: workloads.replay_listing(records[r])
            for rules in TABLES
        },
    }
    costs = {name: [] for name in works}
    for seed in range(ROUNDS):
        for name, work in works.items():
            costs[name].append(per_item(partial(work, seed)))
    cost = {name: median(each) for name, each in costs.items()}
    for name, each in cost.items():
        report(f"A step: {name}", each * 1e6, "µs")
    slowest = max(cost[rules.name] for rules in TABLES)
    report(
        "Slowest variant against apply_action",
        cost["OpenSpiel apply_action"] / slowest,
        "×",
        least=1.5,
        aim=3,
    )
    report("Slowest variant against child", cost["OpenSpiel child"] / slowest, "×", least=4, aim=8)
    report("Slowest variant against RLCard", cost["RLCard"] / slowest, "×")


def validation():
    ratios, unseen = (
        [],
        {rules: workloads.groups(rules, random.Random(0), 4500) for rules in TABLES},
    )
    for turn in range(ROUNDS):
        batch = [(cards, rules) for rules in TABLES for cards in unseen[rules][turn::ROUNDS]]
        cost = per_item(lambda batch=batch: sum(1 for each in batch if [sh.validate_meld(*each)]))
        ratios.append(cost / peer_step())
    report("validate_meld, mean", median(ratios), "steps", most=0.4, aim=0.15)


def worst_percent(function, batches):
    """The 99th percentile of single calls, in the peer's steps."""
    ratios = []
    for calls in batches:
        times = sorted(seconds(partial(function, *arguments))[0] for arguments in calls)
        ratios.append(times[len(times) * 99 // 100] / peer_step())
    return median(ratios)


def searches(records):
    batches = [workloads.hands(random.Random(seed), 15) for seed in range(5)]
    report(
        "find_contract, 99th percentile",
        worst_percent(sh.find_contract, batches),
        "steps",
        most=20,
        aim=8,
    )
    report(
        "cards_needed, 99th percentile",
        worst_percent(sh.cards_needed, batches),
        "steps",
        most=100,
        aim=30,
    )
    turns = [
        [(state,) for game in games for state in sh.replay(game) if state.phase == "play"]
        for games in zip(*records.values(), strict=True)
    ]
    report(
        "best_play, 99th percentile", worst_percent(sh.best_play, turns), "steps", most=400, aim=100
    )


def import_time():
    def cost(module):
        code = (
            f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
        )
        return float(subprocess.check_output([sys.executable, "-c", code]))

    compileall.compile_dir(Path(sh.__file__).parent, quiet=1)  # as pip does when it installs
    ratios = [cost("shanghai_rules") / cost("attrs") for _ in range(21)]
    report("Import, against attrs alone", median(ratios), "×", most=2.5)


def memory(records):
    sizes = []
    for rules in TABLES:
        for record in (records[rules][0], workloads.recorded(rules, 0, workloads.at_random)):
            gc.collect()
            tracemalloc.start()
            states = list(sh.replay(record))
            sizes.append(tracemalloc.get_traced_memory()[0] / len(states))
            tracemalloc.stop()
    report("Memory for each state kept, in the worst game", max(sizes), "B", most=1000, aim=600)


def early_and_late():
    by_turn = workloads.long_round(499)

    def cost(turns):
        states, rng = [state for turn in turns for state in by_turn[turn]] * 60, random.Random(0)
        return per_item(
            lambda: sum(1 for each in states if sh.apply(each, rng.choice(sh.legal_actions(each))))
        )

    ratios = [cost(range(482, 498)) / cost(range(2, 18)) for _ in range(ROUNDS)]
    report("A step around turn 490, against turn 10", median(ratios), "×")


def _answers(hand, rules, round):
    players = rules.deal.max_players
    state = sh.position(
        rules, [hand, *["3C", "4C", "5C", "6C", "10C"] * 2][:players], round=round, phase="play"
    )
    legal = sh.legal_actions(state)
    return [
        partial(sh.find_contract, hand, rules, round),
        partial(sh.cards_needed, hand, rules, round),
        partial(sh.best_play, state),
        lambda: (
            bool(legal),
            list(legal.of(sh.Discard)),
            next(legal.of(sh.LayDown), None) in legal,
        ),
    ]


def worst_hands():
    """The slowest answer in any round of any variant whose pack has the cards."""
    for name, hand in workloads.WORST_HANDS.items():
        times = [
            seconds(answer)[0]
            for rules in TABLES
            if hand.count("JK") <= rules.pack(rules.deal.max_players).count(sh.CARDS[-1])
            for round in range(1, rules.rounds + 1)
            for answer in _answers(hand, rules, round)
        ]
        report(f"Slowest answer: {name}", max(times) * 1000, "ms")
    times, hand = [], random.Random(0).sample(sh.FAMILY.pack(10)[60:], 110)
    for round in range(1, 8):
        for answer in _answers(hand, sh.FAMILY, round):
            start = time.process_time()
            try:
                answer()
            except sh.ShanghaiError as error:
                if "the limit" not in str(error):
                    raise
            times.append(time.process_time() - start)
    report("Slowest answer or refusal: 110 cards", max(times) * 1000, "ms")


def main(only):
    print(f"Python {platform.python_version()} on {platform.machine()}", end="; ")
    print(f"OpenSpiel {version('open_spiel')}, RLCard {version('rlcard')}")
    records = {
        rules: [workloads.recorded(rules, seed, workloads.greedy) for seed in range(5)]
        for rules in TABLES
    }
    with_games = [partial(part, records) for part in (steps, searches, memory)]
    for part in (*with_games, validation, import_time, early_and_late, worst_hands):
        if not only or getattr(part, "func", part).__name__ in only:
            part()
    return f"Missed: {'; '.join(missed)}" if missed else 0


sys.exit(main(sys.argv[1:]))
