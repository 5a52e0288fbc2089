"""Hypothesis strategies for rules, and seeded makers of cards and positions."""

import random
from collections import Counter
from functools import cache

from hypothesis import assume
from hypothesis import strategies as st

import shanghai_rules as sh
from shanghai_rules._options import value_types
from shanghai_rules._options.card_values import CardValues
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._options.wild_options import WildLimits
from shanghai_rules._rules.rules import meld_rules
from tests.support.seeded import position

VARIANTS = [sh.TEN_ROUND, sh.MAY_I, sh.FAMILY]

rngs = st.integers(0, 2**32).map(random.Random)

_CONTRACTS = [
    *("2 sets", "1 set, 1 run", "2 runs", "3 sets", "2 sets, 1 run", "1 set, 2 runs", "3 runs"),
    *("1 set", "1 run", "1 set of 4", "1 run of 7", "1 set of 3, 1 set of 4"),
    *("1 run of 4, 1 run of 5", "2 runs of 3"),
    *("1 pure set", "1 pure run", "1 pure set, 1 set", "1 pure run, 1 run", "1 pure set, 1 run"),
    *("2 sets or 1 run of 5", "1 set, 1 run or 2 runs", "1 pure run or 1 run of 5 or 1 set of 4"),
]
# Numbers near those that tables use, so that most draws are playable. Every other option is drawn
# from its declaration, and so a new one joins by itself.
_NEAR = {
    "deal.min_players": [2, 3],
    "deal.max_players": [3, 4, 6],
    "deal.decks": [1, 2, 2, 3, "auto", {3: 2, 6: 3}],
    "deal.jokers": ["per-deck", "per-deck", 0, 5, {2: 1, 4: 3, 8: 6}],
    "deal.cards": [7, 10, 11, 12, 13],
    "deal.perfect_cut_bonus": [0, 30],
    "melds.min_set": [3] * 7 + [4],
    "melds.min_run": [3, 3, 4],
    "melds.max_run": ["unlimited"] * 4 + [7, 13],
    "melds.wild_gap": [0, 0, 0, 1, 1, 2],
    "melds.wild_cards": ["none"] * 4 + ["AH AD", "3", "JS", "A", "3, 7H 8H"],
    "melds.full_at": ["unlimited", "unlimited", 5, 7],
    "lay_down.run_gap": [0, 0, 0, 1, 2, 13],
    "buying.limit": [0, 1, 3, 3, "unlimited"],
    "ending.turn_limit": [7, 30, 60],
    "ending.reshuffles": ["unlimited", 0, 1],
    "scoring.low_ace": [0, 5, 40],
    "scoring.one_turn_bonus": [0, 25],
    "scoring.one_turn_clean_bonus": ["none", 0, 60],
}


def _values(key, type):
    if key in _NEAR:
        return st.sampled_from(_NEAR[key])
    if isinstance(type, value_types.Whole):
        return st.integers(type.low, type.high)
    if isinstance(type, WildLimits):
        limits = _values(key, type.each)
        return limits | limits | st.fixed_dictionaries({"set": limits, "run": limits})
    if isinstance(type, value_types.Choice):
        return st.sampled_from([str(choice) for choice in type.enum])
    if isinstance(type, CardValues):
        names = ["2", "3-6", "K", "A", "joker", "AH", "QS 3D"]
        return st.dictionaries(st.sampled_from(names), st.integers(0, 60))
    if isinstance(type, value_types.Text):
        return st.sampled_from(["trio", "Escalera!", "<b>*x*</b>", "{0}", "ünï|côde"])
    return st.booleans()


@st.composite
def changes(draw):
    """A value for every option. They may not be playable together."""
    contracts = draw(st.lists(st.sampled_from(_CONTRACTS), min_size=1, max_size=3))
    drawn = {"contracts": contracts}
    for key, option in OPTIONS.items():
        if key != "contracts":
            one = _values(key, option.type)
            each = st.lists(one, min_size=len(contracts), max_size=len(contracts))
            drawn[key] = draw(one | each if option.by_round else one)
    if drawn["scoring.method"] == "penalty":
        del drawn["scoring.low_ace"], drawn["scoring.down_players_subtract"]
    return drawn | _without_conflicts(drawn)


