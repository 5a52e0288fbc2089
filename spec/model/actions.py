"""The legal actions: propose all that might be, and keep those that the check accepts."""

from itertools import product

from . import melds
from .cards import RANKS, SUITS, holds, rank_of, sort_cards, without
from .contracts import contract, fills
from .laying_off import every_end
from .legality import PHASES, check, hand_to_act, in_table_order
from .refusals import passes
from .swaps import possible_swaps


def possible_sets(rules, cards):
    for rank in RANKS:
        faces = sort_cards({c for c in cards if rank_of(c) == rank or melds.can_be_wild(rules, c)})
        for counts in product(*(range(cards.count(face) + 1) for face in faces)):
            picked = [face for face, n in zip(faces, counts, strict=True) for _ in range(n)]
            if melds.set_rank(rules, picked) == rank:
                yield {"kind": "set", "cards": picked}


def rows(rules, cards, places, wilds):
    """Every way to fill the first few places, with at most so many wild cards."""
    for card in sort_cards(set(cards)) if places else []:
        natural = card == places[0]
        if natural or (wilds > 0 and melds.can_be_wild(rules, card)):
            yield [card]
            wilds_left = wilds if natural else wilds - 1
            for rest in rows(rules, without(cards, [card]), places[1:], wilds_left):
                yield [card, *rest]


def possible_runs(rules, cards):
    for suit in SUITS:
        usable = [card for card in cards if card[-1] == suit or melds.can_be_wild(rules, card)]
        wilds = melds.most_wilds(rules, sum(card[-1] == suit for card in usable))
        for low in range(1, 14):
            places = melds.run_places(suit, low, low + melds.longest_run(rules) - 1)
            yield from ({"kind": "run", "cards": row} for row in rows(rules, usable, places, wilds))


def melds_from(rules, cards, kinds=("set", "run")):
    """Every legal meld among the cards, each once."""
    for kind in kinds:
        possible = possible_sets(rules, cards) if kind == "set" else possible_runs(rules, cards)
        yield from (meld for meld in possible if passes(melds.meld_readings, rules, meld))


def combine(found, kinds, hand):
    """One meld of each kind in turn, never going back in the list, while the cards last."""
    if not kinds:
        yield []
        return
    found = [meld for meld in found if holds(hand, meld["cards"])]
    for index, meld in enumerate(found):
        if meld["kind"] == kinds[0]:
            for rest in combine(found[index:], kinds[1:], without(hand, meld["cards"])):
                yield [meld, *rest]


def proposals(state, action_type):
    """The other keys that an action of this type might have."""
    rules, round, hand = state["rules"], state["round"], hand_to_act(state)
    down, cards = state["down"][state["to_act"]], sort_cards(set(hand))
    ends = [{"target": target, "end": end} for target, end in every_end(state["table"])]
    match action_type:
        case "lay-down" if not down:
            parts = contract(rules, round)
            kinds = [kind for kind, _size in parts]
            found = melds_from(rules, hand, set(kinds))
            found = [m for m in found if any(fills(rules, round, m, *p) for p in parts)]
            return [{"melds": chosen} for chosen in combine(in_table_order(found), kinds, hand)]
        case "lay-meld" if down and rules["play"]["new_melds"]:
            return [{"meld": meld} for meld in melds_from(rules, hand)]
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
