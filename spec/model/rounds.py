"""How a round is dealt and ended. A function that is given a state may change it."""

from .cards import RANKS, numbers, pack, rank_of, shuffled, sort_cards
from .contracts import cards_needed
from .finding import melds_from
from .legality import is_playable
from .options import in_round, optional
from .refusals import passes
from .scoring import seat_score, winners
from .swaps import check_swapper, chosen_swap, possible_swaps


# rule: pack.players
def left_of(state, seat):
    return (seat + 1) % state["players"]


# rule: pack.players, deal.later
def new_game(rules, players, seed, dealer=None, round=1, totals=None, buys_left=None):
    if not rules["deal"]["min_players"] <= players <= rules["deal"]["max_players"]:
        raise ValueError(f"these rules are not for {players} players")
    if not 1 <= round <= len(rules["contracts"]):
        raise ValueError(f"there is no round {round}")
    if dealer is None:
        dealer = (first_dealer(rules, players, seed) + round - 1) % players
    if dealer not in range(players):
        raise ValueError(f"there is no seat {dealer}")
    if totals is not None and len(totals) != players:
        raise ValueError(f"there must be {players} totals")
    state = {"format": 1, "rules": rules, "players": players, "seed": str(seed)}
    state.update(step=0, results=[])
    if totals and any(totals):
        state["opening_totals"] = list(totals)
    start_round(state, round, dealer, opening_buys(state, round, buys_left))
    return with_derived_keys(state)


# rule: deal.later
def opening_buys(state, round, given):
    for each in range(1, round + 1):
        state["buys_left"] = buys_at_the_deal(state, each)
    if given is None:
        return state["buys_left"]
    for left, most in zip(given, state["buys_left"], strict=True):
        if left not in ([None] if most is None else range(most + 1)):
            raise ValueError(f"no seat can have {left} buys left")
    return list(given)


def with_derived_keys(state):
    opening = state.get("opening_totals", [0] * state["players"])
    scores = [result["scores"] for result in state["results"]]
    totals = [sum(column) for column in zip(opening, *scores, strict=True)]
    state["discarder"] = state["discarded_by"][-1] if state["discards"] else None
    state.update(totals=totals, is_over=state["phase"] == "game-over")
    state["winners"] = winners(state["rules"], totals) if state["is_over"] else []
    return state


# rule: deal.dealer, chance.dealer
def first_dealer(rules, players, seed):
    seats, draw = list(range(players)), 0
    best = {"high-card": max, "low-card": min, "first-seat": None}[rules["deal"]["first_dealer"]]
    while best and len(seats) > 1:
        cards = shuffled(pack(rules, players), seed, "dealer", 1, draw)
        height = {seat: [*RANKS, "joker"].index(rank_of(cards.pop())) for seat in seats}
        seats = [seat for seat in seats if height[seat] == best(height.values())]
        draw += 1
    return seats[0]


# rule: chance.cut
def cut_is_perfect(state):
    has_bonus = state["rules"]["deal"]["perfect_cut_bonus"] != 0
    return has_bonus and numbers(state["seed"], "cut", state["round"], 0, [11]) == [5]


# rule: deal.perfect-cut
def cutter(state):
    on_the_right = optional(state["rules"], "deal.cutter") == "right"
    return (state["dealer"] - 1) % state["players"] if on_the_right else state["dealer"]


# rule: buy.limit
def buys_at_the_deal(state, round):
    buying = state["rules"]["buying"]
    limit = in_round(buying["limit"], round)
    if round == 1 or buying["per"] == "round":
        return [None if limit == "unlimited" else limit] * state["players"]
    if buying["per"] == "carried":
        return [left + limit for left in state["buys_left"]]
    return state["buys_left"]


# rule: deal.cards
def start_round(state, round, dealer, buys_left):
    rules, players = state["rules"], state["players"]
    stock = shuffled(pack(rules, players), state["seed"], "deal", round, 0)
    hands = [[] for _ in range(players)]
    for dealt in range(players * in_round(rules["deal"]["cards"], round)):
        hands[left_of(state, dealer + dealt)].append(stock.pop())
    state.update(round=round, dealer=dealer, hands=[sort_cards(hand) for hand in hands])
    state.update(discards=[stock.pop()], discarded_by=[None], called=[False], stock=stock)
    state.update(table=[], down=[False] * players, turns_played=0, reshuffles=0)
    state.update(perfect_cut=cut_is_perfect(state), buys_left=buys_left)
    begin_turn(state, left_of(state, dealer), offer=state["discards"][-1])
    if is_void(state):
        end_round(state, "void")


# rule: end.void
def is_void(state):
    rules, round, buying = state["rules"], state["round"], state["rules"]["buying"]
    if None in state["buys_left"]:
        return False
    bought = max(state["buys_left"]) * (1 + buying["penalty"])
    most = in_round(rules["deal"]["cards"], round) + 1 + bought
    return most < cards_needed(rules, round)


def begin_turn(state, seat, offer):
    state.update(phase="draw", turn=seat, to_act=seat, offer=offer, down_this_turn=False)


# rule: end.out, end.turn-limit
def end_turn(state, offer=None):
    state["turns_played"] += 1
    if not state["hands"][state["turn"]]:
        end_round(state, "out", went_out=state["turn"])
    elif state["turns_played"] >= state["rules"]["ending"]["turn_limit"] or is_stuck(state):
        end_round(state, "blocked")
    else:
        begin_turn(state, left_of(state, state["turn"]), offer)


# rule: end.stuck
def is_stuck(state):
    rules = state["rules"]
    loose = [card for hand in state["hands"] for card in hand] + state["stock"] + state["discards"]
    return all(state["down"]) and not (
        any(is_playable(state, card) for card in set(loose))
        or (rules["play"]["new_melds"] and any(melds_from(rules, loose)))
        or could_swap_when_down(rules, state["table"], set(loose))
    )


def could_swap_when_down(rules, table, cards):
    return passes(check_swapper, rules, True) and any(
        passes(chosen_swap, rules, table, swap) for swap in possible_swaps(rules, table, cards)
    )


# rule: deal.dealer
def next_dealer(state, went_out):
    if went_out is not None and optional(state["rules"], "deal.next_dealer") == "went-out":
        return went_out
    return left_of(state, state["dealer"])


# rule: game.over
def end_round(state, ending, went_out=None):
    def score(seat):
        perfect_cut = state["perfect_cut"] and seat == cutter(state)
        one_turn = state["down_this_turn"] and seat == went_out
        return 0 if ending == "void" else seat_score(state, seat, perfect_cut, one_turn)

    scores = [score(seat) for seat in range(state["players"])]
    state["results"].append({"scores": scores, "went_out": went_out, "ending": ending})
    state.update(offer=None, down_this_turn=False)
    if state["round"] == len(state["rules"]["contracts"]):
        state.update(phase="game-over", to_act=None)
    else:
        state.update(phase="round-over", to_act=next_dealer(state, went_out))
