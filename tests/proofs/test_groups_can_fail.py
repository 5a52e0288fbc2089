"""The enumeration of groups refutes wrong versions of the library."""

import pytest

from shanghai_rules._cards.piles import of_one_suit
from shanghai_rules._melds import readings
from shanghai_rules._melds.search.fillings import runs_of
from shanghai_rules._melds.search.shapes import runs_through
from shanghai_rules._referee.arithmetic import most_wilds, run_fits
from shanghai_rules._referee.melds import MeldRules
from tests.caches import empty_caches

from .group_answers import VARIANTS, Disagreement
from .groups import CLASSES
from .wrong_versions import Wrong, always

# By the class that refutes it: each with the variant, and the size of the groups that do.
WRONG = {
    "over-the-pack": [
        ("may-i", 3, Wrong(MeldRules.against_copies, "held > (", "held > 1 + (")),
        ("may-i", 3, Wrong(MeldRules.against_copies, "copies=held", "copies=limit")),
    ],
    "one-rank": [
        ("ten-round", 4, Wrong(most_wilds, "(size - 1) // 2", "size // 2")),
        ("family", 9, Wrong(MeldRules.against_copies, "held > (", "held >= (")),
        ("ten-round", 3, Wrong(readings._as_set, "in_order(cards)", "cards")),
    ],
    "mixed": [
        (
            "may-i",
            3,
            Wrong(readings.judge_cards, "< rules.shortest[kind]", "< rules.shortest[SET]"),
        ),
    ],
    "too-long": [
        ("may-i", 14, Wrong(readings._as_run, "return violation", "return (Meld(RUN, cards),)")),
    ],
    "repeat": [
        ("family", 14, Wrong(readings._are_both_ends, "== ACE", ">= ACE")),
    ],
    "one-suit": [
        ("may-i", 4, Wrong(run_fits, "low >= 2", "low >= 1")),
        ("ten-round", 3, Wrong(run_fits, "return high <= 14", "return high <= 15")),
        ("may-i", 4, Wrong(most_wilds, "return 1", "return 2")),
        ("ten-round", 3, Wrong(runs_through, "anchors[0]._suit", "max(anchors[0]._suit, 1)")),
        ("ten-round", 3, Wrong(runs_of, "shapes\n            if", "[*shapes] * 2 if")),
        ("may-i", 4, Wrong(readings._lie_within, "< size", "<= size")),
        ("may-i", 4, Wrong(readings._kinds_suited, "is not SET and of_", "is None and of_")),
    ],
    "run-over-the-pack": [
        (
            "may-i",
            3,
            Wrong(readings.judge_cards, "if too_many := ", "if too_many := not fixed and "),
        ),
    ],
    "run-of-several-suits": [
        ("family", 4, Wrong(of_one_suit, "in cards:", "in cards[:-1]:")),
    ],
    "run-too-long": [
        ("may-i", 14, Wrong(readings.length_or_repeat, "rules.longest[RUN]", "14")),
    ],
    "run-out-of-step": [
        ("family", 4, Wrong(readings._as_laid, "for card in wilds", "for card in wilds[1:]")),
    ],
    "run-in-step": [
        ("family", 4, Wrong(run_fits, "return high <= 14", "return high <= 13")),
        ("ten-round", 14, Wrong(readings.length_or_repeat, "rules.longest[RUN]", "13")),
        ("ten-round", 14, always(readings._are_both_ends, False)),
        ("ten-round", 14, Wrong(readings._as_laid, "reading_of(run).low != ACE", "False")),
    ],
}


@pytest.fixture(autouse=True)
def _empty_caches():
    """A cache would hide a wrong version from this test, or keep it for the next."""
    empty_caches()
    yield
    empty_caches()


@pytest.mark.parametrize(
    ("name", "variant", "size", "wrong"),
    [(name, *case) for name in CLASSES for case in WRONG[name]],
    ids=str,
)
def test_a_wrong_library_is_refuted(name, variant, size, wrong):
    table, group_class = VARIANTS[variant], CLASSES[name]
    with wrong.in_place(), pytest.raises(Disagreement, match="but the library says"):
        group_class.check(table, group_class.listed(table, size))


def test_a_failure_is_written_as_an_example():
    with always(most_wilds, 0).in_place(), pytest.raises(Disagreement) as failure:
        CLASSES["run-in-step"].check(VARIANTS["ten-round"], [("9H", "JK", "JH")])
    assert str(failure.value).splitlines() == [
        "ten-round: meld run 9H JK JH => run 9H JK JH",
        "by the model, but the library says meld.jokers",
    ]


def test_a_wrong_argument_is_refuted():
    with pytest.raises(Disagreement, match=r"its class is told meld\.shape"):
        CLASSES["mixed"].check(VARIANTS["may-i"], [("4H", "5H", "6H", "7H")])
