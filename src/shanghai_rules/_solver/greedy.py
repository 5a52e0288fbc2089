"""How the greedy bot decides."""

from functools import lru_cache
from random import Random

from .._base.errors import Effort, SearchLimitError, ShanghaiError
from .._cards.card import JOKER, Card, Cards, count_faces, in_order, without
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
)
from .._game.legality import must_keep, playable
from .._game.listing import legal_actions
from .._game.state import BUY, DRAW, PLAY, SHANGHAI, View
from .._melds.lay_off import swaps, takes, with_card
from .._melds.meld import RUN, anchor
from .._melds.search import meld_searches
from .._melds.supply import Supply
from .._rules.playable import cards_to_hold
from .._rules.rules import RoundRules, Rules, points, wild_faces
from .best import better_plays
from .needed import closest

# Steps of search for one decision: about a tenth of a second. Only freak hands need more.
_PATIENCE = 300_000


@lru_cache(maxsize=256)
def _goal(
    rules: Rules, round: int, hand: Cards, pack: tuple[int, ...], total: int | None
) -> Supply:
    try:
        return closest(rules, round, hand, pack, total)
    except ShanghaiError:  # nothing is in reach, or nothing that a quick search can find
        return Supply((), (JOKER,) * rules.round(round).contract.cards)


