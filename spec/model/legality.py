"""Whether an action is legal, with the checks in the order of refusals.md."""

from .cards import FACES, holds, sort_cards
from .contracts import lay_down_readings
from .laying_off import chosen_end, lay_offs
from .melds import meld_readings
from .options import in_round, optional
from .refusals import Refused, need, passes
from .swaps import check_swapper, chosen_swap, wild_is_kept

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


def last_card(state):
    return in_round(state["rules"]["ending"]["last_card"], state["round"])


# rule: game.over, turn.player, turn.phase
def check_turn(state, seat, action_type):
    need(state["phase"] != "game-over", "game.over")
    # A claim made out of turn is told why it could never succeed, or else that it must wait.
    if seat != state["to_act"] and seat in range(state["players"]):
        if action_type == "buy" and state["phase"] == "buy":
            check_buyer(state, seat)
            raise Refused("buy.priority")
        if action_type == "call-shanghai" and state["phase"] == "shanghai":
            check_caller(state, seat)
            raise Refused("shanghai.priority")
    need(seat == state["to_act"], "turn.player")
    need(action_type in PHASES[state["phase"]], "turn.phase")


# rule: turn.stock-only
def check_draw_discard(state):
    need(state["offer"] is not None, "turn.draw")
    when_down = optional(state["rules"], "play.take_discard_when_down")
    need(when_down or not state["down"][state["to_act"]], "turn.stock-only")


# rule: buy.limit, buy.own-discard, buy.down
def check_buyer(state, seat):
    buying = state["rules"]["buying"]
    need(seat != state["turn"], "buy.priority")
    need(buying["per"] == "carried" or in_round(buying["limit"], state["round"]) != 0, "buy.limit")
    need(state["buys_left"][seat] != 0, "buy.limit")
    need(buying["own_discard"] or state["discarded_by"][-1] != seat, "buy.own-discard")
    need(buying["when_down"] or not state["down"][seat], "buy.down")


# rule: shanghai.cards
def check_caller(state, seat):
    need(seat != state["turn"], "shanghai.priority")
    need(len(state["hands"][seat]) >= 2, "shanghai.cards")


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
    need(last_card(state) != "discard" or len(cards) < len(hand_to_act(state)), "out.discard")


# rule: out.meld
def must_keep_last_card(state):
    """Such a player may not discard, and may pass instead."""
    return last_card(state) in ("meld", "all-at-once") and len(hand_to_act(state)) == 1


def in_table_order(groups):
    """Copies of some melds as they would lie on the table, where a set is sorted."""
    sets = [sort_cards(meld["cards"]) for meld in groups if meld["kind"] == "set"]
    runs = [list(meld["cards"]) for meld in groups if meld["kind"] == "run"]
    return [
        {"kind": kind, "cards": cards}
        for kind, lists in (("set", sets), ("run", runs))
        for cards in sorted(lists, key=lambda cards: [FACES.index(card) for card in cards])
    ]


# rule: turn.lay-down, out.all-at-once
def check_lay_down(state, groups):
    hand, cards = hand_to_act(state), [card for meld in groups for card in meld["cards"]]
    need(not state["down"][state["to_act"]], "turn.lay-down")
    need(holds(hand, cards), "hand.holds")
    lay_down_readings(state["rules"], state["round"], in_table_order(groups))
    check_keeps_a_discard(state, cards)
    need(last_card(state) != "all-at-once" or len(cards) == len(hand), "out.all-at-once")


# rule: turn.new-melds
def check_new_meld(state, meld):
    need(state["rules"]["play"]["new_melds"], "turn.new-melds")
    check_may_meld(state, meld["cards"])
    meld_readings(state["rules"], meld)
    check_keeps_a_discard(state, meld["cards"])


def check_swap(state, swap):
    rules = state["rules"]
    need(rules["play"]["joker_swap"] != "never", "swap.allowed")
    check_swapper(rules, state["down"][state["to_act"]])
    check_may_play(state, [swap["card"]])
    chosen_swap(rules, state["table"], swap)
    if not wild_is_kept(rules):
        check_keeps_a_discard(state, [swap["card"]])


# rule: shanghai.playable
def is_playable(state, card):
    table = state["table"]
    return any(passes(lay_offs, state["rules"], card, laid["meld"]) for laid in table)


# rule: shanghai.calls, shanghai.out
def check_discard(state, card, shanghai):
    need(card in hand_to_act(state), "hand.holds")
    need(not must_keep_last_card(state), "out.meld")
    if shanghai:
        need(state["rules"]["play"]["shanghai_calls"], "shanghai.calls")
        need(len(hand_to_act(state)) > 1, "shanghai.out")
        need(is_playable(state, card), "shanghai.playable")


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
            chosen_end(rules, table, action["card"], action["target"], action.get("end"))
            check_keeps_a_discard(state, [action["card"]])
        case "swap-joker":
            check_swap(state, action)
        case "discard":
            check_discard(state, action["card"], action.get("shanghai", False))
        case "pass" if state["phase"] == "play":
            need(must_keep_last_card(state), "turn.discard")
        case "call-shanghai":
            chosen_end(rules, table, state["offer"], action["target"], action.get("end"))
