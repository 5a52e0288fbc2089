"""Reading an option that may be left out, or given by round or by the number of players."""

OPTIONAL = {
    "deal.jokers": "per-deck",
    "deal.cutter": "dealer",
    "deal.next_dealer": "left",
    "melds.max_run": "unlimited",
    "melds.wild_gap": 0,
    "melds.wild_cards": [],
    "melds.limits_on_lay_offs": True,
    "melds.natural_twos": "in-place",
    "lay_down.run_gap": 0,
    "play.swap_who": "down",
    "play.swap_twos": True,
    "play.swapped_joker": "kept",
    "play.take_discard_when_down": True,
    "play.discard_wilds": True,
    "buying.window": "before-draw",
    "buying.free_discard": True,
    "scoring.one_turn_clean_bonus": "none",
}


def optional(rules, key):
    group, name = key.split(".")
    return rules[group].get(name, OPTIONAL[key])


def with_melds_options(rules, **options):
    return rules | {"melds": rules["melds"] | options}


def in_round(option, round):
    return option[round - 1] if isinstance(option, list) else option


def for_players(option, players):
    if not isinstance(option, dict):
        return option
    return option[min((most for most in option if int(most) >= players), key=int)]
