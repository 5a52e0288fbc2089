"""How a round is dealt, ended and scored. A function that is given a state may change it."""

from .actions import melds_from
from .cards import RANKS, numbers, pack, rank_of, shuffled, sort_cards
from .contracts import contract
from .legality import is_playable, last_card
from .melds import wild_places
from .options import in_round, optional
from .refusals import passes
from .swaps import check_swapper, chosen_swap, possible_swaps
from .unsaid import cards_in, settled_down, settled_low_aces


# rule: pack.players
def left_of(state, seat):
    return (seat + 1) % state["players"]


# rule: pack.players, deal.later
def new_game(rules, players, seed, dealer=None, round=1, totals=None, buys_left=None):
    if not rules["deal"]["min_players"] <= players <= rules["deal"]["max_players"]:
        raise ValueError(f"these rules are not for {players} players")
    if not 1 <= round <= len(rules["contracts"]):
        raise ValueError(f"there is no round {round}")
    if dealer is None:
        dealer = (first_dealer(rules, players, seed) + round - 1) % players
    if dealer not in range(players):
        raise ValueError(f"there is no seat {dealer}")
    if totals is not None and len(totals) != players:
        raise ValueError(f"there must be {players} totals")
    state = {"format": 1, "rules": rules, "players": players, "seed": str(seed)}
    state.update(step=0, results=[])
    if totals and any(totals):
        state["opening_totals"] = list(totals)
    start_round(state, round, dealer, opening_buys(state, round, buys_left))
    return with_derived_keys(state)


# rule: deal.later
def opening_buys(state, round, given):
    for each in range(1, round + 1):
        state["buys_left"] = buys_at_the_deal(state, each)
    if given is None:
        return state["buys_left"]
    for left, most in zip(given, state["buys_left"], strict=True):
        if left not in ([None] if most is None else range(most + 1)):
            raise ValueError(f"no seat can have {left} buys left")
    return list(given)


def with_derived_keys(state):
    opening = state.get("opening_totals", [0] * state["players"])
    scores = [result["scores"] for result in state["results"]]
    totals = [sum(column) for column in zip(opening, *scores, strict=True)]
    state["discarder"] = state["discarded_by"][-1] if state["discards"] else None
    state.update(totals=totals, is_over=state["phase"] == "game-over")
    state["winners"] = winners(state["rules"], totals) if state["is_over"] else []
    return state


# rule: deal.dealer, chance.dealer
def first_dealer(rules, players, seed):
    seats, draw = list(range(players)), 0
    best = {"high-card": max, "low-card": min, "first-seat": None}[rules["deal"]["first_dealer"]]
    while best and len(seats) > 1:
        cards = shuffled(pack(rules, players), seed, "dealer", 1, draw)
        height = {seat: [*RANKS, "joker"].index(rank_of(cards.pop())) for seat in seats}
        seats = [seat for seat in seats if height[seat] == best(height.values())]
        draw += 1
    return seats[0]


# rule: chance.cut
def cut_is_perfect(state):
    has_bonus = state["rules"]["deal"]["perfect_cut_bonus"] != 0
    return has_bonus and numbers(state["seed"], "cut", state["round"], 0, [11]) == [5]


# rule: deal.perfect-cut
def cutter(state):
    on_the_right = optional(state["rules"], "deal.cutter") == "right"
    return (state["dealer"] - 1) % state["players"] if on_the_right else state["dealer"]


# rule: buy.limit
def buys_at_the_deal(state, round):
    buying = state["rules"]["buying"]
    limit = in_round(buying["limit"], round)
    if round == 1 or buying["per"] == "round":
        return [None if limit == "unlimited" else limit] * state["players"]
    if buying["per"] == "carried":
        return [left + limit for left in state["buys_left"]]
    return state["buys_left"]


# rule: deal.cards
def start_round(state, round, dealer, buys_left):
    rules, players = state["rules"], state["players"]
    stock = shuffled(pack(rules, players), state["seed"], "deal", round, 0)
    hands = [[] for _ in range(players)]
    for dealt in range(players * in_round(rules["deal"]["cards"], round)):
        hands[left_of(state, dealer + dealt)].append(stock.pop())
    state.update(round=round, dealer=dealer, hands=[sort_cards(hand) for hand in hands])
    state.update(discards=[stock.pop()], discarded_by=[None], called=[False], stock=stock)
    state.update(table=[], down=[False] * players, turns_played=0, reshuffles=0)
    state.update(perfect_cut=cut_is_perfect(state), buys_left=buys_left)
    begin_turn(state, left_of(state, dealer), offer=state["discards"][-1])
    if is_void(state):
        end_round(state, "void")


