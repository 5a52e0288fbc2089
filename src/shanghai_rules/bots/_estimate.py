"""The terms by which the expert judges how a move would leave it. `_weights` has the formula."""

from collections import Counter
from functools import cache, cached_property
from itertools import combinations
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from .._cards.card import CARDS, Card, Cards, face, rank_number, suit_number
from .._cards.meld import RUN, with_card
from .._cards.piles import mask_of
from .._game.judging.priority import seat_after
from .._game.state import View, against_a_call, openings
from .._melds.lay_off import takes
from .._referee.compiled import kept
from .._referee.referee import Referee
from ._prospects import Prospect, Prospects
from ._weights import Terms, lead

# These were set by trial games, since no position shows them. The first three are distances.
_STEP = 0.7  # gained by a card that brings the contract nearer
_TURN = 0.3  # gained by the turn's draw from the stock, whatever the card
_BUY = 0.55  # lost by having one buy fewer for later
_BUY_WHEN_DOWN = 0.5  # the lead that is lost in that way by a player who is down
_OUTS_KEPT = 0.7  # the share of a hand's outs that is left after a step
_STRAY = 0.8  # the chance that a card from the stock fits none of a player's own plans
_WILD_THREAT = 0.2  # what a discarded wild card adds to the threat


class Outcome(NamedTuple):
    """How a move would leave the seat."""

    hand: Cards
    blind: int = 0  # cards from the stock, still to be seen
    bought: bool = False
    discard: Card | None = None


