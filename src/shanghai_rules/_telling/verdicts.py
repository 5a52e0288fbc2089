"""Melds, verdicts, violations and progresses, in words."""

from .._base.errors import ShanghaiError
from .._base.wording import quoted
from .._cards.meld import Meld, Melds
from .._game.actions import Action, LayDown, LayMeld
from .._melds.unfinished import Progress
from .._referee.verdict import Verdict, Violation
from .._words.refusals import MOST_NAMED, refusal_in_words
from .._words.scene import Scene

MOST_READINGS = 6  # wild cards can have thousands
Judged = Verdict[Meld | Melds | Action]


def meld_in_words(scene: Scene, meld: Meld) -> str:
    """Such as "a run, 5♥ joker 7♥ 8♥ (joker as 6♥)"."""
    said = scene.say("reading", cards=scene.row(meld.cards), **scene.kind(meld.kind))
    wilds = [
        scene.say("meld.as", cards=scene.row([meld.cards[at]]), places=place._symbol)
        for at, place in enumerate(meld.stands_for)
        if at in meld.wilds
    ]
    return scene.say("reading.wilds", meld=said, wilds_as=", ".join(wilds)) if wilds else said


def melds_of(reading: Meld | Melds | Action) -> Melds:
    match reading:
        case Meld():
            return (reading,)
        case LayMeld():
            return (reading.meld,)
        case LayDown():
            return reading.melds
    return reading if isinstance(reading, tuple) else ()


def verdict_in_words(scene: Scene, verdict: Judged) -> str:
    if not verdict:
        return " ".join(violation_in_words(scene, each) for each in verdict.violations)
    ways = [
        "; ".join(meld_in_words(scene, meld) for meld in melds_of(reading))
        for reading in verdict.readings[:MOST_READINGS]
    ]
    if len(ways) < 2 and not verdict.moved:
        return scene.say("verdict.one", melds=ways[0]) if any(ways) else scene.say("verdict.ok")
    lines = [scene.say("verdict.way", number=at, melds=way) for at, way in enumerate(ways, 1)]
    return "\n".join([headline(scene, verdict), *lines])


def headline(scene: Scene, legal: Judged) -> str:
    count = len(legal.readings)
    case = "moved" if legal.moved else "several" if count > 1 else "ok"
    return scene.say(f"verdict.{case}", count=count)


def violation_in_words(scene: Scene, violation: Violation) -> str:
    code = violation.code
    if not scene.terms.contracts:  # no rules were given, and the message is in the table's words
        return violation.message
    try:
        return refusal_in_words(scene, code, violation.cards, violation.params) or violation.message
    except (LookupError, TypeError):  # it was read from JSON that someone had edited
        raise ShanghaiError(
            f"This violation lacks the params or the cards of a {quoted(code)}."
        ) from None


def progress_in_words(scene: Scene, progress: Progress) -> str:
    needed, fits = progress.needed, progress.fits
    can_name = needed == 1 and bool(fits) and len({*fits} - {*scene.terms.wild_cards}) <= MOST_NAMED
    # Naming the card that is needed says as much as naming the gap.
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
