"""What apps really pass is read rightly, or refused with what to pass instead."""

from collections import Counter

import numpy as np
import pytest

import shanghai_rules as sh
from tests.support.samples import PLAYING, RULES, one_of_each, parts
from tests.support.seeded import position

BONUS = sh.FAMILY.replace({"scoring.one_turn_bonus": 25})
HANDS = ["4C 4D 4S 9C 9D 9H KH", "2C", "3C"]


def test_a_mapping_by_seat_gives_its_values():
    assert sh.winners(sh.MAY_I, {0: 100, 2: 70, 1: 50}) == (1,)
    assert sh.winners(sh.MAY_I, Counter({0: 100, 1: 50, 2: 70})) == (1,)
    state = position(sh.MAY_I, dict(enumerate(HANDS)), buys_left={0: 2, 1: 2, 2: 1})
    assert state == position(sh.MAY_I, HANDS, buys_left=[2, 2, 1])
    assert sh.TookCard(0, 2, None).describe({2: "Cy"}) == "Seat 0 takes a card from Cy."


def test_a_counter_gives_every_copy():
    cards = Counter(sh.parse_cards("7H 7H 7S"))
    assert sh.validate_meld(cards, sh.MAY_I).readings == (sh.Meld("set", "7H 7H 7S"),)
    assert sh.score_hand(sh.MAY_I, cards) == 15
    assert len(sh.LayDown(0, Counter({sh.Meld("set", cards): 2})).melds) == 2


def test_a_mapping_with_no_counts_still_gives_its_keys():
    assert sh.validate_meld({"7H": "top", "7D": None, "7S": 1}, sh.MAY_I)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sh.winners(sh.MAY_I, {"Ann": 1, "Bo": 2}), "keys 0, 1, 2"),
        (lambda: sh.winners(sh.MAY_I, {1: 100, 2: 50}), "keys 0, 1, 2"),
        (lambda: sh.winners(sh.MAY_I, {100, 50}), "a set has no order"),
        (lambda: position(sh.MAY_I, set(HANDS)), "a set has no order"),
        (lambda: sh.Record(sh.MAY_I, 3, 7, {sh.Pass(0)}), "a set has no order"),
        (lambda: sh.simulate(sh.MAY_I, 3, 1, bots={max, min, abs}), "a set has no order"),
        (lambda: sh.score_hand(sh.MAY_I, {"7H": 2}), "a list, or a Counter"),
        (lambda: sh.Passed(0).describe("Ann"), "a name for each seat"),
        (lambda: sh.simulate(sh.MAY_I, 3, 1, executor=2), "ProcessPoolExecutor"),
        (lambda: sh.Buy(np.True_), "player must be an int"),
    ],
)
def test_what_would_be_misread_is_a_type_error(call, advice):
    with pytest.raises(TypeError, match=advice):
        call()


def test_numpy_values_are_read_as_pythons_own():
    def everything(n, yes, array):
        changes = {"buying.limit": array([3] * 7), "deal.cards": n(12), "play.new_melds": yes}
        rules = sh.MAY_I.replace(changes | {"scoring.values": {"A": n(9)}})
        game = sh.new_game(rules, n(3), seed=n(7), dealer=n(1))
        state = position(rules, HANDS, round=n(2), turn=n(1), buys_left=array([1, 2, 3]))
        values = [
            *(rules, game, state, sh.view(game, n(2)), sh.Passed(n(1))),
            sh.Record(rules, n(3), n(7), [sh.Discard(n(0), "5H", shanghai=yes)], dealer=n(1)),
            *sh.events(game, sh.DrawDiscard(n(2)), n(2)),
            sh.sample_state(sh.view(game, 0), n(1), known={n(1): "JK"}),
            sh.validate_contract(["7H 7D 7S"], rules, n(2)),
            sh.from_data(
                {"type": "discard", "player": n(1), "card": "5H", "shanghai": yes}, sh.Action
            ),
        ]
        numbers = [
            sh.winners(rules, array([3, 1, 2])),
            sh.score_hand(
                sh.FAMILY, melded="AH 2H 3H 4H", low_aces=n(1), down=yes, perfect_cut=yes
            ),
            sh.cards_needed(array(["7H", "7D"]), rules, n(1)),
            sh.meld_progress("7H", rules, size=n(4)),
        ]
        return [sh.to_json(value) for value in values], repr(numbers)

    assert everything(np.int8, np.True_, np.array) == everything(int, True, list)


