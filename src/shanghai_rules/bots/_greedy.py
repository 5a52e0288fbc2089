"""How the greedy bot decides."""

from contextlib import suppress
from functools import cached_property
from random import Random

from .._base.effort import Effort
from .._base.errors import SearchLimitError
from .._cards.card import JOKER, Card, Cards, order, rank_number, suit_number
from .._cards.meld import RUN, reading_of, with_card
from .._cards.piles import without
from .._game.actions import (
    Action,
    Buy,
    Discard,
    DrawDiscard,
    DrawStock,
    LayDown,
    LayMeld,
    LayOff,
    Pass,
    SwapJoker,
)
from .._game.judging.legality import against_taking_the_discard
from .._game.judging.listing import legal_actions
from .._game.judging.melding import against_adding
from .._game.judging.swapping import possible_swaps
from .._game.state import BUY, DRAW, PLAY, SHANGHAI, View, against_a_call, openings
from .._melds.lay_off import takes
from .._melds.search.lay_downs import any_lay_down, lay_downs_of
from .._melds.search.supply import Supply
from .._referee.goal import Goal
from .._referee.referee import Referee
from .._solver.best import better_plays
from ._danger import Danger, danger
from ._goals import aim, goal_of, has_drawn, live, melded

# The limits on search steps: for the best play, and for finding any one meld or lay-down.
_PATIENCE, _GLANCE = 100_000, 15_000
# What each degree of `Danger` adds to a card's `_promise`. It outweighs the promise of a natural
# card, but not the promise of a wild card.
_CAUTION = 50


