"""The moves of a turn: each is everything that happens to one meld.

Melds affect each other only through the hand, so a turn is a choice of moves that the hand can pay
for. Swaps come before lay-offs in a move, since no swap gains by coming later.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .._base.effort import Effort
from .._base.limits import MAX_CARDS
from .._cards.card import Card, Cards
from .._cards.meld import RUN, Meld, Reading, low_ace, make_meld, with_swap
from .._cards.piles import count_faces, in_order
from .._game.table import TableMeld, low_aces_of, swapped
from .._melds.lay_off import takes
from .._melds.search.fillings import fillings
from .._melds.search.lay_downs import ANY_SIZE
from .._melds.search.plans import Planner, Slots
from .._melds.search.shapes import Shape
from .cards_at_hand import STAND_IN, CardsAtHand, Unspent
from .extensions import Extender, Extension, LayOffs
from .naming import Places
from .wild_use import Swap, Swaps


class Start(NamedTuple):
    """A meld as it is first laid."""

    reading: Reading
    places: Places
    shape: Shape | None = None  # only if a ban could keep it out of the lay-down

    def meld(self, wilds: Iterator[Card]) -> Meld:
        """The meld, with the next of these wild cards in each place that takes any."""
        cards = tuple([card or next(wilds) for card in self.places])
        return make_meld(self.reading, cards if self.reading.kind is RUN else in_order(cards))


class Move(NamedTuple):
    start: Start | None  # None for a meld that is on the table already
    swaps: Swaps
    lay_offs: LayOffs
    low_ace_gain: int  # how many more points the player's low aces then gain
    wild_melds: int = 0  # how many more melds hold the player's wild cards: see `clean_bonus`


class Moves:
    """The moves that a player may be able to make, counting on every wild card that can be won."""

    def __init__(self, at_hand: CardsAtHand, effort: Effort) -> None:
        self.at_hand, self.effort = at_hand, effort
        self.referee, self.seat = at_hand.referee, at_hand.turn.seat
        self.goal, self.gain = at_hand.turn.goal, self.referee.points.low_ace_gain
        self.extensions = Extender(at_hand, effort).extensions

    def on_table(self, laid: TableMeld) -> Iterator[Move]:
        at_hand, taken = self.at_hand, takes(self.referee.melds, laid.meld)
        fits = (at_hand.all.has(card, at_hand.wild) for card, _ in taken)
        if not at_hand.winnable and not (at_hand.may_add and any(fits)):
            return
        # What a meld takes after its swaps doesn't depend on which wild cards they won.
        found: dict[object, list[Extension]] = {}
        before = self.gain(low_aces_of([laid], self.seat))
        reach = MAX_CARDS if at_hand.may_add else 0
        for after, swaps, unspent in self._after_swaps(laid):
            key = tuple([(swap.card, swap.at) for swap in swaps])
            if key not in found:
                gain = self.gain(low_aces_of([after], self.seat))
                found[key] = list(self.extensions(after.meld, unspent, gain, set(), reach))
            for lay_offs, gain in found[key]:
                # A wild card that slides goes back on the run that it came from.
                if not self.referee.swaps.slides_wild or self._wilds_in(lay_offs) >= len(swaps):
                    yield Move(None, swaps, lay_offs, gain - before)

    def _wilds_in(self, lay_offs: LayOffs) -> int:
        return sum([card is None or card in self.at_hand.wild for card, _ in lay_offs])

    def _after_swaps(self, laid: TableMeld) -> list[tuple[TableMeld, Swaps, Unspent]]:
        """The meld after each choice of swaps, none included, and the cards that are then left."""
        found: list[tuple[TableMeld, Swaps, Unspent]] = [(laid, (), self.at_hand.all)]
        seen = set()
        for laid, swaps, unspent in found if self.at_hand.winnable else ():
            for card, at in self.referee.swaps.offered_by(laid.meld):
                if not unspent.copies.get(card):
                    continue
                self.effort.spend(20)
                own, place = laid.played_by[at] == self.seat, at if laid.meld.kind is RUN else None
                more = tuple(sorted((*swaps, Swap(card, laid.meld.cards[at], own, place))))
                # It doesn't matter which card wins which wild card.
                given = tuple([(swap.card, swap.at) for swap in more])
                key = given, tuple(sorted([(swap.won, swap.own) for swap in more]))
                if key not in seen:
                    seen.add(key)
                    found.append((swapped(laid, card, at), more, unspent.swap(card)))
        return found

    def new_melds(self, slot: Slots) -> Iterator[Move]:
        at_hand = self.at_hand
        melds = self._melds(slot, at_hand.held_wilds + at_hand.winnable, at_hand.most_wilds)
        if self.referee.melds.limits_bind_lay_offs:  # so lay-offs lead to no other meld
            return self._laid_whole(melds, banned=False)
        return self._laid_and_grown(list(melds), set(), MAX_CARDS, ())

    def for_contract(self, slots: Sequence[Slots]) -> list[Iterator[Move]]:
        """The moves for each slot of the contract."""
        wilds, most = self.at_hand.for_lay_down, self.at_hand.most_for_lay_down
        melds = [list(self._melds(slot, wilds, most)) for slot in slots]
        shapes = {shape for each in melds for shape, _ in each}
        return [
            self._for_slot(each, shapes, pure=slot.pure) if each else iter(())
            for slot, each in zip(slots, melds, strict=True)
        ]

    def _for_slot(
        self, melds: list[tuple[Shape, Meld]], rivals: set[Shape], *, pure: bool
    ) -> Iterator[Move]:
        goal, kind = self.goal, melds[0][0].kind
        banned = goal.has_ban(kind)
        reach = MAX_CARDS if pure else self._reach(runs_may_clash=banned and kind is RUN)
        if not reach or not self.at_hand.may_add:
            return self._laid_whole(melds, banned=banned)
        at_risk = {shape for shape, _ in melds if banned}
        if reach == MAX_CARDS:
            at_risk = {s for s in at_risk if any(goal.bans.clash(s, rival) for rival in rivals)}
        return self._laid_and_grown(melds, at_risk, reach, self.at_hand.won_after_lay_down)

    def _reach(self, *, runs_may_clash: bool) -> int:
        """The most cards that it can be worth adding to either end of a meld of the lay-down."""
        goal, rules = self.goal, self.referee.melds
        if goal.exact or self.at_hand.won_after_lay_down or not rules.limits_bind_lay_offs:
            return MAX_CARDS
        if not runs_may_clash:
            return 0  # the meld can just as well be laid whole
        if not goal.bans.runs_may_overlap or rules.longer_runs_take_more_wilds:
            return MAX_CARDS
        return len(goal.sizes[RUN]) - 1  # one card for each other run that it may clash with

    def _laid_and_grown(
        self, melds: list[tuple[Shape, Meld]], at_risk: set[Shape], reach: int, to_win: Cards
    ) -> Iterator[Move]:
        """The moves that lay one of the melds, and then swap into it or lay off on it.

        `to_win` is the wild cards that are won after the lay-down. Of two moves that end in the
        same meld, the better starts with fewer wild cards and risks no ban.
        """
        at_hand, seen = self.at_hand, defaultdict[object, set[Meld]](set)
        melds.sort(key=lambda each: (each[1].cards.count(STAND_IN), each[0] in at_risk))
        for shape, first in melds:
            risk = shape if shape in at_risk else None
            for places, swaps, meld in self._own_swaps(shape, first, to_win):
                named = in_order([card for card in places if card and card in at_hand.wild])
                reached, reached_safely = seen[named, swaps, risk], seen[named, swaps, None]
                if meld in reached or meld in reached_safely:
                    continue
                reached |= reached_safely
                starts, gain = self._starts(shape, places, risk), self.gain(low_ace(meld))
                unspent = at_hand.all.spend(meld.cards, at_hand.wild)
                for extension in self.extensions(meld, unspent, gain, reached, reach):
                    for start in starts:
                        yield Move(start, swaps, *extension)

    def _own_swaps(
        self, shape: Shape, meld: Meld, to_win: Cards
    ) -> list[tuple[Places, Swaps, Meld]]:
        """A meld of the lay-down as it is, and with cards that are won later swapped into it.

        Any other card that could be swapped in could have been laid there at once.
        """
        found: list[tuple[Places, Swaps, Meld]] = [(_places(meld), (), meld)]
        natural_here = [card for card in to_win if card in shape.own_cards]
        for start, swaps, meld in found if natural_here else ():
            # A set's stand-ins are alike, so only the first is tried.
            for card, at in dict(reversed(self.referee.swaps.offered_by(meld))).items():
                if natural_here.count(card) <= sum([swap.card is card for swap in swaps]):
                    continue
                for wild in dict.fromkeys(self.at_hand.held_wilds):
                    if wild not in shape.own_cards:
                        self.effort.spend(20)
                        swap = Swap(card, wild, at=at if shape.kind is RUN else None)
                        named = (*start[:at], wild, *start[at + 1 :])
                        found.append((named, (*swaps, swap), with_swap(meld, card, at)[0]))
        return found

    def _melds(self, slot: Slots, wilds: Cards, most: int) -> Iterator[tuple[Shape, Meld]]:
        """Each meld that fits the slot and uses no more than `most` of these wild cards."""
        naturals, wild = self.at_hand.naturals, self.at_hand.wild
        cards = naturals + (STAND_IN,) * most
        counts, alone = count_faces(cards), [slot._replace(melds=1)]
        for (shape,) in Planner(self.goal, alone, naturals + wilds, 0, ANY_SIZE):
            natural_here = tuple([card for card in wilds if card in shape.own_cards])
            usable = count_faces(cards + natural_here) if natural_here else counts
            for filling in fillings(shape, usable, most):
                self.effort.spend(30)
                if not natural_here or (
                    all(card is STAND_IN for card in filling.wilds)
                    and sum([card in wild for card in filling.meld.cards]) <= most
                ):
                    yield shape, filling.meld

    def _laid_whole(self, melds: Iterable[tuple[Shape, Meld]], *, banned: bool) -> Iterator[Move]:
        for shape, meld in melds:
            for start in self._starts(shape, _places(meld), shape if banned else None):
                yield Move(start, (), (), self.gain(low_ace(meld)))

    def _starts(self, shape: Shape, places: Places, risk: Shape | None) -> list[Start]:
        namings = self.at_hand.namer.namings(shape.reading, places, range(shape.size))
        return [Start(shape.reading, named, risk) for named in namings]


def _places(meld: Meld) -> Places:
    return tuple([None if card is STAND_IN else card for card in meld.cards])
