"""What a player's melded cards settle, when a score is asked without a game. None is unsettled."""

from .actions import combine, melds_from
from .cards import rank_of
from .contracts import contract, lay_down_readings
from .legality import in_table_order
from .melds import meld_readings
from .refusals import passes


def melds_in(melded):
    return [item for item in melded if isinstance(item, dict)]


def loose_in(melded):
    return [item for item in melded if not isinstance(item, dict)]


def cards_in(melded):
    return loose_in(melded) + [card for meld in melds_in(melded) for card in meld["cards"]]


def aces_in(melded):
    return sum(rank_of(card) == "A" for card in cards_in(melded))


# rule: score.unsaid
def settled_down(rules, melded):
    if not melded:
        return False
    return True if melds_in(melded) or not rules["play"]["shanghai_calls"] else None


# rule: score.unsaid
def low_aces_in(melds):
    return sum(meld["kind"] == "run" and rank_of(meld["cards"][0]) == "A" for meld in melds)


def stated_lay_downs(rules, cards):
    """The legal lay-downs among the cards, of any round, whose melds have their stated sizes."""

    def part(meld):
        return meld["kind"], len(meld["cards"])

    found = in_table_order(list(melds_from(rules, cards)))
    for round in range(1, len(rules["contracts"]) + 1):
        parts = contract(rules, round)
        usable = [meld for meld in found if part(meld) in parts]
        for melds in combine(usable, [kind for kind, _size in parts], cards):
            stated = sorted(map(part, melds)) == sorted(parts)
            if stated and passes(lay_down_readings, rules, round, melds):
                yield melds


# rule: score.unsaid
def ways(rules, loose):
    if any(stated_lay_downs(rules, loose)):
        yield from stated_lay_downs(rules, loose)
    elif passes(meld_readings, rules, loose):
        yield from ([meld] for meld in meld_readings(rules, loose))


# rule: score.unsaid
def settled_low_aces(rules, melded, down):
    melds, loose, ace = melds_in(melded), loose_in(melded), rules["melds"]["ace"]
    if ace == "high" or not aces_in(loose):
        return low_aces_in(melds)
    if melds or not down or ace == "around":
        return None
    counts = set()
    for way in ways(rules, loose):
        counts.add(low_aces_in(way))
        if aces_in(way) < aces_in(loose) or len(counts) > 1:
            return None
    return counts.pop() if counts else None
