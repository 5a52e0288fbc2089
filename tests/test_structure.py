"""What import-linter can't hold: nothing is half added, and nothing goes round the referee."""

import doctest
import random

import attrs
import pytest

import shanghai_rules as sh
from shanghai_rules import _solver
from shanghai_rules._game import actions
from shanghai_rules._game.judging.legality import ACTION_TYPES, JUDGES
from shanghai_rules._game.stepping.draft import draft_of
from shanghai_rules._game.stepping.step import STEPS
from shanghai_rules._melds import search
from shanghai_rules._options.declarations import OPTIONS
from shanghai_rules._referee import referee
from shanghai_rules._rules import changes
from tests.support.samples import PLAYING, RULES
from tests.support.seeded import position
from tests.support.unchecked import altered


def test_the_solver_and_the_bots_ask_only_the_referee():
    """import-linter keeps the rules out of their imports, but a view holds its rules too."""
    state, rng = sh.new_game(RULES, 3, seed=0), random.Random(0)
    while state.round == 1:
        seen = sh.view(state, state.to_act)
        object.__setattr__(seen, "rules", None)
        actions = [
            getattr(sh.bots, bot)(seen, rng) for bot in ("passive", "casual", "expert", "greedy")
        ]
        actions[:0] = sh.best_play(seen)[:1] if seen.phase == "play" else ()
        assert all(action in sh.legal_actions(state) for action in actions)
        state = sh.apply(state, actions[-1])


def test_a_compiled_value_cannot_be_changed():
    with pytest.raises(AttributeError):
        PLAYING._referee.wilds.ranked = ()


def test_by_round_is_all_that_an_option_needs_to_go_by_round(monkeypatch):
    for key in ("play.new_melds", "buying.penalty"):
        monkeypatch.setitem(OPTIONS, key, OPTIONS[key]._replace(by_round=True))
    for module in (changes, referee):
        monkeypatch.setattr(module, "BY_ROUND", [key for key in OPTIONS if OPTIONS[key].by_round])
    rules = sh.FAMILY.replace({"contracts": ["2 sets"] * 3, "play.new_melds": [False, True, False]})
    rules = sh.from_json(sh.to_json(rules.replace({"buying.penalty": [1, 1, 2]})), sh.Rules)
    lay, table = sh.LayMeld(0, sh.Meld("set", "4C 4D 4S")), _own("9C 9D 9H")
    for round in (1, 2, 3):
        state = position(rules, ["4C 4D 4S KH", "2C"], round=round, phase="play", table=table)
        asked = sh.legal_actions(state), list(sh.legal_actions(state)), sh.best_play(state)
        assert [lay in each for each in asked] == [round == 2] * 3
    book = sh.rulebook(rules)
    assert "In hand 2: Once you are down you may also lay new melds" in book
    assert "1 card in hands 1 and 2 and 2 cards in hand 3 from the stock" in book


def test_every_action_is_in_the_union_and_has_a_judge_and_a_step():
    declared = {
        kind
        for kind in vars(actions).values()
        if isinstance(kind, type) and actions._ByPlayer in kind.__mro__[1:]
    }
    assert set(ACTION_TYPES) == declared
    assert {kind for judges in JUDGES.values() for kind in judges} == declared
    assert set(STEPS) == declared


def test_every_action_is_listed_somewhere():
    rules, rng, listed = RULES.replace({"play.new_melds": True}), random.Random(0), set()
    state = sh.new_game(rules, 4, seed=0)
    while state.round < 4:
        legal = sh.legal_actions(state)
        listed |= {kind for kind in ACTION_TYPES if any(legal.of(kind))}
        if state.phase == "play" and state.down[state.turn]:
            state = sh.apply(state, rng.choice(legal))  # a bot would leave nothing to call on
        else:
            state = sh.apply(state, sh.bots.greedy(sh.view(state, state.to_act), rng))
    assert listed == set(ACTION_TYPES)


@pytest.mark.parametrize("field", attrs.fields_dict(sh.State))
def test_every_field_of_a_state_is_set_and_is_copied(field):
    assert hasattr(sh.new_game(RULES, 3), field)
    assert hasattr(position(RULES, ["2C", "3C", "4C"]), field)
    draft, mark = draft_of(PLAYING), object()
    setattr(draft, field, mark)
    assert getattr(draft_of(draft), field, None) is mark


def test_a_state_with_another_table_lists_that_tables_lay_offs():
    state = position(sh.MAY_I, ["9S 4S KH", "2C", "3C"], phase="play", table=_own("9C 9D 9H"))
    assert [each.card.rank for each in sh.legal_actions(state).of(sh.LayOff)] == ["9"]
    other = position(sh.MAY_I, ["KH", "2C", "3C"], table=_own("4C 4D 4H"))
    state = altered(state, table=other.table)
    assert [each.card.rank for each in sh.legal_actions(state).of(sh.LayOff)] == ["4"]


def _own(cards):
    return [(0, sh.Meld("set", cards))]


@pytest.mark.parametrize("package", [search, _solver])
def test_the_worked_example(package):
    failed, tried = doctest.testmod(package)
    assert (failed, tried > 0) == (0, True)
