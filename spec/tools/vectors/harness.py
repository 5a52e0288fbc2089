"""Holding an implementation against a vector. It knows no rule of the game, so a port can copy it.

A *port* is the implementation under one item's rules, with a method for each `ask`.
"""

import hashlib
import json
from collections import Counter

HIDDEN = ("hands", "stock", "seed")
MOST_LISTED = 16
ABSENT = "(absent)"


def text(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def digest(value):
    return hashlib.sha256(text(value).encode()).hexdigest()[:8]


def changes(before, after):
    """The keys of `after` that differ from `before`, written short where that is easy."""
    changed = {key: ABSENT for key in before if key not in after}
    for key, new in after.items():
        old = before.get(key, ABSENT)
        if new == old:
            continue
        if key == "stock" and old[: len(new)] == new:
            changed["stock.length"] = len(new)
        elif key in ("hands", "table") and old != ABSENT and len(old) == len(new):
            changed |= {f"{key}.{at}": item for at, item in enumerate(new) if item != old[at]}
        else:
            changed[key] = new
    return changed


def results(port, ask, args):
    """The entries of an item's `results`, each made only when it is asked for."""
    if ask == "game":
        yield from _game(port, **args)
        return
    try:
        value = getattr(port, ask.replace("-", "_"))(**args)
    except port.Refused as refusal:
        yield {"violations": port.violations(refusal)}
        return
    if ask in ("meld", "lay-down", "lay-off"):
        yield {"readings": sorted(value, key=text)}
    elif ask == "change" and value["playable"]:
        yield {"playable": True, "changed": changes(port.rules_data, value["rules"])}
    else:
        yield value if ask in ("change", "seat", "begin") else {"value": value}


def _game(port, actions, new=None, state=None):
    before = state or {}
    state = port.new(**new) if new else port.load(state)
    now = port.data(state)
    seats = [*range(now["players"]), None]
    opening = _told(seats, [port.opening_events(state, seat) for seat in seats]) if new else {}
    yield _seen(port, state, before, now, seats[0]) | opening
    for number, action in enumerate(actions, 1):
        try:
            after = port.apply(state, action)
        except port.Refused as refusal:
            yield {"violations": port.violations(refusal)}
            continue
        told = _told(seats, [port.events(state, action, seat) for seat in seats])
        state, before, now = after, now, port.data(after)
        yield _seen(port, state, before, now, seats[number % len(seats)]) | told


def _seen(port, state, before, now, seat):
    public = {key: value for key, value in now.items() if key not in HIDDEN}
    return {
        "changed": changes(before, now),
        "view": changes(public, port.view(state, seat)),
        "legal": _listed(sorted(port.legal(state), key=text)),
    }


def _listed(actions):
    if len(actions) <= MOST_LISTED:
        return actions
    return {"counts": dict(Counter(each["type"] for each in actions)), "hash": digest(actions)}


def _told(seats, lists):
    public = lists[-1]
    told = {
        f"events.{seat}": events
        for seat, events in zip(seats, lists, strict=True)
        if events != public
    }
    return {"events": public} | told


def difference(port, item):
    """Where the port first departs from the item, or None if it never does."""
    found = results(port, item["ask"], item["args"])
    for index, (ours, theirs) in enumerate(zip(found, item["results"], strict=True)):
        if text(ours) != text(theirs):
            return _where(f"results[{index}]", ours, theirs)
    return None


def _where(path, ours, theirs):
    if isinstance(ours, dict) and isinstance(theirs, dict):
        keys = theirs | ours
        parts = [(f"[{key!r}]", ours.get(key, ABSENT), theirs.get(key, ABSENT)) for key in keys]
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        parts = [(f"[{at}]", *pair) for at, pair in enumerate(zip(ours, theirs, strict=True))]
    else:
        return f"{path} is {text(ours)}, and should be {text(theirs)}"
    return next(_where(path + step, a, b) for step, a, b in parts if text(a) != text(b))
