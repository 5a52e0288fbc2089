"""What a player's melded cards settle, when a score is asked without a game. None is unsettled."""

from .cards import rank_of
from .contracts import choices
from .finding import combine, melds_from
from .laying_down import fills, in_table_order, lay_downs, pair_off
from .readings import readings
from .refusals import passes
from .wilds import can_be_natural


def melds_in(melded):
    return [item for item in melded if isinstance(item, dict)]


def loose_in(melded):
    return [item for item in melded if not isinstance(item, dict)]


def cards_in(melded):
    return loose_in(melded) + [card for meld in melds_in(melded) for card in meld["cards"]]


def aces_in(melded):
    return [card for card in cards_in(melded) if rank_of(card) == "A"]


# rule: score.unsaid
def settled_down(rules, melded):
    if not melded:
        return False
    return True if melds_in(melded) or not rules["play"]["shanghai_calls"] else None


# rule: score.unsaid
def aces_in_doubt(rules, loose):
    aces = [] if rules["melds"]["ace"] == "high" else aces_in(loose)
    return [ace for ace in aces if can_be_natural(rules, "run", ace)]


def stated_lay_downs(rules, cards):
    """The legal lay-downs among the cards, of any round, whose melds have their stated sizes."""

    def just_fills(meld, slot):
        return fills(rules, meld, slot, exact=True)

    found = in_table_order(rules, melds_from(rules, cards))
    for round in range(1, len(rules["contracts"]) + 1):
        for slots in choices(rules, round):
            usable = [meld for meld in found if any(just_fills(meld, slot) for slot in slots)]
            for melds in combine(usable, [slot.kind for slot in slots], cards):
                if pair_off(melds, slots, just_fills) and passes(lay_downs, rules, round, melds):
                    yield melds


# rule: score.unsaid
def ways(rules, loose):
    if any(stated_lay_downs(rules, loose)):
        yield from stated_lay_downs(rules, loose)
    elif passes(readings, rules, loose):
        yield from ([meld] for meld in readings(rules, loose))


# rule: score.unsaid
def settling_ways(rules, melded, down):
    """The ways that could settle the aces, with None for each that leaves an ace out."""
    if down and not melds_in(melded) and rules["melds"]["ace"] != "around":
        for way in ways(rules, melded):
            yield way if len(aces_in(way)) == len(aces_in(melded)) else None
