"""Whether rules can be played, and by how many."""

from .cards import JOKER, copies_in_pack
from .completions import smallest
from .contracts import contract
from .melds import longest_run, most_wilds
from .options import in_round, optional
from .refusals import need
from .supply import has_a_lay_down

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


def last_card(rules, round):
    return in_round(rules["ending"]["last_card"], round)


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
    need(twos == "in-place" or melds["wild_twos"], "rules.conflicts")
    need(twos != "never" or melds["ace"] == "high", "rules.conflicts")
    need(onward == "kept" or optional(rules, "play.swap_who") == "down", "rules.conflicts")
    need(onward != "slides" or rules["play"]["joker_swap"] != "runs-and-sets", "rules.conflicts")
    if any(buy_limit(rules, round) == UNLIMITED for round in rounds_of(rules)):
        need(buying["per"] != "carried" and buying["penalty"] != 0, "rules.conflicts")


# rule: rules.pack
def pack_is_enough(rules, round):
    dealt = cards_dealt(rules, round)
    return all(pack_size(rules, players) >= players * dealt + 2 for players in table_sizes(rules))


def cards_for_a_set(rules):
    """How many cards of one rank the largest pack has, and how many wild cards beside them."""
    players = rules["deal"]["max_players"]
    of_a_rank = 4 * copies_in_pack(rules, players, "AS")
    twos = of_a_rank if rules["melds"]["wild_twos"] else 0
    return of_a_rank, copies_in_pack(rules, players, JOKER) + twos


def longest(rules, kind):
    if kind == "run":
        return longest_run(rules)
    if rules["melds"]["distinct_suits"]:
        return 4
    naturals, wilds = cards_for_a_set(rules)
    return naturals + min(wilds, most_wilds(rules, naturals))


# rule: rules.sizes
def melds_can_exist(rules, round):
    parts = contract(rules, round)
    return all(smallest(rules, kind) <= size <= longest(rules, kind) for kind, size in parts)


# rule: rules.sizes
def within_limits(rules, round):
    return round <= 50 and len(contract(rules, round)) <= 6


def contract_cards(rules, round):
    return sum(size for _kind, size in contract(rules, round))


def cards_needed(rules, round):
    return contract_cards(rules, round) + (1 if last_card(rules, round) == "discard" else 0)


def smallest_hand(rules, round):
    return cards_dealt(rules, round) + 1


def nobody_can_buy(rules, players):
    return players == 2 and not rules["buying"]["own_discard"]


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
def contract_is_in_reach(rules, round):
    return largest_hand(rules, round) >= cards_needed(rules, round)


def possible_hands(rules, round):
    each_buy = 1 + rules["buying"]["penalty"]
    return range(smallest_hand(rules, round), largest_hand(rules, round) + 1, each_buy)


def longest_lay_down(rules, round):
    return sum(longest(rules, kind) for kind, _size in contract(rules, round))


def grown(rules, kind, size):
    most = longest(rules, kind)
    if kind == "set" and not optional(rules, "melds.limits_on_lay_offs"):
        most = sum(cards_for_a_set(rules))
    return max(size, min(most, as_number(rules["melds"]["full_at"])))


def table_can_take(rules, round):
    grown_contract = sum(grown(rules, kind, size) for kind, size in contract(rules, round))
    own = grown_contract
    if not rules["lay_down"]["exact_size"]:
        own = max(own, longest_lay_down(rules, round))
    others = (grown_contract - contract_cards(rules, round)) * (rules["deal"]["max_players"] - 1)
    return own + others + (1 if last_card(rules, round) in ("discard", "either") else 0)


# rule: rules.way-out
def has_a_way_out(rules, round):
    if last_card(rules, round) == "all-at-once":
        fewest, most = contract_cards(rules, round), longest_lay_down(rules, round)
    elif rules["play"]["new_melds"]:
        return True
    else:
        fewest, most = cards_needed(rules, round), table_can_take(rules, round)
    return any(fewest <= hand <= most for hand in possible_hands(rules, round))


# rule: rules.contract
def pack_makes_contracts(rules, players):
    return all(has_a_lay_down(rules, players, round) for round in rounds_of(rules))


def check_playable(rules):
    check_conflicts(rules)
    for round in rounds_of(rules):
        need(pack_is_enough(rules, round), "rules.pack")
        need(within_limits(rules, round), "rules.sizes")
        need(melds_can_exist(rules, round), "rules.sizes")
        need(contract_is_in_reach(rules, round), "rules.reach")
        need(has_a_way_out(rules, round), "rules.way-out")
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
