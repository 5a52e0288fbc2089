"""Rules, games and questions drawn at random, for `choose.py` to pick from."""

from itertools import islice, pairwise

import shanghai_rules as sh
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import Choice, Flag

from ... import model
from ..implementations import Library, rules_data

_CONTRACTS = [
    *("1 set of 3", "1 set of 3", "1 run of 4", "1 run of 3", "2 sets of 3"),
    *("1 set of 3, 1 run of 4", "2 runs of 3", "1 set of 4", "1 set of 3, 1 set of 4"),
    *("2 runs of 4", "3 sets of 3", "3 runs of 4"),
]
_POINTS = rules_data(sh.FAMILY)["scoring"]["values"]
# Small hands and few turns keep games short. A flag or a choice is drawn from its declaration.
_VALUES = {
    "name": ["drawn", "上海"],
    "deal.min_players": [2],
    "deal.max_players": [3, 4, 6],
    "deal.decks": [1, 1, 1, 2, "auto", {"3": 1, "6": 2}],
    "deal.jokers_per_deck": [0, 2, 4],
    "deal.jokers": ["per-deck", "per-deck", 0, 8, {"2": 3, "6": 6}],
    "deal.cards": [6, 6, 7, 8, 12],
    "deal.perfect_cut_bonus": [0, 30, 30],
    "melds.min_set": [3] * 7 + [4],
    "melds.min_run": [3, 3, 4],
    "melds.full_at": ["unlimited", "unlimited", 3, 4, 5],
    "lay_down.run_gap": [0, 0, 1, 2, 13],
    "buying.limit": [0, 1, 1, 2, "unlimited"],
    "buying.penalty": [0, 1, 2, 3],
    "ending.turn_limit": [2, 4, 7, 12],
    "ending.reshuffles": ["unlimited", 0, 1],
    "scoring.values": [_POINTS, _POINTS | {"2": 25, "K": 0, "A": 11, "joker": 33}],
    "scoring.low_ace": [0, 7],
    "scoring.one_turn_bonus": [0, 25],
    "scoring.one_turn_clean_bonus": ["none", 0, 60],
}
_SWEEPS = {
    "deal.cards": range(6, 21),
    "deal.jokers": range(9),
    "deal.max_players": range(2, 13),
    "buying.limit": range(6),
    "melds.full_at": range(3, 15),
}


def _value(rng, key):
    match OPTIONS[key].type:
        case Choice(enum=enum):
            return str(rng.choice(list(enum)))
        case Flag():
            return rng.random() < 0.6
    return rng.choice(["word", "señal"] if key.startswith("words.") else _VALUES[key])


def _options(rng, keys, rounds):
    def value(key):
        if key == "contracts":
            return rng.choices(_CONTRACTS, k=rounds)
        if OPTIONS[key].by_round and rng.random() < 0.4:
            return [_value(rng, key) for _ in range(rounds)]
        return _value(rng, key)

    return {key: value(key) for key in keys}


def rules(rng):
    while True:
        options = _options(rng, OPTIONS, rng.choice([1, 1, 2, 2, 3]))
        if options["scoring.method"] == "penalty":
            del options["scoring.low_ace"], options["scoring.down_players_subtract"]
        try:
            return sh.FAMILY.replace(options)
        except sh.RulesError:
            continue


def game(rng, rules):
    """The arguments of a whole game, in which some actions are refused."""
    sizes = [size for size in (2, 3, 4) if Library(rules).seat(size)["playable"]]
    new = {"players": rng.choice(sizes), "seed": rng.choice(["", "ü"]) + str(rng.randrange(1000))}
    if rng.random() < 0.2:
        new["dealer"] = rng.randrange(new["players"])
    state, actions, offered = sh.new_game(rules, **new), [], []
    while not state.is_over:
        legal = list(islice(sh.legal_actions(state), 100))
        offered += legal
        stale = sh.to_data(rng.choice(offered))
        stale["player"] = rng.choice([state.to_act, state.to_act, stale["player"]])
        if rng.random() < 0.2 and not sh.validate_action(state, sh.from_data(stale, sh.Action)):
            actions.append(stale)
        action = _pick(rng, state, legal)
        actions.append(sh.to_data(action))
        state = sh.apply(state, action)
    return {"new": new, "actions": actions}