class Estimator:
    def __init__(self, view: View, seat: int, unseen: Cards) -> None:
        self.view, self.seat, self.referee = view, seat, view._referee
        self.down, self.openings, self.unit = view.down[seat], openings(view), unit(self.referee)
        self.unseen, self.hidden = Counter(unseen), len(unseen) + 1
        self.lately_discarded = view.discards[-3 * view.players :]
        others = [other for other in range(view.players) if other != seat]
        down = [view.hand_sizes[other] for other in others if view.down[other]]
        # The terms that are the same for every move.
        self.table: Terms = {
            "base": 1,
            "threat": sum([1 / (size + 1) for size in down]),
            "others down": len(down) / len(others),
            "turns": log(1 + view.turns_played / view.players),
            "par": _par(self.referee, view.players),
            "fits": sum([self.unseen[card] for card in self.openings.among(self.unseen)])
            / self.hidden,
            "melds score": not self.referee.points.lowest_wins,
            "hand counts": self.referee.points.counts_the_hand(down=True),
        }

    @cached_property
    def prospects(self) -> Prospects:
        hand = self.view.hand + ((self.view.offer,) if self.view.offer else ())
        return Prospects(self.referee, hand, self.unseen, mask_of(self.openings.among(CARDS[:52])))

    def lead(self, outcome: Outcome) -> float:
        now = self.prospect(outcome)
        found = lead(self.terms(outcome, now), self.wanted(outcome.discard))
        if outcome.blind and now.needed:
            outs = round(now.outs * _OUTS_KEPT)
            nearer = now._replace(distance=now.distance - _STEP, needed=now.needed - 1, outs=outs)
            luck = 1 - (1 - now.outs / self.hidden) ** outcome.blind
            found += luck * (lead(self.terms(outcome, nearer), {}) - found)
        return found - _BUY_WHEN_DOWN * (outcome.bought and self.down)

    def prospect(self, outcome: Outcome) -> Prospect:
        strays = outcome.blind * (1 - self.table["fits"])
        if not self.down:
            return self.prospects.of(outcome.hand, strays * _STRAY)
        left = [card for card in outcome.hand if card not in self.openings]
        points = sum(map(self.referee.points.worth, left)) + strays * self.unit
        return Prospect(0, 0, 0, len(left) + strays, points)

    def terms(self, outcome: Outcome, prospect: Prospect) -> Terms:
        hand, blind, needed = outcome.hand, outcome.blind, prospect.needed
        terms = self.table | {
            "threat": self.table["threat"] + self._gift(outcome.discard),
            "held points": sum(map(self.referee.points.worth, hand)) / self.unit + blind,
            "left": prospect.left,
            "log left": log(prospect.left + 0.5),
            "left points": prospect.left_points / self.unit,
        }
        if self.down:
            return terms | {"hopes": self._hopes(hand)}
        short = self.referee.buys_needed(len(hand) + blind)
        shift = _BUY if outcome.bought else -_TURN * blind * (needed > 0)
        return terms | {
            "distance": prospect.distance + shift,
            "outs": log(2 + prospect.outs) / needed if needed else 0,
            "ready": not (needed or short),
            "short": short,
        }

    def wanted(self, card: Card | None) -> Terms:
        """The terms of the chance that someone who isn't down takes this discard, if anyone can."""
        view, after = self.view, seat_after(self.seat, self.view.players)
        up = [seat for seat in range(view.players) if seat != self.seat and not view.down[seat]]
        buyers = sum([seat != after and view.buys_left[seat] != 0 for seat in up])
        if not card or card.is_joker or not (buyers or after in up) or self._is_dead(card):
            return {}
        slots = self.referee.smallest_goal.slots
        runs = sum([slot.kind is RUN for slot in slots]) / len(slots)
        alike = [face(suit, rank_number(card)) for suit in range(4)]
        near = [each for each in CARDS if each.suit is card.suit and each is not card]
        ways = sum([self.unseen[each] * len(partners(card, each)) for each in near])
        passed = self.lately_discarded
        return {
            "base": 1,
            "turns": self.table["turns"],
            "next is up": after in up,
            "buyers": buyers * (not self.referee.buying.can_be_saved),
            "runs": runs,
            "set ways": (1 - runs) * sum([self.unseen[each] for each in alike]) / 4,
            "run ways": runs * ways / 6,
            "card passed": card in passed,
            "rank passed": (1 - runs) * any(each in passed for each in alike),
            "neighbour passed": runs
            * any(each in near and partners(card, each) for each in passed),
        }

    def _is_dead(self, discard: Card) -> bool:
        return not against_a_call(self.view, discard, len(self.view.hand) - 1)

    def _gift(self, discard: Card | None) -> float:
        """What a discard would add to the threat, through the next player."""
        after = seat_after(self.seat, self.view.players)
        if discard is None or self._is_dead(discard):
            return 0
        if not self.view.down[after]:
            return _WILD_THREAT * (discard in self.referee.wilds.cards)
        size = self.view.hand_sizes[after]
        return (discard in self.openings) * (1 / size - 1 / (size + 1))

    def _hopes(self, hand: Cards) -> float:
        """About how much of what is unseen would let a stuck card be melded."""
        stuck = [card for card in hand if card not in self.openings]
        outs = sum(
            [10 if card in self.referee.wilds.cards else self._bridges[card] for card in stuck]
        )
        if self.referee.turn.has_new_melds:
            for pair in combinations(stuck, 2):
                outs += 2 * sum([self.unseen[card] for card in partners(*pair)])
        return float(outs / (self.hidden + 10) / max(len(stuck), 1) ** 0.5)

    @cached_property
    def _bridges(self) -> Counter[Card]:
        """For each card that is two from the end of a run, the ways to get the one between."""
        bridges, rules = Counter[Card](), self.referee.melds
        for laid in self.view.table:
            for card, end in takes(rules, laid.meld):
                if end and card not in rules.wilds.cards:
                    for further, at in takes(rules, with_card(laid.meld, card, end)[0]):
                        bridges[further] += (self.unseen[card] + 1) * (at is end)
        return bridges


@cache
def partners(one: Card, other: Card) -> Cards:
    """The cards that would make three of a rank, or three in a row, with these two."""
    if one.is_joker or other.is_joker:
        return ()
    if one.rank is other.rank:
        return tuple(card for card in CARDS if card.rank is one.rank)
    low, high = sorted([rank_number(one), rank_number(other)])
    # An ace is number 1, so it is 12 from the king and 11 from the queen.
    apart = {1: (low - 1, high + 1), 2: (low + 1,)} | ({12: (12,), 11: (13,)} if low == 1 else {})
    ranks = apart.get(high - low, ()) if one.suit is other.suit else ()
    return tuple(face(suit_number(one), rank) for rank in ranks if rank)


@kept
def unit(referee: Referee) -> float:
    """What an average card is worth."""
    return fmean(map(referee.points.worth, CARDS)) or 1


@kept
def _par(referee: Referee, players: int) -> float:
    """The distance of a typical hand as it is dealt, which says how fast the others will be."""
    pack, rng = referee.deal.pack(players), Random(0)
    hands = [tuple(rng.sample(pack, referee.deal.cards)) for _ in range(12)]
    return fmean(Prospects(referee, hand, Counter(pack), 0).of(hand).distance for hand in hands)
