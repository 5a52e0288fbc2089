"""Whether rules can be played, and by how many."""

from .cards import JOKER, copies_in_pack
from .completions import cards_for_a_set
from .contracts import cards_needed, choices, contract_cards, last_card, needed_for
from .melds import longest_run, smallest
from .options import in_round, optional
from .refusals import need
from .supply import has_a_lay_down
from .wilds import twos_are_always_wild, wild_cards, wild_gap, wild_limit, wilds_beside

UNLIMITED = float("inf")


def as_number(limit):
    return UNLIMITED if limit == "unlimited" else limit


def rounds_of(rules):
    return range(1, len(rules["contracts"]) + 1)


def table_sizes(rules):
    return range(rules["deal"]["min_players"], rules["deal"]["max_players"] + 1)


def pack_size(rules, players):
    return 52 * copies_in_pack(rules, players, "AS") + copies_in_pack(rules, players, JOKER)


def cards_dealt(rules, round):
    return in_round(rules["deal"]["cards"], round)


def buy_limit(rules, round):
    return as_number(in_round(rules["buying"]["limit"], round))


# rule: rules.conflicts
def check_conflicts(rules):
    deal, melds, buying = rules["deal"], rules["melds"], rules["buying"]
    need(deal["min_players"] <= deal["max_players"], "rules.conflicts")
    for table in (deal["decks"], optional(rules, "deal.jokers")):
        if isinstance(table, dict):
            counts = [table[players] for players in sorted(table, key=int)]
            need(counts == sorted(counts), "rules.conflicts")
            need(max(map(int, table)) >= deal["max_players"], "rules.conflicts")
    twos, onward = optional(rules, "melds.natural_twos"), optional(rules, "play.swapped_joker")
    need(twos == "in-place" or wild_cards(rules) != [JOKER], "rules.conflicts")
    need(not twos_are_always_wild(rules) or melds["ace"] == "high", "rules.conflicts")
    need(as_number(optional(rules, "melds.max_run")) >= melds["min_run"], "rules.conflicts")
    need(not wild_gap(rules) or wild_limit(rules, "run") != "none", "rules.conflicts")
    need(onward == "kept" or optional(rules, "play.swap_who") == "down", "rules.conflicts")
    need(onward != "slides" or rules["play"]["joker_swap"] != "runs-and-sets", "rules.conflicts")
    limits = [buy_limit(rules, round) for round in rounds_of(rules)]
    need(optional(rules, "buying.free_discard") or any(limits), "rules.conflicts")
    if UNLIMITED in limits:
        need(buying["per"] != "carried" and buying["penalty"] != 0, "rules.conflicts")


# rule: rules.pack
def pack_is_enough(rules, round):
    dealt = cards_dealt(rules, round)
    return all(pack_size(rules, players) >= players * dealt + 2 for players in table_sizes(rules))


def longest(rules, kind, pure=False):
    if kind == "run":
        return longest_run(rules)
    if pure or rules["melds"]["distinct_suits"]:
        return 4
    naturals, wilds = cards_for_a_set(rules)
    return naturals + wilds_beside(rules, "set", naturals, wilds)


# rule: rules.sizes
def melds_can_exist(rules, slots):
    return all(
        smallest(rules, kind) <= size <= longest(rules, kind, pure) for kind, size, pure in slots
    )


# rule: rules.sizes
def within_limits(rules, round):
    contract = choices(rules, round)
    return round <= 50 and len(contract) <= 4 and all(len(slots) <= 6 for slots in contract)


def smallest_hand(rules, round):
    return cards_dealt(rules, round) + 1


def nobody_can_buy(rules, players):
    is_free = optional(rules, "buying.free_discard")
    return players == 2 and is_free and not rules["buying"]["own_discard"]


def most_buys(rules, round):
    if nobody_can_buy(rules, rules["deal"]["max_players"]):
        return 0
    if rules["buying"]["per"] == "carried":
        return sum(buy_limit(rules, each) for each in range(1, round + 1))
    return buy_limit(rules, round)


def largest_hand(rules, round):
    bought = most_buys(rules, round) * (1 + rules["buying"]["penalty"])
    dealt = cards_dealt(rules, round)
    room = max(pack_size(rules, players) - (players - 1) * dealt for players in table_sizes(rules))
    return min(smallest_hand(rules, round) + bought, room)


# rule: rules.reach
def contract_is_in_reach(rules, round, slots):
    return largest_hand(rules, round) >= needed_for(rules, round, slots)


def possible_hands(rules, round):
    each_buy = 1 + rules["buying"]["penalty"]
    return range(smallest_hand(rules, round), largest_hand(rules, round) + 1, each_buy)


def longest_lay_down(rules, slots):
    return sum(longest(rules, slot.kind, slot.pure) for slot in slots)


def grown(rules, kind, size):
    most = longest(rules, kind)
    if kind == "set" and not optional(rules, "melds.limits_on_lay_offs"):
        most = sum(cards_for_a_set(rules))
    return max(size, min(most, as_number(rules["melds"]["full_at"])))


def table_can_take(rules, round, slots):
    grown_contract = sum(grown(rules, slot.kind, slot.size) for slot in slots)
    own = grown_contract
    if not rules["lay_down"]["exact_size"]:
        own = max(own, longest_lay_down(rules, slots))
    others = (grown_contract - contract_cards(slots)) * (rules["deal"]["max_players"] - 1)
    return own + others + (1 if last_card(rules, round) in ("discard", "either") else 0)


# rule: rules.way-out
def has_a_way_out(rules, round, slots):
    if last_card(rules, round) == "all-at-once":
        fewest, most = contract_cards(slots), longest_lay_down(rules, slots)
    elif rules["play"]["new_melds"]:
        return True
    else:
        fewest, most = needed_for(rules, round, slots), table_can_take(rules, round, slots)
    return any(fewest <= hand <= most for hand in possible_hands(rules, round))


# rule: rules.contract
def pack_makes_contracts(rules, players):
    return all(
        has_a_lay_down(rules, players, round, slots)
        for round in rounds_of(rules)
        for slots in choices(rules, round)
    )


def check_playable(rules):
    check_conflicts(rules)
    for round in rounds_of(rules):
        need(pack_is_enough(rules, round), "rules.pack")
        need(within_limits(rules, round), "rules.sizes")
        for slots in choices(rules, round):
            need(melds_can_exist(rules, slots), "rules.sizes")
            need(contract_is_in_reach(rules, round, slots), "rules.reach")
            need(has_a_way_out(rules, round, slots), "rules.way-out")
    need(pack_makes_contracts(rules, rules["deal"]["max_players"]), "rules.contract")


# rule: rules.table
def can_seat(rules, players):
    takes_a_buy = any(
        cards_needed(rules, round) > smallest_hand(rules, round) for round in rounds_of(rules)
    )
    return (
        players in table_sizes(rules)
        and not (takes_a_buy and nobody_can_buy(rules, players))
        and pack_makes_contracts(rules, players)
    )
