"""The moves worth considering, best first.

Drawing, buying, calling and discarding are judged by the estimate. Melding is the solver's, and a
choice that is plain is the greedy bot's.
"""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from statistics import fmean

from .._cards.card import Card, Cards
from .._cards.piles import without
from .._cards.reading import CardsLike
from .._game.actions import Action, Buy, DrawDiscard, DrawStock, Pass
from .._game.judging.legality import against_taking_the_discard
from .._game.sampling import placed
from .._game.state import BUY, DRAW, PLAY, SHANGHAI, View, openings
from ._danger import Danger, danger
from ._estimate import Estimator, Outcome, partners
from ._greedy import Greedy

# A move is worth considering if its lead is within this of the best, in cards of average worth.
_MARGIN = 0.2
_MOST = 3

# Moves, with the lead that each should bring.
Leads = Mapping[Action, float]


class Expert(Greedy):
    def __init__(self, view: View, seat: int, known: Mapping[int, CardsLike] | None = None) -> None:
        super().__init__(view, seat, Random(view.step))
        self.known = known

    @cached_property
    def unseen(self) -> Cards:
        return placed(self.view, self.known)[1]

    @cached_property
    def estimator(self) -> Estimator:
        return Estimator(self.view, self.seat, self.unseen)

    def ranked(self) -> list[Action]:
        leads = self.leads()
        best = sorted(leads, key=lambda action: -leads[action])[:_MOST]
        return [action for action in best if leads[action] >= leads[best[0]] - _MARGIN]

    def leads(self) -> Leads:
        ways = {DRAW: self._draws, BUY: self._buys, PLAY: self._plays, SHANGHAI: self._calls}
        # No plan takes a whole hand, and it takes some chance to end a round that is stuck.
        beyond_it = (self.referee.last_card.all_at_once and not self.down) or self._is_stuck()
        return (not beyond_it and ways.get(self.view.phase, dict)()) or {self.choose(): 0}

    def _may_be_of_use(self, card: Card) -> bool:
        """A quick test, which spares most cards the estimate."""
        if card in self.wild or card in openings(self.view):
            return True
        return not self.down and any(partners(card, other) for other in self.hand)

    def _draws(self) -> Leads:
        card, hand = self.view.offer, self.hand
        if not card or self.down or against_taking_the_discard(self.view):
            return {}
        if card in self.wild or self._swaps({card}) or not self._may_be_of_use(card):
            return {}
        lead, prospect = self.estimator.lead, self.estimator.prospects.of
        if prospect((*hand, card)).needed < prospect(hand).needed:
            return {DrawDiscard(self.seat): 0}
        rest = max([without(hand, (each,)) for each in hand], key=lambda kept: lead(Outcome(kept)))
        return {
            DrawStock(self.seat): lead(Outcome(rest, blind=1)),
            DrawDiscard(self.seat): lead(Outcome((*rest, card))),
        }

    def _buys(self) -> Leads:
        card, hand = self.view.discards[-1], self.hand
        if not self.must_buy() and (self.must_save_buys() or not self._may_be_of_use(card)):
            return {}
        bought = Outcome((*hand, card), self.referee.buying.penalty_cards, bought=True)
        lead, prospect = self.estimator.lead, self.estimator.prospect
        passing, buying = lead(Outcome(hand)), lead(bought)
        if (needed := prospect(bought).needed) < prospect(Outcome(hand)).needed:
            # A card that completes the contract is bought, and one that helps is worth a thought.
            buying = max(buying, passing + _MARGIN * (-0.9 if needed else 1))
        return {Pass(self.seat): passing, Buy(self.seat): buying}

    def _calls(self) -> Leads:
        call, hand = self.choose(), self.hand
        if self.down or isinstance(call, Pass):
            return {call: 0}
        lead = self.estimator.lead
        less_a_card = fmean(lead(Outcome(without(hand, (card,)))) for card in hand)
        return {Pass(self.seat): lead(Outcome(hand)), call: less_a_card}

    def _plays(self) -> Leads:
        if melding := self._melding():
            return {melding: 0}
        view, hand = self.view, self.hand
        if len(hand) == 1:
            return {self._discard(): 0}
        allowed = list(dict.fromkeys(self.referee.turn.discardable(hand)))
        safe = [card for card in allowed if danger(view, card) is not Danger.CERTAIN] or allowed
        # A wild card goes only once it is of no more use, or someone is about to go out.
        if not self.down or not (all(view.down) or self._someone_is_close()):
            safe = [card for card in safe if card not in self.wild] or safe
        lead = self.estimator.lead
        return {
            self._discarding(card): lead(Outcome(without(hand, (card,)), discard=card))
            for card in safe
        }

    def _someone_is_close(self) -> bool:
        view = self.view
        others = [seat for seat in range(view.players) if view.down[seat] and seat != self.seat]
        return any(view.hand_sizes[seat] <= 2 for seat in others)
