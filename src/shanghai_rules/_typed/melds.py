"""The melds that typed cards may be. A run's wild cards stay where they were typed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise, product
from typing import NamedTuple

from .._base.errors import ShanghaiError
from .._base.limits import MAX_READINGS
from .._base.wording import listed
from .._cards.card import JOKER, Card, Cards, face, rank_number, suit_number
from .._cards.meld import RUN, SET, Kind, Meld, Melds
from .._cards.notations import CardError
from .._cards.reading import as_cards_or_ranks, parse_cards
from .._game.actions import Action, LayDown, LayMeld
from .._game.judging.legality import validate_action
from .._game.state import View
from .._melds.readings import judge_cards, judge_meld, too_many_readings
from .._referee.melds import MeldRules
from .._referee.refusing import IllegalAction, in_group
from .._referee.verdict import Violation
from .vocabulary import COMMA, Phrase

_RANK_ALONE = re.compile("10|[2-9tjqka]")
_AS = ("as", "=")


class _Group(NamedTuple):
    cards: Cards
    kind: Kind | None = None
    stated: Meld | None = None  # the meld, if the player said what its cards stand for


def layings(view: View, seat: int, words: Phrase) -> list[Action]:
    """Each lay-down or new meld that the words may be, for the judge to choose among."""
    is_down, rules = view.down[seat], view._referee.melds

    def laying(melds: Melds) -> Action:
        return LayMeld(seat, melds[0]) if is_down else LayDown(seat, melds)

    groups = [_group(rules, text, kind) for text, kind in _between_commas(words)]
    cards = tuple([card for group in groups for card in group.cards])
    if all(len(group.cards) == 1 for group in groups):  # the commas are between the cards
        groups = [_Group(cards, groups[0].kind)]
    # Whether the player may lay these cards at all comes before what is wrong with a meld.
    violations = validate_action(view, laying((Meld(SET, cards),))).violations
    if violations and violations[0].code.startswith(("game.", "turn.", "hand.")):
        raise IllegalAction(violations)

    if is_down and len(groups) > 1:
        raise ShanghaiError("You are down, so lay one meld at a time.")
    counts = sorted({len(goal.slots) for goal in view._referee.goals if len(cards) >= goal.cards})
    if not is_down and len(groups) == 1 < max(counts, default=0) and not groups[0].stated:
        if ways := [way for count in counts for way in _cut_up(rules, cards, count)]:
            return list(map(laying, ways))
        if 1 not in counts:
            melds = listed(counts, "or")
            raise ShanghaiError(f"The contract has {melds} melds: type them with commas between.")

    readings, faults = [], []
    for at, group in enumerate(groups):
        if isinstance(found := _readings(rules, group), Violation):
            faults.append(found if is_down else in_group(found, at))
        else:
            readings.append(found)
    if not faults:
        return list(map(laying, _at_most(product(*readings))))
    raise IllegalAction(faults)


def _between_commas(words: Phrase) -> Iterator[tuple[str, Kind | None]]:
    """The text of each meld's cards, and its kind if that is named."""
    parts: list[tuple[list[str], Kind | None]] = [([], None)]
    for before, word in pairwise((COMMA, *words)):
        if word in (SET, RUN):
            parts.append(([], Kind(word)))
        elif before in (SET, RUN) and word in (COMMA, "of"):
            continue
        elif word != COMMA:
            parts[-1][0].append("jk" if word == "*" else word)  # `words_of` removed bullets
        # "7, 8, 9, 10 of hearts" is one meld, but "jk jk jk as k" is a whole one.
        elif not _RANK_ALONE.fullmatch(before) or not {*_AS}.isdisjoint(parts[-1][0][3:]):
            parts.append(([], None))
    return ((" ".join(cards), kind) for cards, kind in parts if cards or kind)


def _group(rules: MeldRules, text: str, kind: Kind | None) -> _Group:
    """The cards of "5h 6h 7h", or the meld of "jk jk jk as kings" or "jk jk jk = 5h 6h 7h"."""
    if said := re.fullmatch(rf"(.+) ({'|'.join(_AS)}) (.+)", text):
        with suppress(CardError):
            cards = parse_cards(said[1])
            # After a natural card, or before the 2♠, "as" may be the ace of spades.
            may_be_an_ace = said[2] == "as" and (
                rules.wilds.anchors(cards[-1:]) or said[3].startswith(("2s", "2♠"))
            )
            meld = _standing_for(cards, re.sub(r"(?<=six)es$|(?<=[a-z]{3})s$", "", said[3]))
            if meld and kind in (None, meld.kind) and (meld.kind is SET or not may_be_an_ace):
                return _Group(cards, meld.kind, meld)
    return _Group(parse_cards(text), kind)


def _standing_for(cards: Cards, text: str) -> Meld | None:
    """The cards as a set of the rank in the text, or as the run that the text spells out."""
    places = as_cards_or_ranks(text)
    if len(cards) < 3 or not places or (first := places[0]) is JOKER:
        return None
    if not isinstance(first, Card):
        return Meld(SET, cards, first=first) if set(places) == {first} else None
    run = [face(suit_number(first), rank_number(first) + at) for at in range(len(cards))]
    return Meld(RUN, cards, first=first) if list(places) == run else None


def _readings(rules: MeldRules, group: _Group) -> Melds | Violation:
    """The melds that a typed group may be.

    If the cards are a legal run as typed, upward or downward, that is the only run offered, beside
    any set. Otherwise every reading is offered.
    """
    cards, kind, stated = group
    if stated:
        return judge_meld(rules, stated)
    for order in (cards, cards[::-1]) if kind is not SET and rules.wilds.anchors(cards) else ():
        if isinstance(run := judge_meld(rules, Meld(RUN, order)), tuple):
            as_set = () if kind else judge_cards(rules, cards, SET)
            return as_set + run if isinstance(as_set, tuple) else run
    return judge_cards(rules, cards, kind)


def _cut_up(rules: MeldRules, cards: Cards, count: int) -> list[Melds]:
    """Each way to read cards that were typed with no commas as `count` melds, in their order."""

    @cache
    def melds(start: int, stop: int) -> Melds:
        found = _readings(rules, _Group(cards[start:stop]))
        return () if isinstance(found, Violation) else found

    @cache
    def ways(start: int, left: int) -> list[Melds]:
        if left == 1:
            return [(meld,) for meld in melds(start, len(cards))]
        return _at_most(
            (meld, *rest)
            for stop in range(start + 1, len(cards))
            for meld in melds(start, stop)
            for rest in ways(stop, left - 1)
        )

    return ways(0, count)


def _at_most(ways: Iterator[Melds]) -> list[Melds]:
    listed = list(islice(ways, MAX_READINGS + 1))
    if len(listed) > MAX_READINGS:
        raise too_many_readings()
    return listed
