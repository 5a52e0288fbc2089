"""`new_game`, `position`, `view`, making actions, and scores for real cards."""

import itertools
import re
from collections import Counter

import pytest

import shanghai_rules as sh
from shanghai_rules._game.chance import Stream
from spec.tools.implementations import Library, Model
from tests.support.play import after
from tests.support.seeded import position

NINES = sh.Meld("set", "9C 9D 9H")
HANDS = ["5H 6H", "2C", "3C"]
STATE = position(sh.MAY_I, HANDS, phase="play", table=[(0, NINES)])
UNLIMITED = sh.MAY_I.replace({"buying.limit": "unlimited"})


def test_a_number_as_a_seed_means_its_decimal_text():
    assert sh.new_game(sh.MAY_I, 4, seed=-7) == sh.new_game(sh.MAY_I, 4, seed="-7")
    assert sh.new_game(sh.MAY_I, 4, seed=2**2048 - 1).seed == str(2**2048 - 1)
    assert sh.new_game(sh.MAY_I, 4, seed="é" * 10_000).seed == "é" * 10_000


def test_with_no_seed_it_is_128_secret_bits():
    one, other = sh.new_game(sh.MAY_I, 4), sh.new_game(sh.MAY_I, 4)
    assert re.fullmatch("[0-9a-f]{32}", one.seed)
    assert one.seed != other.seed
    assert not re.search(f"{one.seed}|hands|stock", repr(one))


def test_a_named_dealer_gets_no_draw():
    for dealer in range(4):
        state = sh.new_game(sh.TEN_ROUND, 4, seed=7, dealer=dealer)
        assert (state.dealer, state.turn) == (dealer, (dealer + 1) % 4)


def test_the_draw_for_dealer_and_the_cut_agree_with_the_model():
    rules = sh.TEN_ROUND.replace({"deal.perfect_cut_bonus": 10})
    ours, theirs = Library(rules), Model(rules)
    games = [ours.data(ours.new(4, str(seed))) for seed in range(120)]
    assert games == [theirs.data(theirs.new(4, str(seed))) for seed in range(120)]
    assert {(game["dealer"], game["perfect_cut"]) for game in games} >= {(0, True), (3, False)}


def test_each_reshuffle_has_its_own_stream():
    pack, theirs = sh.FAMILY.pack(2), Model(sh.FAMILY)
    state = position(sh.FAMILY, [pack[:50], pack[50:100]], discards=pack[100:], buys_left=[0, 0])
    data = theirs.load(Library(sh.FAMILY).data(state))
    for _ in range(32):
        action = sh.bots.passive(sh.view(state, state.turn), None)
        state, data = sh.apply(state, action), theirs.apply(data, sh.to_data(action))
    assert state.reshuffles == 3
    assert sh.to_data(state) == data


def test_a_word_at_the_edge_of_the_fair_range_is_passed_over():
    stream = Stream("", "", 0)
    stream._words = iter([2**32 - 1, 2**32 - 2])
    assert stream.below(3) == 2


def test_a_deal_does_not_depend_on_earlier_play():
    def second_round(hands):
        return after(position(sh.MAY_I, hands, phase="play"), sh.Discard(0, "5H"), sh.Deal(0))

    assert second_round(["5H", "2C", "3C"]).hands == second_round(["5H", "KD", "JK"]).hands


def test_the_shuffle_favours_no_order():
    orders = Counter(Stream("fair", "deal", 1, n).shuffled(sh.CARDS[:3]) for n in range(6000))
    assert len(orders) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 15.1  # chi-squared, 1%


def test_a_position():
    state = position(
        sh.MAY_I,
        ["6H 5H", "2C", "3C"],
        round=3,
        turn=2,
        table=[[1, NINES]],
        discards="4D 9S",
        stock="QD KD",
        buys_left=iter([0, 1, 2]),
        seed="x",
    )
    data = sh.to_data(state)
    expected = {
        "round": 3,
        "turn": 2,
        "to_act": 2,
        "dealer": 1,
        "phase": "draw",
        "step": 0,
        "seed": "x",
        "offer": "9S",
        "discarded_by": [None, 1],
        "down": [False, True, False],
        "buys_left": [0, 1, 2],
        "results": [],
        "totals": [0, 0, 0],
        "perfect_cut": False,
    }
    assert {key: data[key] for key in expected} == expected
    assert (data["hands"][0], data["stock"][-2:]) == (["5H", "6H"], ["QD", "KD"])
    under = state.stock[:-2]
    assert under == Stream("x", "position", 3).shuffled(sorted(under))
    assert sh.from_data(data, sh.State) == state


