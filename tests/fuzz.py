"""`make fuzz`: coverage-guided fuzzing of everything that reads text. Only our errors may escape.

Arguments go to libFuzzer. It runs for ten minutes unless `-max_total_time=SECONDS` says otherwise.
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["shanghai_rules"]):
    import shanghai_rules as sh
    from shanghai_rules._formats import data  # noqa: F401
    from shanghai_rules._rules.files import decode

KINDS = [sh.State, sh.View, sh.Record, sh.Rules, sh.Action, sh.Event, sh.Verdict, sh.Meld]
CARDS, TOML = len(KINDS), len(KINDS) + 1


def read(data):
    """The first byte chooses the reader."""
    reader, text = data[0] % (TOML + 1) if data else CARDS, data[1:]
    with contextlib.suppress(sh.ShanghaiError):
        if reader == CARDS:
            sh.validate_meld(text.decode(errors="replace"), sh.FAMILY)
        if reader == TOML:
            rules = sh.parse_rules(decode(text))
            sh.new_game(rules, rules.deal.max_players, seed=0)
    if reader < CARDS:
        try:
            value = sh.from_json(text, KINDS[reader])
        except sh.FormatError:
            return
        assert sh.from_json(sh.to_json(value), KINDS[reader]) == value
        if isinstance(value, sh.State) and not value.is_over:
            sh.apply(value, next(iter(sh.legal_actions(value))))


def samples():
    root = Path(__file__).parents[1]
    for path in root.glob("tests/fixtures/format-1/*/states.jsonl"):
        for line in path.read_bytes().splitlines():
            yield KINDS.index(sh.View if b'"seat"' in line else sh.State), line
    for path in root.glob("examples/house-rules/*.toml"):
        yield TOML, path.read_bytes()
    meld = sh.Meld("run", "5H JK 7H 8H")
    actions = [sh.LayDown(0, [meld]), sh.LayOff(0, "9H", 0, end="high")]
    record, refused = sh.Record(sh.MAY_I, 3, 7, actions), sh.validate_meld("5H", sh.MAY_I)
    for value in (record, sh.FAMILY, *actions, sh.LaidMeld(0, meld), refused, meld):
        kind = next(kind for kind in KINDS if isinstance(value, kind))
        yield KINDS.index(kind), sh.to_json(value).encode()
    yield CARDS, "7H, queen of hearts; 4-5-6♦ 🂡 * H7".encode()


with tempfile.TemporaryDirectory() as corpus:
    for index, (reader, text) in enumerate(samples()):
        Path(corpus, str(index)).write_bytes(bytes([reader]) + text)
    atheris.Setup([sys.argv[0], "-max_total_time=600", "-timeout=10", *sys.argv[1:], corpus], read)
    atheris.Fuzz()
