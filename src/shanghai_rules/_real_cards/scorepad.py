"""The bookkeeping of a game whose cards can't be seen."""

from collections.abc import Iterable, Mapping
from types import EllipsisType
from typing import Any, Self

import attrs

from .._base.checks import for_each_seat, in_sequence, instance, within
from .._base.errors import ShanghaiError
from .._base.hooks import Tabulated
from .._base.limits import MAX_CARDS, MAX_SCORE, MAX_TEXT
from .._base.values import Facts, Value, built
from .._base.wording import capital, noun
from .._options.contract import Contract
from .._referee.buying import Buys, buys_after
from .._referee.points import added_up
from .._referee.referee import Referee
from .._referee.refusing import forbid
from .._rules.rules import Rules, as_rules, referee_for
from .._rules.seating import seat_players
from .unsettled import UnsettledError


@attrs.frozen(init=False)
class Scorepad(Value, Tabulated):
    """The score of a game that is played with real cards. Each method returns the next pad.

    `names` has a name for each seat, clockwise, and `dealer` is the seat that deals first. `round`,
    `dealer`, `contract` and `buys_left` are about the round in play, or the last round once the
    game is over. `scores` has every seat's score for each round that has ended.

    >>> pad = sh.Scorepad(sh.TEN_ROUND, ["Ann", "Bo", "Cy"]).buy(1).end_round([0, 45, 20])
    >>> pad.round, pad.names[pad.dealer], str(pad.contract), pad.buys_left, pad.totals
    (2, 'Bo', '1 set of 3, 1 run of 4', (3, 2, 3), (0, 45, 20))
    """

    rules: Rules
    names: tuple[str, ...] = attrs.field(repr=ascii)
    dealer: int
    buys_left: Buys
    scores: tuple[tuple[int, ...], ...]

    def __init__(
        self, rules: Rules, names: Iterable[str] | Mapping[int, str], *, dealer: int = 0
    ) -> None:
        rules, names = as_rules(rules), tuple(map(_as_name, in_sequence("names", names, MAX_CARDS)))
        players = seat_players(rules, len(names))
        dealer = within("dealer", dealer, 0, players - 1)
        buys = referee_for(rules, 1).buying.checked(None, players)
        self.__attrs_init__(rules, names, dealer, buys, ())

    @property
    def round(self) -> int:
        """The round's number, from 1."""
        return min(len(self.scores) + 1, self.rules.rounds)

    @property
    def contract(self) -> Contract:
        """What the round asks for."""
        return self.rules.round(self.round).contract

    @property
    def cutter(self) -> int:
        """The seat that cuts the pack, and so can make a perfect cut."""
        return self._referee.deal.cutter(self.dealer, len(self.names))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score so far."""
        return added_up([(0,) * len(self.names), *self.scores])

    @property
    def is_over(self) -> bool:
        """Whether the last round has been scored."""
        return len(self.scores) == self.rules.rounds

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. It is empty until the game is over."""
        return self._referee.points.best_seats(self.totals) if self.is_over else ()

    def buy(self, seat: int) -> Self:
        """Count a buy. It raises `IllegalAction` if the seat has none left, or the game is over."""
        seat = self._as_seat(seat)
        if self.is_over:
            forbid(self._referee.refuse["game.over"])
        forbid(
            self._referee.buying.against_buying(self.buys_left[seat], own_discard=False, down=False)
        )
        return self._with(buys_left=buys_after(self.buys_left, seat))

    def end_round(
        self,
        scores: Iterable[int] | Mapping[int, int],
        *,
        went_out: int | EllipsisType | None = ...,
    ) -> Self:
        """Write down a score for each seat, and start the next round. A void round scores 0.

        `went_out` is the seat that went out, or `None` if nobody did. Where that decides who deals
        next, leaving it out raises `UnsettledError`.
        """
        if self.is_over:
            forbid(self._referee.refuse["game.over"])
        row = tuple(map(_as_score, for_each_seat("scores", scores, len(self.names))))
        ended = self._with(scores=(*self.scores, row))
        seat = None if went_out is ... or went_out is None else self._as_seat(went_out)
        if ended.is_over:
            return ended
        if went_out is ... and self._referee.deal.winner_deals:
            raise UnsettledError("went_out")
        return ended._with(
            dealer=self._referee.deal.next_dealer(self.dealer, seat, len(self.names)),
            buys_left=ended._referee.buying.at_the_deal(self.buys_left),
        )

    def correct(self, round: int, seat: int, score: int) -> Self:
        """Replace a seat's score for a round that has ended."""
        round, seat = referee_for(self.rules, round).round, self._as_seat(seat)
        if round > len(self.scores):
            raise ShanghaiError(
                f"{capital(noun(self.rules.words.round))} {round} hasn't been scored yet."
            )
        rows = [list(row) for row in self.scores]
        rows[round - 1][seat] = _as_score(score)
        return self._with(scores=tuple(map(tuple, rows)))

    @property
    def _referee(self) -> Referee:
        return referee_for(self.rules, self.round)

    def _as_seat(self, seat: object) -> int:
        return within("seat", seat, 0, len(self.names) - 1)

    def _with(self, **changes: Any) -> Self:
        return self._from_facts(self._facts() | changes)

    @classmethod
    def _from_facts(cls, facts: Facts) -> Self:
        return built(cls, **facts)


def _as_name(name: str) -> str:
    if len(instance("A name", name, str)) > MAX_TEXT:
        raise ShanghaiError(f"A name is over {MAX_TEXT:,} characters, the limit.")
    return str(name)


def _as_score(score: object) -> int:
    return within("A score", score, -MAX_SCORE, MAX_SCORE)
