"""What a move of a game costs."""

import random
from functools import partial
from statistics import median

import shanghai_rules as sh

from . import peers, workloads
from .measuring import ROUNDS, per_item, report
from .workloads import TABLES


def moves():
    records = {rules: workloads.greedy_games(rules) for rules in TABLES}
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
    for seed in range(3 * ROUNDS):  # one round's ratio may be out by a sixth
        for name, work in works.items():
            costs[name].append(per_item(partial(work, seed)))
    cost = {name: median(each) for name, each in costs.items()}
    for name, each in cost.items():
        report(f"A move: {name}", each * 1e6, "µs")
    slowest = max(cost[rules.name] for rules in TABLES)
    report(
        "Slowest variant against apply_action",
        cost["OpenSpiel apply_action"] / slowest,
        "×",
        least=2.4,
        aim=3,
    )
    report(
        "Slowest variant against child", cost["OpenSpiel child"] / slowest, "×", least=3.5, aim=8
    )
    report("Slowest variant against RLCard", cost["RLCard"] / slowest, "×")


def early_and_late():
    by_turn = workloads.long_round(499)

    def cost(turns):
        states, rng = [state for turn in turns for state in by_turn[turn]] * 60, random.Random(0)
        return per_item(
            lambda: sum(1 for each in states if sh.apply(each, rng.choice(sh.legal_actions(each))))
        )

    ratios = [cost(range(482, 498)) / cost(range(2, 18)) for _ in range(ROUNDS)]
    report("A move around turn 490, against turn 10", median(ratios), "×")


def history():
    """A move of a `History` against a bare `transition`, early and late in a game."""
    record = workloads.greedy_games(sh.MAY_I)[0]
    moves, past = [], sh.History(record.rules, record.players, seed=record.seed)
    for action in record.actions:
        moves.append((past, past.state, past.version, action))
        past = past.play(action.player, action)

    def ratio(some):
        kept = per_item(
            lambda: len([h.play(a.player, a, version=v).version for h, _, v, a in some])
        )
        return kept / per_item(lambda: len([sh.transition(s, a).state.step for _, s, _, a in some]))

    tenth = len(moves) // 10
    for name, some in (("first", moves[:tenth]), ("last", moves[-tenth:])):
        ratios = [ratio(some * 20) for _ in range(ROUNDS)]
        report(f"History.play against transition, the {name} tenth", median(ratios), "×", most=2)
