"""Anything that a player should be told, in words."""

from .._base.checks import whole, within, wrong_type
from .._game.actions import Action
from .._game.event import Event, Names
from .._game.state import State, View
from .._melds.progress import Progress
from .._melds.verdict import Violation
from .._rules.rules import Rules
from .catalogue import Language
from .faults import progress_in_words, violation_in_words
from .picture import Picture
from .plays import action_in_words, event_in_words
from .scene import Scene


def describe(
    value: Violation | Event | Action | Progress | View,
    game: View | State | Rules | None = None,
    *,
    names: Names | None = None,
    you: int | None = None,
    language: Language = "en",
) -> str:
    """A violation, an event, an action, a progress or a view, in the table's words for a player.

    `game` is the view or the state that it is about (for an event, the one before the action), or
    just the rules. `names` has a name for each seat, and `you` is the reader's seat. `language` is
    `"en"`, `"es"` or your own entries. The result is plain text, so escape it for HTML or Markdown.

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
    names = () if names is None else names
    if isinstance(value, View):
        return Picture(language, rules, value, names, you).drawn()
    scene = Scene(language, rules, played, names, you)
    if isinstance(value, Violation):
        return violation_in_words(scene, value)
    if isinstance(value, Progress):
        return progress_in_words(scene, value)
    if isinstance(value, Event):
        return event_in_words(scene, value)
    if isinstance(value, Action):
        return action_in_words(scene, value)
    raise wrong_type("value", "a Violation, an Event, an Action, a Progress or a View", value)
