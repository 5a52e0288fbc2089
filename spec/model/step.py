"""What a legal action does. `apply` copies the state, and the other functions change the copy."""

from .cards import left_of, sort_cards, sorted_place, without
from .chance import card_taken_from, reshuffled_stock
from .knowledge import copy_state
from .lay_down import in_table_order, tidy
from .laying_off import chosen_end, chosen_place, is_playable
from .legality import check, check_buyer, check_caller
from .refusal import passes
from .rounds import end_if_out, end_round, end_turn, next_round, with_derived_keys


def apply(state, action):
    """The state after an action, unless it is refused."""
    check(state, action)
    state = copy_state(state)
    state["step"] += 1
    seat = action["player"]
    match action["type"]:
        case "draw-discard":
            draw_discard(state)
        case "draw-stock":
            draw_stock(state)
        case "buy":
            buy(state, seat)
        case "lay-down":
            lay_down(state, seat, action["melds"])
        case "lay-meld":
            lay_melds(state, seat, [tidy(action["meld"])])
        case "lay-off":
            lay_off(state, seat, action["card"], action["target"], action.get("end"))
        case "swap-joker":
            swap(state, seat, action["card"], action["target"], action.get("at"))
        case "discard":
            discard(state, seat, action["card"], action.get("shanghai", False))
        case "call-shanghai":
            call_shanghai(state, seat, action["target"], action.get("end"))
        case "pass" if state["phase"] == "buy":
            ask_buyers(state)
        case "pass" if state["phase"] == "shanghai":
            ask_callers(state)
        case "pass":
            end_turn(state, offer=None)
        case "deal":
            next_round(state)
    return with_derived_keys(state)


def add_to_hand(state, seat, card):
    state["hands"][seat] = sort_cards([*state["hands"][seat], card])


def take_from_hand(state, seat, cards):
    state["hands"][seat] = without(state["hands"][seat], cards)


def take_top_discard(state):
    state["discarded_by"].pop()
    state["called"].pop()
    return state["discards"].pop()


# rule: end.reshuffle
def take_from_stock(state):
    """The top card, or None if there is none to be had."""
    limit = state["rules"]["ending"]["reshuffles"]
    may_reshuffle = limit == "unlimited" or state["reshuffles"] < limit
    if not state["stock"] and may_reshuffle and len(state["discards"]) >= 2:
        state["stock"] = reshuffled_stock(state)
        state["reshuffles"] += 1
        for key in ("discards", "discarded_by", "called"):
            state[key] = state[key][-1:]
    return state["stock"].pop() if state["stock"] else None


# rule: turn.draw
def start_play(state, card):
    add_to_hand(state, state["turn"], card)
    state.update(phase="play", to_act=state["turn"], offer=None)


def draw_discard(state):
    start_play(state, take_top_discard(state))


# rule: turn.draw
def draw_stock(state):
    if state["offer"] is None:
        take_turn_card(state)
    else:
        ask_buyers(state)


# rule: end.reshuffle
def take_turn_card(state):
    card = take_from_stock(state)
    if card is None:
        end_round(state, "blocked")
    else:
        start_play(state, card)


# rule: know.asking
def next_to_ask(state, check_seat):
    """The next seat that may claim the discard. `check_seat` looks only at public facts."""
    seat = left_of(state["to_act"], state["players"])
    while seat != state["turn"]:
        if passes(check_seat, state, seat):
            return seat
        seat = left_of(seat, state["players"])
    return None


# rule: buy.priority
def ask_buyers(state):
    seat = next_to_ask(state, check_buyer)
    if seat is None:
        take_turn_card(state)
    else:
        state.update(phase="buy", to_act=seat)


def buy(state, seat):
    if state["buys_left"][seat] is not None:
        state["buys_left"][seat] -= 1
    take_with_penalty(state, seat)
    uncover(state)


# rule: buy.penalty
def take_with_penalty(state, seat):
    add_to_hand(state, seat, take_top_discard(state))
    for _ in range(state["rules"]["buying"]["penalty"]):
        card = take_from_stock(state)
        if card is not None:
            add_to_hand(state, seat, card)


# rule: buy.uncovered
def uncover(state):
    if state["rules"]["buying"]["uncovered"] and state["discards"] and not state["called"][-1]:
        state.update(phase="draw", to_act=state["turn"], offer=state["discards"][-1])
    else:
        take_turn_card(state)


# rule: turn.lay-down
def lay_down(state, seat, melds):
    state["down"][seat] = True
    state["down_this_turn"] = True
    lay_melds(state, seat, in_table_order(melds))


def lay_melds(state, seat, melds):
    for meld in melds:
        take_from_hand(state, seat, meld["cards"])
        played_by = [seat] * len(meld["cards"])
        state["table"].append({"meld": meld, "owner": seat, "played_by": played_by})
    end_if_out(state)


def add_to_meld(state, seat, card, target, end):
    laid = state["table"][target]
    cards = laid["meld"]["cards"]
    end = chosen_end(state, card, laid["meld"], end)
    place = 0 if end == "low" else len(cards) if end == "high" else sorted_place(cards, card)
    cards.insert(place, card)
    laid["played_by"].insert(place, seat)


def lay_off(state, seat, card, target, end):
    take_from_hand(state, seat, [card])
    add_to_meld(state, seat, card, target, end)
    end_if_out(state)


# rule: swap.fit
def swap(state, seat, card, target, at):
    laid = state["table"][target]
    cards = laid["meld"]["cards"]
    place = chosen_place(state["rules"], card, laid["meld"], at)
    wild, credit = cards.pop(place), laid["played_by"].pop(place)
    if laid["meld"]["kind"] == "set":
        place = sorted_place(cards, card)
    cards.insert(place, card)
    laid["played_by"].insert(place, credit)
    take_from_hand(state, seat, [card])
    add_to_hand(state, seat, wild)


# rule: turn.discard, shanghai.calls
def discard(state, seat, card, shanghai):
    take_from_hand(state, seat, [card])
    state["discards"].append(card)
    state["discarded_by"].append(seat)
    state["called"].append(shanghai)
    if not state["hands"][seat]:
        end_if_out(state)
    elif shanghai:
        end_turn(state, offer=None)
    elif state["rules"]["play"]["shanghai_calls"] and is_playable(state, card):
        ask_callers(state)
    else:
        end_turn(state, offer=card)


# rule: shanghai.priority
def ask_callers(state):
    seat = next_to_ask(state, check_caller)
    if seat is None:
        end_turn(state, offer=state["discards"][-1])
    else:
        state.update(phase="shanghai", to_act=seat, offer=state["discards"][-1])


# rule: shanghai.call
def call_shanghai(state, caller, target, end):
    add_to_meld(state, caller, take_top_discard(state), target, end)
    card = card_taken_from(state, caller)
    take_from_hand(state, caller, [card])
    add_to_hand(state, state["turn"], card)
    end_turn(state, offer=None)