@pytest.mark.parametrize(
    ("rules", "facts", "score"),
    [
        (sh.FAMILY, {}, 20),
        (sh.FAMILY.replace({"play.shanghai_calls": True}), {"down": False}, 10),
        (sh.TEN_ROUND, {"down": False, "one_turn": True}, 10),
    ],
)
def test_down_follows_from_melded_where_there_are_no_calls(rules, facts, score):
    assert sh.score_hand(rules, "KS", melded="4H 5H 6H 7H", **facts) == score


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"hand": "KS", "one_turn": True}, "still holds K♠"),
        ({"down": False, "one_turn": True}, "isn't down didn't"),
        ({"melded": "4H 5H 6H 7H", "down": False}, "can't have melded"),
    ],
)
def test_scored_facts_that_cannot_both_hold(facts, cause):
    with pytest.raises(sh.ShanghaiError, match=cause):
        sh.score_hand(BONUS, **facts)


@pytest.mark.parametrize(
    ("card", "meld", "result"),
    [
        ("9H", "5H 6H 7H JK", "5H 6H 7H JK 9H"),
        ("8H", "JK 5H 6H 7H", "JK 5H 6H 7H 8H"),
        ("9H", "8H 7H 6H 5H", "5H 6H 7H 8H 9H"),
        ("9H", ["9S", "JK", "9C"], "9C 9H 9S JK"),
    ],
)
def test_a_meld_may_be_given_as_cards_that_have_one_reading_as_written(card, meld, result):
    assert [each.cards for each in sh.validate_lay_off(card, meld, sh.MAY_I).readings] == [
        sh.parse_cards(result)
    ]
    assert position(sh.MAY_I, ["2C", "3C", "4C"], table=[(0, meld)]).down[0]


@pytest.mark.parametrize("meld", ["JK 7H 6H 5H", "7H JK JK JK"])
def test_cards_with_several_readings_are_not_guessed_at(meld):
    with pytest.raises(sh.ShanghaiError, match=r"could be Meld.* or Meld"):
        sh.validate_lay_off("8H", meld, sh.FAMILY)
    assert sh.validate_lay_off("8H", "5H 6H", sh.FAMILY).violations[0].code == "meld.size"


def test_the_actions_of_a_type_are_true_only_if_there_is_one():
    legal = sh.legal_actions(position(sh.MAY_I, HANDS, phase="play"))
    assert [bool(legal.of(kind)) for kind in (sh.LayDown, sh.LayMeld, sh.Buy)] == [1, 0, 0]
    lay_downs = legal.of(sh.LayDown)
    assert lay_downs
    assert (iter(lay_downs) is lay_downs, bool(lay_downs), len(list(lay_downs))) == (1, 1, 1)
    assert not lay_downs


class Three:
    def __index__(self):
        return 3


def test_a_whole_number_is_whatever_python_takes_as_an_index():
    assert sh.new_game(sh.MAY_I, Three(), seed=Three()) == sh.new_game(sh.MAY_I, 3, seed=3)
    assert sh.MAY_I.replace({"buying.limit": Three()}).buying.limit == 3


def test_a_value_can_be_aligned_as_its_text_can():
    values = [each for each in one_of_each().values() if not isinstance(each, Exception)]
    assert [each for each in values if f"{each:>40}" != str(each).rjust(40)] == []


def test_progresses_are_equal_just_when_every_field_is():
    one, other = (sh.meld_progress(cards, sh.MAY_I) for cards in ("5H 9S", "5H JK JK"))
    assert (one.needed, one.fits) == (other.needed, other.fits)
    assert one != other


def test_a_position_has_a_secret_seed_of_its_own():
    assert len({sh.position(sh.MAY_I, HANDS).seed for _ in range(3)}) == 3


def test_a_name_stays_on_one_line_and_inert():
    names = ["Ann\r\nBo wins.\x1b[2J\u202e", " "]
    for tell in (sh.Event.describe, lambda event, names: sh.describe(event, RULES, names=names)):
        assert tell(sh.Passed(0), names) == "Ann Bo wins.\\x1b[2J passes."
        assert tell(sh.TurnBegan(1), names) == "It is seat 1's turn."


def test_a_repr_can_be_printed_on_any_terminal():
    rules = RULES.replace({"words.set": "тройка"})
    refused = sh.validate_lay_off("2H", "9C 9D 9H", sh.MAY_I)
    wrong_shape = sh.validate_contract([], rules, 1)
    values = [*one_of_each().values(), *parts().values(), rules, rules.words, rules.round(1)]
    assert [each for each in (*values, refused, wrong_shape) if not repr(each).isascii()] == []
    assert "discard 2C" in repr(sh.legal_actions(PLAYING))


@pytest.mark.parametrize("number", [2**53, 2**64 - 1, 1 - 2**64])
def test_a_number_that_a_constructor_takes_is_read_back(number):
    action = sh.SwapJoker(number, "5H", number, at=number)
    assert sh.from_json(sh.to_json(action), sh.Action) == action


def test_a_record_of_any_length_is_read_back():
    melds = [sh.Meld("run", ["10H"] * 400)]
    record = sh.Record(sh.MAY_I, 3, 7, [sh.LayDown(0, melds)] * 4100)
    text = sh.to_json(record)
    assert len(text) > 10**7
    assert sh.from_json(text, sh.Record) == record
