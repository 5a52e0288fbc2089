"""How rounds and turns begin and end. These functions change the working copy they are given."""

from .cards import can_seat, left_of, sort_cards
from .chance import cut_is_perfect, draw_for_dealer, shuffled_pack
from .laying_off import is_playable, may_swap_in, swap_places
from .options import buy_limit, cards_dealt, contract, last_card
from .scoring import seat_score, winners
from .search import melds_from


def new_game(rules, players, seed, dealer=None):
    if not can_seat(rules, players):
        raise ValueError(f"these rules are not for {players} players")
    if dealer is None:
        dealer = first_dealer(rules, players, seed)
    if dealer not in range(players):
        raise ValueError(f"there is no seat {dealer}")
    state = {"format": 1, "rules": rules, "players": players, "seed": str(seed)}
    state.update(round=1, dealer=dealer, step=0, results=[])
    start_round(state)
    return with_derived_keys(state)


def with_derived_keys(state):
    seats = range(state["players"])
    totals = [sum(result["scores"][seat] for result in state["results"]) for seat in seats]
    is_over = state["phase"] == "game-over"
    return state | {
        "discarder": state["discarded_by"][-1] if state["discards"] else None,
        "totals": totals,
        "winners": winners(state["rules"], totals) if is_over else [],
        "is_over": is_over,
    }


# rule: deal.dealer
def first_dealer(rules, players, seed):
    if rules["deal"]["first_dealer"] == "high-card":
        return draw_for_dealer(rules, players, seed)
    return 0


# rule: deal.dealer
def next_round(state):
    state["round"] += 1
    state["dealer"] = left_of(state["dealer"], state["players"])
    start_round(state)


def start_round(state):
    state["perfect_cut"] = cut_is_perfect(state)
    fill_buys(state)
    deal(state)
    if is_void(state):
        end_round(state, "void")


# rule: buy.limit
def fill_buys(state):
    if state["round"] == 1 or state["rules"]["buying"]["per"] == "round":
        limit = buy_limit(state["rules"], state["round"])
        state["buys_left"] = [None if limit == "unlimited" else limit] * state["players"]


# rule: deal.cards
def deal(state):
    players, stock = state["players"], shuffled_pack(state)
    hands = [[] for _ in range(players)]
    seat = state["dealer"]
    for _ in range(players * cards_dealt(state["rules"], state["round"])):
        seat = left_of(seat, players)
        hands[seat].append(stock.pop())
    face_up = stock.pop()
    state.update(hands=[sort_cards(hand) for hand in hands], stock=stock)
    state.update(discards=[face_up], discarded_by=[None], called=[False])
    state.update(table=[], down=[False] * players, turns_played=0, reshuffles=0)
    begin_turn(state, left_of(state["dealer"], players), offer=face_up)


# rule: end.void
def is_void(state):
    rules, round, buying = state["rules"], state["round"], state["rules"]["buying"]
    if buying["per"] != "game" or buying["limit"] == 0 or None in state["buys_left"]:
        return False
    most = cards_dealt(rules, round) + 1 + max(state["buys_left"]) * (1 + buying["penalty"])
    needed = sum(size for _kind, size in contract(rules, round))
    if last_card(rules, round) == "discard":
        needed += 1
    return most < needed


def begin_turn(state, seat, offer):
    state.update(phase="draw", turn=seat, to_act=seat, offer=offer, down_this_turn=False)


# rule: turn.discard
def end_turn(state, offer):
    state["turns_played"] += 1
    if out_of_turns(state) or is_stuck(state):
        end_round(state, "blocked")
    else:
        begin_turn(state, left_of(state["turn"], state["players"]), offer)


# rule: end.turn-limit
def out_of_turns(state):
    return state["turns_played"] >= state["rules"]["ending"]["turn_limit"]


# rule: end.stuck
def is_stuck(state):
    if not all(state["down"]):
        return False
    rules = state["rules"]
    loose = [card for hand in state["hands"] for card in hand] + state["stock"] + state["discards"]
    if any(is_playable(state, card) for card in set(loose)):
        return False
    if rules["play"]["new_melds"] and any(melds_from(rules, state["players"], loose)):
        return False
    melds = [laid["meld"] for laid in state["table"] if may_swap_in(rules, laid["meld"]["kind"])]
    return not any(swap_places(rules, card, meld) for meld in melds for card in set(loose))


# rule: end.out
def end_if_out(state):
    if not state["hands"][state["turn"]]:
        state["turns_played"] += 1
        end_round(state, "out", went_out=state["turn"])


# rule: end.out, game.over
def end_round(state, ending, went_out=None):
    seats = range(state["players"])
    scores = [0 if ending == "void" else seat_score(state, seat, went_out) for seat in seats]
    state["results"].append({"scores": scores, "went_out": went_out, "ending": ending})
    state.update(offer=None, down_this_turn=False)
    if state["round"] == len(state["rules"]["contracts"]):
        state.update(phase="game-over", to_act=None)
    else:
        state.update(phase="round-over", to_act=left_of(state["dealer"], state["players"]))
