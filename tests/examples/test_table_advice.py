"""What the table says of picked cards and of trays."""

import pytest

import shanghai_rules as sh
from examples.table.advice import advice, arranged
from tests.support.seeded import position

from .table_server import ALL_WILD, CHOICE, NAMES, NINES


def advise(*trays, picked="", spare="KC", round=3, choice=0, rules=sh.MAY_I):
    """Advice for a player who holds just these cards."""
    hand = [card.partition("/")[0] for card in " ".join([*trays, picked, spare]).split()]
    seen = sh.view(position(rules, [hand, "2C", "3C"], round=round, phase="play"), 0)
    return advice(seen, 0, NAMES, picked.split(), [(tray.split(), choice) for tray in trays])


def test_advice_follows_a_lay_down_as_it_is_picked():
    state = position(sh.MAY_I, ["4C 4D 4S 5H 6H 7H JK KS", "2C", "3C"], round=2, phase="play")
    seen, book, run = sh.view(state, 0), ["4C", "4D", "4S"], ["5H", "6H", "7H", "JK"]

    begun = advice(seen, 0, NAMES, ["4S"], [(book[:2], 0), (["5H", "KS"], 0)])
    assert [tray["spoilt"] for tray in begun["trays"]] == [False, True]
    assert begun["trays"][0]["note"] == "It needs the 4♣, the 4♦, the 4♥, the 4♠ or a joker."
    assert [tray["takes_picked"] for tray in begun["trays"]] == [True, False]
    assert begun["moves"] == []

    for choice, cards in enumerate(["5H 6H 7H JK", "JK 5H 6H 7H"]):
        lay_down = sh.LayDown(0, [sh.Meld("set", book), sh.Meld("run", cards)])
        assert advice(seen, 0, NAMES, [], [(book, 0), (run, choice)])["moves"] == [
            sh.to_data(lay_down)
        ]


def test_advice_says_why_good_melds_are_not_a_lay_down():
    state = position(sh.MAY_I, ["4C 4D 4S 4C 4D 4S KS", "2C", "3C"], phase="play")
    told = advice(sh.view(state, 0), 0, NAMES, [], [(["4C", "4D", "4S"], 0)] * 2)
    assert told["moves"] == []
    assert "rank" in told["trays"][1]["note"]


def test_advice_offers_a_new_meld_only_where_the_rules_do():
    def offered(rules):
        state = position(rules, ["2C", "4C 4D 4S KS", "3C"], turn=1, phase="play", table=[NINES])
        return advice(sh.view(state, 1), 1, NAMES, ["4C", "4D", "4S"], [])["moves"]

    assert offered(sh.TEN_ROUND) == [sh.to_data(sh.LayMeld(1, sh.Meld("set", "4C 4D 4S")))]
    assert offered(sh.MAY_I) == []


@pytest.mark.parametrize(
    ("tray", "note", "blamed", "fits"),
    [
        ("AS 2S 3S 4S", "Aces are high only", "AS", ""),
        ("4H 5H 6S", "A run must be all one suit.", "6S", ""),
        ("4H JK/0 JK/1", "A meld may hold only one joker.", "JK/0 JK/1", ""),
        ("3H 4H 5H 7H", "It needs the 6♥ or a joker.", "7H", "6H JK"),
        ("3H 4H 6H 8H", "a gap at the 5♥ and the 7♥", "8H", "5H 7H JK"),
    ],
)
def test_a_tray_gives_the_rule_in_its_way(tray, note, blamed, fits):
    told = advise(tray)
    assert note in told["trays"][0]["note"]
    assert (told["blamed"], told["fits"]) == (blamed.split(), fits.split())


def test_picked_cards_are_blamed_as_a_trays_are():
    told = advise(picked="4H JK/0 JK/1")
    assert (told["note"], told["blamed"]) == ("A meld may hold only one joker.", ["JK/0", "JK/1"])


def test_a_clash_blames_its_two_trays_and_not_a_twin_in_a_third():
    told = advise("4S/0 5S/0", "3S 4S/1 5S/1 6S", "7S 8S 9S 10S", round=7)
    assert told["blamed"] == ["3S", "4S/1", "5S/1", "6S", "7S", "8S", "9S", "10S"]


def test_no_card_is_offered_that_would_then_be_refused():
    assert advise("3S 4S 5S 6S", "7S 8S 9S")["fits"] == ["6S", "JK"]
    assert not advise("3S 4S 5S 6S", "7S 8S 9S", picked="10S")["trays"][1]["takes_picked"]
    assert not advise("3S 4S 5S", "7S 8S 9S 10S", picked="6S")["trays"][0]["takes_picked"]
    assert advise("4C 4D 4S", picked="4C 4H", round=1)["trays"][1]["takes_picked"] is False
    assert advise("4C 4D 4S", picked="4C 4H", round=1)["fits"] == []
    assert "4S" not in advise("AS 2S 3S 5S")["fits"]


@pytest.mark.parametrize("choice", [0, 1])
@pytest.mark.parametrize("order", [1, -1])
def test_no_reading_is_offered_that_would_then_be_refused(choice, order):
    told = advise(*["3S 4S 5S 6S", "8S 9S 10S JK"][::order], choice=choice)
    readings = told["trays"][::order][1]["readings"]
    assert [reading["stands_for"] for reading in readings] == [["8S", "9S", "10S", "JS"]]
    assert [move["type"] for move in told["moves"]] == ["lay-down"]


