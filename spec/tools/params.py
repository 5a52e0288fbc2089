"""The shape of each refusal's params, from the table in `spec/refusals.md`."""

import shanghai_rules as sh
from shanghai_rules._options.choices import Ace, JokerSwap, Per

from . import prose
from .schema import NUMBER, TEXT, enum, many, nullable, record, ref

_SHAPES = {
    "ace": enum(ace for ace in Ace if ace is not Ace.AROUND),
    "card": ref("Card"),
    "contract": TEXT,
    "end": nullable(enum(sh.End)),
    "ends": many(enum(sh.End)),
    "groups": many(NUMBER),
    "joker_swap": enum(swap for swap in JokerSwap if swap is not JokerSwap.RUNS_AND_SETS),
    "kind": nullable(enum(sh.Kind)),
    "takes": ref("Cards"),
    "missing": many(enum(sh.Rank)),
    "per": enum(Per),
    "phase": enum(phase for phase in sh.Phase if phase is not sh.Phase.GAME_OVER),
    "places": many(NUMBER),
    "rank": enum(sh.Rank),
    "suit": enum(sh.Suit),
}
_PROBLEMS = {
    "run.sequence": ("gap", "repeat", "order", "length"),
    "swap.onward": ("kept", "same", "other", "nowhere", "choose"),
}


def shapes():
    """A schema for each code. A refusal that is about one group of a lay-down also has `group`."""
    found = {}
    for rule in prose.rules():
        if rule.params is not None:
            known = _SHAPES | {"problem": enum(_PROBLEMS.get(rule.id, ()))}
            of_a_group = rule.id.startswith(("meld.", "set.", "run.", "contract."))
            names = [*rule.params, "group?"] if of_a_group else rule.params
            shapes = {name.rstrip("?"): known.get(name.rstrip("?"), NUMBER) for name in names}
            found[rule.id] = record(shapes, [name[:-1] for name in names if name.endswith("?")])
    return found