def _pick(rng, state, legal):
    """Mostly the bot's move. It never leaves a card to call on, so some moves are random."""
    rare = [each for each in legal if isinstance(each, sh.SwapJoker | sh.CallShanghai | sh.LayMeld)]
    if rare or rng.random() < 0.3:
        return rng.choice(rare or legal)
    return sh.bots.greedy(sh.view(state, state.to_act), rng)


def _group(rng, kind, size):
    """Cards that are a meld, or nearly."""
    ranks, suit = list(sh.Rank), rng.choice("HHS")
    low = rng.choice([rng.randrange(13), rng.randrange(-4, 2)])
    places = [
        f"{ranks[low]}{rng.choice('CDHS')}" if kind == "set" else f"{ranks[(low + at) % 13]}{suit}"
        for at in range(size)
    ]
    others = ["JK", "JK", "JK", "2H", "2C", f"{rng.choice(ranks)}{suit}"]
    return [rng.choice(others) if rng.random() < 0.2 else card for card in places]


def _fixed_or_not(rng, kind, cards):
    return {"kind": kind, "cards": cards} if cards and rng.random() < 0.3 else cards


def card_questions(rng, rules):
    """One question of each kind about cards, as an `ask` and its arguments."""
    kind, round = rng.choice(["set", "run"]), rng.randint(1, rules.rounds)
    cards = _group(rng, kind, rng.choice([3, 4, 4, 5, 6] + [12, 13, 14] * (kind == "run")))
    if cards.count("JK") + sum(card[0] == "2" for card in cards) <= 4:
        yield "meld", {"group": _fixed_or_not(rng, kind, cards)}
    yield "lay-off", {"card": cards[-1], "meld": {"kind": kind, "cards": cards[:-1]}}
    yield "lay-off", {"card": cards[0], "meld": {"kind": kind, "cards": cards[1:]}}
    some = rng.sample(cards, rng.randint(0, min(len(cards), 4)))
    size = rng.choice([None, len(cards)])
    yield "progress", {"cards": some, "kind": rng.choice([None, kind]), "size": size}
    slots = model.contracts.contract(rules_data(rules), round)
    groups = [_group(rng, kind, size + (rng.random() < 0.2)) for kind, size in slots]
    yield "lay-down", {"round": round, "groups": rng.sample(groups, len(groups))}
    if len(slots) <= 2:
        begun = [group[: rng.randint(0, len(group) + 1)] for group in groups]
        given = [
            _fixed_or_not(rng, kind, each) for (kind, _), each in zip(slots, begun, strict=True)
        ]
        yield "contract-progress", {"round": round, "groups": given}
        hand = [card for group in groups for card in group[rng.randint(0, 1) :]]
        if all(
            hand.count(card) <= rules.pack(rules.deal.max_players).count(sh.parse_card(card))
            for card in hand
        ):
            yield "hand", {"round": round, "cards": hand}


def rules_questions(rng, rules):
    """A table size, some changes, and those changes on each side of a limit of what is playable."""
    yield "seat", {"players": rng.choice([2, 2, rules.deal.max_players + rng.randint(0, 1)])}
    keys = [key for key in OPTIONS if key != "name" and not key.startswith("words.")]
    options = _options(rng, rng.sample(keys, rng.randint(1, 4)), rng.choice([rules.rounds, 2, 4]))
    yield "change", {"options": options}
    options = {key: value for key, value in options.items() if not isinstance(value, list)}
    options["play.new_melds"] = rng.random() < 0.3
    kind, count = rng.choice(["set", "run"]), rng.randint(1, 3)
    contracts = [[f"{count} {kind}{'s' * (count > 1)} of {size}"] for size in range(3, 15)]
    key, values = rng.choice([*_SWEEPS.items(), *[("contracts", contracts)] * 2])
    sweep = [options | {key: value} for value in values]
    for below, above in pairwise((Library(rules).change(each)["playable"], each) for each in sweep):
        if below[0] != above[0]:
            yield from (("change", {"options": each}) for _, each in (below, above))
