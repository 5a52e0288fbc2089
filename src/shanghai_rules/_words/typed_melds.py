"""The melds that typed cards may be. A run's wild cards stay where they were typed."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, product
from typing import NamedTuple

from .._base.errors import ShanghaiError
from .._base.limits import MAX_READINGS
from .._cards.card import Cards
from .._cards.reading import CardError, card_warnings, parse_cards
from .._game.actions import Action, LayDown, LayMeld
from .._game.legality import validate_action
from .._game.refusals import IllegalAction
from .._game.state import View
from .._melds.meld import RUN, SET, Kind, Meld, Melds
from .._melds.readings import judge_cards, judge_meld, too_many_readings
from .._melds.refusals import in_group
from .._melds.verdict import Violation
from .._rules.rules import Rules
from .vocabulary import COMMA, Words

_RANK_ALONE = re.compile("10|[2-9tjqka]")


class _Group(NamedTuple):
    cards: Cards
    kind: Kind | None = None


def layings(view: View, seat: int, words: Words) -> list[Action]:
    """Each lay-down or new meld that the words may be, for the judge to choose among."""
    texts = _between_commas(words)
    groups = [_Group(parse_cards(text), kind) for text, kind in texts]
    cards = tuple([card for group in groups for card in group.cards])
    if all(len(group.cards) == 1 for group in groups):  # the commas are between the cards
        groups = [_Group(cards, groups[0].kind)]
    is_down = view.down[seat]
    if is_down and len(groups) > 1 and view._referee.allows_new_melds:
        raise ShanghaiError("You are down, so lay one meld at a time.")

    def laying(melds: Melds) -> Action:
        return LayMeld(seat, melds[0]) if is_down else LayDown(seat, melds)

    found = [_readings(view.rules, group) for group in groups]
    faults = [
        each if is_down else in_group(each, at)
        for at, each in enumerate(found)
        if isinstance(each, Violation)
    ]
    if faults and (warnings := [each for text, _ in texts for each in card_warnings(text)]):
        raise CardError(warnings[0])
    # Whether the player may lay these cards at all comes before what is wrong with a meld.
    violations = validate_action(view, laying((Meld(SET, cards),))).violations
    if violations and violations[0].code.startswith(("game.", "turn.", "hand.")):
        raise IllegalAction(violations)

    contract = view._referee.contract
    count = 1 if is_down else len(contract.sets) + len(contract.runs)
    if len(groups) == 1 < count and len(cards) >= contract.cards:
        if ways := _at_most(_cut_up(view.rules, cards, count)):
            return list(map(laying, ways))
        if faults:
            raise ShanghaiError("Those cards aren't the contract. Put a comma between the melds.")
    if faults:
        raise IllegalAction(faults)
    return list(
        map(laying, _at_most(product(*[each for each in found if isinstance(each, tuple)])))
    )


def _between_commas(words: Words) -> list[tuple[str, Kind | None]]:
    """The text of each meld's cards, and its kind if that is named."""
    parts: list[str] = []
    for before, word in zip((COMMA, *words), words, strict=False):
        if word in (SET, RUN):
            parts += [COMMA, word]
        # Neither "7, 8, 9, 10 of hearts" nor "run (7h 8h 9h 10h)" is two melds.
        elif word != COMMA or not (_RANK_ALONE.fullmatch(before) or before in (SET, RUN)):
            parts.append(word)
    texts = []
    for is_comma, part in groupby(parts, COMMA.__eq__):
        first, *rest = part
        if first in (SET, RUN):
            texts.append((" ".join(rest).removeprefix("of "), Kind(first)))
        elif not is_comma:
            texts.append((" ".join([first, *rest]), None))  # type: ignore[arg-type]
    return texts  # type: ignore[return-value]


def _readings(rules: Rules, group: _Group) -> Melds | Violation:
    cards, kind = group
    for order in (cards, cards[::-1]) if kind is not SET else ():
        if isinstance(run := judge_meld(rules, Meld(RUN, order)), tuple):
            as_set = () if kind else judge_cards(rules, cards, SET)
            return as_set + run if isinstance(as_set, tuple) else run
    return judge_cards(rules, cards, kind)


def _cut_up(rules: Rules, cards: Cards, count: int) -> Iterator[Melds]:
    """Each way to read cards that were typed with no commas as so many melds, in their order."""
    for size in range(1, len(cards)) if count > 1 else [len(cards)]:
        found = _readings(rules, _Group(cards[:size]))
        if isinstance(found, tuple):
            for rest in _cut_up(rules, cards[size:], count - 1) if count > 1 else [()]:
                yield from ((meld, *rest) for meld in found)


def _at_most(ways: Iterator[Melds]) -> list[Melds]:
    listed = list(islice(ways, MAX_READINGS + 1))
    if len(listed) > MAX_READINGS:
        raise too_many_readings()
    return listed
