"""Whether an action is legal, with the checks in the order of refusals.md."""

from .cards import holds
from .contracts import last_card
from .laying_down import in_table_order, lay_downs
from .laying_off import chosen_lay_off, lay_offs
from .options import in_round, optional
from .readings import fixed_reading
from .refusals import need, passes, refuse
from .swaps import check_swapper, chosen_swap, wild_is_kept
from .wilds import anchors, can_be_wild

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


def last_card_now(state):
    return last_card(state["rules"], state["round"])


# rule: game.over, turn.player, turn.phase
def check_turn(state, seat, action_type):
    need(state["phase"] != "game-over", "game.over")
    # A claim made out of turn is told why it could never succeed, or else that it must wait.
    to_act, phase = state["to_act"], state["phase"]
    if seat != to_act and seat in range(state["players"]):
        if action_type == "buy" and phase == "buy":
            if seat != state["turn"]:
                check_buyer(state, seat)
            refuse("buy.priority", to_act=to_act)
        if action_type == "call-shanghai" and phase == "shanghai":
            if seat != state["turn"]:
                check_caller(state, seat)
            refuse("shanghai.priority", to_act=to_act)
    need(seat == to_act, "turn.player", player=seat, to_act=to_act)
    need(action_type in PHASES[phase], "turn.phase", phase=phase)


# rule: buy.not-free
def discard_is_free(state):
    return optional(state["rules"], "buying.free_discard") or state["turns_played"] == 0


# rule: turn.stock-only
def check_draw_discard(state):
    need(state["offer"] is not None, "turn.draw")
    need(discard_is_free(state), "buy.not-free")
    when_down = optional(state["rules"], "play.take_discard_when_down")
    need(when_down or not state["down"][state["to_act"]], "turn.stock-only")


# rule: buy.limit, buy.own-discard, buy.down
def check_buyer(state, seat):
    buying = state["rules"]["buying"]
    limit, per = in_round(buying["limit"], state["round"]), buying["per"]
    has_a_buy = state["buys_left"][seat] != 0 and (per == "carried" or limit != 0)
    need(has_a_buy, "buy.limit", limit=limit, per=per)
    need(buying["own_discard"] or state["discarded_by"][-1] != seat, "buy.own-discard")
    need(buying["when_down"] or not state["down"][seat], "buy.down")


# rule: shanghai.cards
def check_caller(state, seat):
    need(len(state["hands"][seat]) >= 2, "shanghai.cards", minimum=2)


# rule: turn.down
def check_may_meld(state, cards):
    need(state["down"][state["to_act"]], "turn.down")
    check_may_play(state, cards)


# rule: turn.same-turn, hand.holds
def check_may_play(state, cards):
    need(state["rules"]["play"]["same_turn"] or not state["down_this_turn"], "turn.same-turn")
    need(holds(hand_to_act(state), cards), "hand.holds")


# rule: out.discard
def check_keeps_a_discard(state, cards):
    need(last_card_now(state) != "discard" or len(cards) < len(hand_to_act(state)), "out.discard")


# rule: out.meld
def must_keep_last_card(state):
    """Such a player may not discard, and may pass instead."""
    return last_card_now(state) in ("meld", "all-at-once") and len(hand_to_act(state)) == 1


# rule: turn.lay-down, out.all-at-once
def check_lay_down(state, groups):
    hand, cards = hand_to_act(state), [card for meld in groups for card in meld["cards"]]
    need(not state["down"][state["to_act"]], "turn.lay-down")
    need(holds(hand, cards), "hand.holds")
    lay_downs(state["rules"], state["round"], in_table_order(state["rules"], groups))
    check_keeps_a_discard(state, cards)
    left = len(hand) - len(cards)
    need(last_card_now(state) != "all-at-once" or left == 0, "out.all-at-once", left=left)


# rule: turn.new-melds
def check_new_meld(state, meld):
    need(state["rules"]["play"]["new_melds"], "turn.new-melds")
    check_may_meld(state, meld["cards"])
    fixed_reading(state["rules"], meld)
    check_keeps_a_discard(state, meld["cards"])


def check_swap(state, swap):
    rules = state["rules"]
    need(rules["play"]["joker_swap"] != "never", "swap.allowed", joker_swap="never")
    check_swapper(rules, state["down"][state["to_act"]])
    check_may_play(state, [swap["card"]])
    chosen_swap(rules, state["table"], swap)
    if not wild_is_kept(rules):
        check_keeps_a_discard(state, [swap["card"]])


# rule: shanghai.playable
def is_playable(state, card):
    table = state["table"]
    return any(passes(lay_offs, state["rules"], card, laid["meld"]) for laid in table)


# rule: discard.wild
def check_wild_discard(state, card):
    rules = state["rules"]
    if not optional(rules, "play.discard_wilds") and can_be_wild(rules, card):
        need(not anchors(rules, hand_to_act(state)), "discard.wild", card=card)


# rule: shanghai.calls, shanghai.out
def check_discard(state, card, shanghai):
    need(card in hand_to_act(state), "hand.holds")
    need(not must_keep_last_card(state), "out.meld")
    check_wild_discard(state, card)
    if shanghai:
        need(state["rules"]["play"]["shanghai_calls"], "shanghai.calls")
        need(len(hand_to_act(state)) > 1, "shanghai.out")
        need(is_playable(state, card), "shanghai.playable", card=card)


def check(state, action):
    """Raise the first refusal that applies to an action, if any does."""
    rules, table = state["rules"], state["table"]
    check_turn(state, action["player"], action["type"])
    match action["type"]:
        case "draw-discard":
            check_draw_discard(state)
        case "lay-down":
            check_lay_down(state, action["melds"])
        case "lay-meld":
            check_new_meld(state, action["meld"])
        case "lay-off":
            check_may_meld(state, [action["card"]])
            chosen_lay_off(rules, table, action["card"], action["target"], action.get("end"))
            check_keeps_a_discard(state, [action["card"]])
        case "swap-joker":
            check_swap(state, action)
        case "discard":
            check_discard(state, action["card"], action.get("shanghai", False))
        case "pass" if state["phase"] == "play":
            need(must_keep_last_card(state), "turn.discard")
        case "call-shanghai":
            chosen_lay_off(rules, table, state["offer"], action["target"], action.get("end"))