class Greedy:
    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self.view, self.seat, self.rng = view, seat, rng
        self.rules, self.hand, self.down = view.rules, view.hand, view.down[seat]
        self.round, self.wild = view.rules.round(view.round), wild_faces(view.rules)

    def choose(self) -> Action:
        view, seat = self.view, self.seat
        if view.phase is DRAW:
            wanted = view.offer is not None and self._wants(view.offer)
            return DrawDiscard(seat) if wanted else DrawStock(seat)
        if view.phase is BUY:
            return Buy(seat) if self._should_buy(view.discards[-1]) else Pass(seat)
        if view.phase is PLAY:
            return self._play()
        # After a call it holds one card less, and the next draw gives one back.
        if view.phase is SHANGHAI and not self.down and len(self.hand) < cards_to_hold(self.round):
            return Pass(seat)
        return legal_actions(view)[0]

    def _live(self) -> list[int]:
        """How many of each face are not on the table."""
        live = count_faces(self.rules.pack(self.view.players))
        for laid in self.view.table:
            for card in laid.meld.cards:
                live[card._index] -= 1
        return live

    def _goal(self, hand: Cards) -> Supply:
        pack = self._live()
        pack[-1] = 0  # nobody discards a joker, so it is no use waiting for one
        total = None
        if self.round.last_card == "all-at-once":
            total = max(len(self.hand) + (self.view.phase is not PLAY), self.round.contract.cards)
        return _goal(self.rules, self.view.round, in_order(hand), tuple(pack), total)

    def _wants(self, card: Card) -> bool:
        if self.down:
            return self._can_shed(card)
        missing = len(self._goal(self.hand).missing)
        if not missing and self.round.last_card != "all-at-once":
            return bool(card._bit & playable(self.view))
        return card in self.wild or len(self._goal((*self.hand, card)).missing) < missing

    def _can_shed(self, card: Card) -> bool:
        view, hand = self.view, (*self.hand, card)
        if card._bit & playable(view):
            return True
        if any(card is each for laid in view.table for each, _ in swaps(self.rules, laid.meld)):
            return True
        keep = self.round.last_card == "discard"
        return self.rules.play.new_melds and any(
            card in meld.cards
            for search in meld_searches(self.rules)
            for (meld,) in search.every(hand, range(min(len(hand) + 1 - keep, 5)))
        )

    def _buys_needed(self, round: RoundRules, held: int) -> int:
        return max(-((held + 1 - cards_to_hold(round)) // (1 + self.rules.buying.penalty)), 0)

    def _should_buy(self, card: Card) -> bool:
        if self.down:
            return False
        view, held = self.view, len(self.hand)
        missing = len(self._goal(self.hand).missing)
        if self._buys_needed(self.round, held):
            return missing <= 2 or view.turns_played > 3 * view.players or self._wants(card)
        later = self.rules._rounds[view.round :] if self.rules.buying.per == "game" else ()
        saved = sum(self._buys_needed(round, round.cards) for round in later)
        left = view.buys_left[self.seat]
        if (left is not None and left <= saved) or self.round.last_card == "all-at-once":
            return False
        # Every card bought has to be shed again, so stop well before the hand gets unwieldy.
        unwieldy = held + self.rules.buying.penalty > self.round.contract.cards + 7
        return missing > 0 and not unwieldy and self._wants(card)

    def _play(self) -> Action:
        plays = []
        try:
            for play in better_plays(self.view, Effort(_PATIENCE)):
                plays.append(play)  # one by one, to keep those found before the limit
        except SearchLimitError:
            if len(plays) == 1:
                return self._any_melding() or self._discard()
        plan = plays[-1]
        first = plan[0]
        if isinstance(first, Discard):
            # The best score may keep back a card that fits. Going out soon is worth more.
            return self._discard()
        if isinstance(first, LayOff) and len(plan) == 2 and self._strands(first, plan[1]):
            return self._discard()
        return first

    def _any_melding(self) -> Action | None:
        kinds = LayOff | LayDown | LayMeld
        try:
            return next(
                (each for each in legal_actions(self.view) if isinstance(each, kinds)), None
            )
        except SearchLimitError:
            return None

    def _strands(self, lay_off: LayOff, last: Action) -> bool:
        """Whether this lay-off leaves a last card that will be hard to get rid of."""
        if isinstance(last, Pass):
            return True
        if not self.rules.play.new_melds or not isinstance(last, Discard) or len(self.hand) != 3:
            return False
        # One card and a draw never make a new meld, so the table has to stay open.
        melds = [laid.meld for laid in self.view.table]
        melds[lay_off.target] = with_card(melds[lay_off.target], lay_off.card, lay_off.end)[0]
        live = self._live()
        outs = {card for meld in melds for card, _ in takes(self.rules, meld) if card is not JOKER}
        return sum(live[card._index] for card in outs) < 3

    def _discard(self) -> Action:
        view, hand = self.view, self.hand
        if must_keep(view, hand):
            return Pass(self.seat)
        spare = hand if self.down else without(hand, self._goal(hand).held) or hand
        # Two players can wait for ever on cards that the other holds, so in time it lets one go.
        if view.turns_played > 25 * view.players and self.rng.random() < 0.04:
            spare = (self.rng.choice(hand),)
        fits, worth = playable(view), points(self.rules)
        card = min(
            spare,
            key=lambda card: (self._promise(card, fits), -worth[card], self.rng.random()),
        )
        call = self.rules.play.shanghai_calls and len(hand) > 1 and bool(card._bit & fits)
        return Discard(self.seat, card, shanghai=call)

    def _promise(self, card: Card, fits: int) -> int:
        """A rough measure of how likely a spare card is to find a place."""
        if card in self.wild and (not self.down or card._bit & fits):
            return 100
        promise = 20 * bool(card._bit & fits) if self.down else 2 * bool(card._bit & fits)
        if self.down:
            for laid in self.view.table:
                suit, low = anchor(laid.meld)
                if laid.meld.kind is RUN and laid._takes and card._suit == suit:
                    promise += (card._number - low) % 13 in (11, len(laid.meld.cards) + 1)
            if not self.rules.play.new_melds:
                return promise
        contract, others = self.round.contract, without(self.hand, (card,))
        if self.down or contract.sets:
            promise += 3 * sum(other._number == card._number for other in others)
        if (self.down or contract.runs) and card not in others:
            for other in set(others):
                gap = abs(other._index - card._index)
                promise += max(3 - gap, 0) * (other._suit == card._suit)
        return promise
