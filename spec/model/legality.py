"""Whether an action is legal, with the checks in the order of refusals.md."""

from .cards import holds
from .lay_down import cards_of, in_table_order, lay_down_readings
from .laying_off import chosen_end, chosen_place, is_playable, may_swap_in, target_meld
from .melds import meld_readings
from .options import buy_limit, last_card
from .refusal import need

PHASES = {
    "draw": ("draw-discard", "draw-stock"),
    "buy": ("buy", "pass"),
    "play": ("lay-down", "lay-meld", "lay-off", "swap-joker", "discard", "pass"),
    "shanghai": ("call-shanghai", "pass"),
    "round-over": ("deal",),
    "game-over": (),
}


def hand_to_act(state):
    return state["hands"][state["to_act"]]


# rule: game.over
def check_not_over(state):
    need(state["phase"] != "game-over", "game.over")


# rule: turn.player
def check_player(state, action):
    seat = action["player"]
    # A claim made out of turn is told why it must wait, or why it could never succeed.
    if seat != state["to_act"] and seat in range(state["players"]):
        if (action["type"], state["phase"]) == ("buy", "buy"):
            check_buy_priority(state, seat)
        if (action["type"], state["phase"]) == ("call-shanghai", "shanghai"):
            check_call_priority(state, seat)
    need(seat == state["to_act"], "turn.player")


# rule: turn.phase
def check_phase(state, action):
    need(action["type"] in PHASES[state["phase"]], "turn.phase")


# rule: turn.draw
def check_offer(state):
    need(state["offer"] is not None, "turn.draw")


# rule: buy.priority
def check_buy_priority(state, seat):
    need(seat != state["turn"], "buy.priority")
    check_buyer(state, seat)
    need(seat == state["to_act"], "buy.priority")


def check_buyer(state, seat):
    check_buys_left(state, seat)
    check_own_discard(state, seat)
    check_buying_when_down(state, seat)


# rule: buy.limit
def check_buys_left(state, seat):
    need(buy_limit(state["rules"], state["round"]) != 0, "buy.limit")
    need(state["buys_left"][seat] != 0, "buy.limit")


# rule: buy.own-discard
def check_own_discard(state, seat):
    if not state["rules"]["buying"]["own_discard"]:
        need(state["discarded_by"][-1] != seat, "buy.own-discard")


# rule: buy.down
def check_buying_when_down(state, seat):
    if not state["rules"]["buying"]["when_down"]:
        need(not state["down"][seat], "buy.down")


# rule: shanghai.priority
def check_call_priority(state, seat):
    need(seat != state["turn"], "shanghai.priority")
    check_caller(state, seat)
    need(seat == state["to_act"], "shanghai.priority")


# rule: shanghai.cards
def check_caller(state, seat):
    need(len(state["hands"][seat]) >= 2, "shanghai.cards")


# rule: hand.holds
def check_holds(state, cards):
    need(holds(hand_to_act(state), cards), "hand.holds")


# rule: turn.down
def check_down(state):
    need(state["down"][state["to_act"]], "turn.down")


# rule: turn.same-turn
def check_same_turn(state):
    need(state["rules"]["play"]["same_turn"] or not state["down_this_turn"], "turn.same-turn")


def check_may_meld(state, cards):
    check_down(state)
    check_same_turn(state)
    check_holds(state, cards)


# rule: out.discard
def check_keeps_a_discard(state, cards):
    if last_card(state["rules"], state["round"]) == "discard":
        need(len(cards) < len(hand_to_act(state)), "out.discard")


# rule: out.all-at-once
def check_whole_hand(state, cards):
    if last_card(state["rules"], state["round"]) == "all-at-once":
        need(len(cards) == len(hand_to_act(state)), "out.all-at-once")


# rule: out.meld
def must_keep_last_card(state):
    """Such a player may not discard, and may pass instead."""
    by_melding = last_card(state["rules"], state["round"]) in ("meld", "all-at-once")
    return by_melding and len(hand_to_act(state)) == 1


# rule: turn.lay-down
def check_lay_down(state, melds):
    cards = cards_of(melds)
    need(not state["down"][state["to_act"]], "turn.lay-down")
    check_holds(state, cards)
    lay_down_readings(state["rules"], state["round"], in_table_order(melds), state["players"])
    check_keeps_a_discard(state, cards)
    check_whole_hand(state, cards)


# rule: turn.new-melds
def check_new_meld(state, meld):
    need(state["rules"]["play"]["new_melds"], "turn.new-melds")
    check_may_meld(state, meld["cards"])
    meld_readings(state["rules"], meld, players=state["players"])
    check_keeps_a_discard(state, meld["cards"])


def check_lay_off(state, card, target, end):
    check_may_meld(state, [card])
    chosen_end(state, card, target_meld(state, target), end)
    check_keeps_a_discard(state, [card])


def check_swap(state, card, target, at):
    need(state["rules"]["play"]["joker_swap"] != "never", "swap.allowed")
    check_may_meld(state, [card])
    meld = target_meld(state, target)
    need(may_swap_in(state["rules"], meld["kind"]), "swap.allowed")
    chosen_place(state["rules"], card, meld, at)


# rule: shanghai.out
def check_not_going_out(state):
    need(len(hand_to_act(state)) > 1, "shanghai.out")


# rule: shanghai.calls
def check_own_call(state, card):
    need(state["rules"]["play"]["shanghai_calls"], "shanghai.calls")
    check_not_going_out(state)
    need(is_playable(state, card), "shanghai.playable")


def check_discard(state, card, shanghai):
    check_holds(state, [card])
    need(not must_keep_last_card(state), "out.meld")
    if shanghai:
        check_own_call(state, card)


def check(state, action):
    """Raise the first refusal that applies to an action, if any does."""
    check_not_over(state)
    check_player(state, action)
    check_phase(state, action)
    match action["type"]:
        case "draw-discard":
            check_offer(state)
        case "lay-down":
            check_lay_down(state, action["melds"])
        case "lay-meld":
            check_new_meld(state, action["meld"])
        case "lay-off":
            check_lay_off(state, action["card"], action["target"], action.get("end"))
        case "swap-joker":
            check_swap(state, action["card"], action["target"], action.get("at"))
        case "discard":
            check_discard(state, action["card"], action.get("shanghai", False))
        case "pass" if state["phase"] == "play":
            need(must_keep_last_card(state), "turn.discard")
        case "call-shanghai":
            meld = target_meld(state, action["target"])
            chosen_end(state, state["offer"], meld, action.get("end"))
