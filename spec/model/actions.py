"""The legal actions: propose all that might be, and keep those that the check accepts."""

from .cards import sort_cards
from .contracts import choices, is_exact
from .finding import combine, melds_from
from .laying_down import fills, in_table_order
from .laying_off import every_end
from .legality import PHASES, check, hand_to_act
from .melds import as_written
from .refusals import passes
from .swaps import possible_swaps


def possible_lay_downs(rules, round, hand):
    """Each list of melds, in table order, that has the kinds of some choice of the contract."""
    contract, exact = choices(rules, round), is_exact(rules, round)
    slots = {slot for slots in contract for slot in slots}
    found = melds_from(rules, hand, {slot.kind for slot in slots})
    found = [meld for meld in found if any(fills(rules, meld, slot, exact) for slot in slots)]
    found = [as_written(meld) for meld in in_table_order(rules, found)]
    for kinds in dict.fromkeys(tuple(slot.kind for slot in slots) for slots in contract):
        yield from combine(found, kinds, hand)


def proposals(state, action_type):
    """The other keys that an action of this type might have."""
    rules, round, hand = state["rules"], state["round"], hand_to_act(state)
    down, cards = state["down"][state["to_act"]], sort_cards(set(hand))
    ends = [{"target": target, "end": end} for target, end in every_end(state["table"])]
    match action_type:
        case "lay-down" if not down:
            return [{"melds": melds} for melds in possible_lay_downs(rules, round, hand)]
        case "lay-meld" if down and rules["play"]["new_melds"]:
            return [{"meld": as_written(meld)} for meld in melds_from(rules, hand)]
        case "lay-down" | "lay-meld":
            return []
        case "lay-off":
            return [{"card": card, **where} for where in ends for card in cards]
        case "swap-joker":
            return possible_swaps(rules, state["table"], cards)
        case "discard":
            return [{"card": card, "shanghai": call} for card in cards for call in (False, True)]
        case "call-shanghai":
            return ends
    return [{}]


# rule: turn.legal
def legal_actions(state):
    actions = [
        {"type": action_type, "player": state["to_act"], **keys}
        for action_type in PHASES[state["phase"]]
        for keys in proposals(state, action_type)
    ]
    return [action for action in actions if passes(check, state, action)]
