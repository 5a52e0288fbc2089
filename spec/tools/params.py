"""The shape of each refusal's params, from the table in `spec/refusals.md`."""

import shanghai_rules as sh
from shanghai_rules._rules.choices import Ace, JokerSwap, Per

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
    """A schema for each code. A refusal of a meld also has `group` when it is in a lay-down."""
    of_melds = {rule.id for rule in prose.page("melds")[1]}
    found = {}
    for rule in prose.rules():
        if rule.params is not None:
            known = _SHAPES | {"problem": enum(_PROBLEMS.get(rule.id, ()))}
            names = [*rule.params, *["group"] * (rule.id in of_melds)]
            found[rule.id] = record({name: known.get(name, NUMBER) for name in names}, ["group"])
    return found
