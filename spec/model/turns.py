"""What a legal action does, and what each seat sees.

Only a copy of the state is changed. A function that is given a `log` adds its events to it.
"""

from . import legality
from .cards import numbers, shuffled, sort_cards
from .laying_down import in_table_order
from .laying_off import chosen_lay_off
from .melds import as_written, understood
from .options import optional
from .refusals import passes
from .rounds import buys_at_the_deal, end_round, end_turn, left_of, start_round, with_derived_keys
from .swaps import chosen_swap, with_card
from .telling import as_seen, closing_events, dealt, event, own_hand


def copy_meld(meld):
    return meld | {"cards": list(meld["cards"])}


def copy_state(state):
    """Nothing ever changes the rules or a round's result, so the copy shares them."""
    copy = {key: list(value) if type(value) is list else value for key, value in state.items()}
    copy["hands"] = [list(hand) for hand in state["hands"]]
    copy["table"] = [
        laid | {"meld": copy_meld(laid["meld"]), "played_by": list(laid["played_by"])}
        for laid in state["table"]
    ]
    return copy


# rule: know.hands
def view(state, seat):
    seen = copy_state(state)
    hands, stock, _seed = seen.pop("hands"), seen.pop("stock"), seen.pop("seed")
    seen.update(seat=seat, hand=own_hand(state, seat))
    seen.update(hand_sizes=[len(hand) for hand in hands], stock_size=len(stock))
    seen["hands"] = hands if state["phase"] in ("round-over", "game-over") else None
    return seen


def apply(state, action):
    """The state after an action, unless it is refused."""
    return transition(state, action)[0]


def events(state, action, seat):
    """What that seat is told of an action, unless it is refused."""
    return as_seen(*transition(state, action), seat)


def transition(state, action):
    """The state after an action and the log of its events, unless it is refused."""
    legality.check(state, action)
    state, log, seat = copy_state(state), [], action["player"]
    state["step"] += 1
    match action["type"]:
        case "draw-discard":
            draw_discard(state, log)
        case "draw-stock":
            draw_stock(state, log)
        case "pass":
            pass_up(state, log, seat)
        case "buy":
            buy(state, log, seat)
        case "lay-down":
            lay_down(state, log, seat, action["melds"])
        case "lay-meld":
            lay_meld(state, log, seat, action["meld"])
        case "lay-off":
            state["hands"][seat].remove(action["card"])
            lay_off(state, log, seat, action["card"], action["target"], action.get("end"))
        case "swap-joker":
            swap(state, log, seat, action)
        case "discard":
            discard(state, log, seat, action["card"], action.get("shanghai", False))
        case "call-shanghai":
            call_shanghai(state, log, seat, action["target"], action.get("end"))
        case "deal":
            round = state["round"] + 1
            start_round(state, round, seat, buys_at_the_deal(state, round))
            log.append(dealt(state))
    if state["phase"] == "play" and not state["hands"][state["turn"]]:
        end_turn(state)
    state = with_derived_keys(state)
    return state, log + closing_events(state, action["type"])


def give(state, seat, card):
    state["hands"][seat] = sort_cards([*state["hands"][seat], card])


def take_discard(state):
    state["discarded_by"].pop()
    state["called"].pop()
    return state["discards"].pop()


# rule: end.reshuffle, chance.reshuffle
def reshuffle(state, log):
    limit, done = state["rules"]["ending"]["reshuffles"], state["reshuffles"]
    under_top = state["discards"][:-1]
    if under_top and (limit == "unlimited" or done < limit):
        state["stock"] = shuffled(under_top, state["seed"], "reshuffle", state["round"], done)
        state["reshuffles"] += 1
        for key in ("discards", "discarded_by", "called"):
            state[key] = state[key][-1:]
        log.append(event("reshuffled", stock_size=len(state["stock"])))


# rule: event.draw
def take_from_stock(state, log, seat, penalty):
    """Give the seat the top card, and say whether there was one to be had."""
    if not state["stock"]:
        reshuffle(state, log)
    if not state["stock"]:
        return False
    card = state["stock"].pop()
    give(state, seat, card)
    log.append(event("drew-stock", player=seat, card=card, penalty=penalty))
    return True


def buying_follows_the_draw(state):
    return optional(state["rules"], "buying.window") == "after-draw"


def uncovered_offer(state):
    """The card that is on offer now that the one on top of it has been taken, if any is."""
    is_live = (
        state["rules"]["buying"]["uncovered"] and state["discards"] and not state["called"][-1]
    )
    return state["discards"][-1] if is_live else None


def draw_top_of_stock(state, log):
    """Whether the player whose turn it is got a card. If not, the round is blocked."""
    got_a_card = take_from_stock(state, log, state["turn"], penalty=False)
    if not got_a_card:
        end_round(state, "blocked")
    return got_a_card


# rule: turn.draw, buy.after-draw, event.draw
def draw_discard(state, log):
    log.append(event("drew-discard", player=state["turn"], card=state["offer"]))
    give(state, state["turn"], take_discard(state))
    if buying_follows_the_draw(state):
        state["offer"] = uncovered_offer(state)
        ask_buyers(state, log)
    else:
        start_play(state)
    if state["phase"] == "buy":
        log.append(event("uncovered", card=state["offer"]))


