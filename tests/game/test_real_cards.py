"""The score pad, scoring by ranks, and a game that begins at a later round."""

import json
import pickle
import random
from contextlib import suppress
from pathlib import Path

import pytest

import shanghai_rules as sh
from tests.support.play import steps, whole_game

NAMES = ["Ann", "Bo", "Cy"]
PAD = sh.Scorepad(sh.MAY_I, NAMES)
SHORT = {"contracts": ["2 sets", "1 set, 1 run", "2 sets", "3 runs"], "ending.turn_limit": 12}
TABLES = [
    sh.MAY_I.replace(SHORT),
    sh.FAMILY.replace(SHORT | {"buying.limit": [1, "unlimited", 0, 2]}),
    sh.TEN_ROUND.replace(SHORT | {"buying.limit": 1, "ending.last_card": "discard"}),
    sh.MAY_I.replace(SHORT | {"buying.per": "carried", "buying.limit": [2, 0, 1, 3]}),
]
FIXTURES = Path(__file__).parents[1] / "fixtures"


def through_json(value):
    return sh.from_json(sh.to_json(value), type(value))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", TABLES)
def test_a_pad_agrees_with_a_real_game_at_every_step(rules, seed):
    start = sh.new_game(rules, 3, seed=seed)
    pad, bought = sh.Scorepad(rules, NAMES, dealer=start.dealer), 0
    for before, action, state in steps(start, random.Random(seed), whim=0.6):
        if isinstance(action, sh.Buy):
            pad, bought = pad.buy(action.player), bought + 1
        for result in state.results[len(before.results) :]:
            pad = through_json(pad.end_round(result.scores))
        assert (pad.totals, pad.winners, pad.is_over) == (
            state.totals,
            state.winners,
            state.is_over,
        )
        if state.phase != "round-over":
            assert (pad.round, pad.dealer, pad.buys_left) == (
                state.round,
                state.dealer,
                state.buys_left,
            )
            assert pad.contract == rules.round(state.round).contract
    assert bought
    assert pad.scores == tuple(result.scores for result in state.results)


def test_a_buy_is_refused_by_the_rule_and_no_pad_changes():
    spent = PAD.buy(1).buy(1)
    with pytest.raises(sh.IllegalAction) as refusal:
        spent.buy(1)
    (violation,) = refusal.value.violations
    assert (violation.code, violation.params) == ("buy.limit", {"limit": 2, "per": "round"})
    assert (PAD.buys_left, spent.buys_left) == ((2, 2, 2), (2, 0, 2))


def test_a_finished_pad_takes_only_corrections():
    pad = sh.Scorepad(sh.MAY_I.replace({"contracts": ["2 sets"]}), NAMES).end_round(
        {2: 9, 0: 5, 1: 5}
    )
    assert (pad.round, pad.dealer, pad.winners) == (1, 0, (0, 1))
    assert pad.correct(1, 2, -5).winners == (2,)
    for call in (lambda: pad.buy(0), lambda: pad.end_round([0, 0, 0])):
        with pytest.raises(sh.IllegalAction, match=r"game\.over"):
            call()


def test_a_correction_changes_only_that_score():
    pad = PAD.end_round([0, 5, 10]).end_round([20, 0, 30]).buy(2)
    mended = pad.correct(1, 1, 50)
    assert (mended.scores, mended.totals) == (((0, 50, 10), (20, 0, 30)), (20, 50, 40))
    assert mended.correct(1, 1, 5) == pad


