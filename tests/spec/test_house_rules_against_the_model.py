"""Under each house rule, the library and the model agree at every step, and the rule is felt.

Each table fixes a few options and draws the rest, then plays whole games and busy positions. It
goes on drawing rules until play has shown every effect that it lists. The model is slow, so after
the first few rules it checks only the runs that show an effect for the first time.
"""

import random
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given, settings

import shanghai_rules as sh
from tests.support.counting import check_counts
from tests.support.effort import effort
from tests.support.play import swaps_in_sight
from tests.support.seeded import position
from tests.support.strategies import busy_position, changes, close_cards, laxer, table_size

from . import effects
from .agreement import agree_on_deal, agree_on_state

RULES_CHECKED_IN_FULL = effort(3).max_examples

JOKERS = {"deal.decks": 2, "deal.jokers": 8}
TWOS = {"melds.wild_twos": True}
SWAPS = JOKERS | {"play.joker_swap": "runs", "play.swap_who": "down", "play.swapped_joker": "kept"}
SHEDDING = SWAPS | {"ending.last_card": "either", "melds.full_at": "unlimited"}
HALF = {"melds.wild_limit": "half"}
BUYS = {"buying.limit": 3, "buying.per": "round"}
TABLES = {
    "packs by table size": (
        {"deal.decks": {3: 2, 6: 3}, "deal.jokers": {3: 3, 6: 5}, "deal.max_players": 4},
        [effects.a_smaller_pack_for_fewer_players, effects.a_larger_pack_for_more],
    ),
    "low card deals, and the right cuts": (
        {"deal.first_dealer": "low-card", "deal.cutter": "right", "deal.perfect_cut_bonus": 30}
        | {"ending.turn_limit": 2},
        [effects.a_first_dealer_who_drew_low, effects.a_bonus_for_the_cutter_on_the_right],
    ),
    "limits that end with laying": (
        JOKERS
        | {"melds.limits_on_lay_offs": False, "melds.wild_limit": "one"}
        | {"melds.distinct_suits": True},
        [effects.a_lay_off_beyond_the_wild_limit, effects.a_lay_off_that_repeats_a_suit],
    ),
    "twos natural only in sets": (
        TWOS | {"melds.natural_twos": "in-sets", "melds.ace": "around", "play.new_melds": True},
        [effects.a_wild_two_in_its_own_place],
    ),
    "twos never natural": (
        TWOS | {"melds.natural_twos": "never", "melds.ace": "high"},
        [effects.refusal("run.twos")],
    ),
    "a gap between runs": (
        {"lay_down.run_gap": 1, "contracts": ["2 runs of 3"] * 3, "melds.min_run": 3},
        [effects.refusal("contract.run-gap"), effects.two_runs_of_a_suit_laid_apart],
    ),
    "swaps at the ends": (
        SWAPS | {"play.joker_swap": "run-ends"},
        [
            effects.a_swap,
            effects.a_wild_card_out_of_reach_inside_a_run,
            effects.refusal("swap.onward"),
        ],
    ),
    "swaps only before laying down": (
        SWAPS | {"play.swap_who": "not-down"},
        [effects.a_swap_before_laying_down, effects.refusal("swap.who")],
    ),
    "swaps by anyone, of jokers only": (
        SWAPS | TWOS | {"play.swap_who": "anyone", "play.swap_twos": False},
        [effects.a_swap_before_laying_down, effects.a_swap_once_down, effects.refusal("swap.twos")],
    ),
    "wild cards relaid": (
        SHEDDING | {"play.swapped_joker": "relaid", "play.joker_swap": "runs-and-sets"},
        [effects.a_relaid_wild_card, effects.going_out_by_a_swap, effects.refusal("swap.onward")],
    ),
    "wild cards that slide": (
        SHEDDING | {"play.swapped_joker": "slides"},
        [effects.a_slid_wild_card, effects.going_out_by_a_swap, effects.refusal("swap.onward")],
    ),
    "only the stock once down": (
        {"play.take_discard_when_down": False},
        [effects.refusal("turn.stock-only")],
    ),
    "carried buys": (
        {"buying.per": "carried", "buying.limit": [3, 1, 0], "ending.turn_limit": 4},
        [effects.more_buys_than_one_round_gives, effects.a_buy_in_a_round_that_gives_none],
    ),
    "buying after the draw": (
        BUYS | {"buying.window": "after-draw", "buying.uncovered": True},
        [effects.a_buy_after_the_draw, effects.a_buy_of_the_card_under_a_drawn_discard],
    ),
    "a clean bonus": (
        JOKERS
        | {"scoring.one_turn_bonus": 25, "scoring.one_turn_clean_bonus": 60}
        | {"contracts": ["1 set"] * 3, "ending.last_card": "either"},
        [effects.a_clean_bonus, effects.the_plain_bonus_for_a_wild_card_melded],
    ),
    "red aces wild": (
        SWAPS | {"melds.wild_cards": "AH AD", "melds.natural_twos": "in-place"} | HALF,
        [effects.a_wild_ace_melded, effects.a_wild_ace_melded_as_itself, effects.a_wild_ace_won],
    ),
    "a wild rank that is never natural": (
        {"melds.wild_cards": "7", "melds.natural_twos": "never", "melds.wild_twos": False} | HALF,
        [effects.a_run_through_the_wild_rank],
    ),
    "no wild cards": (
        JOKERS | {"melds.wild_limit": "none", "melds.wild_gap": 0},
        [effects.refusal("meld.jokers"), effects.a_lay_down],
    ),
    "two naturals": (
        JOKERS | {"melds.wild_limit": "two-naturals", "melds.distinct_suits": False},
        [effects.a_meld_that_is_mostly_wild, effects.refusal("meld.jokers")],
    ),
    "wild cards alone": (
        JOKERS | {"melds.wild_limit": "any", "play.new_melds": True},
        [effects.a_meld_with_no_natural_card, effects.a_card_added_to_a_stated_meld],
    ),
    "a limit by kind": (
        JOKERS | {"melds.wild_limit": {"set": "none", "run": "half"}, "play.new_melds": True},
        [effects.a_wild_card_kept_out_of_a_set, effects.a_run_with_two_wild_cards],
    ),
    "wild cards apart": (
        JOKERS | HALF | {"melds.wild_gap": 1, "melds.limits_on_lay_offs": True},
        [effects.refusal("run.wild-gap"), effects.a_run_with_two_wild_cards],
    ),
    "short runs": (
        {"melds.max_run": 5, "melds.full_at": "unlimited", "play.new_melds": True},
        [effects.a_run_that_is_full_at_five],
    ),
    "a choice of contracts": (
        {"contracts": ["2 sets or 1 run of 4"] * 3},
        [effects.laying_choice(0), effects.laying_choice(1)],
    ),
    "pure melds": (
        JOKERS | {"contracts": ["1 pure set, 1 run"] * 3},
        [effects.refusal("contract.pure"), effects.a_lay_down],
    ),
    "values by card": (
        {"scoring.values": {"QS": 40}},
        [effects.a_score_for_the_queen_of_spades],
    ),
    "wild cards kept": (
        JOKERS | {"play.discard_wilds": False},
        [effects.refusal("discard.wild"), effects.a_wild_card_discarded_for_want_of_another],
    ),
    "no free discard": (
        BUYS | {"buying.free_discard": False},
        [effects.refusal("buy.not-free"), effects.a_buy_in_turn, effects.a_free_first_discard],
    ),
    "the winner deals": (
        {"deal.next_dealer": "went-out", "contracts": ["1 set"] * 3, "play.new_melds": True},
        [effects.a_deal_that_does_not_pass_left, effects.a_deal_after_a_blocked_round],
    ),
}


