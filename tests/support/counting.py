"""What ties the proofs about `spec/counts.py` to the library: a real step must be one of theirs."""

from functools import lru_cache

import shanghai_rules as sh
from spec import counts, theorems

PHASES = {phase: getattr(counts, phase.name) for phase in sh.Phase}
PER = {"round": counts.PER_ROUND, "game": counts.PER_GAME, "carried": counts.CARRIED}
STEPS = {
    sh.DrawDiscard: counts.draw_discard,
    sh.DrawStock: counts.draw_stock,
    sh.Buy: counts.buy,
    sh.LayDown: counts.meld,
    sh.LayMeld: counts.meld,
    sh.LayOff: counts.meld,
    sh.Discard: counts.discard,
    sh.CallShanghai: counts.call,
    sh.Deal: counts.deal,
}
PASSES = {
    sh.Phase.BUY: counts.decline_to_buy,
    sh.Phase.PLAY: counts.keep_last_card,
    sh.Phase.SHANGHAI: counts.decline_to_call,
}
ACTIONS = {step: kind for kind, step in STEPS.items()} | dict.fromkeys(PASSES.values(), sh.Pass)


def check_counts(before, action, after):
    """The step is a step of the counts for every seat, lowers the measure, and leaves a way on."""
    old_rules, rules = rules_of(before), rules_of(after)
    olds, news = counts_of(before, old_rules), counts_of(after, rules)
    assert theorems.every_game_ends(news[0], rules, olds[0], old_rules)
    step = step_of(before, action)
    assert theorems.follows(rules, old_rules) if step is counts.deal else rules == old_rules
    _check_step(step, olds, rules, news)
    _check_way_on(after, rules, news)


def check_beginning(state):
    """A new game is one that the counts can begin with."""
    rules = rules_of(state)
    news = counts_of(state, rules)
    _check_step(counts.begin_game, counts_of(state, rules), rules, news)
    _check_way_on(state, rules, news)


def step_of(before, action):
    kind = type(action)
    if kind is sh.Pass:
        return PASSES[before.phase]
    if kind is sh.SwapJoker:
        kept = before.rules.play.swapped_joker == "kept"
        return counts.swap_and_keep if kept else counts.swap_and_lay
    return STEPS[kind]


def turn_is_asked(state):
    return state.phase == "buy" and state.to_act == state.turn


def anchors(rules, cards):
    """The cards that can't be wild, going by the options alone."""
    ranks = (None, "2") if rules.melds.wild_twos else (None,)
    return [card for card in cards if card.rank not in ranks and card not in rules.melds.wild_cards]


def rules_of(state):
    return _rules_in_round(state.rules, state.players, state.round)


@lru_cache(maxsize=256)
def _rules_in_round(rules, players, round):
    this, buying, reshuffles = rules.round(round), rules.buying, rules.ending.reshuffles
    limits = [rules.round(each).buy_limit or 0 for each in range(1, round + 1)]
    found = counts.Rules(
        players=players,
        rounds=rules.rounds,
        pack=len(rules.pack(players)),
        dealt=this.cards,
        turn_limit=rules.ending.turn_limit,
        reshuffle_limit=-1 if reshuffles is None else reshuffles,
        per=PER[buying.per],
        unlimited=this.buy_limit is None,
        buy_limit=limits[-1],
        buys_allowed=sum(limits) if buying.per == "carried" else limits[-1],
        penalty=buying.penalty,
        after_draw=buying.window == "after-draw",
        uncovered=buying.uncovered,
        free_discard=buying.free_discard,
        must_meld_last=this.last_card in ("meld", "all-at-once"),
    )
    assert theorems.playable(found)
    return found


def counts_of(state, rules):
    """The counts as each seat has them."""
    turn, players, phase = state.turn, state.players, PHASES[state.phase]
    over = phase >= counts.ROUND_OVER
    table = wilds = 0
    for laid in state.table:
        table += len(laid.meld.cards)
        wilds += len(laid.meld.wilds)
    shared = (
        state.round,
        phase,
        state.turns_played,
        0 if over else (state.to_act - turn) % players,
        len(state.stock),
        len(state.discards),
        table,
        wilds,
        state.reshuffles,
        state.offer is not None,
        over and state.results[-1].went_out == turn,
    )
    held, found = sum(map(len, state.hands)), []
    for seat, hand in enumerate(map(len, state.hands)):
        left = state.buys_left[seat]
        assert (left is None) == rules.unlimited
        left = left or 0
        place, bought = (seat - turn) % players, rules.buys_allowed - left
        found.append(counts.Counts(place, hand, held - hand, left, bought, *shared))
    return found


def _check_step(step, olds, rules, news):
    for old, new in zip(olds, news, strict=True):
        unseen = counts.Unseen(
            turn_is_asked=new.phase == counts.BUY and new.asked == 0,
            asked=new.asked,
            melded=new.table - old.table,
            wilds=new.wilds - old.wilds,
            place=new.place,
            live=new.offer,
            out=new.out,
            hopeless=new.phase >= counts.ROUND_OVER,
        )
        step(old, rules, unseen)
        assert old == new, f"{step.__name__} gives {old}, but the library gives {new}"


def _check_way_on(state, rules, seats):
    seat = state.to_act
    assert (seat is None) == (seats[0].phase == counts.GAME_OVER)
    if seat is not None:
        kind = ACTIONS[theorems.way_on(seats[seat], rules)]
        action = kind(seat, _a_discard(state)) if kind is sh.Discard else kind(seat)
        assert sh.validate_action(state, action), f"{action} should be open"


def _a_discard(state):
    cards = state.hands[state.to_act]
    if not state.rules.play.discard_wilds:
        cards = anchors(state.rules, cards) or cards
    return cards[state.step % len(cards)]