# rule: turn.draw, buy.after-draw, buy.not-free, event.draw
def draw_stock(state, log):
    offer, seat, is_free = state["offer"], state["turn"], legality.discard_is_free(state)
    if offer and is_free:
        log.append(event("declined", player=seat, card=offer))
    if buying_follows_the_draw(state) and not draw_top_of_stock(state, log):
        return
    if offer and not is_free and passes(legality.check_buyer, state, seat):
        state.update(phase="buy", to_act=seat)
    else:
        ask_buyers(state, log)


def end_buying(state, log):
    if buying_follows_the_draw(state) or draw_top_of_stock(state, log):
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
def ask_buyers(state, log):
    seat = next_to_ask(state, legality.check_buyer) if state["offer"] else None
    if seat is None:
        end_buying(state, log)
    else:
        state.update(phase="buy", to_act=seat)


# rule: event.buy
def pass_up(state, log, seat):
    log.append(event("passed", player=seat))
    match state["phase"]:
        case "buy":
            ask_buyers(state, log)
        case "shanghai":
            ask_callers(state)
        case "play":
            end_turn(state)


# rule: buy.penalty, buy.uncovered, event.buy
def buy(state, log, seat):
    log.append(event("bought", player=seat, card=state["offer"]))
    if state["buys_left"][seat] is not None:
        state["buys_left"][seat] -= 1
    give(state, seat, take_discard(state))
    for _ in range(state["rules"]["buying"]["penalty"]):
        take_from_stock(state, log, seat, penalty=True)
    if uncovered_offer(state) and not buying_follows_the_draw(state):
        state.update(phase="draw", to_act=state["turn"], offer=uncovered_offer(state))
        log.append(event("uncovered", card=state["offer"]))
    else:
        end_buying(state, log)


def put_on_table(state, seat, fixed_readings):
    """Move the melds from the seat's hand to the table, and give them as they are written there."""
    rules = state["rules"]
    melds = [as_written(understood(rules, each)) for each in in_table_order(rules, fixed_readings)]
    for meld in melds:
        for card in meld["cards"]:
            state["hands"][seat].remove(card)
        played_by = [seat] * len(meld["cards"])
        state["table"].append({"meld": copy_meld(meld), "owner": seat, "played_by": played_by})
    return melds


# rule: event.meld
def lay_down(state, log, seat, melds):
    state["down"][seat] = state["down_this_turn"] = True
    log.append(event("laid-down", player=seat, melds=put_on_table(state, seat, melds)))


# rule: event.meld
def lay_meld(state, log, seat, meld):
    [meld] = put_on_table(state, seat, [meld])
    log.append(event("laid-meld", player=seat, meld=meld))


def replace_meld(laid, meld, place, card, seat):
    """The meld has gained the seat's card: at that place in a run, or in a set after its copies."""
    if meld["kind"] == "set":
        place = meld["cards"].index(card) + meld["cards"].count(card) - 1
    laid["meld"] = as_written(meld)
    laid["played_by"].insert(place, seat)


def add_to_meld(state, seat, card, target, end):
    """Put the card on the meld, and say at which end it went."""
    end, meld = chosen_lay_off(state["rules"], state["table"], card, target, end)
    place = 0 if end == "low" else len(meld["cards"]) - 1
    replace_meld(state["table"][target], meld, place, card, seat)
    return end


# rule: event.meld
def lay_off(state, log, seat, card, target, end):
    end = add_to_meld(state, seat, card, target, end)
    log.append(event("laid-off", player=seat, card=card, target=target, end=end))


# rule: event.meld
def swap(state, log, seat, action):
    place, onward = chosen_swap(state["rules"], state["table"], action)
    card, target = action["card"], action["target"]
    laid = state["table"][target]
    meld = understood(state["rules"], laid["meld"])
    wild = meld["cards"][place]
    state["hands"][seat].remove(card)
    replace_meld(laid, with_card(meld, place, card), place, card, laid["played_by"].pop(place))
    log.append(event("swapped-joker", player=seat, card=card, wild=wild, target=target, at=place))
    if onward is None:
        give(state, seat, wild)
    else:
        lay_off(state, log, seat, wild, *onward)


# rule: turn.discard, event.discard
def discard(state, log, seat, card, shanghai):
    log.append(event("discarded", player=seat, card=card, shanghai=shanghai))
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


# rule: shanghai.call, chance.call, event.discard
def call_shanghai(state, log, caller, target, end):
    card = take_discard(state)
    end = add_to_meld(state, caller, card, target, end)
    log.append(event("called-shanghai", player=caller, card=card, target=target, end=end))
    hand = state["hands"][caller]
    [place] = numbers(state["seed"], "call", state["round"], state["turns_played"], [len(hand)])
    log.append(event("took-card", player=state["turn"], giver=caller, card=hand[place]))
    give(state, state["turn"], hand.pop(place))
    end_turn(state)