class Greedy:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.view, self.seat, self.rng = view, seat, rng
        self.hand, self.down = view.hand, view.down[seat]
        self.referee, self.wild = view._referee, view._referee.wilds.cards

    @cached_property
    def goal(self) -> Goal:
        return goal_of(self.view)

    def choose(self) -> Action:
        view, seat = self.view, self.seat
        if view.phase is DRAW:
            wanted = view.offer and not against_taking_the_discard(view) and self._wants(view.offer)
            return DrawDiscard(seat) if wanted else DrawStock(seat)
        if view.phase is BUY:
            return Buy(seat) if self._should_buy(view.discards[-1]) else Pass(seat)
        if view.phase is PLAY:
            return self._melding() or self._discard()
        # A call costs the bot a card, and its next draw only brings the hand back to this size.
        is_short = not self.down and len(self.hand) < self.referee.cards_to_hold(self.goal)
        if view.phase is SHANGHAI and is_short:
            return Pass(seat)
        return legal_actions(view)[0]

    def _aim(self, hand: Cards) -> Supply:
        return aim(self.view, self.goal, hand)

    def _wants(self, card: Card) -> bool:
        if self.down:
            return self._can_shed(card)
        if self._swaps({card}):
            return True
        missing = len(self._aim(self.hand).missing)
        if not missing and not self.referee.last_card.all_at_once:
            return card in openings(self.view)
        if card in self.wild and self.goal.takes_wilds():
            return True
        return len(self._aim((*self.hand, card)).missing) < missing

    def _can_shed(self, card: Card) -> bool:
        view, hand = self.view, (*self.hand, card)
        if card in openings(view) or self._swaps({card}):
            return True
        sizes = range(min(self.referee.last_card.most_to_meld(hand), 4) + 1)
        with suppress(SearchLimitError):
            melds = lay_downs_of(self.referee.new_melds, hand, sizes, Effort(_GLANCE))
            return any(card in meld.cards for (meld,) in melds)
        return False

    def _swaps(self, cards: set[Card]) -> list[SwapJoker]:
        """The swaps that the bot could make with these cards, without laying down first."""
        allowed = not self.referee.swaps.against_swapping(self.down, down_this_turn=False)
        return (
            list(possible_swaps(self.referee, self.view.table, self.seat, cards)) if allowed else []
        )

    def _early_swap(self) -> Action | None:
        """A swap before the lay-down that leaves the contract no further off."""
        hand = self.hand
        for swap in () if self.down else self._swaps(set(hand)):
            wild = self.view.table[swap.target].meld.cards[swap.at or 0]
            after = (*without(hand, (swap.card,)), wild)
            if len(self._aim(after).missing) <= len(self._aim(hand).missing):
                return swap
        return None

    def _should_buy(self, card: Card) -> bool:
        if self.down:
            return False
        view, held = self.view, len(self.hand) - has_drawn(self.view)
        missing = len(self._aim(self.hand).missing)
        if self.must_buy():
            return missing <= 2 or view.turns_played > 3 * view.players or self._wants(card)
        if self.must_save_buys() or self.referee.last_card.all_at_once:
            return False
        # Every card bought has to be shed again, so stop well before the hand gets unwieldy.
        unwieldy = held + self.referee.buying.penalty_cards > self.goal.cards + 7
        return missing > 0 and not unwieldy and self._wants(card)

    def must_buy(self) -> bool:
        """Whether the hand is too small for the contract."""
        held = len(self.hand) - has_drawn(self.view)
        return not self.down and self.referee.buys_needed(held, self.goal) > 0

    def must_save_buys(self) -> bool:
        """Whether later rounds, which need more buys than they grant, need all that are left."""
        left, buying = self.view.buys_left[self.seat], self.referee.buying
        return buying.can_be_saved and left is not None and left <= _to_save(self.referee.next)

    def _melding(self) -> Action | None:
        """The next lay-down, lay-off or swap, or `None` if it is time to end the turn."""
        plays = []
        try:
            # `better_plays` begins with this search, but puts only the usual limit on it.
            if not self.down and not any_lay_down(self.referee.goals, self.hand, Effort(_GLANCE)):
                return self._early_swap()
            for play in better_plays(self.view, Effort(_PATIENCE)):
                plays.append(play)  # one by one, to keep the plays found before the limit
        except SearchLimitError:
            if len(plays) < 2:
                return self._any_melding()
        plan = plays[-1]
        first = plan[0]
        if not self.down and not any(isinstance(action, LayDown) for action in plan):
            return None
        if isinstance(first, LayOff) and len(plan) == 2 and self._strands(first, plan[1]):
            return None
        return None if isinstance(first, Discard | Pass) else first

    def _any_melding(self) -> Action | None:
        view, hand, referee, budget = self.view, self.hand, self.referee, Effort(_GLANCE)
        with suppress(SearchLimitError):
            if not self.down:
                # Looking among the shortest melds first is far quicker, and nearly always enough.
                sizes = referee.last_card.lay_down_sizes(hand)
                for some in (sizes[: self.goal.cards + 1], sizes):
                    for melds in lay_downs_of(referee.goals, hand, some, budget):
                        return LayDown(self.seat, melds)
            elif not against_adding(view):
                for lay_off in legal_actions(view).of(LayOff):
                    return lay_off
                sizes = range(referee.last_card.most_to_meld(hand) + 1)
                for (meld,) in lay_downs_of(referee.new_melds, hand, sizes, budget):
                    return LayMeld(self.seat, meld)
        return None

    def _strands(self, lay_off: LayOff, last: Action) -> bool:
        """Whether this lay-off leaves a last card that will be hard to get rid of."""
        if isinstance(last, Pass):
            return True
        if (
            not self.referee.turn.has_new_melds
            or not isinstance(last, Discard)
            or len(self.hand) != 3
        ):
            return False
        # One card and a draw never make a new meld, so the table must still take enough cards.
        melds = [laid.meld for laid in self.view.table]
        melds[lay_off.target] = with_card(melds[lay_off.target], lay_off.card, lay_off.end)[0]
        left = live(self.referee, self.view.players, melded(self.view))
        outs = {
            card
            for meld in melds
            for card, _ in takes(self.referee.melds, meld)
            if card is not JOKER
        }
        return sum(left[card] for card in outs) < 3

    def _discard(self) -> Action:
        view, hand = self.view, self.hand
        if self.referee.last_card.must_keep(hand):
            return Pass(self.seat)
        allowed = self.referee.turn.discardable(hand)
        dangers = {card: danger(view, card) for card in allowed}
        safe = tuple([card for card in allowed if dangers[card] is not Danger.CERTAIN]) or allowed
        spare = safe if self.down else without(safe, self._aim(hand).held) or safe
        if self._is_stuck() and self.rng.random() < 0.04:
            spare = (self.rng.choice(safe),)
        worth = self.referee.points.worth
        card = min(
            spare,
            key=lambda card: (
                self._promise(card) + _CAUTION * dangers[card],
                -worth(card),
                self.rng.random(),
            ),
        )
        return self._discarding(card)

    def _discarding(self, card: Card) -> Discard:
        barred = against_a_call(self.view, card, len(self.hand) - 1)
        return Discard(self.seat, card, shanghai=not barred)

    def _is_stuck(self) -> bool:
        """Two players can each wait for ever for a card that the other holds."""
        return self.view.turns_played > 25 * self.view.players

    def _promise(self, card: Card) -> int:
        """A rough measure of how likely a spare card is to find a place."""
        playable = card in openings(self.view)
        # A wild card that fits nowhere may yet fit the melds of those who aren't down.
        if card in self.wild and (playable or not all(self.view.down)):
            return 100
        promise = (20 if self.down else 2) * playable
        if self.down:
            for laid in self.view.table:
                _, suit, low, _ = reading_of(laid.meld)
                if (
                    laid.meld.kind is RUN
                    and suit_number(card) == suit
                    and takes(self.referee.melds, laid.meld)
                ):
                    promise += (rank_number(card) - low) % 13 in (11, len(laid.meld.cards) + 1)
            if not self.referee.turn.has_new_melds:
                return promise
        contract, others = self.goal.contract, without(self.hand, (card,))
        if self.down or contract.sets:
            promise += 3 * sum(other.rank is card.rank for other in others)
        if (self.down or contract.runs) and card not in others:
            for other in set(others):
                gap = abs(order(other) - order(card))
                promise += max(3 - gap, 0) * (other.suit is card.suit)
        return promise


def _to_save(referee: Referee | None) -> int:
    """The buys to bring into a round, where it and later rounds need more buys than they grant."""
    if referee is None:
        return 0
    needed = referee.buys_needed(referee.deal.cards) + _to_save(referee.next)
    return max(needed - referee.buying.granted, 0)
