"""The legal actions: propose all that might be, and keep those that the check accepts."""

from .cards import sort_cards
from .laying_off import ENDS
from .legality import PHASES, check, hand_to_act
from .melds import wild_places
from .refusal import passes
from .search import melds_from, possible_lay_downs


def table_ends(state):
    for target, laid in enumerate(state["table"]):
        for end in ENDS if laid["meld"]["kind"] == "run" else [None]:
            yield {"target": target, "end": end}


def table_wilds(state):
    for target, laid in enumerate(state["table"]):
        for at in wild_places(state["rules"], laid["meld"]["kind"], laid["meld"]["cards"]):
            yield {"target": target, "at": at}


def proposals(state, action_type):
    """The other keys that an action of this type might have."""
    rules, players, hand = state["rules"], state["players"], hand_to_act(state)
    down = state["down"][state["to_act"]]
    cards = sort_cards(set(hand))
    match action_type:
        case "lay-down":
            found = [] if down else possible_lay_downs(rules, players, state["round"], hand)
            return [{"melds": melds} for melds in found]
        case "lay-meld":
            found = melds_from(rules, players, hand) if down and rules["play"]["new_melds"] else []
            return [{"meld": meld} for meld in found]
        case "lay-off":
            return [{"card": card, **where} for where in table_ends(state) for card in cards]
        case "swap-joker":
            return [{"card": card, **where} for where in table_wilds(state) for card in cards]
        case "discard":
            return [{"card": card, "shanghai": call} for card in cards for call in (False, True)]
        case "call-shanghai":
            return list(table_ends(state))
        case _:
            return [{}]


def legal_actions(state):
    actions = [
        {"type": action_type, "player": state["to_act"], **keys}
        for action_type in PHASES[state["phase"]]
        for keys in proposals(state, action_type)
    ]
    return [action for action in actions if passes(check, state, action)]
