"""Rules, games and questions drawn at random, for `choose.py` to pick from."""

from itertools import islice, pairwise

import shanghai_rules as sh
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.value_types import Flag

from ... import model
from ..implementations import Library, rules_data

LONGEST_GAME = 70
# The model is slow to list more legal actions than this.
MOST_LEGAL = 150

_CONTRACTS = [
    *("1 set of 3", "1 set of 3", "1 run of 4", "1 run of 3", "2 sets of 3"),
    *("1 set of 3, 1 run of 4", "2 runs of 3", "1 set of 4", "1 set of 3, 1 set of 4"),
    *("2 runs of 4", "3 sets of 3", "3 runs of 4"),
    *("1 pure set of 3", "1 pure run of 4", "1 set of 3, 1 pure set of 3"),
    *("1 set of 4 or 1 run of 4", "2 sets of 3 or 1 pure run of 4 or 1 run of 5"),
]
_POINTS = rules_data(sh.FAMILY)["scoring"]["values"]
# Small hands and few turns keep games short. Other options are drawn from their declarations.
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
    "melds.max_run": ["unlimited", "unlimited", 4, 5, 13],
    "melds.wild_limit": [
        *("none", "one", "minority", "half", "two-naturals", "one-natural", "any"),
        *({"set": "none", "run": "half"}, {"set": "any", "run": "one"}),
        *({"set": "minority", "run": "any"}, {"set": "two-naturals", "run": "none"}),
    ],
    "melds.wild_gap": [0, 0, 1, 2],
    "melds.wild_cards": [[], [], ["AD", "AH"], ["2H", "QS"], ["3C", "3D", "3H", "3S"]],
    "melds.full_at": ["unlimited", "unlimited", 3, 4, 5],
    "lay_down.run_gap": [0, 0, 1, 2, 13],
    "buying.limit": [0, 1, 1, 2, "unlimited"],
    "buying.penalty": [0, 1, 2, 3],
    "ending.turn_limit": [2, 4, 7, 12],
    "ending.reshuffles": ["unlimited", 0, 1],
    "scoring.values": [
        _POINTS,
        _POINTS | {"2": 25, "K": 0, "A": 11, "joker": 33},
        _POINTS | {"2H": 0, "AH": 1, "QS": 40},
    ],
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
    "melds.max_run": range(3, 15),
    "melds.wild_gap": range(13),
}


def _value(rng, key):
    if key in _VALUES:
        return rng.choice(_VALUES[key])
    if key.startswith("words."):
        return rng.choice(["word", "señal"])
    type = OPTIONS[key].type
    return rng.random() < 0.6 if isinstance(type, Flag) else str(rng.choice(list(type.enum)))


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
    """The arguments of a whole game, in which some actions are refused, or None if it is long."""
    sizes = [size for size in (2, 3, 4) if Library(rules).seat(size)["playable"]]
    if not sizes:
        return None
    new = {"players": rng.choice(sizes), "seed": rng.choice(["", "ü"]) + str(rng.randrange(1000))}
    if rng.random() < 0.2:
        new["dealer"] = rng.randrange(new["players"])
    state, actions, offered = sh.new_game(rules, **new), [], []
    while not state.is_over:
        legal = list(islice(sh.legal_actions(state), MOST_LEGAL + 1))
        if len(legal) > MOST_LEGAL or len(actions) >= LONGEST_GAME:
            return None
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


def _group(rng, rules, kind, size):
    """Cards that are a meld, or nearly."""
    ranks, suit = list(sh.Rank), rng.choice("HHS")
    low = rng.choice([rng.randrange(13), rng.randrange(-4, 2)])
    places = [
        f"{ranks[low]}{rng.choice('CDHS')}" if kind == "set" else f"{ranks[(low + at) % 13]}{suit}"
        for at in range(size)
    ]
    others = ["JK", "JK", "JK", "2H", "2C", f"{rng.choice(ranks)}{suit}"]
    others += map(str, rules.melds.wild_cards)
    chance = rng.choice([0.2, 0.2, 0.5])
    return [rng.choice(others) if rng.random() < chance else card for card in places]


def _fixed_or_not(rng, kind, cards):
    if not cards or rng.random() < 0.7:
        return cards
    meld = {"kind": kind, "cards": cards}
    if cards[0] != "JK" and rng.random() < 0.3:
        meld["first"] = cards[0] if kind == "run" else cards[0][:-1]
    return meld


def _wild_count(rules, cards):
    wild = {"JK", *map(str, rules.melds.wild_cards)}
    return sum(card in wild or card[0] == "2" for card in cards)


def card_questions(rng, rules):
    """One question of each kind about cards, as an `ask` and its arguments."""
    kind, round = rng.choice(["set", "run"]), rng.randint(1, rules.rounds)
    cards = _group(rng, rules, kind, rng.choice([3, 4, 4, 5, 6] + [12, 13, 14] * (kind == "run")))
    if _wild_count(rules, cards) <= 4:
        yield "meld", {"group": _fixed_or_not(rng, kind, cards)}
    yield "lay-off", {"card": cards[-1], "meld": {"kind": kind, "cards": cards[:-1]}}
    yield "lay-off", {"card": cards[0], "meld": {"kind": kind, "cards": cards[1:]}}
    some = rng.sample(cards, rng.randint(0, min(len(cards), 4)))
    size = rng.choice([None, len(cards)])
    yield "progress", {"cards": some, "kind": rng.choice([None, kind]), "size": size}
    choices = model.contracts.choices(rules_data(rules), round)
    choice, slots = rng.choice(list(enumerate(choices)))
    groups = [_group(rng, rules, slot.kind, slot.size + (rng.random() < 0.2)) for slot in slots]
    if sum(_wild_count(rules, group) for group in groups) > 4:
        return
    yield "lay-down", {"round": round, "groups": rng.sample(groups, len(groups))}
    if len(slots) <= 2:
        begun = [group[: rng.randint(0, len(group) + 1)] for group in groups]
        given = [
            _fixed_or_not(rng, slot.kind, each) for slot, each in zip(slots, begun, strict=True)
        ]
        named = {"choice": choice} if len(choices) > 1 else {}
        yield "contract-progress", {"round": round, "groups": given} | named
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
