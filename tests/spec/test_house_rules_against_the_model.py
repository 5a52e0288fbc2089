"""Under each house rule, the library and the model agree at every step, and the rule is felt.

Each table fixes a few options and draws the rest, then plays whole games and busy positions. It
goes on drawing rules until play has shown every effect that it lists. The model is slow, so after
the first few rules it checks only the runs that show an effect for the first time.
"""

import random
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import pytest
from hypothesis import given, settings

import shanghai_rules as sh
from spec.tools.running import Library
from tests.support.effort import effort
from tests.support.play import swaps_in_sight
from tests.support.strategies import busy_position, changes, close_cards, laxer, table_size

from .agreement import agree_on_deal, agree_on_state

RULES_CHECKED_IN_FULL = effort(3).max_examples


class Step(NamedTuple):
    before: sh.State
    action: sh.Action
    after: sh.State
    refused: dict  # the code of each other action that was tried in vain
    previous: sh.Action | None

    @property
    def rules(self):
        return self.before.rules

    @property
    def grown(self):
        """The melds that were on the table and have gained a card."""
        pairs = zip(self.before.table, self.after.table, strict=False)
        return [new.meld for old, new in pairs if len(new.meld.cards) > len(old.meld.cards)]

    def did(self, kind):
        return isinstance(self.action, kind)

    def gainers(self, without):
        """The seats that score otherwise than they would under these changes to the rules."""
        if len(self.after.results) == len(self.before.results):
            return set()
        plain = Library(self.rules.replace(without)).load(Library(self.rules).data(self.before))
        scores = self.after.results[-1].scores, sh.apply(plain, self.action).results[-1].scores
        return {seat for seat, (got, due) in enumerate(zip(*scores, strict=True)) if got != due}


def refusal(code):
    def felt(step):
        return code in step.refused.values()

    felt.__name__ = code
    return felt


def a_smaller_pack_for_fewer_players(step):
    return (len(step.rules.pack(step.before.players)), step.before.players) == (2 * 52 + 3, 3)


def a_larger_pack_for_more(step):
    return len(step.rules.pack(step.before.players)) == 3 * 52 + 5


def a_first_dealer_who_drew_low(step):
    state = step.before
    if state.step or state.table or state.phase != "draw":
        return False
    by_high_card = step.rules.replace({"deal.first_dealer": "high-card"})
    return state.dealer not in (0, sh.new_game(by_high_card, state.players, seed=state.seed).dealer)


def a_bonus_for_the_cutter_on_the_right(step):
    right = (step.after.dealer - 1) % step.after.players
    return step.gainers({"deal.perfect_cut_bonus": 1}) == {right}


def broken_by_laying_off(step):
    verdicts = [sh.validate_meld(meld, step.rules) for meld in step.grown]
    return [verdict.violations[0].code for verdict in verdicts if not verdict]


def a_lay_off_beyond_the_wild_limit(step):
    return "meld.jokers" in broken_by_laying_off(step)


def a_lay_off_that_repeats_a_suit(step):
    return "set.suits" in broken_by_laying_off(step) and any(
        step.action.card.rank not in (None, "2") and meld.cards.count(step.action.card) > 1
        for meld in step.grown
        if step.did(sh.LayOff)
    )


def a_wild_two_in_its_own_place(step):
    return any(
        card.rank == "2" and str(card) == str(meant)
        for laid in set(step.after.table) - set(step.before.table)
        for card, meant in zip(laid.meld.cards, laid.meld.stands_for, strict=True)
        if laid.meld.kind == "run" and step.did((sh.LayDown, sh.LayMeld))
    )


def two_runs_of_a_suit_laid_apart(step):
    melds = step.action.melds if step.did(sh.LayDown) else ()
    suits = [meld.stands_for[0].suit for meld in melds if meld.kind == "run"]
    return len(set(suits)) < len(suits)


def a_swap(step):
    return step.did(sh.SwapJoker)


def a_swap_before_laying_down(step):
    return a_swap(step) and not step.before.down[step.action.player]


def a_swap_once_down(step):
    return a_swap(step) and step.before.down[step.action.player]


def a_wild_card_out_of_reach_inside_a_run(step):
    table = step.before.table
    return any(
        code == "swap.allowed" and table[action.target].meld.kind == "run"
        for action, code in step.refused.items()
    )


def a_relaid_wild_card(step):
    return a_swap(step) and step.action.onto != step.action.target and len(step.grown) == 1


def a_slid_wild_card(step):
    return a_swap(step) and step.grown == [step.after.table[step.action.target].meld]


def going_out_by_a_swap(step):
    return a_swap(step) and not step.after.hands[step.action.player]


def more_buys_than_one_round_gives(step):
    return max(step.after.buys_left) > step.rules.round(step.after.round).buy_limit > 0


def a_buy_in_a_round_that_gives_none(step):
    return step.did(sh.Buy) and step.rules.round(step.before.round).buy_limit == 0


def a_buy_after_the_draw(step):
    turn = step.before.turn
    unchanged = step.after.hands[turn] == step.before.hands[turn]
    return step.did(sh.Buy) and step.after.phase == "play" and unchanged


def a_buy_of_the_card_under_a_drawn_discard(step):
    return step.did(sh.Buy) and isinstance(step.previous, sh.DrawDiscard)


def a_clean_bonus(step):
    return step.gainers({"scoring.one_turn_clean_bonus": "none"}) == {step.action.player}


