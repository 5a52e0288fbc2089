"""The options that 0.1.0 lacked: reading them, storing them, and the pairs that are refused."""

import pickle

import pytest

import shanghai_rules as sh
from shanghai_rules._formats.rules_file import rules_file
from shanghai_rules._options.declarations import ABSENT, OPTIONS
from tests.support.seeded import position

TWOS, SWAPS = {"melds.wild_twos": True}, {"play.joker_swap": "runs"}


@pytest.mark.parametrize(
    "text",
    [
        "deal.decks = { 4 = 2, 8 = 3 }",
        'deal.decks = { "8" = "three", 4 = 2.0 }',
        "[deal.decks]\n4 = 2\n8 = 3",
    ],
)
def test_a_table_by_the_number_of_players(text):
    rules = sh.parse_rules(f'base = "may-i"\nname = "may-i"\n{text}')
    assert rules == sh.MAY_I.replace({"deal.decks": {4: 2, 8: 3}})
    assert (rules.deal.decks, len(rules.pack(4)), len(rules.pack(5))) == ({4: 2, 8: 3}, 108, 162)
    assert sh.to_data(rules)["deal"]["decks"] == {"4": 2, "8": 3}
    assert sh.parse_rules(rules_file(rules)) == pickle.loads(pickle.dumps(rules)) == rules
    assert "2 decks for 3 or 4 players and 3 decks for 5 players" in sh.rulebook(rules)
    wider = rules.replace({"deal.decks": {4: 2, 12: 3}, "deal.max_players": 8})
    assert "3 decks for 5 to 8 players" in sh.rulebook(wider)


