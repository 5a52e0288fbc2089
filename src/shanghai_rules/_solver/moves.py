"""The moves of a turn: each is everything that happens to one meld.

Melds affect each other only through the hand, so a turn is a choice of moves that the hand can pay
for. A swap loses nothing by coming before every lay-off.

While moves are found, a joker stands for any wild card and a two is only ever natural.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._cards.card import JOKER, Card, Cards
from .._cards.piles import count_faces, in_order
from .._game.table import TableMeld, swapped
from .._melds.bans import clash, has_ban
from .._melds.lay_off import takes
from .._melds.meld import RUN, Kind, Meld, starts_with_low_ace
from .._melds.search.fillings import fillings
from .._melds.search.lay_downs import ANY_SIZE, Search
from .._melds.search.plans import Planner, Slot
from .._melds.search.shapes import Shape
from .._melds.swaps import swaps, with_swap
from .._rules.arithmetic import grows_with_size
from .extensions import Extender, Extension, LayOffs
from .means import Counts, Means
from .wilds import Swap, Swaps

# `None` is any wild card.
Places = tuple[Card | None, ...]


class Start(NamedTuple):
    """A meld as it is first laid."""

    kind: Kind
    places: Places
    shape: Shape | None = None  # only if a ban could keep it out of the lay-down

    def meld(self, wilds: Iterator[Card]) -> Meld:
        return Meld(self.kind, [card or next(wilds) for card in self.places])


class Move(NamedTuple):
    start: Start | None  # unless the meld is on the table already
    swaps: Swaps
    lay_offs: LayOffs
    low_aces: int  # how many more of the player's aces are low afterwards
    sullies: int = 0  # how many more melds have a wild card of theirs, if a bonus turns on that


class Moves:
    """The moves that a player may be able to make, counting on every wild card that can be won."""

    def __init__(self, means: Means, effort: Effort) -> None:
        game = means.turn.game
        self.referee, self.seat, self.means, self.effort = game._referee, game.turn, means, effort
        self.extensions = Extender(means, effort).extensions

    def on_table(self, laid: TableMeld) -> Iterator[Move]:
        means = self.means
        fits = (card for card, _ in takes(means.rules, laid.meld) if means.in_all.get(card))
        if not means.prizes and not (means.may_add and any(fits)):
            return
        # What a meld takes after its swaps doesn't depend on which wild cards they won.
        found: dict[object, list[Extension]] = {}
        was_low = self._own_low_ace(laid)
        for after, made, left in self._after_swaps(laid):
            key = tuple([(swap.card, swap.at) for swap in made])
            if key not in found:
                is_low = self._own_low_ace(after)
                reach = MAX_CARDS if means.may_add else 0
                found[key] = list(self.extensions(after.meld, left, is_low, set(), reach))
            for lay_offs, is_low in found[key]:
                if not self.referee.slides_swapped_wild or self._wilds_in(lay_offs) >= len(made):
                    yield Move(None, made, lay_offs, is_low - was_low)

    def _wilds_in(self, lay_offs: LayOffs) -> int:
        return sum([card is None or card in self.means.wild for card, _ in lay_offs])

    def _own_low_ace(self, laid: TableMeld) -> bool:
        return laid.played_by[0] == self.seat and starts_with_low_ace(laid.meld)

    def _after_swaps(self, laid: TableMeld) -> list[tuple[TableMeld, Swaps, Counts]]:
        """The meld after each choice of swaps, none included, and the cards that are then left."""
        found: list[tuple[TableMeld, Swaps, Counts]] = [(laid, (), self.means.in_all)]
        seen = set()
        for laid, made, left in found if self.means.prizes else ():
            for card, at in swaps(self.referee, laid.meld):
                if not left.get(card):
                    continue
                self.effort.spend(20)
                own, place = laid.played_by[at] == self.seat, at if laid.meld.kind is RUN else None
                more = tuple(sorted((*made, Swap(card, laid.meld.cards[at], own, place))))
                # It doesn't matter which card wins which.
                given = tuple([(swap.card, swap.at) for swap in more])
                key = given, tuple(sorted([(swap.won, swap.own) for swap in more]))
                if key not in seen:
                    seen.add(key)
                    found.append((swapped(laid, card, at), more, {**left, card: left[card] - 1}))
        return found

    def new_melds(self, slot: Slot) -> Iterator[Move]:
        means = self.means
        melds = self._melds(slot, means.held + means.prizes, means.most_wilds)
        if self.referee.melds.limits_on_lay_offs:
            return (self._whole(shape, meld, banned=False) for shape, meld in melds)
        return self._grown(list(melds), set(), MAX_CARDS, ())

    def for_contract(self, search: Search, slots: Sequence[Slot]) -> list[Iterator[Move]]:
        """The moves for each slot of the contract."""
        wilds, most = self.means.for_lay_down, self.means.most_laid
        melds = [list(self._melds(slot, wilds, most)) for slot in slots]
        shapes = {shape for each in melds for shape, _ in each}
        return [self._for_slot(search, each, shapes) if each else iter(()) for each in melds]

    def _for_slot(
        self, search: Search, melds: list[tuple[Shape, Meld]], rivals: set[Shape]
    ) -> Iterator[Move]:
        means, referee, kind = self.means, self.referee, melds[0][0].kind
        banned = has_ban(referee, search.contract, kind)
        reach = self._reach(search, shuns_runs=banned and kind is RUN)
        if not reach or not means.may_add:
            return (self._whole(shape, meld, banned=banned) for shape, meld in melds)
        at_risk = {shape for shape, _ in melds if banned}
        if reach == MAX_CARDS:
            at_risk = {s for s in at_risk if any(clash(referee, s, rival) for rival in rivals)}
        return self._grown(melds, at_risk, reach, means.late_prizes)

    def _reach(self, search: Search, *, shuns_runs: bool) -> int:
        """The most cards that it can be worth adding to either end of a meld of the lay-down."""
        referee = self.referee
        if search.exact or self.means.late_prizes or not referee.melds.limits_on_lay_offs:
            return MAX_CARDS
        if not shuns_runs:
            return 0  # it can just as well be laid whole
        if referee.run_gap or grows_with_size(referee.melds.wild_limit):
            return MAX_CARDS
        return len(search.contract.runs) - 1  # it has only so many neighbours to stop short of

    def _grown(
        self, melds: list[tuple[Shape, Meld]], at_risk: set[Shape], reach: int, prizes: Cards
    ) -> Iterator[Move]:
        """The melds with all that can follow them in the turn, in which `prizes` are still to win.

        Of two ways to the same meld, the better starts with fewer wild cards and risks no ban.
        """
        means, seen = self.means, defaultdict[object, set[Cards]](set)
        melds.sort(key=lambda each: (each[1].cards.count(JOKER), each[0] in at_risk))
        for shape, first in melds:
            risk = shape if shape in at_risk else None
            for places, made, meld in self._own_swaps(shape, first, prizes):
                named = in_order([card for card in places if card and card in means.wild])
                reached, safely = seen[named, made, risk], seen[named, made, None]
                if meld.cards in reached or meld.cards in safely:
                    continue
                reached |= safely
                start = Start(shape.kind, places, risk)
                left, low_ace = means.less(means.in_all, meld.cards), starts_with_low_ace(meld)
                for lay_offs, is_low in self.extensions(meld, left, low_ace, reached, reach):
                    yield Move(start, made, lay_offs, is_low)

    def _own_swaps(
        self, shape: Shape, meld: Meld, prizes: Cards
    ) -> list[tuple[Places, Swaps, Meld]]:
        """A meld of the lay-down as it is, and with twos that are won later swapped into it.

        Any other card that could be swapped in could have been laid there at once.
        """
        found: list[tuple[Places, Swaps, Meld]] = [(self._places(shape, meld), (), meld)]
        twos = [card for card in prizes if card in shape.own_cards]
        for start, made, meld in found if twos else ():
            # A set's jokers are alike, so only the first is tried.
            for two, at in dict(reversed(swaps(self.referee, meld))).items():
                if twos.count(two) <= sum([swap.card is two for swap in made]):
                    continue
                for wild in dict.fromkeys(self.means.held):
                    if wild not in shape.own_cards:
                        self.effort.spend(20)
                        swap = Swap(two, wild, at=at if shape.kind is RUN else None)
                        named = (*start[:at], wild, *start[at + 1 :])
                        found.append((named, (*made, swap), with_swap(meld, two, at)[0]))
        return found

    def _melds(self, slot: Slot, wilds: Cards, most: int) -> Iterator[tuple[Shape, Meld]]:
        """Each meld for a slot that has at most so many of these wild cards, in any order."""
        naturals, wild = self.means.naturals, self.means.wild
        cards = naturals + (JOKER,) * most
        counts = count_faces(cards)
        planner = Planner(self.referee, [slot._replace(melds=1)], naturals + wilds, 0, ANY_SIZE)
        for (shape,) in planner:
            twos = tuple([card for card in wilds if card is not JOKER and card in shape.own_cards])
            for filling in fillings(shape, count_faces(cards + twos) if twos else counts, most):
                self.effort.spend(30)
                if not twos or (
                    all(card is JOKER for card in filling.wilds)
                    and sum([card in wild for card in filling.meld.cards]) <= most
                ):
                    yield shape, filling.meld

    def _whole(self, shape: Shape, meld: Meld, *, banned: bool) -> Move:
        start = Start(shape.kind, self._places(shape, meld), shape if banned else None)
        return Move(start, (), (), starts_with_low_ace(meld))

    def _places(self, shape: Shape, meld: Meld) -> Places:
        if not self.means.any_wild_fits(shape.kind, shape.low):
            return meld.cards
        return tuple([None if card is JOKER else card for card in meld.cards])
