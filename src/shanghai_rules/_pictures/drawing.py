"""What goes in the picture of each kind of value."""

from collections.abc import Iterable, Iterator

from .._cards.card import Card, Cards
from .._cards.meld import Meld
from .._cards.reading import CardsLike, as_cards
from .._game.state import State, View, view
from .._melds.arranging import Arrangement
from .._referee.verdict import Verdict, Violation
from .._rules.rules import Rules
from .._telling.describing import scene_for
from .._telling.picture import Picture
from .._telling.verdicts import (
    MOST_READINGS,
    Judged,
    headline,
    meld_in_words,
    melds_of,
    verdict_in_words,
    violation_in_words,
)
from .._words.catalogue import Language
from .._words.scene import Names, Scene
from .faces import back, face
from .sheet import FAINT, GOLD, INK, PINK, Group, Sheet


def svg(
    value: Card | CardsLike | Meld | Judged | Arrangement | View | State,
    game: View | State | Rules | None = None,
    *,
    names: Names | None = None,
    you: int | None = None,
    language: Language = "en",
) -> str:
    """A picture of cards, a meld, a verdict, an arrangement or a view, as SVG text.

    It is at most 380 pixels wide, and its `<title>` says the same in words. A `State` is drawn as a
    spectator sees it. The other arguments are as for `describe`, and only a refusal that isn't in
    English needs a `game`.

    >>> sh.svg("QH JK").partition("<title>")[2].partition("</")[0]
    'queen of hearts, joker'
    """
    value = view(value, None) if isinstance(value, State) else value
    scene = scene_for(value, game, names, you, language)
    match value:
        case View():
            return _view(Picture(scene, value))
        case Verdict():
            return _legal(scene, value) if value else _refused(scene, value)
        case Arrangement():
            return _arrangement(scene, value)
        case Meld():
            return _alone(scene, _meld(value), meld_in_words(scene, value))
    cards = (value,) if isinstance(value, Card) else as_cards(value)
    return _alone(scene, _cards(cards), ", ".join(scene.row([card]) for card in cards))


def _cards(cards: Iterable[Card], label: str = "") -> Group:
    return Group(list(map(face, cards)), label)


def _meld(meld: Meld, label: str = "") -> Group:
    places = {at: place for at, place in enumerate(meld.stands_for) if at in meld.wilds}
    return Group([face(card, places.get(at)) for at, card in enumerate(meld.cards)], label)


def _alone(scene: Scene, group: Group, alternative: str) -> str:
    sheet = Sheet(scene, felt=False)
    sheet.groups([group])
    return sheet.done(alternative)


def _legal(scene: Scene, verdict: Judged) -> str:
    sheet = Sheet(scene)
    sheet.text(headline(scene, verdict), GOLD if verdict.moved else INK, bold=True)
    for at, reading in enumerate(verdict.readings[:MOST_READINGS]):
        if at:
            sheet.rule()
        sheet.groups(map(_meld, melds_of(reading)))
    return sheet.done(verdict_in_words(scene, verdict))


def _refused(scene: Scene, verdict: Judged) -> str:
    sheet, faults = Sheet(scene), verdict.violations
    sheet.text(scene.say("verdict.refused"), PINK, bold=True)
    if verdict._refused:
        sheet.groups(_marked(verdict._refused, faults))
    else:
        sheet.groups(Group([face(card, at_fault=True) for card in each.cards]) for each in faults)
    for fault in faults:
        sheet.text(violation_in_words(scene, fault))
    asked = "; ".join(map(scene.row, verdict._refused or [fault.cards for fault in faults]))
    return sheet.done(f"{asked}\n{verdict_in_words(scene, verdict)}".strip())


def _marked(groups: tuple[Cards, ...], faults: tuple[Violation, ...]) -> Iterator[Group]:
    """Each card that a violation blames is marked once, in the groups that the violation names."""
    marked: set[tuple[int, int]] = set()
    for fault in faults:
        named = fault.params.get("groups") or [fault.params.get("group")]
        places = [
            (group, at)
            for group, cards in enumerate(groups)
            if group in named or named == [None]
            for at in range(len(cards))
        ]
        for card in fault.cards:
            copies = [
                (g, at) for g, at in places if groups[g][at] is card and (g, at) not in marked
            ]
            marked.update(copies[:1])
    for group, cards in enumerate(groups):
        yield Group([face(card, at_fault=(group, at) in marked) for at, card in enumerate(cards)])


def _arrangement(scene: Scene, arranged: Arrangement) -> str:
    sheet, needed = Sheet(scene), arranged.needed
    heading = (
        scene.counted("arrangement.short", needed) if needed else scene.say("arrangement.whole")
    )
    sheet.text(heading, bold=True)
    sheet.groups(_cards(cards) for cards in arranged.groups if cards)
    said = [heading, "; ".join(scene.row(cards) for cards in arranged.groups if cards)]
    for key, cards in (("spare", arranged.spare), ("helps", arranged.helps)):
        if cards:
            sheet.groups([_cards(cards, label := scene.say(f"arrangement.{key}"))])
            said.append(f"{label}: {scene.row(cards)}")
    return sheet.done("\n".join(said))


def _view(words: Picture) -> str:
    sheet, seen = Sheet(words), words.game
    for at, line in enumerate(words.heading()):
        sheet.text(line, bold=not at)
    for seat in range(seen.players):
        sheet.rule()
        _seat(sheet, words, seat)
    sheet.rule()
    if seen.hands is not None:
        sheet.text(words.ending())
    else:
        sheet.groups(_piles(words))
        if seen.seat is not None:
            sheet.groups([_cards(words.sorted(seen.hand), words.by("view.hand", seen.seat))])
    sheet.text(words.awaited(), GOLD)
    return sheet.done(words.drawn())


def _seat(sheet: Sheet, words: Picture, seat: int) -> None:
    seen = words.game
    sheet.text(words.label(seat), GOLD if seat == seen.to_act else INK, bold=True)
    sheet.text(", ".join(words.facts(seat)), FAINT, size=12)
    numbered = enumerate(seen.table, 1)
    sheet.groups(_meld(laid.meld, f"{number}.") for number, laid in numbered if laid.owner == seat)
    if seen.hands and seen.hands[seat]:
        sheet.groups([_cards(words.sorted(seen.hands[seat]), words.say("view.held", cards=""))])


def _piles(words: Picture) -> Iterator[Group]:
    seen = words.game
    stock = words.say("view.stock", cards=words.counted("view.cards", seen.stock_size))
    yield Group([back()], stock)
    if seen.discards:
        yield _cards(seen.discards[-1:], words.top_discard())