# rule: end.void
def is_void(state):
    rules, round, buying = state["rules"], state["round"], state["rules"]["buying"]
    if None in state["buys_left"]:
        return False
    bought = max(state["buys_left"]) * (1 + buying["penalty"])
    most = in_round(rules["deal"]["cards"], round) + 1 + bought
    needed = sum(size for _kind, size in contract(rules, round))
    return most < needed + (1 if last_card(state) == "discard" else 0)


def begin_turn(state, seat, offer):
    state.update(phase="draw", turn=seat, to_act=seat, offer=offer, down_this_turn=False)


# rule: end.out, end.turn-limit
def end_turn(state, offer=None):
    state["turns_played"] += 1
    if not state["hands"][state["turn"]]:
        end_round(state, "out", went_out=state["turn"])
    elif state["turns_played"] >= state["rules"]["ending"]["turn_limit"] or is_stuck(state):
        end_round(state, "blocked")
    else:
        begin_turn(state, left_of(state, state["turn"]), offer)


# rule: end.stuck
def is_stuck(state):
    rules = state["rules"]
    loose = [card for hand in state["hands"] for card in hand] + state["stock"] + state["discards"]
    return all(state["down"]) and not (
        any(is_playable(state, card) for card in set(loose))
        or (rules["play"]["new_melds"] and any(melds_from(rules, loose)))
        or could_swap_when_down(rules, state["table"], set(loose))
    )


def could_swap_when_down(rules, table, cards):
    return passes(check_swapper, rules, True) and any(
        passes(chosen_swap, rules, table, swap) for swap in possible_swaps(rules, table, cards)
    )


# rule: game.over
def end_round(state, ending, went_out=None):
    seats = range(state["players"])
    scores = [0 if ending == "void" else seat_score(state, seat, went_out) for seat in seats]
    state["results"].append({"scores": scores, "went_out": went_out, "ending": ending})
    state.update(offer=None, down_this_turn=False)
    if state["round"] == len(state["rules"]["contracts"]):
        state.update(phase="game-over", to_act=None)
    else:
        state.update(phase="round-over", to_act=left_of(state, state["dealer"]))


# rule: score.values
def value(rules, cards):
    return sum(rules["scoring"]["values"][rank_of(card)] for card in cards)


# rule: score.one-turn, score.clean
def one_turn_bonus(rules, clean):
    clean_bonus = optional(rules, "scoring.one_turn_clean_bonus")
    return clean_bonus if clean and clean_bonus != "none" else rules["scoring"]["one_turn_bonus"]


# rule: score.clean
def is_clean(state, seat):
    return not any(
        laid["played_by"][place] == seat
        for laid in state["table"]
        for place in wild_places(state["rules"], laid["meld"])
    )


# rule: score.penalty, score.melded, score.unsaid, deal.perfect-cut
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
    scoring = rules["scoring"]
    bonus = rules["deal"]["perfect_cut_bonus"] if perfect_cut else 0
    bonus += one_turn_bonus(rules, clean) if one_turn else 0
    if scoring["method"] == "penalty":
        return value(rules, hand) - bonus
    if down is None:
        down = settled_down(rules, melded)
    points = value(rules, cards_in(melded))
    if low_ace_gain := scoring["low_ace"] - scoring["values"]["A"]:
        if low_aces is None:
            low_aces = settled_low_aces(rules, melded, down)
        if low_aces is None:
            return None
        points += low_aces * low_ace_gain
    if scoring["down_players_subtract"] or down is False:
        points -= value(rules, hand)
    elif down is None and value(rules, hand):
        return None
    return points + bonus


def seat_score(state, seat, went_out):
    melded, low_aces = [], 0
    for laid in state["table"]:
        for place, card in enumerate(laid["meld"]["cards"]):
            if laid["played_by"][place] == seat:
                melded.append(card)
                if laid["meld"]["kind"] == "run" and place == 0 and rank_of(card) == "A":
                    low_aces += 1
    hand, down = state["hands"][seat], state["down"][seat]
    perfect_cut = state["perfect_cut"] and seat == cutter(state)
    one_turn = state["down_this_turn"] and seat == went_out
    clean = is_clean(state, seat)
    return score(state["rules"], hand, melded, low_aces, down, perfect_cut, one_turn, clean)


# rule: score.winner
def winners(rules, totals):
    best = min(totals) if rules["scoring"]["method"] == "penalty" else max(totals)
    return [seat for seat, total in enumerate(totals) if total == best]
