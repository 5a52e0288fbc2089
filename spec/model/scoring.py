"""What a player scores: at the end of a round, or from the cards alone, where None is unsettled."""

from itertools import combinations

from .cards import rank_of
from .melds import is_natural_at, understood, wild_places
from .options import optional
from .unsaid import aces_in_doubt, cards_in, loose_in, melds_in, settled_down, settling_ways


# rule: score.values
def value(rules, cards):
    values = rules["scoring"]["values"]
    return sum(values.get(card, values[rank_of(card)]) for card in cards)


# rule: score.melded
def has_low_ace(rules, meld):
    card = meld["cards"][0]
    return meld["kind"] == "run" and rank_of(card) == "A" and is_natural_at(rules, meld, 0, card)


def low_aces_in(rules, melds):
    return [meld["cards"][0] for meld in melds if has_low_ace(rules, meld)]


# rule: score.melded
def low_gain(rules, aces):
    """How much more these aces are worth for being low."""
    scoring = rules["scoring"]
    values = scoring["values"]
    return sum(scoring["low_ace"] - values["A"] for ace in aces if ace not in values)


# rule: score.unsaid
def settled_low_gain(rules, melded, count, down):
    """What the low aces gain, given their `count` if that is said."""
    known = low_aces_in(rules, [understood(rules, meld) for meld in melds_in(melded)])
    in_doubt = aces_in_doubt(rules, loose_in(melded))
    if not any(low_gain(rules, [ace]) for ace in in_doubt):
        return low_gain(rules, known)
    if count is None:
        ways = settling_ways(rules, melded, down)
        possible = (way and low_aces_in(rules, way) for way in ways)
    else:
        possible = ([*known, *some] for some in combinations(in_doubt, max(count - len(known), 0)))
    gains = set()
    for aces in possible:
        if aces is None or len(gains := gains | {low_gain(rules, aces)}) > 1:
            return None
    return gains.pop() if gains else None


# rule: score.one-turn, score.clean, deal.perfect-cut
def bonus(rules, perfect_cut, one_turn, clean):
    clean_bonus = optional(rules, "scoring.one_turn_clean_bonus")
    is_clean = clean and clean_bonus != "none"
    for_one_turn = clean_bonus if is_clean else rules["scoring"]["one_turn_bonus"]
    for_the_cut = rules["deal"]["perfect_cut_bonus"]
    return (for_one_turn if one_turn else 0) + (for_the_cut if perfect_cut else 0)


# rule: score.penalty, score.melded
def total(rules, hand, melded, gain, down, bonus):
    """The score for these cards. The low aces' `gain`, and `down`, are None where unsettled."""
    scoring = rules["scoring"]
    if scoring["method"] == "penalty":
        return value(rules, hand) - bonus
    subtracts = scoring["down_players_subtract"] or not down
    turns_on_down = not scoring["down_players_subtract"] and value(rules, hand)
    if gain is None or (down is None and turns_on_down):
        return None
    return value(rules, melded) + gain - (value(rules, hand) if subtracts else 0) + bonus


def counts_melds(rules):
    return rules["scoring"]["method"] == "melded"


# rule: score.unsaid
def score(
    rules,
    hand=(),
    melded=(),
    low_aces=None,
    down=None,
    perfect_cut=False,
    one_turn=False,
    clean=False,
):
    """One player's score, or None if it turns on a fact that is neither said nor settled."""
    if down is None:
        down = settled_down(rules, melded)
    gain = settled_low_gain(rules, melded, low_aces, down) if counts_melds(rules) else 0
    extra = bonus(rules, perfect_cut, one_turn, clean)
    return total(rules, hand, cards_in(melded), gain, down, extra)


# rule: score.clean
def seat_score(state, seat, perfect_cut, one_turn):
    rules, melded, low_aces, clean = state["rules"], [], [], True
    for laid in state["table"]:
        meld = understood(rules, laid["meld"])
        own = [place for place, player in enumerate(laid["played_by"]) if player == seat]
        melded += [meld["cards"][place] for place in own]
        low_aces += low_aces_in(rules, [meld]) if 0 in own else []
        clean = clean and set(own).isdisjoint(wild_places(rules, meld))
    gain = low_gain(rules, low_aces) if counts_melds(rules) else 0
    extra = bonus(rules, perfect_cut, one_turn, clean)
    return total(rules, state["hands"][seat], melded, gain, state["down"][seat], extra)


# rule: score.winner
def winners(rules, totals):
    best = max(totals) if counts_melds(rules) else min(totals)
    return [seat for seat, total in enumerate(totals) if total == best]
