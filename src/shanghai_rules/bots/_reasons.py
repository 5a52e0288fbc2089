"""The facts that speak for a move. Each is checked exactly, whatever the estimate made of it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from .._base.effort import Effort
from .._base.errors import SearchLimitError
from .._cards.card import Card, Cards
from .._cards.piles import without
from .._game import actions as act
from .._game.advice import Reason
from .._game.judging.legality import against_taking_the_discard
from .._game.judging.priority import seat_after
from .._game.state import BUY, SHANGHAI, openings
from .._melds.search.shortfall import Shortfall
from .._solver.best import better_plays
from ._estimate import partners
from ._expert import Expert

# The limit on search steps for one fact. A fact that takes more is left out.
_PATIENCE = 100_000


def _reason(code: str, card: Card | None = None, **params: object) -> Reason:
    return Reason(code, ({"card": str(card)} if card else {}) | params)


class Reasoner:
    def __init__(self, expert: Expert) -> None:
        self.expert, self.view, self.referee = expert, expert.view, expert.referee
        self.hand, self.down, self.seat = expert.hand, expert.down, expert.seat

    def reasons(self, action: act.Action) -> Iterator[Reason]:
        view = self.view
        match action:
            case act.DrawDiscard() | act.Buy():
                if isinstance(action, act.Buy) and self._is_too_small():
                    yield _reason("too-few")
                yield from self._for_taking(view.discards[-1])
            case act.DrawStock() if not against_taking_the_discard(view):
                yield from self._against_taking(view.discards[-1])
                yield from [_reason("contract")] if self._needed_now == 0 else self._outs()
            case act.Pass() if view.phase is BUY:
                yield from self._against_buying(view.discards[-1])
            case act.CallShanghai() | act.Pass() if view.phase is SHANGHAI:
                yield _reason("call")
            case act.Discard(card=card) if len(self.hand) > 1:
                yield from self._for_discarding(card)
                if action.shanghai:
                    yield _reason("dead")
                yield from self._for_keeping(without(self.hand, (card,)))
            case act.Discard():
                yield _reason("goes-out")
            case act.LayDown() | act.LayMeld() | act.LayOff() | act.SwapJoker():
                yield from self._for_melding(action)
            case act.Pass():
                yield _reason("last-card")
            case _:
                yield _reason("no-choice")

    def _needed(self, hand: Cards) -> int | None:
        """As `cards_needed` gives it, unless the seat is down or the search is long."""
        with suppress(SearchLimitError):
            goals = () if self.down else self.referee.goals
            searches = [Shortfall(goal, hand, Effort(_PATIENCE)) for goal in goals]
            found = [len(each.missing) for search in searches for each in search.ever_closer()]
            return min(found, default=None)
        return None

    @cached_property
    def _needed_now(self) -> int | None:
        return self._needed(self.hand)

    def _target(self, card: Card) -> dict[str, int]:
        """The first meld that takes the card, as a param."""
        return next(({"target": at} for _, at, _ in openings(self.view).places_for([card])), {})

    def _is_too_small(self) -> bool:
        return self.expert.must_buy() and self.referee.buys_needed(len(self.hand)) > 0

    def _for_taking(self, card: Card) -> Iterator[Reason]:
        needed = self._needed((*self.hand, card))
        mates = [str(each) for each in dict.fromkeys(self.hand) if partners(card, each)]
        if needed is not None and needed < (self._needed_now or 0):
            yield _reason("nearer", card, count=needed) if needed else _reason("completes", card)
        elif target := self._target(card):
            yield _reason("fits", card, **target)
        elif self.expert._swaps({card}):
            yield _reason("wins-a-wild", card)
        elif card in self.referee.wilds.cards:
            yield _reason("wild", card)
        elif mates:
            yield _reason("goes-with", card, cards=tuple(mates))

    def _against_taking(self, card: Card) -> Iterator[Reason]:
        if self.down and not self._target(card):
            yield _reason("fits-nothing", card)
        elif (now := self._needed_now) is not None and self._needed((*self.hand, card)) == now:
            yield _reason("no-nearer", card)

    def _outs(self) -> Iterator[Reason]:
        if not (needed := self._needed_now) or len(self.referee.goals) > 1:
            return
        with suppress(SearchLimitError):
            helps = Shortfall(self.referee.goals[0], self.hand, Effort(_PATIENCE)).helpful(needed)
            unseen = self.expert.unseen
            yield _reason("outs", count=sum(card in helps for card in unseen), unseen=len(unseen))

    def _against_buying(self, card: Card) -> Iterator[Reason]:
        yield from self._against_taking(card)
        if self.expert.must_save_buys() and not self.expert.must_buy():
            yield _reason("save-buys")
        elif count := self.referee.buying.penalty_cards:
            yield _reason("penalty", count=count)

    def _for_discarding(self, card: Card) -> Iterator[Reason]:
        rest, points = without(self.hand, (card,)), self.referee.points
        if self.down and not self._target(card):
            yield _reason("fits-nothing", card)
        elif (now := self._needed_now) is not None and self._needed(rest) == now:
            yield _reason("not-needed")
        if points.counts_the_hand(self.down) and points.worth(card) > min(map(points.worth, rest)):
            yield _reason("costs", points=points.worth(card))
        if self.expert.estimator.wanted(card):
            alike = [
                each
                for each in self.expert.estimator.lately_discarded
                if each is card
                or (self.referee.smallest_goal.contract.sets and each.rank is card.rank)
            ]
            yield from [_reason("passed-over", each) for each in alike[-1:]]

    def _for_keeping(self, cards: Cards) -> Iterator[Reason]:
        view, after = self.view, seat_after(self.seat, self.view.players)
        fitting = [card for card in cards if self._target(card) and not card.is_joker]
        wilds = [card for card in cards if card.is_joker and not self._target(card)]
        if fitting:
            yield _reason("keep", fitting[0], **self._target(fitting[0]))
        elif wilds and self.down and not all(view.down):
            yield _reason("keep-wild", wilds[0])
        if view.down[after] and view.hand_sizes[after] <= 3:
            yield _reason("close", player=after, count=view.hand_sizes[after])

    def _for_melding(self, action: act.Action) -> Iterator[Reason]:
        if isinstance(action, act.SwapJoker):
            yield _reason("wins-a-wild", action.card)
        elif isinstance(action, act.LayDown):
            yield _reason("contract")
        else:
            yield _reason("sheds", points=sum(map(self.referee.points.worth, _played(action))))
        with suppress(SearchLimitError):
            *_, best = better_plays(self.view, Effort(_PATIENCE))
            if best[0] == action and sum(len(_played(each)) for each in best) == len(self.hand):
                yield _reason("goes-out")


def _played(action: act.Action) -> Cards:
    """The cards by which an action makes the hand smaller."""
    match action:
        case act.LayDown():
            return tuple(card for meld in action.melds for card in meld.cards)
        case act.LayMeld():
            return action.meld.cards
        case act.LayOff() | act.Discard() | act.SwapJoker(onto=int()):
            return (action.card,)
    return ()
