"""Every legal action. It asks the referee what `legality` asks, but of all the actions at once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, zip_longest
from typing import TypeVar, overload

from ..._base.checks import wrong_type
from ..._base.lookahead import Lookahead
from ..._base.values import Facts, Value
from ..._base.wording import in_letters
from ..._cards.card import CARDS, Card, Cards
from ..._cards.meld import End, Melds, in_table_order
from ..._melds.search.lay_downs import lay_downs_of, searches_for
from ..._referee.refusing import IllegalAction
from ..actions import (
    Action,
    Buy,
    CallShanghai,
    Deal,
    Discard,
    DrawDiscard,
    DrawStock,
    LayDown,
    LayMeld,
    LayOff,
    Pass,
    sorted_lay_down,
)
from ..state import BUY, DRAW, PLAY, SHANGHAI, Game, State, View, as_game, hand_of, openings
from .legality import ACTION_TYPES, against_taking_the_discard, check
from .swapping import possible_swaps

A = TypeVar("A", bound=Action)


class LegalActions(Value, Sequence[Action]):
    """The legal actions of the seat that is to act, each once, always in the same order.

    It is lazy, because a hand full of jokers can have millions of lay-downs. Truth, `in`,
    iteration, `types` and `of` never list them all; only `len` and indexing do.

    >>> actions = sh.legal_actions(sh.position(sh.MAY_I, ["5H 6H", "2C", "3C"], phase="play"))
    >>> [str(action) for action in actions], sh.Discard(0, "5H") in actions
    (['discard 5♥', 'discard 6♥'], True)
    """

    __slots__ = ("_game", "_known", "_melds")

    _game: Game
    # The actions that lay no meld, and whether any that lay melds may follow them.
    _known: tuple[Sequence[Action], bool]
    # The melds of the actions that follow, once counted. Most never need to become actions.
    _melds: list[Melds]

    def types(self) -> tuple[type[Action], ...]:
        """Each type that has a legal action, such as `Discard`: the buttons for a UI to offer."""
        listed, more = self._known
        types = tuple(dict.fromkeys(map(type, listed)))
        return (*types, self._type_of_laying()) if more and any(_meldings(self._game)) else types

    def _type_of_laying(self) -> type[Action]:
        return LayMeld if self._game.down[self._game.turn] else LayDown

    def of(self, kind: type[A]) -> Iterator[A]:
        """The actions of one type, such as `Discard`. It is true while it has an action left."""
        if kind not in ACTION_TYPES:
            raise wrong_type("kind", "a type of action, such as Discard", kind)
        actions = self if kind is self._type_of_laying() else self._known[0]
        return Lookahead(action for action in actions if isinstance(action, kind))

    def __iter__(self) -> Iterator[Action]:
        listed, more = self._known
        return chain(listed, map(self._laying, _meldings(self._game))) if more else iter(listed)

    def _laying(self, melds: Melds) -> Action:
        seat = self._game.turn
        if self._game.down[seat]:
            return LayMeld(seat, melds[0])
        return sorted_lay_down(seat, in_table_order(melds))

    def __len__(self) -> int:
        listed, more = self._known
        if not more:
            return len(listed)
        if not hasattr(self, "_melds"):
            self._melds = list(_meldings(self._game))
        return len(listed) + len(self._melds)

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Action, ...]: ...
    def __getitem__(self, index: int | slice) -> Action | tuple[Action, ...]:
        listed, more = self._known
        if not more and type(index) is int:
            return listed[index]
        at = range(len(self))[index]
        if isinstance(at, range):
            return tuple([self[each] for each in at])
        return listed[at] if at < len(listed) else self._laying(self._melds[at - len(listed)])

    def __bool__(self) -> bool:
        return bool(self._known[0])  # a player who can meld can also discard or pass

    def __contains__(self, action: object) -> bool:
        try:
            return type(action) in ACTION_TYPES and bool(check(self._game, action))  # type: ignore[arg-type]
        except IllegalAction:
            return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, LegalActions):
            return NotImplemented
        if self._known[1] and other._known[1] and _same_hand(self._game, other._game):
            return self._known[0] == other._known[0]
        return all(mine == theirs for mine, theirs in zip_longest(self, other))

    def __hash__(self) -> int:
        return hash(tuple(islice(self, 8)))

    def _facts(self) -> Facts:
        return {"game": self._game}

    @classmethod
    def _from_facts(cls, facts: Facts) -> "LegalActions":
        return legal_actions(facts["game"])

    def __repr__(self) -> str:
        first = [in_letters(str(action)) for action in islice(self, 21)]
        return f"<LegalActions: {'; '.join(first[:20] + ['...'] * (len(first) > 20))}>"


def _same_hand(one: Game, other: Game) -> bool:
    """Whether two players can lay the same melds, which saves listing millions to compare."""
    first, second = (
        (game.rules, game.round, game.down[game.turn], hand_of(game, game.turn))
        for game in (one, other)
    )
    return first == second


class _Simple:
    """One seat's commonest actions. Making them once saves a quarter of a random game's time."""

    def __init__(self, seat: int) -> None:
        self.passing = Pass(seat)
        self.draw = (DrawDiscard(seat), DrawStock(seat)), False
        self.draw_stock = (DrawStock(seat),), False
        self.buy = (Buy(seat), self.passing), False
        self.discards = [Discard(seat, card) for card in CARDS]
        self.discard_and_call = {card: Discard(seat, card, shanghai=True) for card in CARDS}


_simple = lru_cache(maxsize=12)(_Simple)
_new = object.__new__


@lru_cache(maxsize=4096)
def _lay_off(seat: int, place: tuple[Card, int, End | None]) -> LayOff:
    card, target, end = place
    return LayOff(seat, card, target, end=end)


@lru_cache(maxsize=1024)
def _call(seat: int, target: int, end: End | None) -> CallShanghai:
    return CallShanghai(seat, target, end=end)


def legal_actions(state_or_view: State | View) -> LegalActions:
    """Every legal action of `to_act`. An action is `in` it exactly when `apply` accepts it.

    It is empty once the game is over, and for a view whose seat is not to act.

    >>> sh.legal_actions(sh.new_game(sh.MAY_I, players=3, seed=7))
    <LegalActions: take the discard; draw from the stock>
    """
    game = state_or_view
    actions = _new(LegalActions)
    actions._game = game
    if type(game) is State:
        seat = game.to_act
    else:
        seat = game.to_act if as_game(game).to_act == game.seat else None  # type: ignore[union-attr]
    phase = game.phase
    if seat is None:
        actions._known = (), False
    elif phase is PLAY:
        actions._known = _plays(game, seat)
    elif phase is DRAW:
        simple = _simple(seat)
        actions._known = simple.draw_stock if against_taking_the_discard(game) else simple.draw
    elif phase is BUY:
        actions._known = _simple(seat).buy
    elif phase is SHANGHAI:
        actions._known = (*calls(game, seat), _simple(seat).passing), False
    else:
        actions._known = (Deal(seat),), False
    return actions


def calls(game: Game, seat: int) -> list[CallShanghai]:
    places = openings(game).places_for(game.discards[-1:])
    return [_call(seat, target, end) for _, target, end in places]


def _plays(game: Game, seat: int) -> tuple[Sequence[Action], bool]:
    """The actions that lay no meld, and whether there may be actions that do."""
    hand, referee, simple = hand_of(game, seat), game._referee, _simple(seat)
    listed: list[Action] = []
    last, discards, discardable = None, simple.discards, referee.turn.discardable(hand)
    for card in discardable:  # twice as quick as any way of leaving out copies with a dict
        if card is not last:
            last = card
            listed.append(discards[card._index])
    if referee.last_card.must_keep(hand):
        listed = [simple.passing]
    elif referee.turn.has_calls and game.table:
        for card in openings(game).among(discardable):
            if not referee.turn.against_a_call(card, len(hand) - 1, True):
                listed.append(simple.discard_and_call[card])
    if not game.down[seat]:
        if referee.swaps.before_down:
            listed += _swaps(game, seat, hand)
        return listed, bool(searches_for(referee.goals, hand))
    if referee.turn.against_adding(True, game.down_this_turn):
        return listed, False
    if (places := openings(game).places_for(hand)) and referee.last_card.most_to_meld(hand):
        listed += [_lay_off(seat, place) for place in places]
    if referee.swaps.when_down:
        listed += _swaps(game, seat, hand)
    return listed, bool(referee.new_melds and searches_for(referee.new_melds, hand))


def _swaps(game: Game, seat: int, hand: Cards) -> tuple[Action, ...]:
    referee = game._referee
    if not (referee.swaps.keeps_wild or referee.last_card.most_to_meld(hand)):
        return ()
    return tuple(possible_swaps(referee, game.table, seat, set(hand)))


def _meldings(game: Game) -> Iterator[Melds]:
    """The melds of each lay-down, or each new meld of a player who is down."""
    referee, hand = game._referee, hand_of(game, game.turn)
    if not game.down[game.turn]:
        return lay_downs_of(referee.goals, hand, referee.last_card.lay_down_sizes(hand))
    return lay_downs_of(referee.new_melds, hand, range(referee.last_card.most_to_meld(hand) + 1))