@pytest.fixture(scope="module")
def drawn():
    """Many values for every option. Rounds are short, to spend the steps on more games."""
    found = []

    @settings(max_examples=50 * max(RULES_CHECKED_IN_FULL, 3))
    @given(changes())
    def collect(options):
        found.append(options | {"ending.turn_limit": 10})

    collect()
    return found


def playable(drawn, fixed, rng):
    for options in rng.sample(drawn, len(drawn)):
        with suppress(sh.RulesError):
            yield sh.FAMILY.replace(options | fixed)


def eager(state, rng):
    """A legal action, mostly one that melds. No bot is asked, so a new bot changes no run."""
    legal = list(islice(sh.legal_actions(state), 200))
    for kind in (sh.SwapJoker, sh.LayDown, sh.LayOff, sh.LayMeld):
        if (chosen := [each for each in legal if isinstance(each, kind)]) and rng.random() < 0.85:
            return rng.choice(chosen)
    return rng.choice(legal)


def temptations(state, rng):
    """A few actions that some table would allow, and this one may not."""
    seat, hand = state.to_act, state.hands[state.to_act]
    if state.phase != "play":
        return [sh.DrawDiscard(seat)]
    tempting = [
        sh.SwapJoker(seat, card, target, onto=onto)
        for card, target in swaps_in_sight(state)
        for onto in (None, target)
    ]
    wilds = [card for card in hand if card in state._referee.wilds.cards][:1]
    tempting += [sh.Discard(seat, card) for card in wilds]
    if state.down[seat]:
        targets = range(len(state.table))
        ends = ["low" if laid.meld.kind == "run" else None for laid in state.table]
        tempting += [sh.LayOff(seat, card, to, end=ends[to]) for card in wilds for to in targets]
    elif len(hand) > 2 and hand[-2].is_joker and rng.random() < 0.3:
        tempting.append(sh.LayDown(seat, [sh.Meld("set", [hand[0], *hand[-2:]])]))
    elif melds := sh.find_contract(hand, laxer(state.rules), state.round):
        tempting.append(sh.LayDown(seat, melds))
    return rng.sample(tempting, min(len(tempting), 4))


