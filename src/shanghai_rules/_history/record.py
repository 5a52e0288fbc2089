"""A game's log, and playing it again."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

import attrs

from .._base.checks import checked_by_type, in_sequence, instance, whole, within
from .._base.limits import MAX_ACTIONS, MAX_CARDS
from .._base.values import NEWER, Value
from .._game.actions import Action
from .._game.chance import as_seed
from .._game.judging.legality import as_action
from .._game.state import State
from .._game.stepping.rounds import as_opening_totals, first_deal
from .._game.stepping.step import apply
from .._referee.buying import Buys, GivenBuys
from .._referee.refusing import IllegalAction
from .._rules.rules import Rules, as_rules, referee_for
from .._rules.seating import seat_players


def _totals(values: Iterable[int] | Mapping[int, int] | None) -> tuple[int, ...] | None:
    if values is None:
        return None
    return tuple(whole("A total", total) for total in in_sequence("totals", values, MAX_CARDS))


def _buys(values: GivenBuys | None) -> Buys | None:
    if values is None:
        return None
    given = in_sequence("buys_left", values, MAX_CARDS)
    return tuple(None if buys is None else whole("Each of buys_left", buys) for buys in given)


def _actions(values: Iterable[Action]) -> tuple[Action, ...]:
    return tuple(map(as_action, in_sequence("actions", values, MAX_ACTIONS)))


@attrs.frozen(field_transformer=checked_by_type)
class Record(Value):
    """A whole game as its start and its actions. It holds the seed, so it gives away every card.

    Take it from a `History`. If you make one, give it the same `dealer`, `round`, `totals` and
    `buys_left` as `new_game` had.

    >>> record = sh.Record(sh.MAY_I, 3, 7, [sh.DrawDiscard(1)])
    >>> record.seed, len(record.actions)
    ('7', 1)
    """

    rules: Rules = attrs.field(converter=as_rules)
    players: int
    seed: str = attrs.field(converter=as_seed, repr=False)
    actions: tuple[Action, ...] = attrs.field(converter=_actions, repr=lambda all: f"<{len(all)}>")
    dealer: int | None = attrs.field(default=None, kw_only=True)
    round: int = attrs.field(default=1, kw_only=True, metadata=NEWER)
    totals: tuple[int, ...] | None = attrs.field(
        converter=_totals, default=None, kw_only=True, metadata=NEWER
    )
    buys_left: Buys | None = attrs.field(
        converter=_buys, default=None, kw_only=True, metadata=NEWER
    )

    def __attrs_post_init__(self) -> None:
        seat_players(self.rules, self.players)
        referee_for(self.rules, self.round).buying.checked(self.buys_left, self.players)
        if not as_opening_totals(self.totals, self.players):
            object.__setattr__(self, "totals", None)
        if self.dealer is not None:
            within("dealer", self.dealer, 0, self.players - 1)


def replay(record: Record) -> Iterator[State]:
    """Each state of a recorded game, from the first deal on, the same in every release.

    At an illegal action it raises `IllegalAction`, after yielding the state before that action.

    >>> record = sh.Record(sh.MAY_I, 3, 7, [sh.DrawDiscard(1)])
    >>> [str(state.phase) for state in sh.replay(record)]
    ['draw', 'play']
    """
    return _states(instance("record", record, Record))


def _states(record: Record) -> Iterator[State]:
    start = record.dealer, record.round, record.totals, record.buys_left
    state = first_deal(record.rules, record.players, record.seed, *start)
    yield state
    for index, action in enumerate(record.actions):
        with naming_the_action(index, action):
            state = apply(state, action)
        yield state


@contextmanager
def naming_the_action(index: int, action: Action) -> Iterator[None]:
    try:
        yield
    except IllegalAction as refusal:
        refusal.add_note(f"This is actions[{index}] of the record: {action!r}")
        raise
