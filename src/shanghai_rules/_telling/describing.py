"""Anything that a player should be told, in words."""

from .._base.checks import whole, within, wrong_type
from .._base.errors import ShanghaiError
from .._base.wording import quoted
from .._game.actions import Action
from .._game.events import Event
from .._game.state import State, View
from .._melds.unfinished import Progress
from .._referee.verdict import Violation
from .._rules.rules import Rules, meld_rules
from .._words.catalogue import Language
from .._words.refusals import MOST_NAMED, refusal_in_words
from .._words.scene import Names, Scene
from .picture import Picture


def describe(
    value: Violation | Event | Action | Progress | View,
    game: View | State | Rules | None = None,
    *,
    names: Names | None = None,
    you: int | None = None,
    language: Language = "en",
) -> str:
    """A violation, an event, an action, a progress or a view, in the table's words for a player.

    `game` is the view or the state that the value is about (for an event, from before the action),
    or just the rules. `names` has a name for each seat, and `you` is the reader's seat. `language`
    is `"en"`, `"es"` or your own entries. The result is plain text, so escape it for HTML or
    Markdown.

    A view needs no `game`, and `you` is then its seat by default. It gives a picture of the table
    and the hand, at most 80 columns wide, with the melds numbered as `parse_action` reads them.

    >>> state = sh.position(sh.MAY_I, ["9H KH", "2C", "3C"], table=[(1, "5H JK 7H 8H")])
    >>> sh.describe(sh.LayOff(0, "9H", 0), state, names=["Ann", "Bo", "Cy"], you=0)
    "You add the 9♥ to Bo's run 5♥ joker 7♥ 8♥."
    >>> sh.describe(sh.meld_progress("3H 4H 5H 7H", sh.MAY_I), sh.MAY_I, language="es")
    'Le falta la carta 6♥ o un comodín.'
    """
    if isinstance(value, State):
        raise TypeError("value can't be a State, which holds secrets: describe a seat's view.")
    if isinstance(value, View):
        game, you = value, value.seat if you is None else you
    if not isinstance(game, View | State | Rules):
        raise wrong_type("game", "a View, a State or Rules", game)
    rules, played = (game, None) if isinstance(game, Rules) else (game.rules, game)
    if you is not None:
        you = whole("you", you) if played is None else within("you", you, 0, played.players - 1)
    table = [(laid.owner, laid.meld) for laid in played.table] if played else ()
    terms, offer = meld_rules(rules).refuse.terms, played.offer if played else None
    scene = Scene(language, terms, () if names is None else names, you, table, offer)
    if isinstance(value, View):
        return Picture(scene, value).drawn()
    if isinstance(value, Violation):
        return _violation_in_words(scene, value)
    if isinstance(value, Progress):
        return _progress_in_words(scene, value)
    if isinstance(value, Event | Action):
        return value._told(scene)
    raise wrong_type("value", "a Violation, an Event, an Action, a Progress or a View", value)


def _violation_in_words(scene: Scene, violation: Violation) -> str:
    code = violation.code
    try:
        return refusal_in_words(scene, code, violation.cards, violation.params) or violation.message
    except (LookupError, TypeError):  # it was read from JSON that someone had edited
        raise ShanghaiError(
            f"This violation lacks the params or the cards of a {quoted(code)}."
        ) from None


def _progress_in_words(scene: Scene, progress: Progress) -> str:
    needed, fits = progress.needed, progress.fits
    can_name = needed == 1 and bool(fits) and len({*fits} - {*scene.terms.wild_cards}) <= MOST_NAMED
    # Naming the card that is needed says as much as naming the gap.
    faults = [each for each in progress.violations if not (can_name and each.params.get("missing"))]
    said = [_violation_in_words(scene, each) for each in faults]
    if can_name:
        said.append(scene.say("progress.needs", cards=scene.any_of(fits, "or")))
    elif needed is None and not said:
        said.append(scene.say("progress.hopeless"))
    elif not said:
        key = {0: "progress.complete", 1: "progress.one-more"}.get(needed or 0, "progress.more")
        said.append(scene.say(key, needed=needed))
    return " ".join(said)
