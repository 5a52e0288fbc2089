"""Sentences for players. `fixtures/wording.txt` has one for each entry, in each language."""

import re

import pytest

import shanghai_rules as sh
from shanghai_rules._words.catalogue import LANGUAGES, Terms, built_in
from shanghai_rules._words.scene import Scene
from spec.tools import generate, notation, prose
from spec.tools.implementations import Library
from tests.support.refusals import with_rules
from tests.support.samples import PLAYING, one_of_each
from tests.support.seeded import position

from .test_wording import check

NAMES = ["Ann", "Bo", "Cy", "Dee"]
ENGLISH = built_in("en")
# The table's own words, which any sentence may use or do without.
WORDS = r"(a_)?(set|run|buy|wild|kind)s?|round|lay_off"


class Watched(dict):
    """The English entries, keeping the keys that are used."""

    def __init__(self):
        super().__init__(ENGLISH)
        self.used = []

    def __getitem__(self, key):
        self.used.append(key)
        return super().__getitem__(key)


def everything():
    """Each value that the spec's examples give, and some more, with what it is about."""
    yield from with_rules()
    for case in generate.example_cases():
        if "state" in case and "refused" not in case["expect"]:
            state = Library(notation.rules_of(case)).load(case["state"])
            for action in (sh.from_data(action, sh.Action) for action in case["actions"]):
                step = sh.transition(state, action)
                yield from ((each, state) for each in (action, *step.events(0)))
                state = step.state
    steal = sh.FAMILY.replace({"words.buy": "steal"})
    for value in one_of_each().values():
        if isinstance(value, sh.Event | sh.Action | sh.Progress):
            yield from ((value, PLAYING), (value, steal))
    yield sh.meld_progress("KH 2H", sh.FAMILY), sh.FAMILY
    for cards in ("9S 9D", "9S 9D 9C", "9S", "JK JK"):
        yield sh.meld_progress(cards, sh.FAMILY), sh.FAMILY
    for value in (sh.Progress(None, ()), sh.Progress(1, sh.CARDS), sh.LayDown(0, [])):
        yield value, sh.FAMILY
    yield from ((sh.GameEnded((), winners), sh.MAY_I) for winners in ((0, 1), ()))
    yield sh.LayMeld(0, sh.Meld("run", "JK JK JK", first="5H")), sh.FAMILY
    yield sh.Dealt(1, 0, (), sh.CARDS[0], True, 2), sh.FAMILY
    yield sh.Violation("run.sequence", "", (), {"problem": "gap", "longest": 13}), sh.MAY_I
    for code in ("stale", "unseen", "no-move", "seen"):
        yield sh.Violation(f"history.{code}", "", (), {}), sh.MAY_I
    for cards in ("5H 6H 7H JK", "9S 9D JK"):
        yield sh.validate_meld(cards, sh.MAY_I), sh.MAY_I
    yield sh.validate_contract(["3S 4S 5S JK", "7S 8S 9S 10S"], sh.MAY_I, 3), sh.MAY_I
    yield sh.validate_action(PLAYING, sh.Discard(1, "5D")), PLAYING
    yield from ((one_of_each()[name], sh.MAY_I) for name in ("Meld", "Scorepad"))
    yield sh.Violation("buy.limit", "", (), {"limit": 0, "per": "round"}), sh.MAY_I


def _as_text(reached):
    """`str` of each action and event, where it reaches an entry that `describe` doesn't."""
    scene = Scene(Watched(), Terms(), table=None)
    watched = scene.entries.maps[0]
    for value, _ in everything():
        if isinstance(value, sh.Action):
            assert value._as_an_order(scene) == str(value)
        elif isinstance(value, sh.Event):
            assert value._told(scene) == str(value)
        if new := [key for key in dict.fromkeys(watched.used) if key not in reached]:
            reached.update(new)
            yield f"{' '.join(new)}\n  {value}"
        watched.used.clear()


def test_every_entry_is_reached_and_reads_well():
    lines, reached = [], set()
    for value, game in everything():
        for you in (None, 0, 1, 2)[: getattr(game, "players", 3) + 1]:
            entries = Watched()
            said = sh.describe(value, game, names=NAMES, you=you, language=entries)
            assert not re.search(r"[{}]|JK|None", said)
            new = [key for key in entries.used if key not in reached and key[:5] != "word."]
            reached.update(entries.used)
            spanish = sh.describe(value, game, names=NAMES, you=you, language="es")
            lines += [f"{' '.join(dict.fromkeys(new))}\n  {said}\n  {spanish}"] * bool(new)
    lines += sorted(_as_text(reached))
    # `test_picture.py` reaches those of a view, `test_svg.py` those of the other pictures, and
    # `test_advice.py` the reasons.
    elsewhere = ("word.", "view.", "advice", "spoken", "arrangement.", "verdict.refused")
    sentences = [key for key in ENGLISH if not key.startswith(elsewhere)]
    assert [key for key in sentences if key not in reached] == []
    check("wording.txt", lines)


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_a_language_has_every_entry_and_every_blank(code):
    def blanks(entries):
        found = {key: re.findall(r"{(\w+)}", text.lower()) for key, text in entries.items()}
        return {key: {b for b in each if not re.fullmatch(WORDS, b)} for key, each in found.items()}

    assert blanks(built_in(code)) == blanks(ENGLISH)


