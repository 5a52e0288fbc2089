"""What refusals and events hold. Each file of expected text changes only on purpose."""

import os
import pickle
from pathlib import Path

import shanghai_rules as sh
from spec.tools import generate, notation
from spec.tools.implementations import Library
from tests.support.refusals import violations, with_rules
from tests.support.seeded import position

FIXTURES = Path(__file__).parents[1] / "fixtures"


def check(name, lines):
    text = "".join(f"{line}\n" for line in lines)
    if os.environ.get("REWRITE_WORDING"):
        (FIXTURES / name).write_text(text, encoding="utf-8")
    assert text == (FIXTURES / name).read_text(encoding="utf-8")


def test_the_cards_and_the_params_of_refusals():
    said = {}
    for question, v in violations():
        said.setdefault(f"  {v.code} [{' '.join(map(str, v.cards))}] {v.params}", question)
    check("refusals.txt", [f"{question}\n{line}" for line, question in said.items()])


def test_a_message_is_what_describe_says_under_the_rules_alone():
    for violation, game in with_rules():
        assert violation.message == sh.describe(violation, getattr(game, "rules", game))


def told(case):
    game = Library(notation.rules_of(case))
    state = game.load(case["state"])
    for action in (sh.from_data(action, sh.Action) for action in case["actions"]):
        yield f"  {list(sh.to_data(action).values())}"
        seen = [sh.events(state, action, seat) for seat in (*range(state.players), None)]
        for views in zip(*seen, strict=True):
            fields = [list(sh.to_data(event).values()) for event in dict.fromkeys(views)]
            yield f"    {fields}"
        state = sh.apply(state, action)


def test_actions_and_events():
    stories = {}
    for case in generate.example_cases():
        if "state" in case and "refused" not in case["expect"]:
            stories.setdefault(case["example"], list(told(case)))
    check("events.txt", [line for example, story in stories.items() for line in (example, *story)])


def test_events_with_names():
    names = ["{ann}", "bo"]
    assert sh.TookCard(0, 1, None).describe(names) == "{ann} takes a card from bo."
    assert sh.TookCard(2, -1, None).describe(names) == "Seat 2 takes a card from seat -1."
    assert (
        sh.GameEnded((1, 1), (0, 1)).describe(names)
        == "The game ends in a tie between {ann} and bo."
    )
    ended = sh.RoundEnded(1, sh.RoundResult((5, 0), 1, sh.Ending.OUT))
    assert ended.describe(names) == "bo goes out."
    for ending, start in ((sh.Ending.BLOCKED, "Play is"), (sh.Ending.VOID, "Nobody can")):
        assert sh.RoundEnded(1, sh.RoundResult((), None, ending)).describe(names).startswith(start)
    dealt = sh.Dealt(1, 1, (), sh.CARDS[-1], perfect_cut=True)
    assert dealt.describe(names) == "bo makes a perfect cut, deals, and turns up the joker."


def test_an_empty_lay_down_still_has_words():
    assert str(sh.LayDown(0, [])) == "lay down nothing"
    assert str(sh.LaidDown(0, ())) == "Seat 0 lays down nothing."
    assert str(sh.GameEnded((), ())) == "The game ends in a tie between nobody."


def test_an_illegal_action_says_each_violation():
    state = position(sh.MAY_I, ["4C 4D 9C 9D KH", "2C", "3C"], phase="play")
    try:
        sh.apply(state, sh.LayDown(0, [sh.Meld("set", "4C 4D"), sh.Meld("set", "9C 9D")]))
    except sh.IllegalAction as refusal:
        message = str(pickle.loads(pickle.dumps(refusal)))
    assert message == " ".join(["A book needs at least 3 cards, and this has 2. (meld.size)"] * 2)


def test_a_message_names_all_its_cards_though_messages_are_cached():
    state = sh.position(sh.MAY_I, ["5H 6H", "2C", "3C"], phase="play", seed=0)
    for cards in ("9C 9D 9S", "9C 9H 9S"):
        action = sh.LayDown(0, [sh.Meld("set", cards)])
        (violation,) = sh.validate_action(state, action).violations
        assert violation.message == f"Your hand lacks {action.melds[0]}."