def test_a_positions_defaults():
    state = position(UNLIMITED, HANDS, phase="play", discards="9S", buys_left=[None] * 3)
    assert (state.round, state.turn, state.seed, state.offer) == (1, 0, "0", None)
    assert state.buys_left == (None,) * 3
    assert position(sh.MAY_I, HANDS).phase == "draw"
    by_round = sh.MAY_I.replace({"buying.limit": [1, 2, 3, 4, 5, 6, 7]})
    assert position(by_round, HANDS, round=4).buys_left == (4, 4, 4)


def setting_up(**options):
    return lambda: position(sh.MAY_I, options.pop("hands", HANDS), **options)


TWO_CANNOT_BUY = sh.TEN_ROUND.replace({"buying.own_discard": False})
BAD_VALUES = [
    (lambda: sh.new_game(sh.MAY_I, 2), "may-i is for 3 to 5 players, not 2."),
    (lambda: sh.new_game(sh.MAY_I, 10**5000), "players is far too large."),
    (lambda: sh.new_game(TWO_CANNOT_BUY, 2), "ten-round can't be played by 2: round 8 needs a buy"),
    (lambda: sh.new_game(sh.MAY_I, 3, dealer=3), "dealer must be from 0 to 2, not 3."),
    (lambda: sh.new_game(sh.MAY_I, 3, seed="x" * 10_001), "The seed is over 10,000 characters"),
    (lambda: sh.new_game(sh.MAY_I, 3, seed=2**2048), "A seed that is a number has 2,048 bits at"),
    (lambda: sh.new_game(sh.MAY_I, 3, seed="\ud800"), "The seed isn't valid Unicode text."),
    (setting_up(hands=["5H", "2C"]), "may-i is for 3 to 5 players, not 2."),
    (setting_up(hands=itertools.repeat("5H")), "hands has more than 400 items"),
    (setting_up(hands=["5H", "", "2C"]), "The hand of seat 1 is empty"),
    (setting_up(stock="5H 5H"), "The pack has only 2 of the 5♥, and this needs 3."),
    (setting_up(round=8), "There is no round 8: may-i has 7 rounds"),
    (setting_up(turn=3), "turn must be from 0 to 2, not 3."),
    (setting_up(phase="buy"), 'A position\'s phase must be "draw" or "play", not "buy".'),
    (setting_up(phase="x"), "phase must be"),
    (setting_up(table=[(3, NINES)]), "An owner must be from 0 to 2, not 3."),
    (setting_up(table=[(0, NINES)] * 401), "table has more than 400 items"),
    (
        setting_up(table=[(0, sh.Meld("run", "9C 9D"))]),
        "Meld('run', '9C 9D') can't be on the table",
    ),
    (setting_up(buys_left=[1, 1]), "buys_left has 2 values for 3 players."),
    (setting_up(buys_left=[1] * 401), "buys_left has more than 400 items"),
    (setting_up(buys_left=[1, 1, 3]), "Each of buys_left must be from 0 to 2, not 3."),
    (
        lambda: position(UNLIMITED, HANDS, buys_left=[1, 1, 1]),
        "Buys are unlimited in this round",
    ),
    (lambda: sh.view(STATE, -1), "seat must be from 0 to 2, not -1."),
    (lambda: sh.events(STATE, sh.Discard(0, "5H"), 3), "seat must be from 0 to 2, not 3."),
    (lambda: sh.claims(STATE, 3), "seat must be from 0 to 2, not 3."),
    (lambda: sh.settle_claims(STATE, itertools.repeat(sh.Buy(1))), "claims has more than 10,000"),
    (lambda: sh.LayOff(0, "5H", 0, end="top"), 'end must be "low" or "high", not "top".'),
    (lambda: sh.LayDown(0, [sh.Meld("set", "5H " * 200)] * 2 + [NINES]), "There are more than 400"),
    (lambda: sh.LayDown(0, itertools.repeat(NINES)), "melds has more than 400 items"),
    (lambda: sh.apply(STATE, sh.LayOff(0, "5H", 2**40)), "There is no meld 1099511627777"),
    (lambda: sh.score_hand(sh.MAY_I, "5H 5H", melded="5H"), "The pack has only 2 of the 5♥"),
    (
        lambda: sh.score_hand(sh.FAMILY, melded="AH 3H 4H", low_aces=2),
        "low_aces must be from 0 to 1",
    ),
    (lambda: sh.winners(sh.MAY_I, []), "totals is empty: give one for each player."),
    (lambda: sh.winners(sh.MAY_I, itertools.repeat(1)), "totals has more than 400 items"),
    (lambda: sh.preset("gin"), 'There is no variant "gin": choose "ten-round", "may-i" or'),
]
WRONG_TYPES = [
    (lambda: sh.new_game(sh.MAY_I, 4.0), "players must be an int, not float."),
    (lambda: sh.new_game(sh.MAY_I, 4, seed=True), "seed must be text or an int, not bool."),
    (lambda: sh.new_game(sh.MAY_I, 4, seed=1.5), "seed must be text or an int, not float."),
    (setting_up(hands="5H 2C 3C"), "hands must be a list, not str."),
    (
        setting_up(table=[NINES]),
        "Each item of table must be a pair of an owner and a meld, not Meld.",
    ),
    (setting_up(table=[(0, NINES, 1)]), "Each item of table must be a pair"),
    (setting_up(table=[(0, 9)]), "Cards must be text, or an iterable of cards, not int."),
    (lambda: sh.view(STATE, True), "seat must be an int, not bool."),
    (lambda: sh.view(sh.view(STATE, 0), 0), "state must be a State, not View."),
    (lambda: sh.apply(sh.view(STATE, 0), sh.Pass(0)), "state must be a State, not View."),
    (lambda: sh.events(None, sh.Pass(0), 0), "state must be a State, not NoneType."),
    (lambda: sh.settle_claims(None, []), "state must be a State, not NoneType."),
    (lambda: sh.settle_claims(STATE, ["buy"]), "action must be an Action"),
    (lambda: sh.apply(STATE, "pass"), "action must be an Action, such as DrawStock(0), not str."),
    (lambda: sh.legal_actions(1), "The game must be a State or a View, not int."),
    (
        lambda: sh.legal_actions(STATE).of(int),
        "kind must be a type of action, such as Discard, not type.",
    ),
    (lambda: sh.DrawStock(True), "player must be an int, not bool."),
    (lambda: sh.LayOff(0, "5H", 1.0), "target must be an int, not float."),
    (lambda: sh.LayOff(0, 5, 1), "A card must be a Card or text, not int."),
    (lambda: sh.SwapJoker(0, "5H", 1, at="1"), "at must be an int, not str."),
    (lambda: sh.Discard(0, "5H", shanghai=1), "shanghai must be a bool, not int."),
    (lambda: sh.LayMeld(0, "9C 9D 9H"), "meld must be a Meld, not str."),
    (lambda: sh.LayDown(0, NINES), "melds must be a list, not Meld."),
    (lambda: sh.score_hand(sh.MAY_I, down=1), "down must be a bool, not int."),
    (lambda: sh.score_hand(sh.MAY_I, perfect_cut=1), "perfect_cut must be a bool, not int."),
    (lambda: sh.score_hand(sh.MAY_I, one_turn=1), "one_turn must be a bool, not int."),
    (lambda: sh.winners(sh.MAY_I, ["1"]), "A total must be an int, not str."),
]


