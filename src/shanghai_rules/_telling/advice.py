"""Advice in words."""

from .._base.errors import ShanghaiError
from .._base.wording import quoted
from .._cards.card import BY_TEXT
from .._game.actions import Discard
from .._game.advice import Advice, Reason
from .._words.scene import Scene


def advice_in_words(scene: Scene, advice: Advice) -> str:
    ends_in_a_cry = isinstance(advice.action, Discard) and advice.action.shanghai
    order = advice.action._as_an_order(scene)
    order = scene.say("advice-call" if ends_in_a_cry else "advice", order=order)
    return " ".join(filter(None, [order, *[reason_in_words(scene, r) for r in advice.reasons]]))


def reason_in_words(scene: Scene, reason: Reason) -> str:
    """It is empty for a reason from a later release."""
    key, blanks = f"advice.{reason.code}", dict(reason.params)
    if key not in scene.entries:
        return ""
    try:
        for name, value in reason.params.items():
            match name:
                case "card":
                    blanks[name] = scene.card(BY_TEXT[value])
                case "cards":
                    blanks[name] = scene.joined([scene.card(BY_TEXT[each]) for each in value])
                case "target":
                    blanks[name] = scene.meld(value)
                case "player":
                    blanks[name] = scene.name(value)
    except (LookupError, TypeError, ValueError):  # it was read from JSON that someone had edited
        raise ShanghaiError(f"These aren't the params of a {quoted(reason.code)}.") from None
    return scene.say(f"{key}.one" if blanks.get("count") == 1 else key, **blanks)
