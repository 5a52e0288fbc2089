"""`legal_actions` as a sequence."""

import pickle

import shanghai_rules as sh
from tests.support.play import whole_game
from tests.support.seeded import position

HAND = "4C 4D 4S 9C 9D 9H 9S KH"


def listing(hand=HAND, round=1, **options):
    return sh.legal_actions(
        position(sh.MAY_I, [hand, "2C", "3C"], round=round, phase="play", **options)
    )


def test_it_is_a_sequence():
    actions = [action for action in listing()]  # noqa: C416 (`list` would ask for the length)
    assert len(listing()) == len(actions) == 8 + 5
    assert (listing()[-1], listing()[2:4]) == (actions[-1], tuple(actions[2:4]))
    assert listing().index(actions[9]) == 9
    assert list(reversed(listing())) == actions[::-1]
    assert "discard" not in listing()
    assert listing("5H 6H")
    measured = listing()
    assert len(measured) == len(measured) == len(list(measured))


def test_of_gives_the_actions_of_one_type():
    for state, _, _ in whole_game(sh.TEN_ROUND)[:400]:
        for kind in (sh.Discard, sh.LayDown, sh.LayMeld, sh.LayOff, sh.Buy):
            expected = [action for action in sh.legal_actions(state) if type(action) is kind]
            assert list(sh.legal_actions(state).of(kind)) == expected
        legal = sh.legal_actions(state)
        assert legal.types() == tuple(dict.fromkeys(map(type, legal)))


def test_it_compares_and_pickles_by_content():
    measured = listing()
    len(measured)
    assert listing() == measured == listing(seed=1) == pickle.loads(pickle.dumps(listing()))
    assert listing("5H 6H") == listing("5H 6H") != listing("7H 8H")
    assert hash(listing()) == hash(measured) != hash(listing("5H 6H"))
    assert listing() != listing(table=[(1, sh.Meld("set", "KC KD KS"))])
    assert listing() != listing(HAND + " 9S")
    assert listing(HAND + " JK JK") != listing(HAND + " JK JK", round=4)
    assert listing() != listing(round=3)
    assert listing() != list(listing())


def test_its_repr_is_short():
    assert repr(listing("5H 6H")) == "<LegalActions: discard 5H; discard 6H>"
    assert repr(listing(sh.CARDS[:21], round=4)).count(";") == 20
    assert "..." not in repr(listing(sh.CARDS[:20], round=4))


def test_a_view_lists_only_its_own_seats_actions():
    for state, action, _ in whole_game(sh.MAY_I)[:300]:
        own = sh.view(state, state.to_act)
        assert list(sh.legal_actions(own)) == list(sh.legal_actions(state))
        assert sh.validate_action(own, action) == sh.validate_action(state, action)
        for seat in (None, (state.to_act + 1) % 4):
            legal = sh.legal_actions(sh.view(state, seat))
            assert (bool(legal), len(legal), action in legal) == (False, 0, False)


def test_a_view_refuses_to_act_for_another_seat():
    state = position(sh.MAY_I, ["5H", "2C", "3C"])
    (violation,) = sh.validate_action(sh.view(state, 1), sh.DrawStock(0)).violations
    assert (violation.code, violation.message) == ("turn.player", "You can act only for yourself.")


def test_the_action_is_read_as_it_is_listed():
    table = [(0, sh.Meld("run", "5H 6H 7H 8H"))]
    state = position(sh.MAY_I, ["9H KS", "2C 2D", "3C"], phase="play", table=table)
    assert sh.validate_action(state, sh.LayOff(0, "9H", 0)).readings == (
        sh.LayOff(0, "9H", 0, end="high"),
    )
    window = sh.apply(state, sh.Discard(0, "9H"))
    assert sh.validate_action(window, sh.CallShanghai(1, 0)).readings == (
        sh.CallShanghai(1, 0, end="high"),
    )


def test_a_hand_that_holds_the_contract_lays_it_only_after_drawing():
    state = position(sh.MAY_I.replace({"ending.turn_limit": 1}), [HAND, "2C", "3C"])
    assert list(sh.legal_actions(state)) == [sh.DrawStock(0)]
    over = sh.apply(sh.apply(state, sh.DrawStock(0)), sh.Discard(0, "KH"))
    assert list(sh.legal_actions(over)) == [sh.Deal(0)]
