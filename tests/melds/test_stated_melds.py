"""A meld whose cards don't show what it is says so: in JSON, in words and in what is typed."""

import pickle

import pytest
from hypothesis import given

import shanghai_rules as sh
from tests.support.effort import effort
from tests.support.seeded import position
from tests.support.strategies import any_rules, close_cards, rngs, some_wild

ANY = sh.FAMILY.replace({"melds.wild_limit": "any", "play.new_melds": True, "melds.min_run": 3})
KINGS, HEARTS = sh.Meld("set", "JK JK JK", first="K"), sh.Meld("run", "JK JK JK", first="5H")


def down(hand, rules=ANY):
    return sh.view(position(rules, [hand, "4C"], phase="play", table=[(0, "9C 9D 9H")]), 0)


def test_the_first_is_part_of_the_meld():
    assert (
        KINGS == sh.Meld("set", "JK JK JK", first="king") != sh.Meld("set", "JK JK JK", first="Q")
    )
    assert sh.Meld("run", "JK JK JK", first=HEARTS.stands_for[0]) == HEARTS
    assert sh.Meld("set", "KS JK JK", first="K") == sh.Meld("set", "KS JK JK")
    assert len(set(sh.validate_meld("JK JK JK", ANY).readings)) == 13 + 4 * 12


@pytest.mark.parametrize(("kind", "first"), [("set", "KH"), ("run", "5"), ("run", "JK")])
def test_a_first_of_the_wrong_sort_is_refused(kind, first):
    with pytest.raises(sh.ShanghaiError, match=f"A {kind}'s first must be"):
        sh.Meld(kind, "JK JK JK", first=first)
    with pytest.raises(sh.FormatError, match="first"):
        sh.from_data({"kind": kind, "cards": ["JK"] * 3, "first": first}, sh.Meld)


@effort(100)
@given(any_rules, rngs)
def test_every_reading_is_whole_without_its_rules(rules, rng):
    cards = [*close_cards(rules, rng, rng.randint(0, 2)), *[some_wild(rules, rng) for _ in "abc"]]
    for meld in sh.validate_meld(cards[: rng.randint(3, 4)], rules).readings[:20]:
        for copy in (sh.from_json(sh.to_json(meld), sh.Meld), pickle.loads(pickle.dumps(meld))):
            assert (copy, copy.stands_for) == (meld, meld.stands_for)
            assert sh.validate_meld(copy, rules).readings[0].wilds == meld.wilds


def test_the_rules_read_cards_that_show_nothing():
    rules = sh.FAMILY.replace({"melds.wild_cards": "AH"})
    (meld,) = sh.validate_meld(sh.Meld("set", "7S AH JK"), rules).readings
    assert (repr(meld), meld.wilds) == ("Meld('set', 'AH 7S JK', first='7')", (0, 2))
    assert "first" not in sh.to_data(sh.validate_meld("7S 7D AH", rules).readings[0])


def test_a_first_that_is_given_binds_even_after_json():
    rules, aces = (
        sh.FAMILY.replace({"melds.wild_cards": "AH AD"}),
        sh.Meld("set", "9S AH AD", first="A"),
    )
    for meld in (aces, sh.from_json(sh.to_json(aces), sh.Meld), pickle.loads(pickle.dumps(aces))):
        assert sh.validate_meld(meld, rules).violations[0].code == "meld.shape"
    (kings,) = sh.validate_lay_off("KS", KINGS, ANY).readings
    assert sh.to_data(kings) == {"kind": "set", "cards": ["KS", "JK", "JK", "JK"]}


def test_it_is_told():
    state = position(
        ANY, ["KS 4C", *["2C", "3C"] * 3], phase="play", table=[(0, KINGS), (1, HEARTS)]
    )
    assert sh.describe(sh.LayOff(0, "KS", 0), state, you=0) == (
        "You add the K♠ to your set joker joker joker as K K K."
    )
    assert "joker joker joker as 5♥ 6♥ 7♥" in sh.describe(sh.view(state, 0))
    assert sh.from_json(sh.to_json(state), sh.State).table == state.table


@pytest.mark.parametrize(
    ("text", "meld"),
    [
        *[(f"lay jk jk jk {said}", KINGS) for said in ("as k", "= K", "as kings", "as K K K")],
        ("lay set of 3 jokers as kings", KINGS),
        *[(f"lay jk jk jk {said}", HEARTS) for said in ("as 5h 6h 7h", "= 5♥ 6♥ 7♥", "as 5-6-7h")],
        ("lay jk jk jk as sixes", sh.Meld("set", "JK JK JK", first="6")),
        ("lay jk jk jk = a", sh.Meld("set", "JK JK JK", first="A")),
    ],
)
def test_it_is_typed(text, meld):
    assert sh.parse_action(text, down("JK JK JK 4S")) == sh.LayMeld(0, meld)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("lay jk jk jk", 'That could mean "lay jk jk jk = 2", '),
        ("lay jk jk jk as 5h", "write AS for the ace"),
        ("lay jk jk jk as 2s 3s 4s", "write AS for the ace"),
        ("lay run jk jk jk as k", "write AS for the ace"),
    ],
)
def test_it_is_never_guessed(text, advice):
    with pytest.raises(sh.ShanghaiError, match=advice):
        sh.parse_action(text, down("JK JK JK 4S"))


def test_a_lay_down_may_state_one_of_its_melds():
    seen = sh.view(position(ANY, ["JK JK JK 9C 9D 9H 4S", "4C"], phase="play"), 0)
    lay_down = sh.LayDown(0, [KINGS, sh.Meld("set", "9C 9D 9H")])
    assert sh.parse_action("lay jk jk jk as k, 9c 9d 9h", seen) == lay_down


def test_each_choice_may_be_typed_with_no_commas():
    rules = sh.FAMILY.replace({"contracts": ["2 sets or 1 run of 6"]})
    seen = sh.view(position(rules, ["3-4-5-6-7-8H 8C 8D 3C 3D", "4C"], phase="play"), 0)
    assert len(sh.parse_action("lay 3h 4h 5h 6h 7h 8h", seen).melds) == 1
    assert len(sh.parse_action("lay 3h 3c 3d 8h 8c 8d", seen).melds) == 2
