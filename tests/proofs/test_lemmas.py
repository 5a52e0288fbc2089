"""CrossHair confirms each lemma of `spec/proofs.py`, and refutes it of wrong functions."""

import inspect

import pytest
from crosshair.core_and_libs import MessageType, analyze_function, run_checkables
from crosshair.options import AnalysisOptionSet

from shanghai_rules._cards.card import rank_at
from shanghai_rules._game.judging.priority import next_in_line, seat_after
from shanghai_rules._referee.arithmetic import (
    consecutive,
    grows_with_size,
    longest_run,
    most_apart,
    most_wilds,
    ranks_between,
    run_fits,
    run_may_grow,
)
from shanghai_rules._referee.dealing import DealRules
from shanghai_rules._referee.melds import MeldRules
from shanghai_rules._referee.points import net_score
from spec import proofs
from spec.tools import prose

from .wrong_versions import Wrong, always

LEMMAS = [
    name
    for name, function in inspect.getmembers(proofs, inspect.isfunction)
    if function.__module__ == proofs.__name__ and not name.startswith("_")
]
SLOW = {"the_longest_run_under_max_run"}

ANY_OR_NO_RUN = [always(run_fits, True), always(run_fits, False)]
WRONG = {
    "joker_limits": [
        always(most_wilds, 1),
        Wrong(most_wilds, "(size - 1) // 2", "size // 2"),
        Wrong(most_wilds, "size - 2", "size - 1"),
        Wrong(most_wilds, "return size if", "return size - 1 if"),
        Wrong(most_wilds, "else 0", "else 1"),
    ],
    "a_shorter_run_keeps_the_joker_limit": [
        always(grows_with_size, True),
        Wrong(grows_with_size, "WildLimit.MINORITY, ", ""),
        Wrong(grows_with_size, "WildLimit.HALF, ", ""),
        Wrong(grows_with_size, "TWO_NATURALS", "HALF"),
    ],
    "wild_cards_lie_apart": [
        always(MeldRules.too_close, ()),
        Wrong(MeldRules.too_close, "one <=", "one <"),
        Wrong(MeldRules.too_close, "other - one", "other - one - 1"),
    ],
    "the_room_for_wild_cards": [
        always(most_apart, 1),
        always(most_apart, "size"),
        Wrong(most_apart, "gap + 1", "gap + 2"),
        Wrong(most_apart, "divided_up(size, gap + 1)", "size // (gap + 1)"),
    ],
    "run_span": [
        *ANY_OR_NO_RUN,
        Wrong(run_fits, "low >= 2", "low >= 1"),
        Wrong(rank_at, "% 13", "% 14"),
    ],
    "the_longest_run": [*ANY_OR_NO_RUN, always(longest_run, 99), always(longest_run, 13)],
    "runs_under_wild_twos": [
        *ANY_OR_NO_RUN,
        Wrong(MeldRules.allows_run, "self.wilds.lowest_rank", "1"),
        Wrong(MeldRules.allows_run, "low >=", "low >"),
    ],
    "the_longest_run_under_wild_twos": [
        *ANY_OR_NO_RUN,
        Wrong(MeldRules.allows_run, "self.wilds.lowest_rank", "1"),
        Wrong(MeldRules.allows_run, "low >=", "low >"),
    ],
    "the_longest_run_under_max_run": [
        *ANY_OR_NO_RUN,
        Wrong(MeldRules.__init__, "self._options.max_run or 14", "14"),
        Wrong(MeldRules.__init__, "min(longest_run(self._ace), ", "min("),
        Wrong(MeldRules.__init__, "15 - wilds", "16 - wilds"),
        Wrong(MeldRules.full_at, ">= limit", "> limit"),
    ],
    "a_lay_off_keeps_the_joker_limit": [
        Wrong(most_wilds, "return size - 2", "return 9 - size"),
        Wrong(most_wilds, "return size if", "return 9 - size if"),
        Wrong(most_wilds, "return size - 1", "return 9 - size"),
    ],
    "a_lay_off_keeps_a_run_legal": [
        *ANY_OR_NO_RUN,
        Wrong(run_may_grow, "rank_at(low, -1)", "low"),
        Wrong(rank_at, "% 13", "% 14"),
    ],
    "consecutive_is_symmetric": [Wrong(consecutive, "above == 0 or below == 0", "above == 0")],
    "consecutive_means_one_long_run": [
        *ANY_OR_NO_RUN,
        always(consecutive, False),
        Wrong(consecutive, "<= 13", "<= 14"),
    ],
    "the_gap_between_runs": [
        always(ranks_between, -1),
        Wrong(ranks_between, "return max", "return min"),
        Wrong(ranks_between, "(low + size)", "(low + size - 1)"),
    ],
    "the_gap_round_the_corner": [
        always(ranks_between, -1),
        Wrong(ranks_between, "return min", "return max"),
        Wrong(ranks_between, "13 - ahead", "14 - ahead"),
    ],
    "each_other_seat_is_asked_once_in_order": [
        always(next_in_line, None),
        Wrong(seat_after, "seat + 1", "seat - 1"),
    ],
    "who_deals_next": [
        Wrong(DealRules.next_dealer, "went_out is not None", "went_out"),
        Wrong(DealRules.next_dealer, "self.winner_deals and ", ""),
        Wrong(DealRules.next_dealer, "dealer + 1", "dealer - 1"),
        Wrong(DealRules.next_dealer, " % players", ""),
    ],
    "scoring": [
        Wrong(net_score, "held - bonus", "held + bonus"),
        Wrong(net_score, "if subtracts", "if not subtracts"),
    ],
}


def reports(lemma):
    options = AnalysisOptionSet(per_condition_timeout=600, per_path_timeout=120)
    return run_checkables(analyze_function(getattr(proofs, lemma), options))


@pytest.mark.parametrize(
    "lemma", [pytest.param(each, marks=[pytest.mark.prove] * (each in SLOW)) for each in LEMMAS]
)
def test_confirmed_over_all_paths(lemma):
    """Finding no counterexample isn't enough: CrossHair may just have given up."""
    found = reports(lemma)
    assert [report.state for report in found] == [MessageType.CONFIRMED], found


@pytest.mark.prove
@pytest.mark.parametrize(
    ("lemma", "wrong"), [(lemma, wrong) for lemma in WRONG for wrong in WRONG[lemma]], ids=str
)
def test_a_wrong_version_is_refuted(lemma, wrong):
    with wrong.in_place():
        found = reports(lemma)
    assert [report.state for report in found] == [MessageType.POST_FAIL], found


def test_every_lemma_has_a_wrong_version():
    assert sorted(lemma for lemma in WRONG if WRONG[lemma]) == LEMMAS


def test_the_page_on_checking_lists_every_lemma():
    page = (prose.SPEC / "checking.md").read_text(encoding="utf-8")
    assert [lemma for lemma in LEMMAS if f"`{lemma}`" not in page] == []
