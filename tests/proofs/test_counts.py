"""z3 proves the theorems about the counts, and refutes them of wrong counts."""

import re

import pytest

from spec import counts, theorems
from spec.tools import prose

from . import induction
from .induction import case_of, every_game_ends
from .symbolic import example
from .wrong_versions import Wrong

CLAIMS = (*theorems.INVARIANTS, every_game_ends)

# For each claim, wrong versions, each with the step at which the claim must then fail.
WRONG = {
    theorems.no_card_is_made_or_lost: [
        (counts.draw_stock, Wrong(counts.draw, "c.discards - 1, 1", "c.discards, 1")),
        (counts.buy, Wrong(counts.draw, "min(cards, c.stock)", "cards")),
        (counts.call, Wrong(counts.call, "give(c, 0, 1)", "pass")),
        (counts.begin_game, Wrong(counts.begin_round, "r.players - 1, 1", "r.players, 1")),
        (counts.deal, Wrong(theorems.playable, "r.players + 2", "r.players")),
    ],
    theorems.buys_are_within_the_limit: [
        (counts.buy, Wrong(counts.buy, "c.buys_left > 0", "c.buys_left >= 0")),
        (counts.buy, Wrong(counts.buy, "c.buys_left - 1", "c.buys_left")),
        (counts.buy, Wrong(counts.buy, "c.buys_left > 0", "c.buys_left > 0 or c.asked == 0")),
        (counts.deal, Wrong(counts.deal, "r.per == CARRIED", "r.per != PER_ROUND")),
        (counts.deal, Wrong(counts.deal, "c.buys_left += r.buy_limit", "pass")),
        (counts.deal, Wrong(counts.deal, "r.per == PER_ROUND", "r.per == PER_GAME")),
    ],
    theorems.a_hand_is_empty_just_when_its_player_is_out: [
        (counts.call, Wrong(counts.call, "c.hand >= 2", "c.hand >= 1")),
        (counts.swap_and_lay, Wrong(counts.swap_and_lay, "shed(c, r, u, 1)", "give(c, 0, -1)")),
        (counts.meld, Wrong(counts.shed, "end_round(c, r)", "pass")),
    ],
    theorems.turns_are_within_the_limit: [
        (counts.discard, Wrong(counts.end_turn, "== r.turn_limit", "> r.turn_limit")),
    ],
    theorems.the_game_ends_with_its_last_round: [
        (counts.meld, Wrong(counts.end_round, "== r.rounds", "> r.rounds")),
    ],
    theorems.one_seat_is_to_act: [
        (counts.decline_to_buy, Wrong(counts.ask, "< r.players", "<= r.players")),
        (counts.discard, Wrong(counts.end_turn, "r.players - 1", "r.players")),
        # The seat whose turn it is gets asked to buy a discard that is free.
        (counts.draw_stock, Wrong(counts.draw_stock, "must_buy(c, r)", "c.turns > 0")),
        (counts.draw_stock, Wrong(counts.draw_stock, "must_buy(c, r)", "not r.free_discard")),
    ],
    theorems.an_offer_is_of_a_discard: [
        (counts.buy, Wrong(counts.buy, "c.discards > 0", "True")),
        (counts.draw_stock, Wrong(counts.draw_stock, "c.offer and ", "")),
    ],
    theorems.wild_cards_are_on_the_table: [
        (counts.swap_and_keep, Wrong(counts.swap_and_keep, "c.wilds > 0", "True")),
    ],
    every_game_ends: [
        # A wild card for a wild card, a card bought from nowhere, and a seat asked twice.
        (counts.swap_and_keep, Wrong(counts.swap_and_keep, "c.wilds -= 1", "pass")),
        (counts.buy, Wrong(counts.buy, "take_discard(c)", "give(c, c.asked, 1)")),
        (counts.decline_to_call, Wrong(counts.ask, "c.asked < u.asked", "0 < u.asked")),
        (counts.keep_last_card, Wrong(counts.end_turn, "c.turns += 1", "pass")),
        (counts.meld, Wrong(counts.meld, "u.melded >= 1", "u.melded >= 0")),
        (counts.deal, Wrong(counts.deal, "c.round += 1", "pass")),
        (counts.swap_and_keep, Wrong(theorems.measure, "c.wilds", "0")),
        # The seat whose turn it is gets asked again, or its being asked counts for nothing.
        (
            counts.decline_to_buy,
            Wrong(counts.decline_to_buy, "if not", "if not u.turn_is_asked and not"),
        ),
        (counts.draw_stock, Wrong(theorems.measure, "r.players + 1", "r.players")),
    ],
}
NO_WAY_ON = [
    Wrong(counts.keep_last_card, "c.hand == 1", "c.hand == 0"),
    Wrong(counts.draw_stock, "c.phase == DRAW", "c.phase == DRAW and c.stock > 0"),
    Wrong(theorems.way_on, "counts.decline_to_buy", "counts.buy"),
    Wrong(counts.decline_to_buy, "c.phase == BUY", "c.phase == BUY and c.asked > 0"),
    Wrong(theorems.way_on, "draw_stock", "draw_discard if c.offer else counts.draw_stock"),
]


def name(value):
    return getattr(value, "__name__", str(value))


@pytest.mark.parametrize("step", [counts.begin_game, *counts.STEPS], ids=name)
def test_every_claim_holds_after(step):
    case = case_of(step)
    assert case.is_possible()
    for claim in theorems.INVARIANTS if step is counts.begin_game else CLAIMS:
        assert case.against(claim) is None, name(claim)


def test_someone_can_always_act():
    assert example(induction.our_turn_to_act())
    assert induction.against_a_way_on() is None


def test_a_game_may_begin_at_any_round_with_any_buys_left():
    assert induction.against_beginning_anywhere() is None
    with Wrong(counts.begin_game, "0 <= c.buys_left <=", "c.buys_left ==").in_place():
        assert induction.against_beginning_anywhere()


@pytest.mark.prove
@pytest.mark.parametrize(
    ("claim", "step", "wrong"),
    [(claim, *each) for claim, versions in WRONG.items() for each in versions],
    ids=name,
)
def test_a_wrong_version_is_refuted(claim, step, wrong):
    with wrong.in_place():
        assert case_of(step).against(claim)


@pytest.mark.prove
@pytest.mark.parametrize("wrong", NO_WAY_ON, ids=name)
def test_a_dead_end_is_found(wrong):
    with wrong.in_place():
        assert induction.against_a_way_on()


def test_every_claim_has_a_wrong_version():
    assert [claim for claim in CLAIMS if not WRONG.get(claim)] == []


def invariants_by_claim():
    """What the page on checking says that each claim proves."""
    page = (prose.SPEC / "checking.md").read_text(encoding="utf-8")
    return {
        claim: re.findall(r"#(invariant\.[\w-]+)", rest)
        for claims, rest in re.findall(r"^\| (`.+?`) \|(.*)", page, flags=re.M)
        for claim in re.findall(r"\w+", claims)
    }


def test_the_page_on_checking_lists_every_claim():
    assert set(map(name, [*CLAIMS, theorems.way_on])) <= set(invariants_by_claim())


def test_an_invariant_says_that_it_is_proved_just_when_it_is():
    proved = {id for ids in invariants_by_claim().values() for id in ids}
    for rule in prose.invariants():
        _, last_paragraph = rule.text[-1]
        assert last_paragraph.startswith("**Proved" if rule.id in proved else "**Searched"), rule.id