@pytest.mark.parametrize(("rules", "lit"), [(sh.TEN_ROUND, True), (sh.MAY_I, False)])
def test_a_card_is_lit_for_a_new_meld_only_where_one_may_be_laid(rules, lit):
    state = position(rules, ["2C", "4C 4D 4S KS", "3C"], turn=1, phase="play", table=[NINES])
    assert advice(sh.view(state, 1), 1, NAMES, ["4C", "4D"], [])["fits"] == ["4S"] * lit


def test_a_lay_down_that_leaves_no_discard_is_explained():
    told = advise("3S 4S 5S 6S", "3H 4H 5H 6H", spare="")
    assert told["moves"] == []
    assert told["note"].startswith("Keep a card to discard")


def test_a_hand_is_arranged_in_the_order_of_the_trays():
    state = position(sh.MAY_I, ["3S 4S 6S 7H 7D 7C KC", "2C", "3C"], round=2)
    assert arranged(sh.view(state, 0)) == {
        "choice": 0,
        "trays": [["7C", "7D", "7H"], ["3S", "4S", "6S"]],
    }


def playing(rules, hand, **more):
    return sh.view(position(rules, [hand, "4C", "5C"], phase="play", **more), 0)


def test_a_hand_is_arranged_for_the_nearest_choice():
    told = arranged(playing(CHOICE, "3S 4S 5S 7S KC"))
    assert told == {"choice": 1, "trays": [["3S", "4S", "5S", "7S"]]}


@pytest.mark.parametrize(
    ("hand", "nearest"), [("3S 4S KC KD", [0, 0, 0]), ("3S 4S 5S KC KD", [0, 0, 1])]
)
def test_the_players_own_choice_wins_only_a_tie(hand, nearest):
    seen = playing(CHOICE.replace({"contracts": ["1 set or 1 run"]}), hand)
    assert [arranged(seen, choice)["choice"] for choice in (None, 0, 1)] == nearest


@pytest.mark.parametrize(
    ("choice", "trays", "moves"), [(None, 0, 0), (0, 2, 0), (1, 1, 1), (2, 0, 0), (-1, 0, 0)]
)
def test_trays_are_judged_only_by_the_choice_that_is_named(choice, trays, moves):
    run = ["3S", "4S", "5S", "6S", "7S"]
    told = advice(playing(CHOICE, [*run, "KC"]), 0, NAMES, [], [(run, None)], choice)
    assert (len(told["trays"]), len(told["moves"])) == (trays, moves)


def test_a_pure_tray_takes_no_wild_card():
    told = advice(playing(CHOICE, "7C 7D JK KC"), 0, NAMES, ["JK"], [], 0)
    assert [tray["takes_picked"] for tray in told["trays"]] == [True, False]


def test_a_tray_of_wild_cards_waits_to_be_told_what_it_is():
    seen = playing(sh.MAY_I.replace({"melds.wild_limit": "any"}), "JK JK JK KC KD KS 9H")

    def told(reading):
        trays = [(["JK/0", "JK/1", "JK/2"], reading), (["KC", "KD", "KS"], None)]
        return advice(seen, 0, NAMES, [], trays)

    offered = {each["stands_for"][0]: each["number"] for each in told(None)["trays"][0]["readings"]}
    assert set(offered) == set(sh.Rank) - {"K"}
    [kings] = set(range(13)) - set(offered.values())
    assert [told(reading)["moves"] for reading in (None, kings, -1, 99)] == [[]] * 4
    assert told(offered["Q"])["moves"][0]["melds"][1]["first"] == "Q"


@pytest.mark.parametrize("cards", ["JK JK JK JK", "3H 2H JK JK", "2C 3H JK 2D 3S 3C 2S"])
def test_no_two_readings_on_offer_look_alike(cards):
    seen = playing(ALL_WILD, f"{cards} 9H", table=[(0, NINES[1])])
    offered = advice(seen, 0, NAMES, cards.split(), [])["new_meld"]["readings"]
    assert len({tuple(each["stands_for"]) for each in offered}) == len(offered) > 40

    told = advice(seen, 0, NAMES, cards.split(), [], reading=offered[20]["number"])
    orders = [tuple(each["cards"]) for each in told["new_meld"]["orders"]]
    assert len(set(orders)) == len(orders)
    assert tuple(cards.split()) in orders
    [move] = told["moves"]
    assert (
        list(map(str, sh.from_data(move, sh.Action).meld.stands_for)) == offered[20]["stands_for"]
    )


def test_a_hint_is_for_the_seat_that_asks(server):
    state = position(sh.MAY_I, ["5H 6H", "2C 3D", "4C 4D 9C 9H 9S KS", "KD"], discards="4H")
    ann, _, cy, _ = server.seats(sh.apply(state, sh.DrawStock(0)))
    for seat, said in ((ann, "nothing to decide"), (cy, "Buy the discard. The 4♥ completes")):
        seat.send('{"type": "hint"}')
        assert said in next(each["text"] for each in seat.heard if each["type"] == "hint")