def the_plain_bonus_for_a_wild_card_melded(step):
    return step.gainers({"scoring.one_turn_bonus": 0}) == {step.action.player}


JOKERS = {"deal.decks": 2, "deal.jokers": 8}
TWOS = {"melds.wild_twos": True}
SWAPS = JOKERS | {"play.joker_swap": "runs", "play.swap_who": "down", "play.swapped_joker": "kept"}
SHEDDING = SWAPS | {"ending.last_card": "either", "melds.full_at": "unlimited"}
BUYS = {"buying.limit": 3, "buying.per": "round"}
TABLES = {
    "packs by table size": (
        {"deal.decks": {3: 2, 6: 3}, "deal.jokers": {3: 3, 6: 5}, "deal.max_players": 4},
        [a_smaller_pack_for_fewer_players, a_larger_pack_for_more],
    ),
    "low card deals, and the right cuts": (
        {"deal.first_dealer": "low-card", "deal.cutter": "right", "deal.perfect_cut_bonus": 30}
        | {"ending.turn_limit": 2},
        [a_first_dealer_who_drew_low, a_bonus_for_the_cutter_on_the_right],
    ),
    "limits that end with laying": (
        JOKERS
        | {"melds.limits_on_lay_offs": False, "melds.wild_limit": "one"}
        | {"melds.distinct_suits": True},
        [a_lay_off_beyond_the_wild_limit, a_lay_off_that_repeats_a_suit],
    ),
    "twos natural only in sets": (
        TWOS | {"melds.natural_twos": "in-sets", "melds.ace": "around", "play.new_melds": True},
        [a_wild_two_in_its_own_place],
    ),
    "twos never natural": (
        TWOS | {"melds.natural_twos": "never", "melds.ace": "high"},
        [refusal("run.twos")],
    ),
    "a gap between runs": (
        {"lay_down.run_gap": 1, "contracts": ["2 runs of 3"] * 3, "melds.min_run": 3},
        [refusal("contract.run-gap"), two_runs_of_a_suit_laid_apart],
    ),
    "swaps at the ends": (
        SWAPS | {"play.joker_swap": "run-ends"},
        [a_swap, a_wild_card_out_of_reach_inside_a_run, refusal("swap.onward")],
    ),
    "swaps only before laying down": (
        SWAPS | {"play.swap_who": "not-down"},
        [a_swap_before_laying_down, refusal("swap.who")],
    ),
    "swaps by anyone, of jokers only": (
        SWAPS | TWOS | {"play.swap_who": "anyone", "play.swap_twos": False},
        [a_swap_before_laying_down, a_swap_once_down, refusal("swap.twos")],
    ),
    "wild cards relaid": (
        SHEDDING | {"play.swapped_joker": "relaid", "play.joker_swap": "runs-and-sets"},
        [a_relaid_wild_card, going_out_by_a_swap, refusal("swap.onward")],
    ),
    "wild cards that slide": (
        SHEDDING | {"play.swapped_joker": "slides"},
        [a_slid_wild_card, going_out_by_a_swap, refusal("swap.onward")],
    ),
    "only the stock once down": (
        {"play.take_discard_when_down": False},
        [refusal("turn.stock-only")],
    ),
    "carried buys": (
        {"buying.per": "carried", "buying.limit": [3, 1, 0], "ending.turn_limit": 4},
        [more_buys_than_one_round_gives, a_buy_in_a_round_that_gives_none],
    ),
    "buying after the draw": (
        BUYS | {"buying.window": "after-draw", "buying.uncovered": True},
        [a_buy_after_the_draw, a_buy_of_the_card_under_a_drawn_discard],
    ),
    "a clean bonus": (
        JOKERS
        | {"scoring.one_turn_bonus": 25, "scoring.one_turn_clean_bonus": 60}
        | {"contracts": ["1 set"] * 3, "ending.last_card": "either"},
        [a_clean_bonus, the_plain_bonus_for_a_wild_card_melded],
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
    if state.down[seat]:
        wilds = [card for card in hand if card.rank in (None, "2")][:1]
        targets = range(len(state.table))
        tempting += [sh.LayOff(seat, card, to, end="low") for card in wilds for to in targets]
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
        yield Step(state, action, after, refused, previous)
        state, previous = after, action


def holding_a_contract(rules, rng):
    """Seat 0 holds what a laxer table would take as the contract, if one is found, and a card."""
    players = table_size(rules, rng)
    pack = rules.pack(players)
    melds = sh.find_contract(close_cards(rules, rng, 16, pack), laxer(rules), 1) or ()
    held = [card for meld in melds for card in meld.cards]
    first, *others = rng.sample(list((Counter(pack) - Counter(held)).elements()), players)
    return sh.position(rules, [[*held, first], *[[card] for card in others]], phase="play")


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
    (fixed, effects), rng = TABLES[table], random.Random(table)
    unseen = set(effects)
    for count, rules in enumerate(playable(drawn, fixed, rng), start=1):
        for run in runs(rules, rng):
            shown = {effect for effect in unseen if any(map(effect, run))}
            if shown or count <= RULES_CHECKED_IN_FULL:
                agree_on_run(run, rng)
                unseen -= shown
        if not unseen and count >= RULES_CHECKED_IN_FULL:
            return
    pytest.fail(f"the rules ran out, and play never showed {[each.__name__ for each in unseen]}")
