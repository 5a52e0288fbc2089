"""What a player typed, as the one legal action that it means."""

from collections.abc import Iterable

import attrs

from .._base import sentences as say
from .._base.checks import instance, wrong_type
from .._base.errors import ShanghaiError
from .._base.limits import MAX_TEXT
from .._base.wording import listed, quoted
from .._cards.meld import End
from .._game.actions import Action, CallShanghai, LayOff, SwapJoker
from .._game.claims import claims
from .._game.judging.legality import check
from .._game.state import View
from .._referee.refusing import IllegalAction
from .._referee.verdict import Violation
from .reader import MOST_CHOICES, Meanings, NotUnderstood, Reader
from .writing import as_typed, what_can_be_typed

# The refusals that may only mean that the player had another meld in mind.
_WRONG_MELD = ("lay-off.fit", "lay-off.full", "lay-off.end", "lay-off.target", "swap.fit")


def parse_action(text: str, view: View) -> Action:
    """The action that the view's seat means by what it typed. Melds are numbered from 1.

    The action is legal, or is one of the seat's `claims`. An action that the rules refuse raises
    `IllegalAction`. Text that is unknown, or could mean two things, raises `ShanghaiError` with
    what to type instead. An error may name the seat's cards, so show it to that seat alone.

    >>> state = sh.position(sh.MAY_I, ["JK QS", "2C", "3C"], phase="play", table=[(0, "5-6-7-8H")])
    >>> sh.parse_action("Discard Q♠!", sh.view(state, 0))
    Discard(player=0, card=<QS>, shanghai=False)
    >>> sh.parse_action("add joker to 1", sh.view(state, 0))
    Traceback (most recent call last):
    shanghai_rules.ShanghaiError: That could mean "add jk to 1 low" or "add jk to 1 high".
    """
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    seat = instance("view", view, View).seat
    if seat is None:
        raise ShanghaiError("This is a spectator's view, and a spectator can't act.")
    if len(text) > MAX_TEXT:
        raise ShanghaiError(say.TEXT_TOO_LONG.format(most=f"{MAX_TEXT:,}"))
    try:
        meant = Reader(view, seat).meanings(text)
    except NotUnderstood:
        said = f"Can't read {quoted(text.strip())}. " if text.strip() else ""
        raise ShanghaiError(said + _advice(view)) from None
    judged = [each for action in meant.actions for each in _judged(view, action)]
    legal = list(dict.fromkeys(each for each in judged if not isinstance(each, IllegalAction)))
    if not legal:
        raise _refusal(view, meant, [each for each in judged if isinstance(each, IllegalAction)])
    if len(legal) == 1 and not meant.is_guess:
        return legal[0]
    choices = [f'"{as_typed(action, view)}"' for action in legal[:MOST_CHOICES]]
    if len(legal) == 1:
        raise ShanghaiError(f"If you mean {choices[0]}, type that.")
    more = ["others"] * (len(legal) > MOST_CHOICES)
    raise ShanghaiError(f"That could mean {listed(choices + more, 'or')}.")


def _advice(view: View) -> str:
    if patterns := [f'"{pattern}"' for pattern in what_can_be_typed(view)]:
        return f"You can type {listed(patterns, 'or')}."
    return "The game is over." if view.is_over else "It isn't your move."


def _judged(view: View, action: Action) -> list[Action | IllegalAction]:
    """The action or its refusal. If it leaves a choice open, such as an end, each way to choose."""
    try:
        return [check(view, action)]
    except IllegalAction as refusal:
        early = [each for each in claims(view, action.player) if _is_filled_in(action, each)]
        ways = _ways_to_choose(view, action, refusal.violations[0])
        return [*early] or [each for way in ways for each in _judged(view, way)] or [refusal]


def _is_filled_in(action: Action, claim: Action) -> bool:
    return action == claim or (
        isinstance(claim, CallShanghai) and action == attrs.evolve(claim, end=None)
    )


def _ways_to_choose(view: View, action: Action, violation: Violation) -> Iterable[Action]:
    match action, violation.code, violation.params:
        case LayOff() | SwapJoker() | CallShanghai(), "lay-off.end", {"ends": [_, _]}:
            return [attrs.evolve(action, end=end) for end in End]
        case SwapJoker(), "swap.place", {"places": places}:
            return [attrs.evolve(action, at=at) for at in places]
        case SwapJoker(), "swap.onward", {"problem": "choose"}:
            swaps = view._referee.swaps
            melds = [at for at in range(len(view.table)) if swaps.may_go_onto(action.target, at)]
            return [attrs.evolve(action, onto=onto) for onto in melds]
    return ()


def _refusal(view: View, meant: Meanings, refusals: list[IllegalAction]) -> ShanghaiError:
    """The most telling reason why none of the meanings is legal."""
    codes = [each.violations[0].code for each in refusals]
    code = min(codes, key=lambda code: (code in _WRONG_MELD, code == "swap.allowed"))
    if code in _WRONG_MELD and meant.if_no_meld:
        return ShanghaiError(meant.if_no_meld)
    return refusals[codes.index(code)]
