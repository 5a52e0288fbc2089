"""What all events have in common: a plain sentence about numbered seats."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import attrs

from .._base.checks import wrong_type
from .._base.values import Value
from .._base.wording import capital, listed, one_line
from .._cards.card import Card
from .._melds.meld import End
from .state import RoundResult

# The players' names: one for each seat in order, or some by seat.
Names = Sequence[str] | Mapping[int, str]


class Event(Value):
    """Something that happened. Later releases may add kinds, so skip those that you don't know.

    `str(event)` is a sentence about "seat 2", and `describe(names)` the same with names.

    >>> sh.Passed(1).describe(["Ann", "Bo", "Cy"])
    'Bo passes.'
    """

    __slots__ = ()
    _says: ClassVar[str]

    def describe(self, names: Names = ()) -> str:
        """The event in words, with a name for each seat. Melds count from 1."""
        sentence = self._sentence()
        fields = {name: getattr(self, name) for name in self.__match_args__}  # type: ignore[attr-defined]
        words = {name: _in_words(name, value, names) for name, value in fields.items()}
        told = sentence.format(**words)
        return told if len(names) else capital(told)

    def _sentence(self) -> str:
        return self._says

    def __str__(self) -> str:
        return self.describe()


def name_of(seat: int, names: Names) -> str:
    """The seat's name, as inert text on one line. It is empty if the seat has none."""
    if isinstance(names, str):
        raise wrong_type("names", "a list with a name for each seat", names)
    name = (names if isinstance(names, Mapping) else dict(enumerate(names))).get(seat)
    return "" if name is None else one_line(str(name))


def _name(seat: int, names: Names) -> str:
    return name_of(seat, names) or f"seat {seat}"


def _in_words(field: str, value: object, names: Names) -> object:
    match field, value:
        case "player" | "dealer" | "cutter" | "giver", int(seat):
            return _name(seat, names)
        case "winners", tuple(seats):
            return listed([_name(seat, names) for seat in seats] or ["nobody"])
        case "melds", tuple(melds):
            return listed(melds or ["nothing"])
        case "card" | "wild", _:
            return (
                f"the {value.symbol}".replace("JK", "joker")
                if isinstance(value, Card)
                else "a card"
            )
        case "target", int(index):
            return index + 1
        case "end", _:
            return f"the {value} end of " if value else ""
        case "result", RoundResult(went_out=int(seat)):
            return _name(seat, names)
    return value


# The shapes that several events have. Two events are equal only if their classes are.
@attrs.frozen
class ByPlayer(Event):
    player: int


@attrs.frozen
class WithCard(Event):
    player: int
    card: Card


@attrs.frozen
class OntoMeld(Event):
    player: int
    card: Card
    target: int
    end: End | None
