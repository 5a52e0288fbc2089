"""The library's values as the model's data, and actions in the notation of the examples."""

from functools import cache, lru_cache
from operator import attrgetter, call

import shanghai_rules as sh
from shanghai_rules._formats.messages import write
from spec.tools.implementations import rules_data

_REMEMBERED = 1 << 14

# Of an action or an event. The data is shared, so nothing may change it.
message = lru_cache(_REMEMBERED)(sh.to_data)


@cache
def _writers(kind):
    state = sh.new_game(sh.FAMILY, 2, seed=0)
    names = [*sh.to_data(state if kind is sh.State else sh.view(state, 0))]
    names.remove("format")
    # A cache for each field, since (1, 0) and (True, False) are one key.
    writers = [lru_cache(_REMEMBERED)(rules_data if name == "rules" else write) for name in names]
    return names, writers, attrgetter(*names)


def as_data(game):
    """What `to_data` gives for a state or a view, but writing each value of a field only once."""
    names, writers, values = _writers(type(game))
    return dict(zip(names, map(call, writers, values(game)), strict=True), format=1)


def violations_data(verdict):
    """Each code with its params, as the model gives them."""
    return [{"code": each.code, "params": write(each.params)} for each in verdict.violations]


def assert_same(what, ours, theirs, other="the model"):
    """Fail with just the parts that differ."""
    if ours == theirs:
        return
    if isinstance(ours, dict) and isinstance(theirs, dict):
        keys = [key for key in ours | theirs if ours.get(key, ...) != theirs.get(key, ...)]
        ours, theirs = ({key: each[key] for key in keys if key in each} for each in (ours, theirs))
    raise AssertionError(f"{what}: {ours}, but {other} gives {theirs}")


def who(seat):
    return "a spectator" if seat is None else f"seat {seat}"


def meld_in_notation(meld):
    """Such as `set JK JK JK as K`."""
    return " ".join(
        [meld["kind"], *meld["cards"], *(["as", meld["first"]] if "first" in meld else [])]
    )


def in_notation(action):
    """Such as `0 lay-off 9H 1 high`."""
    data = sh.to_data(action)
    melds = data.get("melds", [data["meld"]] if "meld" in data else [])
    words = [
        data["player"],
        data["type"],
        " | ".join(map(meld_in_notation, melds)) or None,
        *map(data.get, ("card", "target", "at")),
        None if data.get("onto") is None else f"onto {data['onto']}",
        data.get("end"),
        "shanghai" if data.get("shanghai") else None,
    ]
    return " ".join(str(word) for word in words if word is not None)
