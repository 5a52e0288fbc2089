"""The steps of `docs/contributing.md` are all that it takes, tried on a copy of the package."""

import json
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import shanghai_rules as sh
from shanghai_rules._formats.rules_file import rules_file
from tests.support.samples import PLAYING

ROOT = Path(__file__).parents[1]
PRELUDE = """
import json, pickle, sys
import shanghai_rules as sh
from shanghai_rules._formats.rules_file import rules_file
given = pickle.load(sys.stdin.buffer)
"""


def run_patched(folder, edits, script, given=None):
    """What a script leaves in `result`, under a package with some text replaced."""
    package = shutil.copytree(Path(sh.__file__).parent, folder / "shanghai_rules")
    for file, old, new in edits:
        source = (package / file).read_text(encoding="utf-8")
        assert source.count(old) == 1
        (package / file).write_text(source.replace(old, new), encoding="utf-8")
    code = f"import sys; sys.path[:0] = {[str(folder), str(ROOT)]!r}\n"
    code += f"{PRELUDE}{script}\nprint(json.dumps(result))"
    run = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(given), capture_output=True
    )
    assert run.returncode == 0, run.stderr.decode()
    return json.loads(run.stdout)


def test_an_option_says_once_what_its_absence_means(tmp_path):
    last = "    shanghai_calls: bool"
    new = f'    knocks: int = _option(Whole(0, 9), "Knocks.", absent=2)\n{last}'
    whole_file = rules_file(sh.MAY_I).replace('base = "may-i"', "")
    script = """
from spec.tools.schema import schema
state, text, whole_file = given
opened = [state.rules, sh.from_json(text, sh.State).rules, sh.parse_rules(whole_file), sh.FAMILY]
used = sh.MAY_I.replace({"play.knocks": 5})
back = pickle.loads(pickle.dumps(used)), sh.from_json(sh.to_json(used), sh.Rules)
play = schema()["$defs"]["TableRules"]["properties"]["play"]
result = {
    "absent": [rules.play.knocks for rules in opened],
    "used": [rules.play.knocks for rules in (*back, sh.parse_rules(rules_file(used)))],
    "written": [sh.to_json(state), pickle.dumps(state).hex(), rules_file(sh.MAY_I)],
    "schema": ["knocks" in play["required"], play["properties"]["knocks"]["default"]],
}"""
    given = PLAYING, sh.to_json(PLAYING), whole_file
    result = run_patched(tmp_path, [("_rules/options.py", last, new)], script, given)
    assert (result["absent"], result["used"], result["schema"]) == ([2] * 4, [5] * 3, [False, 2])
    text, pickled, file = result["written"]
    assert text == sh.to_json(PLAYING)
    assert pickle.loads(bytes.fromhex(pickled)) == PLAYING
    assert sh.parse_rules(file) == sh.MAY_I


def test_by_round_is_all_that_an_option_needs_to_go_by_round(tmp_path):
    helps = 'may lay new melds."', 'come with a buy."'
    script = """
rules = sh.FAMILY.replace({"contracts": ["2 sets"] * 3, "play.new_melds": [False, True, False]})
rules = rules.replace({"buying.penalty": [1, 1, 2]})
rules = pickle.loads(pickle.dumps(sh.from_json(sh.to_json(rules), sh.Rules)))
lay, table = sh.LayMeld(0, sh.Meld("set", "4C 4D 4S")), [(0, sh.Meld("set", "9C 9D 9H"))]
result = {"book": sh.rulebook(rules), "allowed": []}
for round in (1, 2, 3):
    state = sh.position(rules, ["4C 4D 4S KH", "2C"], round=round, phase="play", table=table)
    asked = sh.legal_actions(state), list(sh.legal_actions(state)), sh.best_play(state)
    result["allowed"].append([lay in each for each in asked])
"""
    edits = [("_rules/options.py", old, f"{old}, by_round=True") for old in helps]
    result = run_patched(tmp_path, edits, script)
    assert result["allowed"] == [[False] * 3, [True] * 3, [False] * 3]
    assert "In hand 2: Once you are down you may also lay new melds" in result["book"]
    assert "In hands 1 and 3: After your lay-down you may not start" in result["book"]
    assert "1 card in hands 1 and 2 and 2 cards in hand 3 from the stock" in result["book"]


def test_a_new_field_of_a_state_has_its_default_in_what_was_stored(tmp_path):
    field, copied, cleared = "    step: int\n", "    draft.step =", "    game.clear_discards()"
    edits = [
        (
            "_game/state.py",
            field,
            f"{field}    knocks: int = attrs.field(default=0, kw_only=True)\n",
        ),
        ("_game/draft.py", copied, f"    draft.knocks = state.knocks\n{copied}"),
        ("_game/rounds.py", cleared, f"    game.knocks = 0\n{cleared}"),
        ("_formats/stored_games.py", '"step": ', '"knocks": Node.whole, "step": '),
    ]
    script = """
from tests.support.unchecked import altered
state, text, released = given
opened = [state, sh.from_json(text, sh.State), pickle.loads(released)]
used = altered(state, knocks=3)
back = [pickle.loads(pickle.dumps(used)), sh.from_json(sh.to_json(used), sh.State)]
after = [sh.apply(each, sh.legal_actions(each)[0]) for each in opened + back]
result = [[sh.view(each, 0).knocks for each in after], sh.to_json(state)]
"""
    released = pickle.loads((ROOT / "tests/fixtures/values-0.1.0.pickle").read_bytes())["State"]
    result = run_patched(tmp_path, edits, script, (PLAYING, sh.to_json(PLAYING), released))
    assert result == [[0, 0, 0, 3, 3], sh.to_json(PLAYING)]