@pytest.mark.parametrize(
    ("changes", "key", "said"),
    [
        ({"deal.decks": {4: 3, 8: 2}}, "deal.decks", "never fall"),
        ({"deal.decks": {4: 2}}, "deal.decks", "reaches deal.max_players, 5"),
        ({"deal.jokers": {4: 2}}, "deal.jokers", "reaches deal.max_players, 5"),
        ({"deal.decks": {4: 2, "4": 2, 8: 3}}, "deal.decks", "each number of players once"),
        ({"deal.decks": {"2-4": 2}}, "deal.decks", "a number of players"),
        ({"deal.decks": {}}, "deal.decks", "such as { 4 = 2, 8 = 3 }"),
        ({"deal.decks": {5: 1}}, "deal.decks", "to each of 5 players"),
        ({"melds.natural_twos": "in-sets"}, "melds.natural_twos", "melds.wild_twos"),
        (
            TWOS | {"melds.natural_twos": "never", "melds.ace": "low"},
            "melds.natural_twos",
            "melds.ace",
        ),
        (
            TWOS | {"melds.natural_twos": "never", "contracts": ["1 run of 13"]},
            "contracts",
            "over 12",
        ),
        (
            SWAPS | {"play.swapped_joker": "relaid", "play.swap_who": "anyone"},
            "play.swapped_joker",
            "play.swap_who",
        ),
        (
            {"play.joker_swap": "runs-and-sets", "play.swapped_joker": "slides"},
            "play.swapped_joker",
            "sets have no ends",
        ),
        ({"buying.per": "carried", "buying.limit": "unlimited"}, "buying.per", "buying.limit"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(changes, key, said):
    with pytest.raises(sh.RulesError) as caught:
        sh.MAY_I.replace(changes)
    assert [(each.key, said in each.allowed) for each in caught.value.problems] == [(key, True)]


def test_carried_buys_count_toward_a_contract_and_may_be_stored():
    changes = {"contracts": ["2 sets", "2 sets", "4 runs"], "buying.limit": 1, "buying.penalty": 1}
    with pytest.raises(sh.RulesError, match="a hand can hold"):
        sh.FAMILY.replace(changes)
    rules = sh.FAMILY.replace(changes | {"buying.per": "carried"})
    state = position(rules, ["5H", "2C"], round=3, buys_left=[3, 0])
    assert sh.from_json(sh.to_json(state), sh.State) == state
    with pytest.raises(sh.ShanghaiError, match="from 0 to 2"):
        position(rules, ["5H", "2C"], round=2, buys_left=[3, 0])


def test_a_meld_that_has_outgrown_its_limits_loads_only_where_it_could_have():
    loose = sh.MAY_I.replace({"melds.limits_on_lay_offs": False})
    data = sh.to_data(position(loose, ["5H", "2C", "3C"], table=[(0, "9C 9D JK JK")]))
    assert sh.from_data(data, sh.State).table[0].meld == sh.Meld("set", "9C 9D JK JK")
    del data["rules"]["melds"]["limits_on_lay_offs"]
    with pytest.raises(sh.FormatError, match=r"table\[0\].meld: this meld is illegal"):
        sh.from_data(data, sh.State)
    with pytest.raises(sh.ShanghaiError, match=r"meld\.jokers"):
        position(loose, ["5H", "2C", "3C"], table=[(0, "9C JK JK")])


def test_what_uses_nothing_new_is_written_as_it_was():
    spelled_out = sh.MAY_I.replace({key: OPTIONS[key].write(ABSENT[key]) for key in ABSENT})
    assert sh.to_json(spelled_out) == sh.to_json(sh.MAY_I)
    assert [key for key in ABSENT if f'"{key.partition(".")[2]}"' in sh.to_json(sh.MAY_I)] == []
    assert list(sh.to_data(sh.SwapJoker(0, "6H", 1))) == ["type", "player", "card", "target", "at"]
    assert "cutter" not in sh.to_data(sh.opening_events(sh.new_game(sh.FAMILY, 3), 0)[0])


def test_a_swap_that_moves_the_wild_card_tells_of_both_and_is_stored():
    rules = sh.MAY_I.replace(SWAPS | {"play.swapped_joker": "slides"})
    state = position(rules, ["6H KS", "2C", "3C"], phase="play", table=[(0, "5H JK 7H 8H")])
    swap = sh.SwapJoker(0, "6H", 0, at=1, onto=0, end="low")
    assert sh.validate_action(state, sh.SwapJoker(0, "6H", 0, end="low")).readings == (swap,)
    assert sh.from_json(sh.to_json(swap), sh.Action) == swap
    assert [type(each) for each in sh.events(state, swap, 1)] == [sh.SwappedJoker, sh.LaidOff]


def test_the_player_on_the_right_is_told_of_and_paid_for_the_cut():
    rules = sh.FAMILY.replace({"deal.cutter": "right", "ending.turn_limit": 1})
    state = sh.new_game(rules, 4, seed=1)
    dealt = sh.opening_events(state, None)[0]
    assert sh.from_json(sh.to_json(dealt), sh.Event) == dealt
    assert str(dealt).startswith("Seat 3 makes a perfect cut. Seat 0 deals")
    assert sh.describe(dealt, state, you=3).startswith("You make a perfect cut. Seat 0 deals")
    state = sh.apply(sh.apply(state, sh.DrawDiscard(1)), sh.Discard(1, dealt.card))
    plain = [sh.score_hand(rules, hand) for hand in state.hands]
    assert [total - each for total, each in zip(state.totals, plain, strict=True)] == [0, 0, 0, 50]


def test_after_the_draw_the_stock_card_comes_before_the_asking():
    rules = sh.FAMILY.replace({"buying.window": "after-draw"})
    state = position(rules, ["5H", "2C", "3C"], discards="4D 9D")
    told = [sh.events(state, action(0), None) for action in (sh.DrawStock, sh.DrawDiscard)]
    assert [[type(each) for each in events] for events in told] == [
        [sh.Declined, sh.DrewStock],
        [sh.DrewDiscard, sh.Uncovered],
    ]


def test_a_player_who_melded_a_joker_is_not_clean():
    rules = sh.FAMILY.replace({"scoring.one_turn_clean_bonus": 50})
    with pytest.raises(sh.ShanghaiError, match="isn't clean"):
        sh.score_hand(rules, melded="9C 9D JK", one_turn=True, clean=True)


def test_a_contract_that_the_pack_cannot_make_is_refused_where_it_cannot():
    changes = {"contracts": ["5 runs of 8"], "buying.limit": 99, "deal.cards": 6}
    changes |= {"deal.max_players": 3, "deal.jokers": 0}
    with pytest.raises(sh.RulesError, match='"5 runs of 8" in round 1'):
        sh.TEN_ROUND.replace(changes | {"deal.decks": 1})
    rules = sh.TEN_ROUND.replace(changes | {"deal.decks": {2: 1, 3: 2}})
    assert sh.new_game(rules, 3).players == 3
    with pytest.raises(sh.ShanghaiError, match="can't be played by 2"):
        sh.new_game(rules, 2)