def _without_conflicts(drawn):
    """What to change so that few draws are wasted on options that can't go together."""
    limits, mended = drawn["buying.limit"], {}
    if isinstance(limits, list) and drawn["buying.per"] == "game":
        mended["buying.per"] = "round"
    if "unlimited" in str(limits) and drawn["buying.per"] == "carried":
        mended["buying.per"] = "round"
    if limits == 0 or (isinstance(limits, list) and not any(limits)):
        mended["buying.free_discard"] = True
    if not drawn["melds.wild_twos"] and drawn["melds.wild_cards"] == "none":
        mended["melds.natural_twos"] = "in-place"
    elif drawn["melds.wild_twos"] and drawn["melds.natural_twos"] == "never":
        mended["melds.ace"] = "high"
    wild_limit = drawn["melds.wild_limit"]
    if (wild_limit["run"] if isinstance(wild_limit, dict) else wild_limit) == "none":
        mended["melds.wild_gap"] = 0
    if drawn["play.swap_who"] != "down":
        mended["play.swapped_joker"] = "kept"
    elif (drawn["play.swapped_joker"], drawn["play.joker_swap"]) == ("slides", "runs-and-sets"):
        mended["play.joker_swap"] = "runs"
    return mended


@st.composite
def house_rules(draw):
    try:
        return sh.FAMILY.replace(draw(changes()))
    except sh.RulesError:
        assume(False)


any_rules = st.sampled_from(VARIANTS) | house_rules()


@cache
def laxer(rules):
    """The same rules, but with none between the melds of a lay-down, and none pure."""
    between = {"same_rank_sets": True, "consecutive_runs": True, "run_gap": 0}
    plain = [each.replace("pure ", "") for each in sh.to_data(rules)["contracts"]]
    changes = {f"lay_down.{key}": value for key, value in between.items()}
    return rules.replace(changes | {"contracts": plain})


def table_size(rules, rng):
    """A number of players that these rules can seat."""
    fewest = max(rules.deal.min_players, 2 if rules.buying.own_discard else 3)
    return rng.randint(min(fewest, rules.deal.max_players), rules.deal.max_players)


def close_cards(rules, rng, size, pack=None):
    """Cards from a few suits and neighbouring ranks, among which melds are common."""
    pack = list(pack or rules.pack(rules.deal.max_players))
    suits, low, span = rng.sample("CDHS", rng.randint(1, 4)), rng.randrange(13), rng.randint(2, 9)
    ranks = [list(sh.Rank)[(low + step) % 13] for step in range(span)]
    wild = rng.choice([0.1, 0.6, 1.5])

    def weight(card):
        if card in meld_rules(rules).wilds.cards:
            return wild
        return 1 if card.suit in suits and card.rank in ranks else 0.01

    return sorted(pack, key=lambda card: -(rng.random() ** (1 / weight(card))))[:size]


def some_wild(rules, rng):
    """A joker, or as often another card that can be wild."""
    ranked = meld_rules(rules).wilds.ranked
    return rng.choice(ranked) if ranked and rng.random() < 0.5 else sh.parse_card("JK")


def some_meld(rules, rng, pack):
    """A legal meld of cards from the pack, if a few tries find one."""
    for _ in range(30):
        suit, low, size = rng.choice("CDHS"), rng.randrange(13), rng.choice([3, 4, 4, 5, 6, 7, 12])
        if rng.random() < 0.4:
            cards = [sh.Card(list(sh.Rank)[low], rng.choice("CDHS")) for _ in range(min(size, 5))]
        else:
            cards = [sh.Card(list(sh.Rank)[(low + step) % 13], suit) for step in range(size)]
        for _ in range(rng.choice([0, 1, 1, 2])):
            cards[rng.randrange(len(cards))] = some_wild(rules, rng)
        verdict = sh.validate_meld(cards, rules)
        if verdict and not Counter(cards) - Counter(pack):
            return rng.choice(verdict.readings)
    return None


def busy_position(rules, rng, size, players=None, round=None):
    """Seat 0 has drawn, and holds `size` cards that go together or with the table."""
    players = players or table_size(rules, rng)
    pack, table = Counter(rules.pack(players)), []
    owners = [0] * (rng.random() < 0.45) + [rng.randrange(1, players) for _ in range(2)]
    for owner in owners[: rng.randint(1, 3)]:
        if meld := some_meld(rules, rng, list(pack.elements())):
            table.append((owner, meld))
            pack -= Counter(meld.cards)
    fitting = [
        card
        for card in pack
        for _, meld in table
        if not card.is_joker
        and (
            sh.validate_lay_off(card, meld, rules)
            or (card not in meld.cards and str(card) in map(str, meld.stands_for))
        )
    ]
    hand = list(dict.fromkeys(rng.sample(fitting, min(len(fitting), rng.randint(0, 2), size))))
    hand += close_cards(rules, rng, size - len(hand), list((pack - Counter(hand)).elements()))
    rest = list((pack - Counter(hand)).elements())
    rng.shuffle(rest)
    others = [rest[3 * seat : 3 * seat + rng.randint(1, 3)] for seat in range(1, players)]
    round = round or rng.randint(1, rules.rounds)
    return position(rules, [hand, *others], round=round, phase="play", table=table)
