"""What we are timed on."""

import json
import random
from functools import cache
from pathlib import Path

import shanghai_rules as sh

TABLES = {sh.TEN_ROUND: 4, sh.MAY_I: 4, sh.FAMILY: 5}
WILD_TWOS = sh.FAMILY.replace({"melds.wild_twos": True, "play.joker_swap": "runs-and-sets"})
_HOUSE_RULES = Path(__file__).parents[1] / "examples" / "house-rules"


def every_table():
    """The variants, the example house rules and the rules that are hardest to search."""
    house = [sh.load_rules(path) for path in sorted(_HOUSE_RULES.glob("*.toml"))]
    return TABLES | dict.fromkeys(house, 4) | {WILD_TWOS: 5}


def random_games(rules, seed, games=3):
    rng, moves = random.Random(seed), 0
    legal_actions, apply = sh.legal_actions, sh.apply
    for game in range(games):
        state = sh.new_game(rules, TABLES[rules], seed=f"{seed}/{game}")
        while not state.is_over:
            state = apply(state, rng.choice(legal_actions(state)))
        moves += state.step
    return moves


def recorded(rules, players, seed, choose):
    state, rng, actions = sh.new_game(rules, players, seed=seed), random.Random(seed), []
    while not state.is_over:
        actions.append(choose(state, rng))
        state = sh.apply(state, actions[-1])
    return sh.Record(rules, state.players, seed, actions)


def greedy(state, rng):
    return sh.bots.greedy(sh.view(state, state.to_act), rng)


def at_random(state, rng):
    return rng.choice(sh.legal_actions(state))


@cache
def greedy_games(rules):
    return [recorded(rules, TABLES[rules], seed, greedy) for seed in range(5)]


def hands_not_down(record):
    """The hand, the rules and the round of each turn of a player who has yet to lay down."""
    for state in sh.replay(record):
        if state.phase == "play" and not state.down[state.turn]:
            yield state.hands[state.turn], state.rules, state.round


def half_built(hand, rules, round, rng):
    """Trays at some tap on the way to the hand's arrangement. One in five has a stray card."""
    arranged, share = sh.arrange(hand, rules, round), rng.random()
    trays = [[card for card in group if rng.random() < share] for group in arranged.groups]
    if arranged.spare and rng.random() < 0.2:
        rng.choice(trays).append(rng.choice(arranged.spare))
    return trays


def long_record(size):
    """A legal game, in which nobody buys or melds, whose JSON has about `size` characters."""
    rules, actions = sh.MAY_I.replace({"ending.turn_limit": 100_000}), []
    state = sh.new_game(rules, 4, seed=0)
    while size > 0:
        legal = sh.legal_actions(state)
        actions.append(next(legal.of(sh.Discard), None) or legal[-1])
        state = sh.apply(state, actions[-1])
        size -= len(json.dumps(sh.to_data(actions[-1]), separators=(",", ":"))) + 1
    return sh.Record(rules, 4, 0, actions)


def replay_listing(records):
    """List every legal action at each move, and apply the recorded one."""
    for record in records:
        state = sh.new_game(record.rules, record.players, seed=record.seed)
        for action in record.actions:
            len(sh.legal_actions(state))
            state = sh.apply(state, action)
    return sum(len(record.actions) for record in records)


def groups(rules, rng, count):
    """Shuffled groups of 3 to 7 cards: a third each random, nearly a set and nearly a run."""
    pack, ranks, found = rules.pack(TABLES[rules]), list(sh.Rank), {}
    while len(found) < count:
        size, low, suit = rng.randint(3, 7), rng.randrange(13), rng.choice("CDHS")
        cards = [
            rng.sample(pack, size),
            rng.sample([card for card in pack if card.rank == ranks[low]], size),
            [sh.Card(ranks[(low + place) % 13], suit) for place in range(size)],
        ][len(found) % 3]
        if rng.random() < 0.5:
            cards[rng.randrange(size)] = rng.choice([sh.CARDS[-1], rng.choice(pack)])
        rng.shuffle(cards)
        found[tuple(cards)] = None
    return list(found)


def hands(rng, each):
    """Arguments for the searches: random hands of 11, 17 and 25 cards, in every round."""
    return [
        (rng.sample(rules.pack(players), size), rules, round)
        for rules, players in TABLES.items()
        for round in range(1, rules.rounds + 1)
        for size in (11, 17, 25)
        for _ in range(each)
    ]


def long_round(turns):
    """The states of a last round in which nobody buys or melds, by the number of turns played."""
    hands, rng = sh.new_game(sh.MAY_I, 4, seed=1).hands, random.Random(1)
    state = sh.position(sh.MAY_I, hands, round=7, seed=0)
    states = {}
    while state.turns_played < turns:
        states.setdefault(state.turns_played, []).append(state)
        legal = sh.legal_actions(state)
        discards = list(legal.of(sh.Discard))
        state = sh.apply(state, rng.choice(discards) if discards else legal[-1])
    return states
