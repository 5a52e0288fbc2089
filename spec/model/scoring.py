"""Scores and winners."""

from .cards import rank_of


# rule: score.values
def value(rules, cards):
    return sum(rules["scoring"]["values"][rank_of(card)] for card in cards)


# rule: score.penalty
def penalty_score(rules, hand):
    return value(rules, hand)


# rule: score.melded
def melded_score(rules, hand, melded, low_aces, down):
    scoring = rules["scoring"]
    points = value(rules, melded) + low_aces * (scoring["low_ace"] - scoring["values"]["A"])
    if scoring["down_players_subtract"] or not down:
        points -= value(rules, hand)
    return points


# rule: score.melded
def credited_to(table, seat):
    """The cards on the table that score for a seat, and how many of them are low aces."""
    cards, low_aces = [], 0
    for laid in table:
        for place, card in enumerate(laid["meld"]["cards"]):
            if laid["played_by"][place] == seat:
                cards.append(card)
                if laid["meld"]["kind"] == "run" and place == 0 and rank_of(card) == "A":
                    low_aces += 1
    return cards, low_aces


def in_favour(rules, points):
    return points if rules["scoring"]["method"] == "melded" else -points


# rule: deal.perfect-cut
def cut_bonus(rules, perfect_cut):
    return in_favour(rules, rules["deal"]["perfect_cut_bonus"]) if perfect_cut else 0


# rule: score.one-turn
def one_turn_bonus(rules, one_turn):
    return in_favour(rules, rules["scoring"]["one_turn_bonus"]) if one_turn else 0


def score(rules, hand=(), melded=(), low_aces=0, down=False, perfect_cut=False, one_turn=False):
    if rules["scoring"]["method"] == "penalty":
        points = penalty_score(rules, hand)
    else:
        points = melded_score(rules, hand, melded, low_aces, down)
    return points + cut_bonus(rules, perfect_cut) + one_turn_bonus(rules, one_turn)


def seat_score(state, seat, went_out):
    melded, low_aces = credited_to(state["table"], seat)
    return score(
        state["rules"],
        state["hands"][seat],
        melded,
        low_aces,
        down=state["down"][seat],
        perfect_cut=state["perfect_cut"] and seat == state["dealer"],
        one_turn=state["down_this_turn"] and seat == went_out,
    )


# rule: score.winner
def winners(rules, totals):
    best = min(totals) if rules["scoring"]["method"] == "penalty" else max(totals)
    return [seat for seat, total in enumerate(totals) if total == best]
