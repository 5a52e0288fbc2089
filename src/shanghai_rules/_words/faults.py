"""Violations and progresses as sentences. A violation's entry is named after its code."""

from typing import Any

from .._base.errors import ShanghaiError
from .._base.wording import quoted
from .._cards.card import Card, Rank
from .._cards.reading import parse_card
from .._melds.progress import Progress
from .._melds.verdict import Violation
from .._rules.choices import Per
from .._rules.rules import referee_for, wild_faces
from .scene import Scene

_MOST_NAMED = 6  # cards; more are no help in a sentence


def violation_in_words(scene: Scene, violation: Violation) -> str:
    try:
        return _in_words(scene, violation)
    except (KeyError, IndexError, AttributeError):  # it was read from JSON that someone had edited
        raise ShanghaiError(
            f"This violation lacks the params or the cards of a {quoted(violation.code)}."
        ) from None


def _in_words(scene: Scene, violation: Violation) -> str:
    code, params = violation.code, dict(violation.params)
    case = _case(scene, violation)
    key = f"refusal.{code}.{case}" if case else f"refusal.{code}"
    if key not in scene.entries:
        return violation.message  # it came from a later release
    blanks: dict[str, Any] = params | scene.kind(params.get("kind"))
    blanks["cards"] = scene.row(violation.cards)
    if "card" in params:
        blanks["card"] = scene.card(parse_card(params["card"]))
    if "round" in params:
        blanks["number"] = blanks.pop("round")
        blanks["contract"] = scene.contract(params["round"])
    if params.get("missing"):
        suit = violation.cards[0].suit
        blanks["missing"] = scene.any_of([Card(rank, suit) for rank in params["missing"]], "and")
    if code == "lay-off.full":
        blanks["target"] = scene.meld(_target_of(scene, violation))
    if "to_act" in params:
        return scene.by(key, params["to_act"])
    return scene.say(key, **blanks)


def _case(scene: Scene, violation: Violation) -> object:
    """Which of its code's entries tells of this violation, if there are several."""
    params, rules = violation.params, scene.rules
    match violation.code:
        case "meld.shape" if params["kind"] == "run" and not violation.cards:
            return "no-anchor"
        case "meld.shape":
            return params["kind"]
        case "meld.jokers":
            return rules.melds.wild_limit
        case "meld.copies" if parse_card(params["card"]).is_joker:
            return "jokers" if params["limit"] else "no-jokers"
        case "run.ace" if not any(
            card.is_joker or card.rank is Rank.ACE for card in violation.cards
        ):
            return "corner"
        case "run.sequence" if 0 < len(params.get("missing", ())) <= _MOST_NAMED:
            return "missing"
        case "run.sequence" | "swap.onward":
            return params["problem"]
        case "contract.run-gap":
            return {1: "one", 13: "banned"}.get(params["gap"])
        case "contract.shape":
            return "exact" if referee_for(rules, params["round"]).exact_size else "or-longer"
        case "lay-off.end":
            return "both" if params["ends"] else "set"
        case "buy.limit" if not params["limit"] and params["per"] != Per.CARRIED:
            return "none"
    return next(
        (params[name] for name in ("ace", "end", "joker_swap", "per", "phase") if name in params),
        None,
    )


def _target_of(scene: Scene, violation: Violation) -> int | None:
    table = scene.game.table if scene.game else ()
    return next((at for at, laid in enumerate(table) if laid.meld.cards == violation.cards), None)


def progress_in_words(scene: Scene, progress: Progress) -> str:
    needed, fits = progress.needed, progress.fits
    can_name = (
        needed == 1 and bool(fits) and len(set(fits) - wild_faces(scene.rules)) <= _MOST_NAMED
    )
    faults = [each for each in progress.violations if not (can_name and each.params.get("missing"))]
    said = [violation_in_words(scene, each) for each in faults]
    if can_name:
        said.append(scene.say("progress.needs", cards=scene.any_of(fits, "or")))
    elif needed is None and not said:
        said.append(scene.say("progress.hopeless"))
    elif not said:
        key = {0: "progress.complete", 1: "progress.one-more"}.get(needed or 0, "progress.more")
        said.append(scene.say(key, needed=needed))
    return " ".join(said)