@pytest.mark.parametrize(
    ("call", "error", "said"),
    [
        (lambda: sh.Scorepad(sh.MAY_I, "Ann"), TypeError, "names must be a list"),
        (lambda: sh.Scorepad(sh.MAY_I, {*NAMES}), TypeError, "no order"),
        (lambda: sh.Scorepad(sh.MAY_I, [1, 2, 3]), TypeError, "A name must be"),
        (lambda: sh.Scorepad(sh.MAY_I, NAMES[:2]), sh.ShanghaiError, "3 to 5 players"),
        (lambda: sh.Scorepad(sh.MAY_I, NAMES, dealer=3), sh.ShanghaiError, "dealer must be"),
        (lambda: PAD.buy(-1), sh.ShanghaiError, "seat must be from 0 to 2"),
        (lambda: PAD.end_round([0, 5]), sh.ShanghaiError, "2 values for 3 players"),
        (lambda: PAD.end_round([0, 5, "KH"]), TypeError, "A score must be an int"),
        (lambda: PAD.end_round(dict.fromkeys(NAMES, 0)), TypeError, "keys 0, 1, 2"),
        (lambda: PAD.correct(1, 0, 5), sh.ShanghaiError, "Round 1 hasn't been scored"),
        (lambda: PAD.correct(0, 0, 5), sh.ShanghaiError, "There is no round 0"),
        (lambda: sh.new_game(sh.MAY_I, 3, round=8), sh.ShanghaiError, "There is no round 8"),
        (lambda: sh.new_game(sh.MAY_I, 4, totals=PAD.totals), sh.ShanghaiError, "3 values for 4"),
        (lambda: sh.new_game(sh.MAY_I, 3, buys_left=[3, 0, 0]), sh.ShanghaiError, "from 0 to 2"),
        (lambda: sh.Record(sh.MAY_I, 3, 0, [], round=8), sh.ShanghaiError, "There is no round 8"),
        (lambda: sh.Record(sh.MAY_I, 3, 0, [], totals=[5]), sh.ShanghaiError, "1 value for 3"),
    ],
)
def test_a_mistake_is_named(call, error, said):
    with pytest.raises(error, match=said):
        call()


@pytest.mark.parametrize(
    "edit",
    [
        *({"round": 3}, {"totals": [0, 0, 0]}, {"dealer": 3}, {"buys_left": [2, 3, 2]}),
        *({"scores": [[0, 5]]}, {"scores": [[0, 0, 0]] * 8}, {"names": ["Ann"]}, {"turn": 0}),
    ],
)
def test_an_edited_pad_is_refused_at_the_edit(edit):
    with pytest.raises(sh.FormatError) as error:
        sh.from_data(sh.to_data(PAD.end_round([0, 5, 10])) | edit, sh.Scorepad)
    assert error.value.path.startswith(f"$.{next(iter(edit))}")


@pytest.mark.parametrize("rules", TABLES)
def test_a_game_taken_over_at_any_deal_goes_on_as_it_would_have(rules):
    game = whole_game(rules, 3)
    deals = [at for at, (_, action, _) in enumerate(game) if isinstance(action, sh.Deal)]
    assert len(deals) == 3
    for at in deals:
        before, _, dealt = game[at]
        start = {"round": dealt.round, "totals": before.totals, "buys_left": dealt.buys_left}
        record = sh.Record(
            rules, 3, dealt.seed, [action for _, action, _ in game[at + 1 :]], **start
        )
        first, *_, last = [*sh.replay(through_json(record))] * 2
        assert first == sh.new_game(rules, 3, seed=dealt.seed, **start) == through_json(first)
        assert (first.hands, first.dealer, first.phase) == (dealt.hands, dealt.dealer, dealt.phase)
        assert sh.opening_events(first, 0) == sh.events(before, game[at][1], 0)
        assert (last.totals, last.winners) == (game[-1][2].totals, game[-1][2].winners)
        assert pickle.loads(pickle.dumps(last)) == last
        assert through_json(sh.view(last, 1)).totals == last.totals


def test_opening_totals_are_written_only_where_there_are_some():
    plain = sh.new_game(sh.MAY_I, 3, seed=1)
    assert sh.new_game(sh.MAY_I, 3, seed=1, totals=[0, 0, 0]) == plain
    assert "opening_totals" not in sh.to_data(plain)
    assert "totals" not in sh.to_data(sh.Record(sh.MAY_I, 3, 1, [], totals=[0, 0, 0]))
    assert sh.to_data(sh.new_game(sh.MAY_I, 3, totals=[0, 5, 0]))["opening_totals"] == [0, 5, 0]


def test_what_0_2_0_stored_opens_whole():
    lines = (FIXTURES / "stored-0.2.0.jsonl").read_text(encoding="utf-8").splitlines()
    pad, record, state = map(sh.from_json, lines, (sh.Scorepad, sh.Record, sh.State))
    assert [sh.to_data(each) for each in (pad, record, state)] == [*map(json.loads, lines)]
    assert [*sh.replay(record)][-1] == state
    assert (record.round, record.totals) == (pad.round, pad.totals) == (3, (20, 5, 40))


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        *(("K K 7 A", 45), ("k, q and ten", 30), ("J JK", 60), ("7 8H joker", 65), ("4-5-6", 15)),
        *((["K", "10", "JK"], 70), ("K 2, joker", 65), ("KH 2 jokers", 110), ("K " * 8, 80)),
        *(("3, KS", 15), ("3h ks", 15), ("Q ks", 20)),
    ],
)
def test_ranks_alone_are_scored(hand, score):
    assert sh.score_hand(sh.MAY_I, hand) == score


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("K 2 jokers", "could be a card or a count"),
        ("two jokers, K", "could be a card or a count"),
        ("3 Ks", "could be a card or a count"),
        ("K two 10s", "could be a card or a count"),
        ("3-6", "could mean a range"),
        ("K 3H-6H", "every rank of a run"),
        ("0", "Can't read"),
        ("25", "Can't read"),
        ("2 kings", "Can't read"),
        ("KH " + "K " * 8, "only 8 cards of the rank K, and this has 9"),
    ],
)
def test_ranks_that_are_unclear_or_too_many_are_refused(hand, said):
    with pytest.raises(sh.ShanghaiError, match=said):
        sh.score_hand(sh.MAY_I, hand)


