"""A table's rules: a base with some options changed, written as formats.md says."""

from .cards import FACES, rank_of, sort_cards
from .contracts import choices, contract_text
from .melds import KINDS
from .options import OPTIONAL
from .playable import check_playable
from .refusals import Refused, need
from .wilds import wild_limit

BY_ROUND = ["deal.cards", "buying.limit", "ending.last_card"]


def by_dotted_key(rules):
    options = {"name": rules["name"], "contracts": list(rules["contracts"])}
    for group, values in rules.items():
        if isinstance(values, dict):
            options |= {f"{group}.{name}": value for name, value in values.items()}
    return options


def written(options):
    """The rules that have these options."""
    rounds = range(1, len(options["contracts"]) + 1)
    rules = {"name": options["name"]}
    rules["contracts"] = [contract_text(choices(options, round)) for round in rounds]
    for key, value in options.items():
        if "." in key and not (key in OPTIONAL and value == OPTIONAL[key]):
            group, name = key.split(".")
            rounds_agree = key in BY_ROUND and isinstance(value, list) and len(set(value)) == 1
            rules.setdefault(group, {})[name] = value[0] if rounds_agree else value
    return rules


# rule: rules.base
def for_rounds(value, rounds, is_changed):
    """An option given by round, in a game of that many rounds."""
    if not isinstance(value, list):
        return value
    if len(value) != rounds:
        need(not is_changed, "rules.base")
        value = [value[0]] * (rounds - 1) + [value[-1]]
    return list(value)


# rule: rules.base
def merged(base, changes):
    """The changes, with the keys that a table leaves out taken from the base, and then tidied."""
    changes = dict(changes)
    if "scoring.values" in changes:
        values = base["scoring"]["values"] | changes["scoring.values"]
        ordinary = [card for card in FACES if values.get(card) == values[rank_of(card)]]
        changes["scoring.values"] = {key: values[key] for key in values if key not in ordinary}
    if isinstance(changes.get("melds.wild_limit"), dict):
        limits = {kind: wild_limit(base, kind) for kind in KINDS} | changes["melds.wild_limit"]
        changes["melds.wild_limit"] = limits["set"] if limits["set"] == limits["run"] else limits
    if "melds.wild_cards" in changes:
        changes["melds.wild_cards"] = sort_cards(set(changes["melds.wild_cards"]))
    return changes


# rule: rules.base
def set_by_the_method(options, changes):
    """The options whose values follow from `scoring.method`."""
    if options["scoring.method"] == "penalty":
        fixed = {"scoring.low_ace": None, "scoring.down_players_subtract": False}
        need(all(changes.get(key, value) == value for key, value in fixed.items()), "rules.base")
        return fixed
    if options["scoring.low_ace"] is None:
        return {"scoring.low_ace": options["scoring.values"]["A"]}
    return {}


# rule: rules.base
def playable_rules(base, changes):
    """The changed rules, unless a rule of playable.md refuses them."""
    options = by_dotted_key(base) | merged(base, changes)
    for key in BY_ROUND:
        options[key] = for_rounds(options[key], len(options["contracts"]), key in changes)
    limit_by_round = isinstance(options["buying.limit"], list)
    need(not limit_by_round or options["buying.per"] != "game", "rules.base")
    rules = written(options | set_by_the_method(options, changes))
    check_playable(rules)
    return rules


def changed(base, changes):
    """The base with these options, by dotted key, or None if that can't be played."""
    try:
        return playable_rules(base, changes)
    except Refused:
        return None