@pytest.mark.parametrize(
    ("error", "call", "message"),
    [(sh.ShanghaiError, *row) for row in BAD_VALUES] + [(TypeError, *row) for row in WRONG_TYPES],
    ids=range(len(BAD_VALUES + WRONG_TYPES)),
)
def test_bad_input_names_its_cause(error, call, message):
    with pytest.raises(error, match=f"^{re.escape(message)}"):
        call()


def test_a_lay_down_at_the_card_limit_can_be_made():
    assert len(sh.LayDown(0, [sh.Meld("set", "5H " * 200)] * 2).melds) == 2


def test_a_bonus_is_given_only_when_it_is_asked_for():
    rules = sh.FAMILY.replace({"scoring.one_turn_bonus": 25})
    assert sh.score_hand(rules, "5H", melded="AH 2H 3H 4H") == 20


def test_the_dealer_gets_the_bonus_for_a_perfect_cut():
    rules = sh.FAMILY.replace({"ending.turn_limit": 1})
    state = next(
        game for seed in range(99) if (game := sh.new_game(rules, 2, seed=seed)).perfect_cut
    )
    state = after(state, sh.DrawDiscard(1), sh.Discard(1, state.offer))
    plain = [sh.score_hand(rules, hand) for hand in state.hands]
    assert state.totals == (plain[0] + 50, plain[1])


def test_a_verdict_has_readings_or_violations_and_an_empty_tuple_for_the_other():
    for verdict in (
        sh.validate_action(STATE, sh.Discard(0, "5H")),
        sh.validate_meld(NINES, sh.MAY_I),
        sh.validate_lay_off("9S", NINES, sh.MAY_I),
        sh.validate_contract([NINES, "4C 4D 4S"], sh.MAY_I, 1),
    ):
        assert (verdict.ok, len(verdict.readings), verdict.violations) == (True, 1, ())
    for verdict in (
        sh.validate_action(STATE, sh.Pass(0)),
        sh.validate_meld("", sh.MAY_I),
        sh.validate_lay_off("8S", NINES, sh.MAY_I),
        sh.validate_contract([NINES], sh.MAY_I, 1),
        sh.validate_contract([NINES, "9S"], sh.MAY_I, 1),
        sh.validate_contract([NINES] * 3, sh.MAY_I, 4),
        sh.validate_contract([NINES] * 2, sh.MAY_I, 1),
    ):
        assert (verdict.ok, verdict.readings, len(verdict.violations)) == (False, (), 1)
