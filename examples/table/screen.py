"""What one seat is sent. It is all made from that seat's view, so none of it can leak."""

from collections.abc import Sequence
from typing import Any

import shanghai_rules as sh

from .table import Table

Json = dict[str, Any]

# A hand can have millions of lay-downs, so those are judged as they are picked, not listed.
LISTED = (sh.DrawStock, sh.DrawDiscard, sh.LayOff, sh.SwapJoker, sh.Discard, sh.Pass)


def screen(table: Table, seat: int) -> Json:
    """All that the page draws. Each one replaces the last, so a reload needs nothing else."""
    game = table.game
    seen = sh.view(game.state, seat)
    reply = table.reply_of(seat)
    return {
        "type": "screen",
        "view": sh.to_data(seen),
        "names": game.names,
        "people": game.people,
        "contracts": [str(seen.rules.round(n + 1).contract) for n in range(seen.rules.rounds)],
        "trays": [f"{getattr(seen.rules.words, kind)} of {size}" for kind, size in trays(seen)],
        "melds": [shown(laid.meld) for laid in seen.table],
        "moves": [] if reply else [sh.to_data(action) for action in moves(seen, seat)],
        "reply": sh.to_data(reply) if reply else None,
        "clock": [table.seconds_left(), table.pace.window] if table.awaited() else None,
        "log": table.store.log(game.id, seat),
    }


def moves(seen: sh.View, seat: int) -> list[sh.Action]:
    if claims := sh.claims(seen, seat):
        return [*claims, sh.Pass(seat)]
    legal = sh.legal_actions(seen)
    return [action for kind in LISTED for action in legal.of(kind)]


def trays(seen: sh.View) -> list[tuple[str, int]]:
    """The kind and size of each meld that this seat has yet to lay down."""
    if seen.seat is None or seen.down[seen.seat]:
        return []
    contract = seen.rules.round(seen.round).contract
    return [("set", size) for size in contract.sets] + [("run", size) for size in contract.runs]


def shown(meld: sh.Meld) -> Json:
    return {
        "cards": [str(card) for card in meld.cards],
        "stands_for": [str(place) for place in meld.stands_for],
        "wilds": meld.wilds,
    }


def advice(
    seen: sh.View, seat: int, picked: Sequence[str], groups: Sequence[tuple[Sequence[str], int]]
) -> Json:
    """Feedback on the cards picked in the hand, and on each tray's cards and chosen reading."""
    rules, told, melds = seen.rules, [], []
    for (kind, size), (cards, choice) in zip(trays(seen), groups, strict=False):
        tray, readings = feedback(cards, rules, kind, size)
        with_picked = sh.meld_progress([*cards, *picked], rules, kind=kind, size=size)
        told.append(tray | {"takes_picked": bool(picked) and with_picked.needed is not None})
        if readings:
            melds.append(readings[choice % len(readings)])

    selection, readings = feedback(picked, rules)
    wanted: list[sh.Action] = [sh.LayMeld(seat, meld) for meld in readings]
    if told:
        wanted = [sh.LayDown(seat, melds)] if len(melds) == len(told) else []
    verdicts = [sh.validate_action(seen, action) for action in wanted]
    refusals = [verdict.violations[0].message for verdict in verdicts if not verdict]
    return {
        "picked": selection,
        "trays": told,
        "moves": [sh.to_data(verdict.readings[0]) for verdict in verdicts if verdict],
        "why_not": refusals[0] if refusals and sh.legal_actions(seen) else None,
    }


def feedback(
    cards: Sequence[str], rules: sh.Rules, kind: str | None = None, size: int | None = None
) -> tuple[Json, tuple[sh.Meld, ...]]:
    """How one meld is coming along, and its readings once it is whole."""
    progress = sh.meld_progress(cards, rules, kind=kind, size=size)
    verdict = sh.validate_meld(cards, rules, kind=kind)
    readings = verdict.readings if progress.needed == 0 else ()
    if readings:
        note = f"A good {getattr(rules.words, readings[0].kind)}."
    elif progress.needed:
        note = f"Needs {progress.needed} more."
    else:
        note = "Too many cards." if verdict else verdict.violations[0].message
    told = {
        "note": note,
        "needed": progress.needed,
        "fits": [str(card) for card in progress.fits],
        "readings": [shown(meld) for meld in readings],
    }
    return told, readings
