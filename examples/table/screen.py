"""What one seat is sent. It is all made from that seat's view, so none of it can leak."""

from collections.abc import Sequence
from typing import Any

import shanghai_rules as sh

from .story import refusal
from .table import Table

Json = dict[str, Any]

# A hand can have millions of lay-downs, so those are judged as they are picked, not listed.
LISTED = (sh.DrawStock, sh.DrawDiscard, sh.LayOff, sh.SwapJoker, sh.Discard, sh.Pass)
MOST_NEWS = 2  # claims; more would crowd a phone


def screen(table: Table, seat: int) -> Json:
    """All that the page draws. Each screen replaces the last, so a reload needs nothing else."""
    game = table.game
    seen = sh.view(game.state, seat)
    reply = game.reply_of(seat)
    return {
        "type": "screen",
        "view": sh.to_data(seen),
        "version": game.history.version,
        "names": game.names,
        "people": game.people,
        "contracts": [str(seen.rules.round(n + 1).contract) for n in range(seen.rules.rounds)],
        "choices": [
            {"name": str(choice), "trays": [tray_name(slot, seen.rules) for slot in choice.slots]}
            for choice in choices(seen)
        ],
        "wilds": [str(card) for card in seen.rules.wilds],
        "melds": [shown(laid.meld) for laid in seen.table],
        "sorted": {by: list(map(str, sh.sort_cards(seen.hand, by=by))) for by in ("rank", "suit")},
        "moves": [] if reply else [sh.to_data(action) for action in moves(seen, seat)],
        "reply": sh.to_data(reply) if reply else None,
        "why_pass": why_pass(seen, seat, game.names),
        "news": " ".join(table.news.get(seat, [])[-MOST_NEWS:]),
        "bonuses": sh.bonuses(seen),
        "clock": [table.seconds_left(), table.pace.window] if table.awaited() else None,
        "log": table.store.log(game.id, seat),
    }


def moves(seen: sh.View, seat: int) -> list[sh.Action]:
    if claims := sh.claims(seen, seat):
        return [*claims, sh.Pass(seat)]
    legal = sh.legal_actions(seen)
    return [action for kind in LISTED for action in legal.of(kind)]


def why_pass(seen: sh.View, seat: int, names: Sequence[str]) -> str | None:
    """The rule by which this seat may end its turn with no discard, if it may."""
    if seen.phase is sh.Phase.PLAY and sh.validate_action(seen, sh.Pass(seat)):
        return refusal(sh.Discard(seat, seen.hand[0]), seen, names)
    return None


def choices(seen: sh.View) -> tuple[sh.Contract, ...]:
    """The contracts, of which this seat has yet to lay one down."""
    if seen.seat is None or seen.down[seen.seat]:
        return ()
    return seen.rules.round(seen.round).contract.choices


def tray_name(slot: sh.Slot, rules: sh.Rules) -> str:
    return f"{'pure ' * slot.pure}{getattr(rules.words, slot.kind)} of {slot.size}"


def shown(meld: sh.Meld) -> Json:
    return {
        "cards": [str(card) for card in meld.cards],
        "stands_for": [str(place) for place in meld.stands_for],
        "wilds": meld.wilds,
    }
