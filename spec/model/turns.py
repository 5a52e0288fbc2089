"""What a legal action does, and what each seat sees. Only a copy of the state is changed."""

from copy import deepcopy

from . import legality
from .cards import FACES, numbers, shuffled, sort_cards
from .laying_off import chosen_end
from .options import optional
from .refusals import passes
from .rounds import end_round, end_turn, left_of, start_round, with_derived_keys
from .swaps import chosen_swap


def copy_state(state):
    """Nothing ever changes the rules, so the copy shares them."""
    return {key: value if key == "rules" else deepcopy(value) for key, value in state.items()}


# rule: know.hands
def view(state, seat):
    seen = copy_state(state)
    hands, stock, _seed = seen.pop("hands"), seen.pop("stock"), seen.pop("seed")
    seen.update(seat=seat, hand=[] if seat is None else list(hands[seat]))
    seen.update(hand_sizes=[len(hand) for hand in hands], stock_size=len(stock))
    seen["hands"] = hands if state["phase"] in ("round-over", "game-over") else None
    return seen


def apply(state, action):
    """The state after an action, unless it is refused."""
    legality.check(state, action)
    state, seat = copy_state(state), action["player"]
    state["step"] += 1
    match action["type"], state["phase"]:
        case "draw-discard", _:
            draw_discard(state)
        case "draw-stock", _:
            draw_stock(state)
        case "pass", "buy":
            ask_buyers(state)
        case "buy", _:
            buy(state, seat)
        case "lay-down", _:
            state["down"][seat] = state["down_this_turn"] = True
            lay_melds(state, seat, action["melds"])
        case "lay-meld", _:
            lay_melds(state, seat, [action["meld"]])
        case "lay-off", _:
            state["hands"][seat].remove(action["card"])
            lay_off(state, seat, action["card"], action["target"], action.get("end"))
        case "swap-joker", _:
            swap(state, seat, action)
        case "discard", _:
            discard(state, seat, action["card"], action.get("shanghai", False))
        case "call-shanghai", _:
            call_shanghai(state, seat, action["target"], action.get("end"))
        case "pass", "shanghai":
            ask_callers(state)
        case "pass", "play":
            end_turn(state)
        case "deal", _:
            start_round(state, state["round"] + 1, left_of(state, state["dealer"]))
    if state["phase"] == "play" and not state["hands"][state["turn"]]:
        end_turn(state)
    return with_derived_keys(state)


def give(state, seat, card):
    state["hands"][seat] = sort_cards([*state["hands"][seat], card])


def take_discard(state):
    state["discarded_by"].pop()
    state["called"].pop()
    return state["discards"].pop()


# rule: end.reshuffle, chance.reshuffle
def take_from_stock(state):
    """The top card, or None if there is none to be had."""
    limit, done = state["rules"]["ending"]["reshuffles"], state["reshuffles"]
    under_top = state["discards"][:-1]
    if not state["stock"] and under_top and (limit == "unlimited" or done < limit):
        state["stock"] = shuffled(under_top, state["seed"], "reshuffle", state["round"], done)
        state["reshuffles"] += 1
        for key in ("discards", "discarded_by", "called"):
            state[key] = state[key][-1:]
    return state["stock"].pop() if state["stock"] else None


def buying_follows_the_draw(state):
    return optional(state["rules"], "buying.window") == "after-draw"


def uncovered_offer(state):
    """The card that is on offer now that the one on top of it has been taken, if any is."""
    is_live = (
        state["rules"]["buying"]["uncovered"] and state["discards"] and not state["called"][-1]
    )
    return state["discards"][-1] if is_live else None


def draw_top_of_stock(state):
    """Whether the player whose turn it is got a card. If not, the round is blocked."""
    card = take_from_stock(state)
    if card is None:
        end_round(state, "blocked")
    else:
        give(state, state["turn"], card)
    return card is not None