def steps(state, rng):
    previous = None
    while not state.is_over:
        verdicts = {tried: sh.validate_action(state, tried) for tried in temptations(state, rng)}
        refused = {tried: each.violations[0].code for tried, each in verdicts.items() if not each}
        action = eager(state, rng)
        after = sh.apply(state, action)
        check_counts(state, action, after)
        yield effects.Step(state, action, after, refused, previous)
        state, previous = after, action


def holding_a_contract(rules, rng):
    """Seat 0 holds what a laxer table would take as the contract, if one is found, and a card."""
    players = table_size(rules, rng)
    pack = rules.pack(players)
    melds = sh.find_contract(close_cards(rules, rng, 16, pack), laxer(rules), 1) or ()
    held = [card for meld in melds for card in meld.cards]
    first, *others = rng.sample(list((Counter(pack) - Counter(held)).elements()), players)
    return position(rules, [[*held, first], *[[card] for card in others]], phase="play")


def runs(rules, rng):
    """A whole game, and then the first steps from positions in which more can happen."""
    yield list(steps(agree_on_deal(rules, table_size(rules, rng), rng.random().hex()), rng))
    busy = [busy_position(rules, rng, size) for size in (1, 1, 3, 6, 11)]
    for start in [*busy, holding_a_contract(rules, rng), holding_a_contract(rules, rng)]:
        yield list(islice(steps(start, rng), 3))


def agree_on_run(run, rng):
    for step in run:
        agree_on_state(step.before, rng, [step.action, *step.refused])
        assert sh.from_json(sh.to_json(step.after), sh.State) == step.after


@pytest.mark.parametrize("table", TABLES)
def test_they_agree_and_the_rule_is_felt(table, drawn):
    (fixed, expected), rng = TABLES[table], random.Random(table)
    unseen = set(expected)
    for count, rules in enumerate(playable(drawn, fixed, rng), start=1):
        for run in runs(rules, rng):
            shown = {effect for effect in unseen if any(map(effect, run))}
            if shown or count <= RULES_CHECKED_IN_FULL:
                agree_on_run(run, rng)
                unseen -= shown
        if not unseen and count >= RULES_CHECKED_IN_FULL:
            return
    pytest.fail(f"the rules ran out, and play never showed {[each.__name__ for each in unseen]}")
