"""Adding a card to a meld, and swapping one for a wild card."""

from .cards import rank_of, sort_cards
from .melds import (
    ace_allows,
    can_be_wild,
    check_copies,
    check_suits,
    longest_run,
    meld_readings,
    rank_at,
    run_high,
    run_low,
    run_suit,
    set_rank,
    stands_for,
    wild_places,
    within_wild_limit,
)
from .refusal import Refused, need, passes

ENDS = ["low", "high"]


# rule: lay-off.full
def is_full(rules, meld):
    size, full_at = len(meld["cards"]), rules["melds"]["full_at"]
    if full_at != "unlimited" and size >= full_at:
        return True
    if meld["kind"] == "run":
        return size >= longest_run(rules)
    return rules["melds"]["distinct_suits"] and size >= 4


# rule: lay-off.fit
def add_to_set(rules, card, cards):
    need(rank_of(card) == set_rank(rules, cards) or can_be_wild(rules, card), "lay-off.fit")
    longer = sort_cards([*cards, card])
    check_suits(rules, longer)
    need(within_wild_limit(rules, "set", longer), "meld.jokers")
    return {"kind": "set", "cards": longer}


# rule: lay-off.fit
def add_to_run(rules, card, cards, end):
    number = run_low(rules, cards) - 1 if end == "low" else run_high(rules, cards) + 1
    next_card = rank_at(number) + run_suit(rules, cards)
    need(card == next_card or can_be_wild(rules, card), "lay-off.fit")
    longer = [card, *cards] if end == "low" else [*cards, card]
    need(ace_allows(rules, longer), "run.ace")
    need(within_wild_limit(rules, "run", longer), "meld.jokers")
    return {"kind": "run", "cards": longer}


def try_ends(rules, card, cards, ends):
    results, refusals = {}, []
    for end in ends:
        try:
            results[end] = add_to_run(rules, card, cards, end)
        except Refused as refusal:
            refusals.append(refusal.code)
    if not results:
        # The end that came nearest to taking the card gives the reason.
        raise Refused(max(refusals, key=["lay-off.fit", "run.ace", "meld.jokers"].index))
    return results


def lay_offs(rules, card, meld, end=None, players=None):
    """The meld that results at each end that takes the card. A set's one end is None."""
    meld_readings(rules, meld, players=players)
    need(not is_full(rules, meld), "lay-off.full")
    need(meld["kind"] == "run" or end is None, "lay-off.end")
    check_copies(rules, [*meld["cards"], card], players)
    if meld["kind"] == "set":
        return {None: add_to_set(rules, card, meld["cards"])}
    return try_ends(rules, card, meld["cards"], [end] if end else ENDS)


def lay_off_readings(rules, card, meld):
    return list(lay_offs(rules, card, meld).values())


# rule: lay-off.end
def chosen_end(state, card, meld, end):
    ends = list(lay_offs(state["rules"], card, meld, end, state["players"]))
    need(len(ends) == 1, "lay-off.end")
    return ends[0]


# rule: lay-off.target
def target_meld(state, target):
    need(0 <= target < len(state["table"]), "lay-off.target")
    return state["table"][target]["meld"]


# rule: shanghai.playable
def is_playable(state, card):
    return any(
        passes(lay_offs, state["rules"], card, laid["meld"], None, state["players"])
        for laid in state["table"]
    )


# rule: swap.allowed
def may_swap_in(rules, kind):
    swaps = rules["play"]["joker_swap"]
    return swaps == "runs-and-sets" or (swaps == "runs" and kind == "run")


# rule: swap.fit
def swap_places(rules, card, meld):
    """The places of the wild cards that this card could replace."""
    cards = meld["cards"]
    wild = wild_places(rules, meld["kind"], cards)
    if meld["kind"] == "run":
        return [place for place in wild if stands_for(rules, cards)[place] == card]
    if rules["melds"]["distinct_suits"] and card in cards:
        return []
    return wild if rank_of(card) == set_rank(rules, cards) else []


# rule: swap.place
def chosen_place(rules, card, meld, at):
    places = [place for place in swap_places(rules, card, meld) if at is None or at == place]
    need(places, "swap.fit")
    alike = meld["kind"] == "set" and len({meld["cards"][place] for place in places}) == 1
    need(len(places) == 1 or alike, "swap.place")
    return places[0]