# rule: turn.draw, buy.after-draw
def draw_discard(state):
    give(state, state["turn"], take_discard(state))
    if buying_follows_the_draw(state):
        state["offer"] = uncovered_offer(state)
        ask_buyers(state)
    else:
        start_play(state)


# rule: turn.draw, buy.after-draw
def draw_stock(state):
    if not buying_follows_the_draw(state) or draw_top_of_stock(state):
        ask_buyers(state)


def end_buying(state):
    if buying_follows_the_draw(state) or draw_top_of_stock(state):
        start_play(state)


def start_play(state):
    state.update(phase="play", to_act=state["turn"], offer=None)


# rule: know.asking
def next_to_ask(state, check_seat):
    """The next seat that may claim the discard. `check_seat` looks only at public facts."""
    seat = left_of(state, state["to_act"])
    while seat != state["turn"] and not passes(check_seat, state, seat):
        seat = left_of(state, seat)
    return None if seat == state["turn"] else seat


# rule: buy.priority
def ask_buyers(state):
    seat = next_to_ask(state, legality.check_buyer) if state["offer"] else None
    if seat is None:
        end_buying(state)
    else:
        state.update(phase="buy", to_act=seat)


# rule: buy.penalty, buy.uncovered
def buy(state, seat):
    if state["buys_left"][seat] is not None:
        state["buys_left"][seat] -= 1
    give(state, seat, take_discard(state))
    for _ in range(state["rules"]["buying"]["penalty"]):
        if card := take_from_stock(state):
            give(state, seat, card)
    if uncovered_offer(state) and not buying_follows_the_draw(state):
        state.update(phase="draw", to_act=state["turn"], offer=uncovered_offer(state))
    else:
        end_buying(state)


def lay_melds(state, seat, melds):
    for meld in legality.in_table_order(melds):
        for card in meld["cards"]:
            state["hands"][seat].remove(card)
        played_by = [seat] * len(meld["cards"])
        state["table"].append({"meld": meld, "owner": seat, "played_by": played_by})


def insert(laid, place, card, seat):
    """Put a card at that place in a run, or in a set after any copies of itself."""
    cards = laid["meld"]["cards"]
    if laid["meld"]["kind"] == "set":
        place = sum(FACES.index(other) <= FACES.index(card) for other in cards)
    cards.insert(place, card)
    laid["played_by"].insert(place, seat)


def lay_off(state, seat, card, target, end):
    end = chosen_end(state["rules"], state["table"], card, target, end)
    laid = state["table"][target]
    insert(laid, 0 if end == "low" else len(laid["meld"]["cards"]), card, seat)


def swap(state, seat, action):
    place, onward = chosen_swap(state["rules"], state["table"], action)
    laid, card = state["table"][action["target"]], action["card"]
    state["hands"][seat].remove(card)
    wild = laid["meld"]["cards"].pop(place)
    insert(laid, place, card, laid["played_by"].pop(place))
    if onward is None:
        give(state, seat, wild)
    else:
        lay_off(state, seat, wild, *onward)


# rule: turn.discard
def discard(state, seat, card, shanghai):
    state["hands"][seat].remove(card)
    state["discards"].append(card)
    state["discarded_by"].append(seat)
    state["called"].append(shanghai)
    if shanghai or not state["hands"][seat]:
        end_turn(state)
    elif state["rules"]["play"]["shanghai_calls"] and legality.is_playable(state, card):
        ask_callers(state)
    else:
        end_turn(state, offer=card)


# rule: shanghai.priority
def ask_callers(state):
    seat = next_to_ask(state, legality.check_caller)
    if seat is None:
        end_turn(state, offer=state["discards"][-1])
    else:
        state.update(phase="shanghai", to_act=seat, offer=state["discards"][-1])


# rule: shanghai.call, chance.call
def call_shanghai(state, caller, target, end):
    lay_off(state, caller, take_discard(state), target, end)
    hand = state["hands"][caller]
    [place] = numbers(state["seed"], "call", state["round"], state["turns_played"], [len(hand)])
    give(state, state["turn"], hand.pop(place))
    end_turn(state)
