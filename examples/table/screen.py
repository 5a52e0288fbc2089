"""What one seat is sent. It is all made from that seat's view, so none of it can leak."""

from typing import Any

import shanghai_rules as sh

from .table import Table

Json = dict[str, Any]

# A hand can have millions of lay-downs, so those are judged as they are picked, not listed.
LISTED = (sh.DrawStock, sh.DrawDiscard, sh.LayOff, sh.SwapJoker, sh.Discard, sh.Pass)


def screen(table: Table, seat: int) -> Json:
    """All that the page draws. Each screen replaces the last, so a reload needs nothing else."""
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
        "sorted": {by: list(map(str, sh.sort_cards(seen.hand, by=by))) for by in ("rank", "suit")},
        "moves": [] if reply else [sh.to_data(action) for action in moves(seen, seat)],
        "reply": sh.to_data(reply) if reply else None,
        "outbid": table.outbid.get(seat),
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