def test_only_scoring_takes_ranks_alone():
    assert sh.score_hand(sh.FAMILY, "K", melded="A 2 3 4", low_aces=1) == 20
    with pytest.raises(sh.CardError, match="give it a suit"):
        sh.validate_meld("K K K", sh.MAY_I)


@pytest.mark.parametrize(
    "hand", ["a joker", "a king and a 7", "K*2", "K * 2", "2 joker", "two king", "2 KH", "K (2)"]
)
def test_a_word_or_a_number_that_may_be_no_card_is_refused(hand):
    with pytest.raises(sh.CardError):
        sh.score_hand(sh.MAY_I, hand)


def test_ranks_that_can_only_be_cards_are_scored():
    hands = "K 2 JK", "2, joker", "A 7", "k a", "9 joker", "2 3 4 10", "ace king"
    assert [sh.score_hand(sh.MAY_I, hand) for hand in hands] == [65, 55, 25, 30, 60, 25, 30]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"melded": "A 2 3 4 K K K"}, "give low_aces"),
        ({"melded": ["AH 2H 3H 4H"], "low_aces": 0}, "from 1 to 1"),
        ({"melded": ["AH 2H 4H"]}, "isn't a meld"),
        ({"melded": ["AH JK JK JK"]}, "could be"),
    ],
)
def test_melded_cards_are_not_guessed_at(facts, cause):
    with pytest.raises(sh.ShanghaiError, match=cause):
        sh.score_hand(sh.FAMILY, **facts)


def test_a_score_from_the_cards_alone_is_the_games_or_none():
    settled = 0
    for seed in (1, 2, 3):
        for _, _, state in whole_game(sh.FAMILY, 4, seed):
            for seat in range(4) if state.phase == "round-over" else ():
                cards = sorted(
                    card
                    for laid in state.table
                    for card, player in zip(laid.meld.cards, laid.played_by, strict=True)
                    if player == seat
                )
                facts = {"melded": cards, "perfect_cut": state.perfect_cut and seat == state.dealer}
                with suppress(sh.UnsettledError):
                    found = sh.score_hand(state.rules, state.hands[seat], **facts)
                    assert found == state.results[-1].scores[seat]
                    settled += any(card.rank == "A" for card in cards)
    assert settled


RED_ACES = sh.FAMILY.replace({"scoring.values": {"AH AD": 1}})


def test_a_bare_rank_is_refused_just_where_its_suit_would_count():
    for asked in ({"hand": "K A"}, {"melded": "9 9 9 A", "low_aces": 0}):
        with pytest.raises(sh.CardError, match="rank A don't all score alike"):
            sh.score_hand(RED_ACES, **asked)
    assert sh.score_hand(RED_ACES, "K AH") == -11
    assert sh.score_hand(RED_ACES, "A", melded="9 9 9") == 15


def test_aces_of_different_worth_can_be_named_as_low():
    melded = "9C 9D 9H AH AS"
    with pytest.raises(sh.UnsettledError, match="which of the aces"):
        sh.score_hand(RED_ACES, melded=melded, low_aces=1)
    assert [sh.score_hand(RED_ACES, melded=melded, low_aces=a) for a in ("AH", "AS")] == [31, 21]
    for cards, named in ((melded, "AC"), (melded, "9C"), (["AS 2S 3S 4S", "AH"], "AH")):
        with pytest.raises(sh.ShanghaiError, match="can't be just the low aces"):
            sh.score_hand(RED_ACES, melded=cards, low_aces=named)


def test_the_pad_knows_who_cuts():
    rules = sh.FAMILY.replace({"deal.cutter": "right"})
    assert sh.Scorepad(rules, ["Ann", "Bo", "Cy"]).cutter == 2