def test_every_code_has_an_entry_and_every_param_is_in_the_reference():
    page = (prose.SPEC / "refusals.md").read_text(encoding="utf-8").partition("## Params")[2]
    page = page.partition("### Which value")[0]
    rows = [row.split(" | ") for row in re.findall(r"^\| (`.+) \|$", page, flags=re.M)]
    told = {name: text for names, text in rows for name in re.findall(r"\w+", names)}
    rules = [rule for rule in prose.rules() if rule.params is not None]
    assert set(told) == {"group", *[param.rstrip("?") for rule in rules for param in rule.params]}
    for rule in rules:
        assert any(f"{key}.".startswith(f"refusal.{rule.id}.") for key in ENGLISH)
    for violation, _ in with_rules():
        for name, value in violation.params.items():
            if isinstance(value, str) and '`"' in told[name]:
                assert f'`"{value}"`' in told[name]


def test_it_speaks_as_the_table_does():
    state = position(sh.MAY_I, ["9S KH", "2C", "3C"], table=[(1, "9C 9D JK")], discards="4D")
    assert [
        sh.describe(sh.Buy(2), state, names=NAMES),
        sh.describe(sh.Buy(2), sh.FAMILY),
        sh.describe(sh.Discard(0, "JK"), state, you=0),
        sh.describe(sh.LayOff(0, "9S", 0), sh.view(state, 0), names={0: "ann"}, you=1),
        sh.describe(sh.LayOff(0, "9S", 7), state, language="es-MX", you=0),
    ] == [
        "Cy says “May I?” and takes the 4♦.",
        "Seat 2 buys the discard.",
        "You discard the joker.",
        "ann adds the 9♠ to your book 9♣ 9♦ joker.",
        "Añades la carta 9♠ a una combinación de la mesa.",
    ]


def test_names_and_words_stay_text():
    rules = sh.MAY_I.replace({"words.buy": "{card}\\1?"})
    said = sh.describe(sh.Buy(0), rules, names=["{0.__class__}"])
    assert said == "{0.__class__} says “{card}\\1?” and takes the discard."


def test_an_apps_entries_fall_back_on_english_and_a_later_code_on_its_message():
    own = {"play.pass": "{Player} sits this {round} out.", "word.round": "Runde"}
    assert sh.describe(sh.Pass(0), sh.MAY_I, language=own) == "Seat 0 sits this Runde out."
    assert sh.describe(sh.Deal(0), sh.MAY_I, language=own) == "Seat 0 deals."
    assert sh.describe(sh.Violation("new.rule", "Not so.", (), {}), sh.MAY_I) == "Not so."


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"language": "fr"}, sh.ShanghaiError, 'no language "fr": give "en" or "es"'),
        ({"language": {"play.pass": "{who}"}}, sh.ShanghaiError, 'play.pass has "{who}"'),
        ({"language": {"play.pass": 1}}, TypeError, "play.pass must be text"),
        ({"language": None}, TypeError, "a code or a mapping"),
        ({"you": 3}, sh.ShanghaiError, "you must be from 0 to 2"),
        ({"names": "Ann"}, TypeError, "a name for each seat"),
        ({"game": "may-i"}, TypeError, "a View, a State or Rules"),
        ({"value": sh.MAY_I}, TypeError, "a Violation"),
    ],
)
def test_bad_input_names_its_cause(options, error, cause):
    with pytest.raises(error, match=re.escape(cause)):
        sh.describe(**{"value": sh.Pass(0), "game": PLAYING} | options)


@pytest.mark.parametrize("params", [{}, {"problem": "gap", "missing": ["6"]}])
def test_a_violation_that_was_edited_gets_a_clear_error(params):
    edited = {"code": "run.sequence", "message": "", "cards": [], "params": params}
    verdict = sh.from_data({"ok": False, "readings": [], "violations": [edited]}, sh.Verdict)
    with pytest.raises(sh.ShanghaiError, match="lacks the params or the cards"):
        sh.describe(verdict.violations[0], sh.MAY_I)


def test_an_ending_may_be_plain_text():
    ended = sh.RoundEnded(1, sh.RoundResult((0, 0), None, "void"))
    assert sh.describe(ended, sh.MAY_I).endswith("is void.")
