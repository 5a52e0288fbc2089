"""What the validators and the searches cost, on ordinary hands and on the worst."""

import random
import time
from functools import partial
from statistics import median

import shanghai_rules as sh

from . import positions, workloads
from .measuring import ROUNDS, per_item, report, seconds, tick
from .workloads import TABLES


def validation():
    ratios, unseen = (
        [],
        {rules: workloads.groups(rules, random.Random(0), 4500) for rules in TABLES},
    )
    for turn in range(ROUNDS):
        batch = [(cards, rules) for rules in TABLES for cards in unseen[rules][turn::ROUNDS]]
        cost = per_item(lambda batch=batch: sum(1 for each in batch if [sh.validate_meld(*each)]))
        ratios.append(cost / tick())
    report("validate_meld, mean", median(ratios), "ticks", most=0.4, aim=0.15)


def worst_percent(function, batches):
    """The 99th percentile of single calls, in ticks."""
    ratios = []
    for calls in batches:
        times = sorted(seconds(partial(function, *arguments))[0] for arguments in calls)
        ratios.append(times[len(times) * 99 // 100] / tick())
    return median(ratios)


def searches():
    batches = [workloads.hands(random.Random(seed), 15) for seed in range(5)]
    report(
        "find_contract, 99th percentile",
        worst_percent(sh.find_contract, batches),
        "ticks",
        most=20,
        aim=8,
    )
    report(
        "cards_needed, 99th percentile",
        worst_percent(sh.cards_needed, batches),
        "ticks",
        most=100,
        aim=30,
    )
    turns = [
        [(state,) for game in games for state in sh.replay(game) if state.phase == "play"]
        for games in zip(*map(workloads.greedy_games, TABLES), strict=True)
    ]
    report(
        "best_play, 99th percentile", worst_percent(sh.best_play, turns), "ticks", most=400, aim=100
    )


def building():
    hands, trays = [], []
    for seed, games in enumerate(zip(*map(workloads.greedy_games, TABLES), strict=True)):
        rng = random.Random(seed)
        hands.append([each for game in games for each in workloads.hands_not_down(game)])
        trays.append([(workloads.half_built(*each, rng), *each[1:]) for each in hands[-1]])
    slow = worst_percent(sh.contract_progress, trays)
    report("contract_progress, 99th percentile", slow, "ticks", most=40, aim=20)
    report("arrange, 99th percentile", worst_percent(sh.arrange, hands), "ticks", most=500, aim=150)


def _answers(hand, rules, round):
    players = rules.deal.max_players
    state = sh.position(
        rules,
        [hand, *["3C", "4C", "5C", "6C", "10C"] * 2][:players],
        round=round,
        phase="play",
        seed=0,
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
    for name, hand in positions.WORST_HANDS.items():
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
