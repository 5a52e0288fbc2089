"""Anything that a player should be told, in words."""

from .._base.checks import whole, within, wrong_type
from .._cards.meld import Meld
from .._game.actions import Action
from .._game.advice import Advice, Reason
from .._game.events import Event
from .._game.state import State, View
from .._melds.unfinished import Progress
from .._real_cards.scorepad import Scorepad
from .._referee.verdict import Verdict, Violation
from .._rules.rules import Rules, meld_rules
from .._words.catalogue import Language, Terms
from .._words.scene import Names, Scene
from .advice import advice_in_words, reason_in_words
from .picture import Picture
from .tables import in_columns, pad_rows
from .verdicts import Judged, meld_in_words, progress_in_words, verdict_in_words, violation_in_words


def describe(
    value: Violation
    | Judged
    | Progress
    | Meld
    | Event
    | Action
    | Advice
    | Reason
    | View
    | Scorepad,
    game: View | State | Rules | None = None,
    *,
    names: Names | None = None,
    you: int | None = None,
    language: Language = "en",
) -> str:
    """A value in the table's words, for a player.

    `game` is the view or the state that the value is about (for an event, from before the action),
    or just the rules. `names` has a name for each seat, and `you` is the reader's seat. `language`
    is `"en"`, `"es"` or your own entries. The result is plain text, so escape it for HTML or
    Markdown.

    A view, or an event from a `History`, needs no `game`, and `you` is then its seat by default. A
    view gives a picture of the table and the hand, at most 80 columns wide, with the melds numbered
    as `parse_action` reads them. Nor does a meld need a `game`, or a score pad, or a verdict in
    English. Of a verdict's readings, the first six are told.

    >>> state = sh.position(sh.MAY_I, ["9H KH", "2C", "3C"], table=[(1, "5H JK 7H 8H")])
    >>> sh.describe(sh.LayOff(0, "9H", 0), state, names=["Ann", "Bo", "Cy"], you=0)
    "You add the 9♥ to Bo's run 5♥ joker 7♥ 8♥."
    >>> sh.describe(sh.meld_progress("3H 4H 5H 7H", sh.MAY_I), sh.MAY_I, language="es")
    'Le falta la carta 6♥ o un comodín.'
    """
    if isinstance(value, State):
        raise TypeError("value can't be a State, which holds secrets: describe a seat's view.")
    scene = scene_for(value, game, names, you, language)
    match value:
        case View():
            return Picture(scene, value).drawn()
        case Scorepad():
            return in_columns(pad_rows(scene, value), text=1)
        case Meld():
            return scene.say("reading.alone", meld=meld_in_words(scene, value))
        case Verdict():
            return verdict_in_words(scene, value)
        case Violation():
            return violation_in_words(scene, value)
        case Advice():
            return advice_in_words(scene, value)
        case Reason():
            return reason_in_words(scene, value)
        case Progress():
            return progress_in_words(scene, value)
    if isinstance(value, Event | Action):
        return value._told(scene)
    raise wrong_type("value", "something to tell, such as a Violation, an Event or a View", value)


def scene_for(
    value: object,
    game: View | State | Rules | None,
    names: Names | None,
    you: int | None,
    language: Language,
) -> Scene:
    if seen := value if isinstance(value, View) else getattr(value, "_view", None):
        game, you = seen, seen.seat if you is None else you
    elif isinstance(value, Scorepad):
        game, names = value.rules, value.names if names is None else names
    elif game is None and not _needs_the_rules(value, language):
        return Scene(language, Terms())
    if not isinstance(game, View | State | Rules):
        raise wrong_type("game", "a View, a State or Rules", game)
    rules, played = (game, None) if isinstance(game, Rules) else (game.rules, game)
    if you is not None:
        you = whole("you", you) if played is None else within("you", you, 0, played.players - 1)
    table = [(laid.owner, laid.meld) for laid in played.table] if played else ()
    terms, offer = meld_rules(rules).refuse.terms, played.offer if played else None
    return Scene(language, terms, () if names is None else names, you, table, offer)


def _needs_the_rules(value: object, language: Language) -> bool:
    if isinstance(value, Verdict):
        return not value and language != "en"
    return isinstance(value, Violation | Progress | Event | Action | Advice | Reason)
